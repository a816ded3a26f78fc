namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;
using Microsoft.Inventory.Location;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;
using Microsoft.Sales.Setup;
using System.Security.User;

/// <summary>Actions that reach beyond the open document: the orders that a credit reopens, and documents named by token.</summary>
codeunit 77564 "WMCP Other Documents Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        Vendor: Record Vendor;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        SalesLine: Record "Sales Line";
        PurchaseHeader: Record "Purchase Header";
        PurchaseLine: Record "Purchase Line";
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Journals: Codeunit "WMCP Test Journals";
        Masters: Codeunit "WMCP Test Masters";
        Scene: Codeunit "WMCP Test Actions";
        Purchases: Codeunit "WMCP Test Purchases";
        Sales: Codeunit "WMCP Test Sales";

    [Test]
    [HandlerFunctions('SayYes')]
    procedure SalesCreditMemoReopensItsOrder()
    begin
        StartSalesCredit("Sales Document Type"::"Credit Memo");
        Agent.Call('bc_preview_posting', '');
        Agent.Expect('data.reopenedOrderLines.0.orderNo', SalesHeader."No.");
        ExpectSold(6);
        Post('');
        Scene.ExpectShown('Back on sales order ' + SalesHeader."No." + ', to be shipped and invoiced again: 2 PCS of ' + Item."No.");
        Agent.ExpectQuantity('data.reopenedOrderLines.0.quantity', 2);
        ExpectSold(4);
    end;

    [Test]
    procedure StockThatMovesWithoutAReceiptIsShownWithNoBlankLocation()
    var
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
        Earlier: Boolean;
    begin
        StartSalesCredit("Sales Document Type"::"Credit Memo");
        SalesReceivablesSetup.Get();
        Earlier := SalesReceivablesSetup."Return Receipt on Credit Memo";
        SalesReceivablesSetup."Return Receipt on Credit Memo" := false;
        SalesReceivablesSetup.Modify(false);
        Post(',"dryRun":true');
        SalesReceivablesSetup."Return Receipt on Credit Memo" := Earlier;
        SalesReceivablesSetup.Modify(false);
        Assert.Contains(Agent.Read('data.summary'), 'Into stock: 2 PCS of ' + Item."No." + '; ');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure SalesReturnReopensItsOrderOnceItIsCredited()
    var
        SalesCrMemoHeader: Record "Sales Cr.Memo Header";
    begin
        StartSalesCredit("Sales Document Type"::"Return Order");
        Post(',"mode":"receive"');
        Scene.ExpectNotShown('Back on');
        ExpectSold(6);
        Post(',"mode":"invoice","lines":[{"lineNo":10000,"toInvoice":1}]');
        Scene.ExpectShown('again: 1 PCS');
        ExpectSold(5);
        SalesCrMemoHeader.Get(Agent.Read('data.posted.0.no'));
        Assert.AreEqual('', SalesCrMemoHeader."Pre-Assigned No.", 'the preview''s mark');
        Post(',"mode":"invoice"');
        Scene.ExpectShown('earlier credit memo ' + SalesCrMemoHeader."No.");
        Agent.ExpectQuantity('data.reopenedOrderLines.0.quantity', 1);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PurchaseCreditMemoReopensItsOrder()
    var
        CreditPurchaseHeader: Record "Purchase Header";
        CreditPurchaseLine: Record "Purchase Line";
    begin
        Masters.CreateVendor(Vendor);
        Masters.CreateItem(Item);
        Purchases.CreateHeader(PurchaseHeader, "Purchase Document Type"::Order, Vendor."No.", 0);
        Purchases.AddItem(PurchaseHeader, PurchaseLine, Item."No.", 10);
        PurchaseLine.Validate("Qty. to Receive", 6);
        PurchaseLine.Modify(true);
        Purchases.Post(PurchaseHeader, true);
        Purchases.CreateHeader(CreditPurchaseHeader, "Purchase Document Type"::"Credit Memo", Vendor."No.", 0);
        Purchases.AddItem(CreditPurchaseHeader, CreditPurchaseLine, Item."No.", 2);
        CreditPurchaseLine.Validate("Appl.-to Item Entry", LastItemEntry());
        CreditPurchaseLine.Modify(true);
        Scene.Open(Agent, Page::"Purchase Credit Memo", CreditPurchaseHeader);
        Scene.Limit(0, true);
        Post('');
        Scene.ExpectShown('Back on purchase order ' + PurchaseHeader."No.");
        Agent.ExpectAbsent('data.reopenedOrderLines');
        PurchaseLine.Get(PurchaseLine.RecordId());
        Assert.AreEqual(4, PurchaseLine."Quantity Received", 'received');
        Assert.AreEqual(4, PurchaseLine."Quantity Invoiced", 'invoiced');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure ContextFollowsADocumentThatIsGone()
    var
        AuditEntry: Record "WMCP Audit Entry";
        SalesInvoiceHeader: Record "Sales Invoice Header";
        Token: Text;
    begin
        StartQuote();
        Token := Scene.TokenOf(Page::"Sales Quote", SalesHeader);
        Agent.WriteTo(Token, 'bc_run_document_action', '"action":"makeOrder"');
        Agent.ExpectAbsent('opens');
        Assert.Contains(Agent.Read('context.recordName'), 'Sales Order ' + Agent.Read('data.no'));
        AuditEntry.FindLast();
        Assert.AreEqual(Token, AuditEntry."Record Token", 'audited record');

        Agent.WriteTo(Agent.Read('context.record'), 'bc_run_document_action', '"action":"post"');
        SalesInvoiceHeader.Get(Agent.Read('data.posted.1.no'));
        Agent.Expect('context.record', Scene.TokenOf(Page::"Posted Sales Invoice", SalesInvoiceHeader));
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure TokenObeysTheResponsibilityCentre()
    var
        ResponsibilityCenter: Record "Responsibility Center";
        UserSetup: Record "User Setup";
        Setup: Codeunit "WMCP Test Setup";
        Token: Text;
    begin
        StartQuote();
        Token := Scene.TokenOf(Page::"Sales Quote", SalesHeader);
        ResponsibilityCenter.Code := Setup.NewCode();
        ResponsibilityCenter.Insert(false);
        Scene.ResetUser(UserSetup, UserId());
        UserSetup."Sales Resp. Ctr. Filter" := ResponsibilityCenter.Code;
        UserSetup.Modify(false);
        Agent.WriteTo(Token, 'bc_run_document_action', '"action":"release"');
        Scene.ExpectRefusal(Agent, 'RECORD_NOT_FOUND', ResponsibilityCenter.Code);
        Agent.WriteTo(Token, 'bc_edit_document_lines', '"lines":[{"action":"delete","lineNo":10000}]');
        Agent.ExpectError('RECORD_NOT_FOUND');
        Agent.WriteTo(Token, 'bc_update_fields', '"dryRun":true');
        Agent.ExpectError('RECORD_NOT_FOUND');

        SalesHeader."Responsibility Center" := ResponsibilityCenter.Code;
        SalesHeader.Modify(false);
        Agent.WriteTo(Token, 'bc_run_document_action', '"action":"release"');
        UserSetup.Delete(false);
        Agent.Expect('data.status', 'Released');
    end;

    // Six of the order's ten are shipped and invoiced, and two of those come back.
    local procedure StartSalesCredit(DocumentType: Enum "Sales Document Type")
    var
        CreditSalesHeader: Record "Sales Header";
        CreditSalesLine: Record "Sales Line";
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Journals.AddStock(Item."No.", '', '', -1, 10);
        Sales.CreateHeader(SalesHeader, "Sales Document Type"::Order, Customer."No.", 0);
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", 10);
        SalesLine.Validate("Qty. to Ship", 6);
        SalesLine.Modify(true);
        Sales.Post(SalesHeader, true);
        Sales.CreateHeader(CreditSalesHeader, DocumentType, Customer."No.", 0);
        Sales.AddItem(CreditSalesHeader, CreditSalesLine, Item."No.", 2);
        CreditSalesLine."Appl.-from Item Entry" := LastItemEntry();
        CreditSalesLine.Modify(true);
        Scene.Open(Agent, Page::"Sales Credit Memo", CreditSalesHeader);
    end;

    // The person is on the customer's card.
    local procedure StartQuote()
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Sales.CreateDocument(SalesHeader, "Sales Document Type"::Quote, Customer."No.", Item."No.", 2);
        SalesHeader.Get(SalesHeader.RecordId());
        Scene.Open(Agent, Page::"Customer Card", Customer);
    end;

    local procedure LastItemEntry(): Integer
    var
        ItemLedgerEntry: Record "Item Ledger Entry";
    begin
        ItemLedgerEntry.FindLast();
        exit(ItemLedgerEntry."Entry No.");
    end;

    local procedure Post(MoreMembers: Text)
    begin
        Agent.Write('bc_run_document_action', '"action":"post"' + MoreMembers);
        Agent.Expect('ok', 'true');
    end;

    local procedure ExpectSold(Quantity: Decimal)
    begin
        SalesLine.Get(SalesLine.RecordId());
        Assert.AreEqual(Quantity, SalesLine."Quantity Shipped", 'shipped');
        Assert.AreEqual(Quantity, SalesLine."Quantity Invoiced", 'invoiced');
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text[1024]; var Reply: Boolean)
    begin
        Reply := Scene.Approve(Question);
    end;
}

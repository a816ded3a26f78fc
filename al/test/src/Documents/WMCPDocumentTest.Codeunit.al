namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.History;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;

/// <summary>The library's item costs 60 and sells at 100, with 25% VAT.</summary>
codeunit 77317 "WMCP Document Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        Agent: Codeunit "WMCP Test Agent";
        Masters: Codeunit "WMCP Test Masters";
        Purchases: Codeunit "WMCP Test Purchases";
        Sales: Codeunit "WMCP Test Sales";

    [Test]
    procedure CustomerMatchesInEitherRoleOnce()
    var
        Branch: Record Customer;
        OwnNo: Code[20];
    begin
        Start();
        Masters.CreateCustomerBilledTo(Branch, Customer."No.");
        CreateOrder(Customer."No.", 1);
        OwnNo := SalesHeader."No.";
        CreateOrder(Branch."No.", 2);
        Agent.OpenCard(Page::"Customer Card", Customer);

        Agent.Call('bc_get_documents', '{"documentKind":"salesOrder"}');
        Agent.ExpectCount('data.documents', 2);
        Agent.Call('bc_get_documents', '{"documentKind":"salesOrder","role":"sellTo"}');
        Agent.ExpectCount('data.documents', 1);
        Agent.Expect('data.documents.0.no', OwnNo);
        Agent.Expect('data.documents.0.roles', '["sellTo","billTo"]');
        Agent.ExpectAmount('data.documents.0.totalIncludingVat', 125);

        Agent.OpenCard(Page::"Sales Order", SalesHeader);
        Agent.Call('bc_get_documents', '{"documentKind":"salesOrder"}');
        Agent.ExpectCount('data.documents', 1);
        Agent.Expect('data.documents.0.roles', '["sellTo"]');
        Agent.Expect('data.documents.0.billToCustomerNo', Customer."No.");
    end;

    [Test]
    procedure DocumentsArePagedFromTheHighestNumber()
    var
        Cursor: Text;
    begin
        Start();
        InsertQuote('A');
        InsertQuote('B*');
        InsertQuote('C');
        Agent.OpenCard(Page::"Customer Card", Customer);
        Agent.Call('bc_get_documents', '{"documentKind":"salesQuote","count":2}');
        Agent.Expect('data.documents.0.no', Customer."No." + 'C');
        Agent.Expect('data.documents.1.no', Customer."No." + 'B*');
        Cursor := Agent.Read('data.nextCursor');

        InsertQuote('D');
        Agent.Call('bc_get_documents', '{"documentKind":"salesQuote","cursor":"' + Cursor + '"}');
        Agent.ExpectCount('data.documents', 1);
        Agent.Expect('data.documents.0.no', Customer."No." + 'A');
        Agent.Call('bc_get_documents', '{"documentKind":"salesOrder","cursor":"' + Cursor + '"}');
        Agent.ExpectError('INVALID_ARGUMENTS');
    end;

    [Test]
    procedure ItemMatchesThroughItsLinesOnce()
    var
        SalesLine: Record "Sales Line";
        Index: Integer;
    begin
        Start();
        CreateOrder(Customer."No.", 1);
        for Index := 2 to 6 do
            Sales.AddItem(SalesHeader, SalesLine, Item."No.", Index);
        Agent.OpenCard(Page::"Item Card", Item);
        Agent.Call('bc_get_documents', '{"documentKind":"salesOrder"}');
        Agent.ExpectCount('data.documents', 1);
        Agent.ExpectCount('data.documents.0.matchingLines', 5);
        Agent.Expect('data.documents.0.hasMoreMatchingLines', 'true');
        Agent.ExpectAmount('data.documents.0.totalExcludingVat', 2100);
        Agent.Call('bc_get_documents', '{"documentKind":"purchaseOrder"}');
        Agent.ExpectCount('data.documents', 0);
    end;

    [Test]
    procedure PartShippedOrderKeepsItsQuantitiesApart()
    var
        SalesLine: Record "Sales Line";
    begin
        Start();
        Sales.CreateHeader(SalesHeader, SalesHeader."Document Type"::Order, Customer."No.", 0);
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", 10);
        SalesLine.Validate("Qty. to Ship", 4);
        SalesLine.Modify(true);
        Sales.AddComment(SalesHeader, 'Back door');
        Sales.Post(SalesHeader, false);

        Agent.OpenCard(Page::"Sales Order", SalesHeader);
        Agent.Call('bc_get_document', '{"count":1}');
        Agent.Expect('data.status', 'Released');
        Agent.ExpectAmount('data.totalIncludingVat', 1250);
        Agent.ExpectAmount('data.outstandingIncludingVat', 750);
        Agent.ExpectQuantity('data.lines.0.quantity', 10);
        Agent.ExpectQuantity('data.lines.0.shipped', 4);
        Agent.ExpectQuantity('data.lines.0.invoiced', 0);
        Agent.ExpectQuantity('data.lines.0.outstanding', 6);
        Agent.Call('bc_get_document', '{"cursor":"' + Agent.Read('data.nextCursor') + '"}');
        Agent.Expect('data.lines.0.type', 'Comment');
        Agent.ExpectAbsent('data.lines.0.quantity');
        Agent.Expect('data.hasMore', 'false');

        Agent.Call('bc_get_documents', '{"documentKind":"postedSalesShipment"}');
        Agent.Call('bc_get_document', '{"documentKind":"postedSalesShipment","no":"' + Agent.Read('data.documents.0.no') + '"}');
        Agent.ExpectQuantity('data.lines.0.quantity', 4);
        Agent.ExpectAbsent('data.lines.0.lineAmount');
    end;

    [Test]
    procedure PostedInvoiceSaysWhatRemains()
    var
        SalesInvoiceHeader: Record "Sales Invoice Header";
        Journals: Codeunit "WMCP Test Journals";
    begin
        Start();
        CreateOrder(Customer."No.", 4);
        Sales.Post(SalesHeader, true);
        SalesInvoiceHeader.SetRange("Sell-to Customer No.", Customer."No.");
        SalesInvoiceHeader.FindFirst();
        Journals.UseCustomer(Customer);
        Journals.Pay(0, 200, SalesInvoiceHeader."No.");

        Agent.OpenCard(Page::"Posted Sales Invoice", SalesInvoiceHeader);
        Agent.Call('bc_get_document', '');
        Agent.Expect('data.documentKind', 'postedSalesInvoice');
        Agent.ExpectAmount('data.remaining', 300);
        Agent.Expect('context.recordName', 'Posted Sales Invoice ' + SalesInvoiceHeader."No." + ' · ' + Customer.Name);
        Agent.Expect('data.closed', 'false');
        Agent.ExpectAbsent('data.incomplete');
        Journals.Pay(0, 300, SalesInvoiceHeader."No.");
        Agent.Call('bc_get_document', '');
        Agent.Expect('data.closed', 'true');
    end;

    [Test]
    procedure PurchasesHaveTheirOwnRolesAndSigns()
    var
        Vendor: Record Vendor;
        PurchaseHeader: Record "Purchase Header";
        PurchInvHeader: Record "Purch. Inv. Header";
    begin
        Start();
        Masters.CreateVendor(Vendor);
        Purchases.CreateDocument(PurchaseHeader, PurchaseHeader."Document Type"::"Return Order", Vendor."No.", Item."No.", 1);
        Agent.OpenCard(Page::"Purchase Return Order", PurchaseHeader);
        Agent.Call('bc_get_document', '');
        Agent.Expect('data.documentKind', 'purchaseReturnOrder');
        Agent.ExpectQuantity('data.lines.0.shipped', 0);
        Agent.ExpectAbsent('data.lines.0.received');

        Purchases.CreateDocument(PurchaseHeader, PurchaseHeader."Document Type"::Invoice, Vendor."No.", Item."No.", 2);
        Purchases.Post(PurchaseHeader, true);
        PurchInvHeader.SetRange("Buy-from Vendor No.", Vendor."No.");
        PurchInvHeader.FindFirst();
        Agent.OpenCard(Page::"Vendor Card", Vendor);
        Agent.Call('bc_get_documents', '{"documentKind":"postedPurchaseInvoice","role":"payTo"}');
        Agent.Expect('data.documents.0.no', PurchInvHeader."No.");
        Agent.Expect('data.documents.0.roles', '["buyFrom","payTo"]');
        Agent.ExpectAmount('data.documents.0.remaining', 150);
    end;

    [Test]
    procedure DocumentHasACompositeKey()
    begin
        Start();
        Sales.CreateHeader(SalesHeader, SalesHeader."Document Type"::"Credit Memo", Customer."No.", 0);
        Agent.OpenCard(Page::"Sales Credit Memo", SalesHeader);
        Agent.Call('bc_get_current_record_primary_key', '');
        Agent.Expect('data.primaryKey.0.value', 'Credit Memo');
        Agent.Expect('data.primaryKey.1.value', SalesHeader."No.");
    end;

    [Test]
    procedure OtherDocumentsNeedTheirKindAndNumber()
    begin
        Start();
        CreateOrder(Customer."No.", 1);
        Agent.OpenCard(Page::"Sales Order", SalesHeader);
        Agent.Call('bc_get_document', '{"documentKind":"salesQuote"}');
        Agent.ExpectError('INVALID_ARGUMENTS');
        Agent.Call('bc_get_document', '{"no":"*"}');
        Agent.ExpectError('RECORD_NOT_FOUND');
        Agent.Call('bc_get_documents', '{"documentKind":"purchaseOrder"}');
        Agent.ExpectError('INVALID_ARGUMENTS');
        Agent.Call('bc_get_documents', '');
        Agent.ExpectError('INVALID_ARGUMENTS');
        Agent.Call('bc_open_record', '{"documentKind":"salesOrder","no":"' + SalesHeader."No." + '"}');
        Agent.Expect('data.pageId', '42');
    end;

    local procedure Start()
    var
        Configuration: Record "WMCP Configuration";
        Journals: Codeunit "WMCP Test Journals";
        Policy: Codeunit "WMCP Test Policy";
    begin
        Policy.UseFresh(Configuration);
        Clear(Agent);
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Journals.AddStock(Item."No.", '', '', 0, 100);
    end;

    local procedure CreateOrder(CustomerNo: Code[20]; Quantity: Decimal)
    begin
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Order, CustomerNo, Item."No.", Quantity);
    end;

    local procedure InsertQuote(Suffix: Text)
    begin
        Clear(SalesHeader);
        SalesHeader."No." := CopyStr(Customer."No." + Suffix, 1, MaxStrLen(SalesHeader."No."));
        SalesHeader."Sell-to Customer No." := Customer."No.";
        SalesHeader."Bill-to Customer No." := Customer."No.";
        SalesHeader.Insert(false);
    end;
}

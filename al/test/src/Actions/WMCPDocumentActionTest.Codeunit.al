namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using System.Automation;

codeunit 77354 "WMCP Document Action Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Masters: Codeunit "WMCP Test Masters";
        Sales: Codeunit "WMCP Test Sales";
        Writes: Codeunit "WMCP Test Writes";

    [Test]
    [HandlerFunctions('SayYes')]
    procedure SalesOrderIsReleasedAndReopened()
    begin
        Start("Sales Document Type"::Order);
        Refuse('reopen', 'BUSINESS_RULE', 'already');
        Writes.SetCeiling(249);
        Refuse('release', 'BLOCKED_BY_POLICY', '250');
        Writes.SetCeiling(250);
        Act('release');
        Agent.Expect('data.status', 'Released');
        SalesHeader.Get(SalesHeader."Document Type", SalesHeader."No.");
        SalesHeader.TestField(Status, SalesHeader.Status::Released);
        Act('reopen');
        Agent.Expect('data.status', 'Open');
        Refuse('makeOrder', 'BUSINESS_RULE', 'Only a quote');
        Agent.Write('bc_run_document_action', '"action":"release","mode":"ship"');
        Agent.ExpectError('INVALID_ARGUMENTS');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure QuoteBecomesAnOrderThatReservesWithoutAsking()
    var
        SalesLine: Record "Sales Line";
        Journals: Codeunit "WMCP Test Journals";
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Item.Reserve := Item.Reserve::Always;
        Item.Modify(false);
        Journals.AddStock(Item."No.", '', '', -1, 3);
        Sales.CreateDocument(SalesHeader, "Sales Document Type"::Quote, Customer."No.", Item."No.", 5);
        Writes.Open(Agent, Page::"Sales Quote", SalesHeader);

        Act('makeOrder');

        Agent.Expect('data.documentKind', 'salesOrder');
        Agent.Expect('data.quoteNo', SalesHeader."No.");
        Assert.IsTrue(not SalesHeader.Get(SalesHeader."Document Type", SalesHeader."No."), 'the quote is gone');
        SalesLine.Get(SalesLine."Document Type"::Order, Agent.Read('data.no'), 10000);
        SalesLine.CalcFields("Reserved Quantity");
        SalesLine.TestField("Reserved Quantity", 3);
    end;

    [Test]
    procedure QuoteThatIsExpiredRestrictedOrForNobodyIsKept()
    var
        RecordRestrictionMgt: Codeunit "Record Restriction Mgt.";
    begin
        Start("Sales Document Type"::Quote);
        Refuse('post', 'BUSINESS_RULE', 'cannot be posted');
        RecordRestrictionMgt.RestrictRecordUsage(SalesHeader, 'Held by a test');
        Refuse('makeOrder', 'BUSINESS_RULE', 'Held by a test');
        SalesHeader."Quote Valid Until Date" := WorkDate() - 1;
        SalesHeader.Modify(false);
        Refuse('makeOrder', 'BUSINESS_RULE', 'expired');
        SalesHeader."Bill-to Customer No." := '';
        SalesHeader.Modify(false);
        Refuse('release', 'BUSINESS_RULE', 'no customer');
        SalesHeader.Status := SalesHeader.Status::"Pending Approval";
        SalesHeader.Modify(false);
        Refuse('reopen', 'BUSINESS_RULE', 'approval');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PurchaseQuoteIsReleasedReopenedAndOrdered()
    var
        PurchaseHeader: Record "Purchase Header";
        Vendor: Record Vendor;
        Purchases: Codeunit "WMCP Test Purchases";
    begin
        Masters.CreateVendor(Vendor);
        Masters.CreateItem(Item);
        Purchases.CreateDocument(PurchaseHeader, "Purchase Document Type"::Quote, Vendor."No.", Item."No.", 2);
        Writes.Open(Agent, Page::"Purchase Quote", PurchaseHeader);
        Act('release');
        Agent.Expect('data.status', 'Released');
        Act('reopen');
        Agent.Expect('data.status', 'Open');
        Act('makeOrder');
        PurchaseHeader.Get(PurchaseHeader."Document Type"::Order, Agent.Read('data.no'));
        PurchaseHeader.TestField("Buy-from Vendor No.", Vendor."No.");
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text[1024]; var Reply: Boolean)
    begin
        Assert.Contains(Question, CompanyName());
        Reply := true;
    end;

    /// <summary>A document of two items at 100, which is 250 with VAT.</summary>
    local procedure Start(DocumentType: Enum "Sales Document Type")
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Sales.CreateDocument(SalesHeader, DocumentType, Customer."No.", Item."No.", 2);
        Writes.Open(Agent, Page::"Sales Order", SalesHeader);
    end;

    local procedure Act(ActionName: Text)
    begin
        Agent.Write('bc_run_document_action', '"action":"' + ActionName + '"');
    end;

    local procedure Refuse(ActionName: Text; ErrorCode: Text; Fragment: Text)
    begin
        Act(ActionName);
        Writes.ExpectRefusal(Agent, ErrorCode, Fragment);
    end;
}

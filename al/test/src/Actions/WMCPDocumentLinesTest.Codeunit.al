namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

codeunit 77352 "WMCP Document Lines Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Days: Codeunit "WMCP Test Days";
        Masters: Codeunit "WMCP Test Masters";
        Sales: Codeunit "WMCP Test Sales";
        Writes: Codeunit "WMCP Test Writes";
        LastQuestion: Text;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure OneCallAddsChangesAndDeletes()
    var
        SalesLine: Record "Sales Line";
    begin
        Start("Sales Document Type"::Order);
        Sales.AddComment(SalesHeader, 'Ring first');
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", 7);

        Edit('{"action":"delete","lineNo":30000},{"action":"change","lineNo":10000,"quantity":4,"unitPrice":90,"lineDiscountPercent":50},' +
            '{"action":"change","lineNo":20000,"description":"Knock"},{"action":"add","description":"Thank you"},' +
            '{"action":"add","itemNo":"' + Item."No." + '","quantity":1,"description":"Spare","shipmentDate":"' + Days.Iso(-1) + '"}');

        Agent.Expect('data.deletedLineNos', '[30000]');
        Agent.ExpectAmount('data.lines.0.lineAmount', 180);
        Agent.Expect('data.lines.1.description', 'Knock');
        Agent.Expect('data.lines.2.lineNo', '40000');
        Agent.Expect('data.lines.3.shipmentDate', Days.Iso(-1));
        ExpectTotal(350);
        Assert.Contains(LastQuestion, '2 → 4');
        Assert.Contains(LastQuestion, 'Ring first → Knock');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PartQuantitiesAreSetOnOrdersAndReturns()
    begin
        Start("Sales Document Type"::Order);
        Edit('{"action":"change","lineNo":10000,"toShip":1.5,"toInvoice":1}');
        Agent.ExpectQuantity('data.lines.0.toShip', 1.5);
        Agent.ExpectQuantity('data.lines.0.toInvoice', 1);
        Refuse('{"action":"change","lineNo":10000,"toReceive":1}', 'INVALID_ARGUMENTS', 'no toReceive');

        Start("Sales Document Type"::"Return Order");
        Edit('{"action":"change","lineNo":10000,"toReceive":1}');
        Agent.ExpectQuantity('data.lines.0.toReceive', 1);

        Start("Sales Document Type"::Invoice);
        Refuse('{"action":"change","lineNo":10000,"toShip":1}', 'INVALID_ARGUMENTS', 'in parts');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PurchaseLinesTakeACostAndADate()
    var
        PurchaseHeader: Record "Purchase Header";
        Vendor: Record Vendor;
        Purchases: Codeunit "WMCP Test Purchases";
    begin
        Masters.CreateVendor(Vendor);
        Masters.CreateItem(Item);
        Purchases.CreateDocument(PurchaseHeader, "Purchase Document Type"::Order, Vendor."No.", Item."No.", 2);
        Writes.Open(Agent, Page::"Purchase Order", PurchaseHeader);

        Edit('{"action":"delete","lineNo":10000},{"action":"add","itemNo":"' + Item."No." + '","quantity":8,"unitPrice":50,"expectedReceiptDate":"' + Days.Iso(-5) + '"}');
        Agent.ExpectAmount('data.totalIncludingVat', 500);
        Agent.Expect('data.lines.0.expectedReceiptDate', Days.Iso(-5));

        Item.Get(Item."No.");
        Item."Purchasing Blocked" := true;
        Item.Modify(false);
        Refuse('{"action":"change","lineNo":20000,"quantity":9}', 'BUSINESS_RULE', 'blocked for purchasing');
        Edit('{"action":"change","lineNo":20000,"quantity":7,"toReceive":3}');
        Agent.ExpectQuantity('data.lines.0.toReceive', 3);
    end;

    [Test]
    procedure FailureOnTheLastLineUndoesTheOthers()
    begin
        Start("Sales Document Type"::Order);
        Refuse('{"action":"change","lineNo":10000,"quantity":9},{"action":"add","description":"x"},{"action":"delete","lineNo":20000}', 'RECORD_NOT_FOUND', '20000');
        ExpectTotal(250);
    end;

    [Test]
    procedure FaultyEditsAreNamed()
    begin
        Start("Sales Document Type"::Order);
        Refuse('{"action":"add"}', 'INVALID_ARGUMENTS', 'add needs');
        Refuse('{"action":"add","lineNo":5,"description":"x"}', 'INVALID_ARGUMENTS', 'add takes no');
        Refuse('{"action":"add","itemNo":"' + Item."No." + '"}', 'INVALID_ARGUMENTS', 'no quantity');
        Refuse('{"action":"add","description":"x","quantity":1}', 'INVALID_ARGUMENTS', 'comment');
        Refuse('{"action":"change","lineNo":10000,"itemNo":"X"}', 'INVALID_ARGUMENTS', 'takes no itemNo');
        Refuse('{"action":"delete","lineNo":10000,"quantity":1}', 'INVALID_ARGUMENTS', 'nothing else');
        Refuse('{"action":"change","lineNo":10000,"lineDiscountPercent":101}', 'INVALID_ARGUMENTS', 'at most 100');
        Refuse('{"action":"change","lineNo":10000,"quantity":2}', 'BUSINESS_RULE', 'already');
    end;

    [Test]
    procedure ReleasedOrQueuedDocumentIsLeftAlone()
    begin
        Start("Sales Document Type"::Order);
        SalesHeader.Status := SalesHeader.Status::Released;
        SalesHeader.Modify(false);
        Refuse('{"action":"add","description":"x"}', 'BUSINESS_RULE', 'Released');
        SalesHeader."Job Queue Status" := SalesHeader."Job Queue Status"::"Scheduled for Posting";
        SalesHeader.Modify(false);
        Refuse('{"action":"add","description":"x"}', 'BUSINESS_RULE', 'queued');
    end;

    [Test]
    procedure CeilingHoldsBeforeAndAfter()
    begin
        Start("Sales Document Type"::Order);
        Writes.SetCeiling(300);
        Refuse('{"action":"change","lineNo":10000,"quantity":3}', 'BLOCKED_BY_POLICY', '375');
        Writes.SetCeiling(200);
        Refuse('{"action":"change","lineNo":10000,"quantity":1}', 'BLOCKED_BY_POLICY', '250');
    end;

    [Test]
    procedure WarehouseKeepsItsQuantityToShip()
    var
        Location: Record Location;
        Setup: Codeunit "WMCP Test Setup";
    begin
        Start("Sales Document Type"::Order);
        Location.Get(Setup.CreateLocation(false));
        Location."Require Shipment" := true;
        Location.Modify(false);
        Refuse('{"action":"change","lineNo":10000,"locationCode":"' + Location.Code + '","toShip":1}', 'BUSINESS_RULE', 'warehouse');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure LineChangedAfterTheQuestionStopsTheWrite()
    var
        SalesLine: Record "Sales Line";
    begin
        Start("Sales Document Type"::Order);
        Agent.Ask('bc_edit_document_lines', SalesHeader."No.", '"lines":[{"action":"change","lineNo":10000,"quantity":3}]');
        SalesLine.Get(SalesHeader."Document Type", SalesHeader."No.", 10000);
        SalesLine."Description 2" := 'Typed meanwhile';
        SalesLine.Modify(false);
        Agent.Finish('execute', SalesHeader."No.");
        Agent.ExpectError('RECORD_CHANGED');
        ExpectTotal(250);
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text[1024]; var Reply: Boolean)
    begin
        LastQuestion := Question;
        Reply := true;
    end;

    /// <summary>A document of two items at 100, which is 250 with VAT.</summary>
    local procedure Start(DocumentType: Enum "Sales Document Type")
    var
        Customer: Record Customer;
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Sales.CreateDocument(SalesHeader, DocumentType, Customer."No.", Item."No.", 2);
        Writes.Open(Agent, Page::"Sales Order", SalesHeader);
    end;

    local procedure Edit(Entries: Text)
    begin
        Agent.Write('bc_edit_document_lines', '"lines":[' + Entries + ']');
    end;

    local procedure Refuse(Entries: Text; ErrorCode: Text; Fragment: Text)
    begin
        Edit(Entries);
        Writes.ExpectRefusal(Agent, ErrorCode, Fragment);
    end;

    local procedure ExpectTotal(Expected: Decimal)
    begin
        SalesHeader.CalcFields("Amount Including VAT");
        Assert.AreEqual(Expected, SalesHeader."Amount Including VAT", 'the stored total');
    end;
}

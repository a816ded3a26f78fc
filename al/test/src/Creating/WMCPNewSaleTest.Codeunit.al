namespace BCWebMCP.Test;

using Microsoft.Foundation.NoSeries;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Item.Catalog;
using Microsoft.Pricing.PriceList;
using Microsoft.Pricing.Source;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.Setup;

codeunit 77551 "WMCP New Sale Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        Item: Record Item;
        ItemReference: Record "Item Reference";
        SalesHeader: Record "Sales Header";
        SalesLine: Record "Sales Line";
        Assert: Codeunit "WMCP Assert";
        Clerk: Codeunit "WMCP Test Clerk";
        Days: Codeunit "WMCP Test Days";
        Masters: Codeunit "WMCP Test Masters";
        Sales: Codeunit "WMCP Test Sales";
        Setup: Codeunit "WMCP Test Setup";

    [Test]
    [HandlerFunctions('SayYes')]
    procedure OrderHasTheirNumberAddressDatesAndPrices()
    var
        PriceListLine: Record "Price List Line";
        LocationCode: Code[10];
    begin
        Start();
        Masters.AddPrice(PriceListLine, "Price Source Type"::Customer, Customer."No.", Item."No.", 5, 80);
        AddShipTo('YARD', '4 Quay Street');
        LocationCode := Setup.CreateLocation(false);

        Clerk.Create('salesOrder', Clerk.ItemLine(Item."No.", 5) + ',{"description":"Ring first"},{"glAccountNo":"wmcp-income","unitPrice":40,"description":"Carriage"}',
            '"externalDocumentNo":"po-7","shipToCode":"yard","locationCode":"' + LocationCode + '","requestedDate":"' + Days.Iso(9) + '","documentDate":"' + Days.Iso(-1) + '","statedTotal":550');

        GetOrder();
        SalesHeader.TestField("External Document No.", 'PO-7');
        SalesHeader.TestField("Ship-to Address", '4 Quay Street');
        SalesHeader.TestField("Requested Delivery Date", WorkDate() + 9);
        SalesHeader.TestField("Due Date", WorkDate() + 29);
        SalesHeader.TestField("Amount Including VAT", 550);
        SalesLine.TestField("Unit Price", 80);
        SalesLine.TestField("Location Code", LocationCode);
        SalesLine.Next();
        SalesLine.TestField("No.", Setup.IncomeAccount());
        SalesLine.TestField(Description, 'Carriage');
        Clerk.ExpectShown('4 Quay Street');
        Clerk.ExpectShown('agrees');
        Clerk.ExpectNotShown('own price');
        Assert.IsTrue(Clerk.Read('data.record') <> '(absent)', 'the order has a token');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure EachKindIsMadeUnderItsOwnSwitch()
    var
        KindName: Text;
    begin
        Start();
        foreach KindName in Clerk.Kinds() do
            if KindName.StartsWith('sales') then begin
                Clerk.Create(KindName, Clerk.ItemLine(Item."No.", 2), '');
                Clerk.ExpectShown('250.00');
                Assert.AreEqual(KindName, Clerk.Read('data.documentKind'), 'kind');
                Clerk.Switch(KindName, false);
                Clerk.Create(KindName, Clerk.ItemLine(Item."No.", 2), '');
                Clerk.ExpectError('BLOCKED_BY_POLICY', '');
            end;
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure TheirReferenceSetsItemAndUnitBeforeAnyBarCode()
    var
        Other: Record Item;
    begin
        Start();
        Masters.CreateItem(Other);
        Masters.AddUnit(Item."No.", 'BOX', 12);
        Clerk.AddReference(ItemReference, Other."No.", 'PCS', ItemReference."Reference Type"::"Bar Code", '', 'B-' + Customer."No.");
        Clerk.AddReference(ItemReference, Item."No.", 'BOX', ItemReference."Reference Type"::Customer, Customer."No.", 'A-' + Customer."No.");
        Clerk.AddReference(ItemReference, Item."No.", 'BOX', ItemReference."Reference Type"::Customer, Customer."No.", 'B-' + Customer."No.");

        Clerk.Create('salesOrder', ByReference('b-' + Customer."No.", ''), '');

        GetOrder();
        SalesLine.TestField("No.", Item."No.");
        SalesLine.TestField("Quantity (Base)", 24);
        SalesLine.TestField("Item Reference No.", 'B-' + Customer."No.");
        Clerk.ExpectShown('B-' + Customer."No.");
    end;

    [Test]
    procedure ReferenceThatIsNearOrNotTheirsOrEndedIsNoMatch()
    var
        Other: Record Customer;
    begin
        Start();
        Masters.CreateCustomer(Other);
        Clerk.AddReference(ItemReference, Item."No.", 'PCS', ItemReference."Reference Type"::Customer, Customer."No.", 'DESK-10');
        Clerk.AddReference(ItemReference, Item."No.", 'PCS', ItemReference."Reference Type"::Customer, Other."No.", 'THEIRS');
        Clerk.AddReference(ItemReference, Item."No.", 'PCS', ItemReference."Reference Type"::Customer, Customer."No.", 'ENDED');
        ItemReference."Ending Date" := WorkDate() - 1;
        ItemReference.Modify(false);

        ExpectLineError(ByReference('DESK-1', ''), 'RECORD_NOT_FOUND', 'DESK-1');
        ExpectLineError(ByReference('DESK*', ''), 'RECORD_NOT_FOUND', 'DESK*');
        ExpectLineError(ByReference('THEIRS', ''), 'RECORD_NOT_FOUND', 'THEIRS');
        ExpectLineError(ByReference('ENDED', ''), 'RECORD_NOT_FOUND', 'ENDED');
        ExpectLineError(ByReference(' ', ''), 'INVALID_ARGUMENTS', 'empty');
        ExpectLineError('{"glAccountNo":"WMCP-INC","unitPrice":1}', 'RECORD_NOT_FOUND', 'WMCP-INC');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure ReferenceWithTwoMeaningsNeedsItsUnit()
    begin
        Start();
        Masters.AddUnit(Item."No.", 'BOX', 12);
        Masters.AddUnit(Item."No.", 'BAG', 3);
        Clerk.AddReference(ItemReference, Item."No.", 'PCS', ItemReference."Reference Type"::Customer, Customer."No.", 'TWO');
        Clerk.AddReference(ItemReference, Item."No.", 'BOX', ItemReference."Reference Type"::Customer, Customer."No.", 'TWO');

        ExpectLineError(ByReference('TWO', ''), 'INVALID_ARGUMENTS', 'unit BOX');
        ExpectLineError(ByReference('TWO', ',"unit":"BAG"'), 'INVALID_ARGUMENTS', 'unit BOX');
        Clerk.Create('salesOrder', ByReference('TWO', ',"unit":"PCS"'), '');

        GetOrder();
        SalesLine.TestField("Quantity (Base)", 2);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure GtinIsOneBaseUnitOfOneItem()
    var
        Other: Record Item;
    begin
        Start();
        Masters.AddUnit(Item."No.", 'BOX', 12);
        Item."Sales Unit of Measure" := 'BOX';
        Item.GTIN := '5012345678900';
        Item.Modify(false);
        Clerk.AddReference(ItemReference, Item."No.", 'BOX', ItemReference."Reference Type"::"Bar Code", '', '15012345678907');

        Clerk.Create('salesOrder', '{"gtin":"5012345678900","quantity":2},{"gtin":"15012345678907","quantity":2}', '');

        GetOrder();
        SalesLine.TestField("Quantity (Base)", 2);
        SalesLine.Next();
        SalesLine.TestField("Quantity (Base)", 24);
        ExpectLineError('{"gtin":"501234567890","quantity":2}', 'RECORD_NOT_FOUND', 'GTIN');
        Masters.CreateItem(Other);
        Other.GTIN := Item.GTIN;
        Other.Modify(false);
        ExpectLineError('{"gtin":"5012345678900","quantity":2}', 'INVALID_ARGUMENTS', 'More than one');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure StatedPriceReplacesTheDiscountAndIsPointedOut()
    begin
        Start();
        Masters.AddDiscount("Price Source Type"::Customer, Customer."No.", Item."No.", 0, 10);

        Clerk.Create('salesOrder', '{"itemNo":"' + Item."No." + '","quantity":2,"unitPrice":85},{"itemNo":"' + Item."No." + '","quantity":1,"unitPrice":90}', '');

        GetOrder();
        SalesHeader.TestField(Amount, 260);
        Clerk.ExpectShown('own on 1 of the lines');
        Clerk.ExpectShown('own price is 90.00');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure UsedNumberIsWarnedOfAndNamedUnlessConfined()
    var
        Earlier: Record "Sales Header";
    begin
        Start();
        Sales.CreateDocument(Earlier, Earlier."Document Type"::Order, Customer."No.", Item."No.", 1);
        Earlier."External Document No." := 'PO-1';
        Earlier.Modify(false);

        Clerk.Create('salesOrder', Clerk.ItemLine(Item."No.", 1), '"externalDocumentNo":"PO-11"');
        Clerk.ExpectNotShown('already');
        Clerk.Create('salesInvoice', Clerk.ItemLine(Item."No.", 1), '"externalDocumentNo":"po-1"');
        Clerk.ExpectShown(Earlier."No.");
        Clerk.Restrict(0, true);
        Clerk.Create('salesOrder', Clerk.ItemLine(Item."No.", 1), '"externalDocumentNo":"PO-1"');
        Clerk.ExpectShown('has the number PO-1 already');
        Clerk.ExpectNotShown(Earlier."No.");
    end;

    [Test]
    procedure FiftyLinesComeAfterTheTotalAndTheWarnings()
    var
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
        Lines: Text;
        Index: Integer;
    begin
        Start();
        SalesReceivablesSetup.Get();
        SalesReceivablesSetup."Stockout Warning" := true;
        SalesReceivablesSetup."Credit Warnings" := SalesReceivablesSetup."Credit Warnings"::"Both Warnings";
        SalesReceivablesSetup.Modify(false);
        Customer."Credit Limit (LCY)" := 600;
        Customer.Modify(false);
        Lines := Clerk.ItemLine(Item."No.", 1);
        for Index := 2 to 50 do
            Lines += ',{"glAccountNo":"WMCP-INCOME","unitPrice":10}';

        // A confirm handler cannot take a question this long.
        Clerk.Create('salesOrder', Lines, '"statedTotal":700,"dryRun":true');

        Assert.Contains(Clerk.Read('data.summary.2'), 'total with VAT: 737.50');
        Assert.Contains(Clerk.Read('data.summary.3'), 'credit limit');
        Assert.Contains(Clerk.Read('data.summary.4'), 'differs by 37.50');
        Assert.Contains(Clerk.Read('data.summary.5'), 'too little');
        Assert.Contains(Clerk.Read('data.summary.56'), 'These lines come to 737.50');
    end;

    [Test]
    procedure BadInputIsRefusedWithAHint()
    var
        Line: Text;
    begin
        Start();
        AddShipTo('YARD', '4 Quay Street');
        Line := Clerk.ItemLine(Item."No.", 1);
        ExpectLineError('', 'INVALID_ARGUMENTS', 'needs lines');
        ExpectLineError(Line + ',{"quantity":1}', 'INVALID_ARGUMENTS', 'Entry 2 of lines names no item');
        ExpectLineError('{"itemNo":"A","gtin":"1","quantity":1}', 'INVALID_ARGUMENTS', 'more than one way');
        ExpectLineError(Clerk.Part(10000, 1), 'INVALID_ARGUMENTS', 'only for crediting');
        ExpectLineError('{"glAccountNo":"WMCP-INCOME"}', 'INVALID_ARGUMENTS', 'Pass unitPrice');
        ExpectLineError('{"glAccountNo":"WMCP-INCOME","unitPrice":1,"unit":"PCS"}', 'INVALID_ARGUMENTS', 'takes no unit');
        ExpectLineError('{"glAccountNo":"WMCP-BALANCE","unitPrice":1}', 'BUSINESS_RULE', 'posting group');
        Clerk.Create('salesOrder', Line, '"shipToCode":"YAR"');
        Clerk.ExpectError('INVALID_ARGUMENTS', 'YARD (Depot, 4 Quay Street)');
        Clerk.Create('salesInvoice', Line, '"requestedDate":"' + Days.Iso(1) + '"');
        Clerk.ExpectError('INVALID_ARGUMENTS', 'takes no requestedDate');
        Clerk.Create('salesInvoice', Line, '"dueDate":"' + Days.Iso(-1) + '"');
        Clerk.ExpectError('INVALID_ARGUMENTS', 'dueDate is before');
        Clerk.Create('purchaseOrder', Line, '');
        Clerk.ExpectError('INVALID_ARGUMENTS', 'token of a vendor');
        Clerk.Create('salesOrder', Line, '"documentNo":"MINE"');
        Clerk.ExpectError('INVALID_ARGUMENTS', 'Omit documentNo');
        Clerk.Create('salesCreditMemo', Line, '"statedTotal":-125');
        Clerk.ExpectError('INVALID_ARGUMENTS', 'without a sign');
        Clerk.Restrict(124, false);
        ExpectLineError(Line, 'BLOCKED_BY_POLICY', 'ceiling');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure SeriesThatIsNumberedByHandAsksForANumber()
    var
        NoSeries: Record "No. Series";
    begin
        Start();
        NoSeries.Get('WSB');
        NoSeries."Default Nos." := false;
        NoSeries.Modify(false);

        Clerk.Create('salesBlanketOrder', Clerk.ItemLine(Item."No.", 1), '');
        Clerk.ExpectError('INVALID_ARGUMENTS', 'pass it as documentNo');
        Clerk.Create('salesBlanketOrder', Clerk.ItemLine(Item."No.", 1), '"documentNo":"hand-1"');
        Clerk.ExpectShown('HAND-1');
        SalesHeader.Get(SalesHeader."Document Type"::"Blanket Order", 'HAND-1');
        Clerk.Create('salesBlanketOrder', Clerk.ItemLine(Item."No.", 1), '"documentNo":"HAND-1"');
        Clerk.ExpectError('INVALID_ARGUMENTS', 'taken');

        NoSeries."Default Nos." := true;
        NoSeries.Modify(false);
    end;

    local procedure Start()
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Clerk.Open(Page::"Customer Card", Customer);
    end;

    local procedure AddShipTo(ShipToCode: Code[10]; Address: Text[100])
    var
        ShipToAddress: Record "Ship-to Address";
    begin
        ShipToAddress."Customer No." := Customer."No.";
        ShipToAddress.Code := ShipToCode;
        ShipToAddress.Name := 'Depot';
        ShipToAddress.Address := Address;
        ShipToAddress.Insert(false);
    end;

    local procedure ByReference(ReferenceNo: Text; Members: Text): Text
    begin
        exit('{"itemReference":"' + ReferenceNo + '","quantity":2' + Members + '}');
    end;

    local procedure GetOrder()
    begin
        Clerk.GetSale(SalesHeader."Document Type"::Order, SalesHeader, SalesLine);
    end;

    local procedure ExpectLineError(Lines: Text; ErrorCode: Text; Fragment: Text)
    begin
        Clerk.Create('salesOrder', Lines, '');
        Clerk.ExpectError(ErrorCode, Fragment);
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text[1024]; var Reply: Boolean)
    begin
        Reply := Clerk.Approve(Question);
    end;
}

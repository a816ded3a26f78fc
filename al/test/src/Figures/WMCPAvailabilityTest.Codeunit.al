namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Transfer;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

codeunit 77334 "WMCP Availability Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Agent: Codeunit "WMCP Test Agent";
        Masters: Codeunit "WMCP Test Masters";
        Assert: Codeunit "WMCP Assert";
        Days: Codeunit "WMCP Test Days";
        Journals: Codeunit "WMCP Test Journals";
        Purchases: Codeunit "WMCP Test Purchases";
        Sales: Codeunit "WMCP Test Sales";
        Setup: Codeunit "WMCP Test Setup";

    [Test]
    procedure OrdersCountFromTheirDateButNoQuoteOrDropShipment()
    var
        Item: Record Item;
        PurchaseHeader: Record "Purchase Header";
        SalesLine: Record "Sales Line";
    begin
        CreateStockedItem(Item, 10);
        Sell(SalesLine, "Sales Document Type"::Quote, Item, 0, 9);
        Sell(SalesLine, "Sales Document Type"::Order, Item, 0, 2);
        SalesLine."Drop Shipment" := true;
        SalesLine.Modify(false);
        Sell(SalesLine, "Sales Document Type"::Order, Item, 5, 4);
        Buy(PurchaseHeader, Item, 10, 20);

        Ask(Page::"Item Card", Item, '');
        Agent.ExpectQuantity('data.availableToPromise', 10);
        Agent.ExpectAbsent('data.isAvailable');

        Call('"quantity":"7","date":"' + Days.Iso(5) + '"');
        Agent.ExpectQuantity('data.inventory', 10);
        Agent.ExpectQuantity('data.grossRequirement', 4);
        Agent.ExpectQuantity('data.availableToPromise', 6);
        Agent.Expect('data.isAvailable', 'false');
        Agent.Expect('data.earliestDate', Days.Iso(10));

        Call('"quantity":"27"');
        Agent.Expect('data.earliestDate', 'null');

        Ask(Page::"Purchase Order", PurchaseHeader, '"itemNo":"' + Item."No." + '"');
        Agent.Expect('data.date', Days.Iso(10));
        Agent.ExpectQuantity('data.availableToPromise', 26);
    end;

    [Test]
    procedure ReservedStockIsNotAvailable()
    var
        Item: Record Item;
        SalesLine: Record "Sales Line";
    begin
        CreateStockedItem(Item, 10);
        Sell(SalesLine, "Sales Document Type"::Order, Item, 30, 3);
        SalesLine.AutoReserve(false);

        Ask(Page::"Item Card", Item, '');

        Agent.ExpectQuantity('data.reservedInventory', 3);
        Agent.ExpectQuantity('data.availableToPromise', 7);
        Agent.ExpectQuantity('data.projectedBalance', 10);
    end;

    [Test]
    procedure FiguresAreInTheUnitAskedFor()
    var
        Customer: Record Customer;
        Item: Record Item;
    begin
        Masters.CreateCustomer(Customer);
        CreateStockedItem(Item, 20);
        Masters.AddUnit(Item."No.", 'BOX', 6);
        Item."Sales Unit of Measure" := 'BOX';
        Item.Modify(true);

        Ask(Page::"Item Card", Item, '');
        Agent.ExpectQuantity('data.availableToPromise', 20);
        Call('"unit":"BOX","quantity":"4"');
        Agent.ExpectQuantity('data.availableToPromise', 3.33333);
        Agent.Expect('data.isAvailable', 'false');

        Ask(Page::"Customer Card", Customer, '"quantity":"3","itemNo":"' + Item."No." + '"');
        Agent.Expect('data.availableToPromise.unit', 'BOX');
        Agent.Expect('data.isAvailable', 'true');
    end;

    [Test]
    procedure BlankLocationIsNotAllLocations()
    var
        Customer: Record Customer;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
    begin
        CreateStockedItem(Item, 1);
        Masters.AddVariant(Item."No.", 'RED', false);
        Masters.CreateCustomer(Customer);
        Sales.CreateHeader(SalesHeader, SalesHeader."Document Type"::Order, Customer."No.", 0);
        Customer."Location Code" := Setup.CreateLocation(false);
        Customer.Modify(true);
        Journals.AddStock(Item."No.", '', Customer."Location Code", -1, 2);
        Journals.AddStock(Item."No.", 'RED', Customer."Location Code", -1, 4);

        Ask(Page::"Item Card", Item, '"byLocation":true');
        Agent.ExpectQuantity('data.availableToPromise', 7);
        Agent.ExpectCount('data.locations', 2);
        Agent.Expect('data.locations.0.locationCode', '[blank]');
        Agent.ExpectQuantity('data.locations.1.availableToPromise', 6);
        Call('"locationCode":"[blank]"');
        Agent.ExpectQuantity('data.availableToPromise', 1);
        Agent.Expect('data.locationCode', '[blank]');
        Call('"variantCode":"[blank]"');
        Agent.ExpectQuantity('data.availableToPromise', 3);
        Call('"itemNo":"","quantity":"","unit":"","variantCode":"","locationCode":"","date":"","byLocation":"","fields":""');
        Agent.ExpectQuantity('data.availableToPromise', 7);
        Call('"variantCode":"RED"');
        Agent.ExpectQuantity('data.availableToPromise', 4);

        Ask(Page::"Customer Card", Customer, '"itemNo":"' + Item."No." + '"');
        Agent.ExpectQuantity('data.availableToPromise', 6);
        Ask(Page::"Sales Order", SalesHeader, '"itemNo":"' + Item."No." + '"');
        Agent.ExpectQuantity('data.availableToPromise', 1);
    end;

    [Test]
    procedure GoodsInTransitCountOnceAndOnArrival()
    var
        Item: Record Item;
        TransferLine: Record "Transfer Line";
    begin
        CreateStockedItem(Item, 15);
        TransferLine."Document No." := Setup.NewCode();
        TransferLine."Item No." := Item."No.";
        TransferLine."In-Transit Code" := Setup.CreateLocation(true);
        TransferLine."Transfer-to Code" := Setup.CreateLocation(false);
        TransferLine."Receipt Date" := WorkDate() + 3;
        TransferLine."Qty. Shipped (Base)" := 5;
        TransferLine."Qty. in Transit (Base)" := 5;
        TransferLine.Insert(false);
        Journals.ShipToTransit(TransferLine, -1);

        Ask(Page::"Item Card", Item, '"quantity":"12","byLocation":true');
        Agent.ExpectQuantity('data.inventory', 15);
        Agent.ExpectQuantity('data.inventoryInTransit', 5);
        Agent.ExpectQuantity('data.availableToPromise', 10);
        Agent.Expect('data.earliestDate', Days.Iso(3));
        Agent.Expect('data.locations.1.inTransit', 'true');
        Agent.ExpectQuantity('data.locations.1.availableToPromise', 0);
        Call('"date":"' + Days.Iso(3) + '"');
        Agent.ExpectQuantity('data.availableToPromise', 15);
        Call('"locationCode":"' + TransferLine."In-Transit Code" + '"');
        Agent.ExpectQuantity('data.availableToPromise', 0);
    end;

    [Test]
    procedure StockkeepingUnitOverridesTheReorderPoint()
    var
        Item: Record Item;
        StockkeepingUnit: Record "Stockkeeping Unit";
    begin
        CreateReorderedItem(Item);
        Item."Purchasing Blocked" := true;
        Item.Modify(true);
        StockkeepingUnit."Item No." := Item."No.";
        StockkeepingUnit."Location Code" := Setup.CreateLocation(false);
        StockkeepingUnit."Reordering Policy" := Item."Reordering Policy";
        StockkeepingUnit."Reorder Point" := 5;
        StockkeepingUnit."Reorder Quantity" := 10;
        StockkeepingUnit.Insert(false);

        Ask(Page::"Item Card", Item, '"byLocation":true');
        Agent.ExpectAbsent('data.locations.0.reorderPoint');
        Agent.ExpectQuantity('data.locations.1.reorderPoint', 5);
        Agent.Expect('data.blockedForPurchasing', 'true');
        Agent.Expect('data.blockedForSales', 'false');
        Call('"locationCode":"' + StockkeepingUnit."Location Code" + '"');
        Agent.ExpectQuantity('data.reorderPoint', 5);
    end;

    [Test]
    procedure ServiceIsNotOutOfStock()
    var
        Item: Record Item;
    begin
        Masters.CreateService(Item);
        Ask(Page::"Item Card", Item, '"quantity":"5"');
        Agent.Expect('data.keepsStock', 'false');
        Agent.ExpectAbsent('data.isAvailable');
    end;

    [Test]
    procedure UnknownCodesAreRefusedWithTheChoices()
    var
        Item: Record Item;
    begin
        CreateStockedItem(Item, 1);
        Ask(Page::"Item Card", Item, '"variantCode":"RED"');
        ExpectRefusal('omit');
        Masters.AddVariant(Item."No.", 'RED', false);
        Call('"variantCode":"R"');
        ExpectRefusal('RED');
        Call('"unit":"PC"');
        ExpectRefusal('PCS');
        Setup.CreateLocation(false);
        Call('"locationCode":"W*"');
        ExpectRefusal('Choose from');
        Call('"quantity":"0"');
        ExpectRefusal('positive');
        Call('"itemNo":"' + CopyStr(Item."No.", 1, 9) + '"');
        Agent.ExpectError('RECORD_NOT_FOUND');
    end;

    [Test]
    procedure APromiseThatLeansOnLateSupplySaysSo()
    var
        Item: Record Item;
        PurchaseHeader: Record "Purchase Header";
    begin
        CreateStockedItem(Item, 10);
        Buy(PurchaseHeader, Item, 4, 7);
        Buy(PurchaseHeader, Item, 0, 2);
        Buy(PurchaseHeader, Item, -5, 25);

        Ask(Page::"Item Card", Item, '"quantity":"12"');
        Agent.ExpectQuantity('data.lateReceipts', 25);
        Agent.ExpectAbsent('data.reliesOnLateSupply');
        Agent.Expect('data.purchaseOrders.0.no', PurchaseHeader."No.");
        Agent.Expect('data.purchaseOrders.0.daysLate', '5');
        Call('"quantity":"13"');
        Agent.Expect('data.isAvailable', 'true');
        Agent.Expect('data.reliesOnLateSupply', 'true');
        Call('"quantity":"40"');
        Agent.Expect('data.earliestDate', Days.Iso(4));
        Agent.Expect('data.reliesOnLateSupply', 'true');
    end;

    [Test]
    procedure APromiseThatTakesFromLaterDemandSaysSo()
    var
        Item: Record Item;
        PurchaseHeader: Record "Purchase Header";
        SalesLine: Record "Sales Line";
    begin
        // The balance is 10, then 12 from day 2, 3 from day 5 and 23 from day 9.
        CreateStockedItem(Item, 10);
        Buy(PurchaseHeader, Item, 2, 2);
        Sell(SalesLine, "Sales Document Type"::Order, Item, 5, 9);
        Buy(PurchaseHeader, Item, 9, 20);

        Ask(Page::"Item Card", Item, '"quantity":"3"');
        Agent.ExpectQuantity('data.neededLater', 7);
        Agent.ExpectAbsent('data.takesFromLaterDemand');
        Call('"quantity":"4"');
        Agent.Expect('data.isAvailable', 'true');
        Agent.Expect('data.takesFromLaterDemand', 'true');
        Call('"quantity":"11"');
        Agent.Expect('data.earliestDate', Days.Iso(9));
        Call('"date":"9999-12-31"');
        Agent.ExpectQuantity('data.availableToPromise', 23);
    end;

    [Test]
    procedure ReorderingShowsWhatIsDueAndFromWhom()
    var
        Item: Record Item;
        PurchaseHeader: Record "Purchase Header";
    begin
        CreateReorderedItem(Item);
        Buy(PurchaseHeader, Item, 14, 50);
        Item.Get(Item."No.");
        Item."Vendor No." := PurchaseHeader."Buy-from Vendor No.";
        Evaluate(Item."Lead Time Calculation", '<2W>');
        Item.Modify(false);

        Ask(Page::"Item Card", Item, '');

        Agent.Expect('data.vendorNo', Item."Vendor No.");
        Agent.Expect('data.leadTime', '2W');
        Agent.ExpectQuantity('data.laterReceipts', 50);
        Agent.ExpectQuantity('data.purchaseOrders.0.outstanding', 50);
        Agent.Expect('data.purchaseOrders.0.expectedReceiptDate', Days.Iso(14));
        Agent.Expect('data.purchaseOrders.0.vendorNo', Item."Vendor No.");
    end;

    [Test]
    procedure AReorderPointThatPlanningIgnoresIsNotReported()
    var
        Item: Record Item;
        Location: Record Location;
    begin
        CreateReorderedItem(Item);
        Location.Get(Setup.CreateLocation(false));

        Ask(Page::"Item Card", Item, '"locationCode":"' + Location.Code + '"');
        Agent.Expect('data.reorderingPolicy', 'Lot-for-Lot');
        Agent.ExpectAbsent('data.reorderPoint');
        Assert.Contains(Agent.Read('data.planningNote'), 'only covers demand');

        if not Setup.SetPolicyWithoutUnit(Location.Code, 'Item Card') then
            exit;
        Call('"locationCode":"' + Location.Code + '"');
        Agent.ExpectQuantity('data.reorderPoint', 20);

        Setup.SetPolicyWithoutUnit(Location.Code, 'Dont Plan');
        Call('"locationCode":"' + Location.Code + '"');
        Agent.ExpectAbsent('data.reorderingPolicy');

        Call('"locationCode":"[blank]"');
        Agent.ExpectQuantity('data.reorderPoint', 20);
        Call('');
        Agent.ExpectAbsent('data.reorderPoint');
    end;

    local procedure CreateStockedItem(var Item: Record Item; Quantity: Decimal)
    begin
        Masters.CreateItem(Item);
        Journals.AddStock(Item."No.", '', '', -1, Quantity);
        // Posting changes the item's costs.
        Item.Get(Item."No.");
    end;

    local procedure CreateReorderedItem(var Item: Record Item)
    begin
        CreateStockedItem(Item, 1);
        Item."Reordering Policy" := Item."Reordering Policy"::"Fixed Reorder Qty.";
        Item."Reorder Point" := 20;
        Item."Reorder Quantity" := 50;
        Item.Modify(true);
    end;

    local procedure Sell(var SalesLine: Record "Sales Line"; DocumentType: Enum "Sales Document Type"; Item: Record Item; Day: Integer; Quantity: Decimal)
    var
        Customer: Record Customer;
        SalesHeader: Record "Sales Header";
    begin
        Masters.CreateCustomer(Customer);
        Sales.CreateHeader(SalesHeader, DocumentType, Customer."No.", Day);
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", Quantity);
    end;

    local procedure Buy(var PurchaseHeader: Record "Purchase Header"; Item: Record Item; Day: Integer; Quantity: Decimal)
    var
        PurchaseLine: Record "Purchase Line";
        Vendor: Record Vendor;
    begin
        Masters.CreateVendor(Vendor);
        Purchases.CreateHeader(PurchaseHeader, PurchaseHeader."Document Type"::Order, Vendor."No.", Day);
        Purchases.AddItem(PurchaseHeader, PurchaseLine, Item."No.", Quantity);
        // Validation may have added lead times.
        PurchaseLine."Expected Receipt Date" := WorkDate() + Day;
        PurchaseLine.Modify(true);
    end;

    local procedure Ask(PageId: Integer; Current: Variant; Members: Text)
    begin
        Agent.OpenCard(PageId, Current);
        Call(Members);
    end;

    local procedure Call(Members: Text)
    begin
        Agent.Call('bc_check_item_availability', '{' + Members + '}');
    end;

    local procedure ExpectRefusal(HintFragment: Text)
    begin
        Agent.ExpectError('INVALID_ARGUMENTS');
        Assert.Contains(Agent.Read('error.hint'), HintFragment);
    end;
}

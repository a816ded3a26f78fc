namespace BCWebMCP.Test;

using Microsoft.Assembly.Document;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Transfer;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

codeunit 77502 "WMCP Reorder List Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Agent: Codeunit "WMCP Test Agent";
        Days: Codeunit "WMCP Test Days";
        Journals: Codeunit "WMCP Test Journals";
        Masters: Codeunit "WMCP Test Masters";
        Rankings: Codeunit "WMCP Test Rankings";
        Setup: Codeunit "WMCP Test Setup";

    [Test]
    procedure AnItemAtItsReorderPointIsListedWithItsVendor()
    var
        Item: Record Item;
        Vendor: Record Vendor;
    begin
        Rankings.Start();
        Masters.CreateVendor(Vendor);
        NewPlannedItem(Item, 'A', 21);
        NewPlannedItem(Item, 'B', 20);
        Item."Vendor No." := Vendor."No.";
        Item.Modify(false);
        NewPlannedItem(Item, 'C', 0);
        NewPlannedItem(Item, 'D', 0);
        Item.Blocked := true;
        Item.Modify(false);
        Rankings.NewItem(Item, 'E');

        Ask('');

        Rankings.ExpectOrder(Agent, 'BC');
        Agent.Expect('data.records.0.locations.0.vendorName', Vendor.Name);
        Agent.ExpectQuantity('data.records.0.locations.0.inventory', 20);
        Agent.ExpectQuantity('data.records.0.locations.0.reorderQuantity', 50);
        Agent.ExpectAbsent('data.incomplete');
    end;

    [Test]
    procedure OrdersCountWithinTheLeadTimeAndLaterReceiptsAreShown()
    var
        Item: Record Item;
    begin
        Rankings.Start();
        NewPlannedItem(Item, 'A', 30);
        Sell(Item, '', 7, 14);
        Sell(Item, '', 8, 100);
        Buy(Item, 7, 3);
        Buy(Item, 8, 500);

        Ask('');
        Agent.ExpectQuantity('data.records.0.locations.0.laterReceipts', 500);
        ExpectAsTheAvailabilityCheck(Item, '[blank]', 19);

        Ask('"asOf":"' + Days.Iso(8) + '"');
        Rankings.ExpectOrder(Agent, '');
    end;

    [Test]
    procedure AStockkeepingUnitReplacesTheCardAndCountsTransfers()
    var
        Item: Record Item;
        StockkeepingUnit: Record "Stockkeeping Unit";
        TransferLine: Record "Transfer Line";
    begin
        Rankings.Start();
        NewPlannedItem(Item, 'A', 5);
        StockkeepingUnit."Item No." := Item."No.";
        StockkeepingUnit."Location Code" := Setup.CreateLocation(false);
        StockkeepingUnit."Reordering Policy" := StockkeepingUnit."Reordering Policy"::"Maximum Qty.";
        StockkeepingUnit."Reorder Point" := 2;
        StockkeepingUnit."Safety Stock Quantity" := 4;
        StockkeepingUnit.Insert(false);
        TransferLine."Document No." := Setup.NewCode();
        TransferLine."Item No." := Item."No.";
        TransferLine."Transfer-to Code" := StockkeepingUnit."Location Code";
        TransferLine."Outstanding Qty. (Base)" := 3;
        TransferLine."Shipment Date" := WorkDate();
        TransferLine."Receipt Date" := WorkDate();
        TransferLine.Insert(false);

        Ask('');

        Agent.ExpectCount('data.records.0.locations', 1);
        Agent.ExpectQuantity('data.records.0.locations.0.reorderPoint', 4);
        ExpectAsTheAvailabilityCheck(Item, StockkeepingUnit."Location Code", 3);
    end;

    [Test]
    procedure ALocationWithNoUnitFollowsItsPolicy()
    var
        Item: Record Item;
        Location: Record Location;
    begin
        Rankings.Start();
        NewPlannedItem(Item, 'A', 99);
        Location.Get(Setup.CreateLocation(false));
        Journals.AddStock(Item."No.", '', Location.Code, -1, 2);
        Sell(Item, Location.Code, 0, 2);
        Ask('');
        Rankings.ExpectOrder(Agent, '');

        Sell(Item, Location.Code, 0, 1);
        Ask('');
        Agent.Expect('data.records.0.locations.0.reorderingPolicy', 'Lot-for-Lot');
        ExpectAsTheAvailabilityCheck(Item, Location.Code, -1);

        if not Setup.SetPolicyWithoutUnit(Location.Code, 'Item Card') then
            exit;
        Ask('');
        Agent.ExpectQuantity('data.records.0.locations.0.reorderPoint', 20);

        Setup.SetPolicyWithoutUnit(Location.Code, 'Dont Plan');
        Ask('');
        Rankings.ExpectOrder(Agent, '');
    end;

    [Test]
    procedure AssemblyOrdersAreSupply()
    var
        Item: Record Item;
    begin
        Rankings.Start();
        NewPlannedItem(Item, 'A', 10);
        Assemble(Item, 1, 11);
        NewPlannedItem(Item, 'B', 10);
        Assemble(Item, 1, 4);
        Assemble(Item, 30, 40);

        Ask('');

        Rankings.ExpectOrder(Agent, 'B');
        Agent.ExpectQuantity('data.records.0.locations.0.laterReceipts', 40);
        ExpectAsTheAvailabilityCheck(Item, '[blank]', 14);
    end;

    local procedure Ask(Members: Text)
    begin
        Rankings.Ask(Agent, 'item', '"where":"toReorder",' + Members);
    end;

    local procedure ExpectAsTheAvailabilityCheck(Item: Record Item; LocationCode: Text; Projected: Decimal)
    var
        Day: Text;
    begin
        Agent.Expect('data.records.0.locations.0.locationCode', LocationCode);
        Agent.ExpectQuantity('data.records.0.locations.0.projectedBalance', Projected);
        Day := Agent.Read('data.records.0.locations.0.date');
        Agent.OpenCard(Page::"Item Card", Item);
        Agent.Call('bc_check_item_availability', '{"locationCode":"' + LocationCode + '","date":"' + Day + '"}');
        Agent.ExpectQuantity('data.projectedBalance', Projected);
    end;

    /// <summary>Its reorder point is 20, and its lead time a week.</summary>
    local procedure NewPlannedItem(var Item: Record Item; Letter: Text; Stock: Decimal)
    begin
        Rankings.NewItem(Item, Letter);
        if Stock <> 0 then
            Journals.AddStock(Item."No.", '', '', -1, Stock);
        Item.Get(Item."No.");
        Item."Reordering Policy" := Item."Reordering Policy"::"Fixed Reorder Qty.";
        Item."Reorder Point" := 20;
        Item."Reorder Quantity" := 50;
        Evaluate(Item."Lead Time Calculation", '<1W>');
        Item.Modify(false);
    end;

    local procedure Sell(Item: Record Item; LocationCode: Code[10]; Day: Integer; Quantity: Decimal)
    var
        Customer: Record Customer;
        SalesHeader: Record "Sales Header";
        SalesLine: Record "Sales Line";
        Sales: Codeunit "WMCP Test Sales";
    begin
        Masters.CreateCustomer(Customer);
        Sales.CreateHeader(SalesHeader, "Sales Document Type"::Order, Customer."No.", Day);
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", Quantity);
        SalesLine."Location Code" := LocationCode;
        SalesLine.Modify(false);
    end;

    local procedure Buy(Item: Record Item; Day: Integer; Quantity: Decimal)
    var
        PurchaseHeader: Record "Purchase Header";
        PurchaseLine: Record "Purchase Line";
        Vendor: Record Vendor;
        Purchases: Codeunit "WMCP Test Purchases";
    begin
        Masters.CreateVendor(Vendor);
        Purchases.CreateHeader(PurchaseHeader, "Purchase Document Type"::Order, Vendor."No.", 0);
        Purchases.AddItem(PurchaseHeader, PurchaseLine, Item."No.", Quantity);
        PurchaseLine."Expected Receipt Date" := WorkDate() + Day;
        PurchaseLine.Modify(false);
    end;

    local procedure Assemble(Item: Record Item; Day: Integer; Quantity: Decimal)
    var
        AssemblyHeader: Record "Assembly Header";
    begin
        AssemblyHeader."Document Type" := AssemblyHeader."Document Type"::Order;
        AssemblyHeader."No." := Setup.NewCode();
        AssemblyHeader."Item No." := Item."No.";
        AssemblyHeader."Due Date" := WorkDate() + Day;
        AssemblyHeader."Remaining Quantity (Base)" := Quantity;
        AssemblyHeader.Insert(false);
    end;
}

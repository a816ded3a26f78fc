namespace BCWebMCP;

using Microsoft.Foundation.Enums;
using Microsoft.Inventory.Availability;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Tracking;
using Microsoft.Inventory.Transfer;
using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

/// <summary>Business Central's availability of one item on one day, in base units.</summary>
codeunit 77192 "WMCP Stock"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        FilteredItem: Record Item;
        Call: Codeunit "WMCP Call";
        Visibility: Codeunit "WMCP Visibility";
        AvailabilityDate: Date;
        InTransit: Decimal;
        UnreadableTableNo: Integer;

    /// <summary>Item has its Variant Filter and Location Filter. No filter means all.</summary>
    procedure Start(NewCall: Codeunit "WMCP Call"; var Item: Record Item; Day: Date)
    begin
        Call := NewCall;
        AvailabilityDate := Day;
        // There must be a day after it to look ahead to.
        if AvailabilityDate >= LastDay() then
            AvailabilityDate := LastDay() - 1;
        Call.RequireRead(Database::"Item Ledger Entry");
        Refilter(Item);
        UnreadableTableNo := FindUnreadableTable();
    end;

    /// <summary>Moves on to the filters that Item has now.</summary>
    procedure Refilter(var Item: Record Item)
    begin
        FilteredItem.Copy(Item);
        FilteredItem.SetRange("Date Filter", 0D, AvailabilityDate);
        FilteredItem.SetRange("Drop Shipment Filter", false);
        InTransit := StockInTransit();
    end;

    /// <summary>Whether the user may read all supply and demand. If not, Measure gives only the stock and what is sold of it.</summary>
    procedure CanPromise(): Boolean
    begin
        exit(UnreadableTableNo = 0);
    end;

    procedure GetUnreadableTableNo(): Integer
    begin
        exit(UnreadableTableNo);
    end;

    /// <summary>The figures by their names in a result. Ends the call if a security filter would change one.</summary>
    procedure Measure(WithProjection: Boolean) Figures: Dictionary of [Text, Decimal]
    var
        WholeFigures: Dictionary of [Text, Decimal];
        Name: Text;
    begin
        // Comparing the two covers every source of supply and demand, also those that other extensions add.
        Figures := MeasureAs(false, WithProjection);
        WholeFigures := MeasureAs(true, WithProjection);
        foreach Name in Figures.Keys() do
            if Figures.Get(Name) <> WholeFigures.Get(Name) then
                Visibility.Refuse(Call, 'some of this item''s stock, supply or demand');
        if InTransit <> 0 then
            Figures.Add('inventoryInTransit', InTransit);
    end;

    /// <summary>Whether no security filter hides supply or demand, at any date.</summary>
    procedure SeesAllDates(): Boolean
    var
        VisibleItem: Record Item;
        WholeItem: Record Item;
        VisiblePromise: Codeunit "Available to Promise";
        WholePromise: Codeunit "Available to Promise";
    begin
        CopyItem(VisibleItem, false);
        CopyItem(WholeItem, true);
        VisibleItem.SetRange("Date Filter");
        WholeItem.SetRange("Date Filter");
        if VisiblePromise.CalcGrossRequirement(VisibleItem) <> WholePromise.CalcGrossRequirement(WholeItem) then
            exit(false);
        exit(VisiblePromise.CalcScheduledReceipt(VisibleItem) = WholePromise.CalcScheduledReceipt(WholeItem));
    end;

    /// <summary>The unreserved receipts that a promise on Day counts, though they were due before the work date.</summary>
    procedure LateReceipts(Day: Date): Decimal
    var
        Item: Record Item;
        AvailableToPromise: Codeunit "Available to Promise";
    begin
        CopyItem(Item, false);
        if Day < WorkDate() then
            Item.SetRange("Date Filter", 0D, Day)
        else
            Item.SetRange("Date Filter", 0D, WorkDate() - 1);
        exit(AvailableToPromise.CalcScheduledReceipt(Item) - AvailableToPromise.CalcReservedReceipt(Item));
    end;

    procedure LaterReceipts(): Decimal
    var
        Item: Record Item;
        AvailableToPromise: Codeunit "Available to Promise";
    begin
        CopyLaterItem(Item);
        exit(AvailableToPromise.CalcScheduledReceipt(Item));
    end;

    /// <summary>Fills the table with the unreserved supply and demand of each later day.</summary>
    [TryFunction]
    procedure TryGetLaterDays(var TempAvailabilityAtDate: Record "Availability at Date" temporary)
    var
        Item: Record Item;
        AvailableToPromise: Codeunit "Available to Promise";
    begin
        CopyLaterItem(Item);
        AvailableToPromise.CalculateAvailability(Item, TempAvailabilityAtDate);
        TempAvailabilityAtDate.Reset();
    end;

    local procedure MeasureAs(WithHiddenRows: Boolean; WithProjection: Boolean) Figures: Dictionary of [Text, Decimal]
    var
        Item: Record Item;
        // A new instance each time: it caches by item and filters.
        AvailableToPromise: Codeunit "Available to Promise";
        NoLookahead: DateFormula;
        GrossRequirement: Decimal;
        ScheduledReceipt: Decimal;
    begin
        CopyItem(Item, WithHiddenRows);
        if not CanPromise() then
            exit(MeasureInventory(Item));
        // As the sales line's FactBox. A blank formula would look ahead without limit.
        Evaluate(NoLookahead, '<0D>');
        Figures.Add('availableToPromise', AvailableToPromise.CalcQtyAvailableToPromise(
            Item, GrossRequirement, ScheduledReceipt, AvailabilityDate, "Analysis Period Type"::Day, NoLookahead) - InTransit);
        Item.CalcFields(Inventory, "Reserved Qty. on Inventory");
        Figures.Add('inventory', Item.Inventory);
        if not WithProjection then
            exit;
        Figures.Add('reservedInventory', Item."Reserved Qty. on Inventory");
        Figures.Add('scheduledReceipts', ScheduledReceipt);
        Figures.Add('grossRequirement', GrossRequirement);
        Figures.Add('projectedBalance', ProjectedBalance(Item));
    end;

    local procedure MeasureInventory(var Item: Record Item) Figures: Dictionary of [Text, Decimal]
    var
        Uncommitted: Decimal;
    begin
        Item.CalcFields(Inventory);
        Figures.Add('inventory', Item.Inventory);
        if not (Call.MayRead(Database::"Reservation Entry") and Call.MayRead(Database::"Sales Line")) then
            exit;
        Item.CalcFields("Reserved Qty. on Inventory", "Qty. on Sales Order", "Reserved Qty. on Sales Orders");
        Figures.Add('reservedInventory', Item."Reserved Qty. on Inventory");
        Figures.Add('onSalesOrders', Item."Qty. on Sales Order");
        Uncommitted := Item.Inventory - InTransit - Item."Reserved Qty. on Inventory" - Item."Qty. on Sales Order" + Item."Reserved Qty. on Sales Orders";
        // Over all locations, a transfer takes nothing away.
        if Item.GetFilter("Location Filter") <> '' then begin
            if not Call.MayRead(Database::"Transfer Line") then
                exit;
            Item.CalcFields("Trans. Ord. Shipment (Qty.)", "Res. Qty. on Outbound Transfer");
            Uncommitted -= Item."Trans. Ord. Shipment (Qty.)" - Item."Res. Qty. on Outbound Transfer";
        end;
        Figures.Add('inventoryLessOrders', Uncommitted);
    end;

    /// <returns>The table for want of which Business Central cannot work out a promise for this user, or 0.</returns>
    local procedure FindUnreadableTable(): Integer
    var
        OtherModules: Codeunit "WMCP Other Modules";
        Sources: List of [Integer];
        TableNo: Integer;
    begin
        // Business Central's own code may read more than the user, so only its failure tells.
        if TryMeasure() then
            exit(0);
        Sources.AddRange(Database::"Purchase Line", Database::"Sales Line", Database::"Transfer Line", Database::"Reservation Entry");
        // Requisition, assembly, project, production, service and planning lines.
        Sources.AddRange(246, 900, 901, 1003, 5406, 5407, 5902, 99000829);
        foreach TableNo in Sources do
            if OtherModules.IsInstalled(TableNo) then
                if not Call.MayRead(TableNo) then
                    exit(TableNo);
        // The cause is another, which Measure will raise.
        exit(0);
    end;

    [TryFunction]
    local procedure TryMeasure()
    var
        Item: Record Item;
    begin
        CopyItem(Item, false);
        LateReceipts(AvailabilityDate);
        ProjectedBalance(Item);
    end;

    // Stock at an in-transit location is also a receipt at its destination, and Business Central would promise it twice.
    local procedure StockInTransit() Quantity: Decimal
    var
        Item: Record Item;
        Location: Record Location;
    begin
        Location.SecurityFiltering(SecurityFilter::Filtered);
        Location.SetRange("Use As In-Transit", true);
        FilteredItem.CopyFilter("Location Filter", Location.Code);
        Visibility.RequireAll(Call, Location);
        CopyItem(Item, false);
        if Location.FindSet() then
            repeat
                Item.SetRange("Location Filter", Location.Code);
                Item.CalcFields(Inventory);
                Quantity += Item.Inventory;
            until Location.Next() = 0;
    end;

    local procedure ProjectedBalance(var Item: Record Item) Balance: Decimal
    var
        ItemAvailabilityFormsMgt: Codeunit "Item Availability Forms Mgt";
        GrossRequirement: Decimal;
        PlannedReceipt: Decimal;
        ScheduledReceipt: Decimal;
        PlannedRelease: Decimal;
        ExpectedInventory: Decimal;
        AvailableQuantity: Decimal;
        AvailableInventory: Decimal;
    begin
        ItemAvailabilityFormsMgt.CalcAvailQuantities(Item, true, GrossRequirement, PlannedReceipt, ScheduledReceipt, PlannedRelease,
            Balance, ExpectedInventory, AvailableQuantity, AvailableInventory);
    end;

    local procedure CopyLaterItem(var Item: Record Item)
    begin
        CopyItem(Item, false);
        Item.SetRange("Date Filter", AvailabilityDate + 1, LastDay());
    end;

    local procedure LastDay(): Date
    begin
        exit(DMY2Date(30, 12, 9999));
    end;

    local procedure CopyItem(var Item: Record Item; WithHiddenRows: Boolean)
    begin
        Item.Copy(FilteredItem);
        if WithHiddenRows then
            Item.SecurityFiltering(SecurityFilter::Ignored)
        else
            Item.SecurityFiltering(SecurityFilter::Filtered);
    end;
}

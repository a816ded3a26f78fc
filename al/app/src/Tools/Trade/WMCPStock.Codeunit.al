namespace BCWebMCP;

using Microsoft.Foundation.Enums;
using Microsoft.Inventory.Availability;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;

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

    /// <summary>Item has its Variant Filter and Location Filter. No filter means all.</summary>
    procedure Start(NewCall: Codeunit "WMCP Call"; var Item: Record Item; Day: Date)
    begin
        Call := NewCall;
        AvailabilityDate := Day;
        FilteredItem.Copy(Item);
        FilteredItem.SetRange("Date Filter", 0D, Day);
        FilteredItem.SetRange("Drop Shipment Filter", false);
        InTransit := StockInTransit();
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
        if InTransit <> 0 then begin
            Figures.Add('inventoryInTransit', InTransit);
            Figures.Set('availableToPromise', Figures.Get('availableToPromise') - InTransit);
        end;
    end;

    /// <returns>0D if no supply that is known makes the quantity available.</returns>
    procedure EarliestDate(NeededQuantity: Decimal): Date
    var
        Item: Record Item;
        AvailableToPromise: Codeunit "Available to Promise";
        WithoutLimit: DateFormula;
        AvailableQuantity: Decimal;
    begin
        CopyItem(Item, false);
        exit(AvailableToPromise.CalcEarliestAvailabilityDate(
            Item, NeededQuantity + InTransit, AvailabilityDate, 0, 0D, AvailableQuantity, "Analysis Period Type"::Day, WithoutLimit));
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
        // As the sales line's FactBox. A blank formula would look ahead without limit.
        Evaluate(NoLookahead, '<0D>');
        Figures.Add('availableToPromise', AvailableToPromise.CalcQtyAvailableToPromise(
            Item, GrossRequirement, ScheduledReceipt, AvailabilityDate, "Analysis Period Type"::Day, NoLookahead));
        Item.CalcFields(Inventory, "Reserved Qty. on Inventory");
        Figures.Add('inventory', Item.Inventory);
        if not WithProjection then
            exit;
        Figures.Add('reservedInventory', Item."Reserved Qty. on Inventory");
        Figures.Add('scheduledReceipts', ScheduledReceipt);
        Figures.Add('grossRequirement', GrossRequirement);
        Figures.Add('projectedBalance', ProjectedBalance(Item));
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

    local procedure CopyItem(var Item: Record Item; WithHiddenRows: Boolean)
    begin
        Item.Copy(FilteredItem);
        if WithHiddenRows then
            Item.SecurityFiltering(SecurityFilter::Ignored)
        else
            Item.SecurityFiltering(SecurityFilter::Filtered);
    end;
}

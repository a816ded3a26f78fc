namespace Microsoft.Inventory.Availability;

using Microsoft.Inventory.Item;

/// The figures of the "availability by" pages. The stand-in plans nothing, so planned figures are 0.
codeunit 353 "Item Availability Forms Mgt"
{
    /// Needs a Date Filter. It initialises the item, so read any other field first.
    procedure CalcAvailQuantities(var Item: Record Item; IsBalanceAtDate: Boolean; var GrossRequirement: Decimal; var PlannedOrderRcpt: Decimal; var ScheduledRcpt: Decimal; var PlannedOrderReleases: Decimal; var ProjAvailableBalance: Decimal; var ExpectedInventory: Decimal; var QtyAvailable: Decimal; var AvailableInventory: Decimal)
    var
        OtherItem: Record Item;
        AvailableToPromise: Codeunit "Available to Promise";
    begin
        CalculateNeed(Item, GrossRequirement, PlannedOrderRcpt, ScheduledRcpt, PlannedOrderReleases);
        OtherItem.Copy(Item);
        OtherItem.SetRange("Date Filter", 0D, Item.GetRangeMax("Date Filter"));
        AvailableToPromise.CalcItemFields(OtherItem);
        ExpectedInventory := OtherItem.Inventory + Supply(OtherItem) - Demand(OtherItem);
        ProjAvailableBalance := ExpectedInventory;
        if IsBalanceAtDate then
            ProjAvailableBalance := Item.Inventory + ScheduledRcpt - GrossRequirement;

        // Supply up to the date must cover all demand, however late.
        QtyAvailable := OtherItem.Inventory + Supply(OtherItem);
        OtherItem.SetRange("Date Filter");
        AvailableToPromise.CalcItemFields(OtherItem);
        QtyAvailable -= Demand(OtherItem);
        AvailableInventory := AvailableToPromise.CalcAvailableInventory(Item);
    end;

    procedure CalculateNeed(var Item: Record Item; var GrossRequirement: Decimal; var PlannedOrderReceipt: Decimal; var ScheduledReceipt: Decimal; var PlannedOrderReleases: Decimal)
    var
        AvailableToPromise: Codeunit "Available to Promise";
    begin
        Item.Init();
        AvailableToPromise.CalcItemFields(Item);
        GrossRequirement := Demand(Item);
        ScheduledReceipt := Supply(Item);
        PlannedOrderReceipt := 0;
        PlannedOrderReleases := 0;
    end;

    /// Transfers count only under a location filter.
    local procedure Demand(var Item: Record Item) Total: Decimal
    begin
        Total := Item."Qty. on Sales Order" + Item."Qty. on Purch. Return";
        if Item.GetFilter("Location Filter") <> '' then
            Total += Item."Trans. Ord. Shipment (Qty.)";
    end;

    local procedure Supply(var Item: Record Item) Total: Decimal
    var
        AvailableToPromise: Codeunit "Available to Promise";
    begin
        Total := Item."Qty. on Purch. Order" + Item."Qty. on Sales Return" + AvailableToPromise.OnAssemblyOrders(Item);
        if Item.GetFilter("Location Filter") <> '' then
            Total += Item."Trans. Ord. Receipt (Qty.)" + Item."Qty. in Transit";
    end;
}

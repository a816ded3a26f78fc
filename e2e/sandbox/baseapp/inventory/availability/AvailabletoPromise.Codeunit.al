namespace Microsoft.Inventory.Availability;

using Microsoft.Assembly.Document;
using Microsoft.Foundation.Enums;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Transfer;
using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

/// Works under the item's flow filters, and by the day whatever the period type.
codeunit 5790 "Available to Promise"
{
    var
        CalculatedFor: Text;

    /// The date filters nothing: it only starts the look-ahead, which a blank formula leaves open-ended.
    procedure CalcQtyAvailableToPromise(var Item: Record Item; var GrossRequirement: Decimal; var ScheduledReceipt: Decimal; AvailabilityDate: Date; PeriodType: Enum "Analysis Period Type"; LookaheadDateFormula: DateFormula): Decimal
    var
        LaterDemand: Decimal;
    begin
        ScheduledReceipt := CalcScheduledReceipt(Item);
        GrossRequirement := CalcGrossRequirement(Item);
        if AvailabilityDate <> 0D then
            LaterDemand := DemandBeforeNextSupply(Item, AvailabilityDate, Horizon(LookaheadDateFormula, AvailabilityDate));
        GrossRequirement += LaterDemand;
        exit(CalcAvailableInventory(Item) + UnreservedChange(Item) - LaterDemand);
    end;

    /// The first date from StartDate on which the quantity can be promised, or 0D.
    procedure CalcEarliestAvailabilityDate(var Item: Record Item; NeededQty: Decimal; StartDate: Date; ExcludeQty: Decimal; ExcludeOnDate: Date; var AvailableQty: Decimal; PeriodType: Enum "Analysis Period Type"; LookaheadDateFormula: DateFormula): Date
    var
        OtherItem: Record Item;
        Day: Date;
        LastDay: Date;
        Found: Date;
        Change: Decimal;
    begin
        LastDay := Horizon(LookaheadDateFormula, StartDate);
        OtherItem.Copy(Item);
        OtherItem.SetRange("Date Filter", 0D, StartDate);
        CalcItemFields(OtherItem);
        AvailableQty := OtherItem.Inventory - OtherItem."Reserved Qty. on Inventory" + UnreservedChange(OtherItem);
        if (ExcludeOnDate <> 0D) and (ExcludeOnDate <= LastDay) then
            AvailableQty += ExcludeQty;
        if AvailableQty >= NeededQty then
            Found := StartDate;
        Day := StartDate;
        while NextMovement(Item, Day, LastDay) do begin
            Change := ChangeOn(Item, Day);
            if (Change > 0) and (Found <> 0D) then
                break;
            AvailableQty += Change;
            if AvailableQty < NeededQty then
                Found := 0D
            else
                if Found = 0D then
                    Found := Day;
        end;
        exit(Found);
    end;

    procedure CalcAvailableInventory(var Item: Record Item): Decimal
    begin
        CalcOnce(Item);
        exit(Item.Inventory - Item."Reserved Qty. on Inventory");
    end;

    procedure CalcGrossRequirement(var Item: Record Item): Decimal
    begin
        CalcOnce(Item);
        exit(Demand(Item));
    end;

    procedure CalcScheduledReceipt(var Item: Record Item): Decimal
    begin
        CalcOnce(Item);
        exit(Supply(Item));
    end;

    procedure CalcReservedReceipt(var Item: Record Item) ReservedReceipt: Decimal
    begin
        CalcOnce(Item);
        ReservedReceipt := Item."Reserved Qty. on Purch. Orders";
    end;

    /// One row for each day of the Date Filter, which needs both ends, with unreserved supply or demand. The stand-in nets the two.
    procedure CalculateAvailability(var Item: Record Item; var AvailabilityAtDate: Record "Availability at Date")
    var
        Day: Date;
        Change: Decimal;
    begin
        AvailabilityAtDate.Reset();
        AvailabilityAtDate.DeleteAll();
        Day := Item.GetRangeMin("Date Filter") - 1;
        while NextMovement(Item, Day, Item.GetRangeMax("Date Filter")) do begin
            Change := ChangeOn(Item, Day);
            AvailabilityAtDate.Init();
            AvailabilityAtDate."Period Start" := Day;
            AvailabilityAtDate."Period End" := Day;
            if Change > 0 then
                AvailabilityAtDate."Scheduled Receipt" := Change
            else
                AvailabilityAtDate."Gross Requirement" := -Change;
            if Change <> 0 then
                AvailabilityAtDate.Insert();
        end;
    end;

    procedure SetRecalculateFields()
    begin
        CalculatedFor := '';
    end;

    /// A freshly read record with the same number and filters is taken as calculated, and gives zeros.
    local procedure CalcOnce(var Item: Record Item)
    begin
        if CalculatedFor <> Item."No." + '|' + Item.GetFilters() then
            CalcItemFields(Item);
        CalculatedFor := Item."No." + '|' + Item.GetFilters();
    end;

    internal procedure CalcItemFields(var Item: Record Item)
    begin
        Item.CalcFields(
            Inventory, "Reserved Qty. on Inventory", "Reserved Qty. on Sales Orders", "Reserved Qty. on Purch. Orders",
            "Qty. on Sales Order", "Qty. on Purch. Return", "Trans. Ord. Shipment (Qty.)",
            "Qty. on Purch. Order", "Qty. on Sales Return", "Trans. Ord. Receipt (Qty.)", "Qty. in Transit");
    end;

    local procedure Demand(var Item: Record Item): Decimal
    begin
        exit(Item."Qty. on Sales Order" + Item."Qty. on Purch. Return" + Item."Trans. Ord. Shipment (Qty.)");
    end;

    local procedure Supply(var Item: Record Item): Decimal
    begin
        exit(Item."Qty. on Purch. Order" + Item."Qty. on Sales Return" + Item."Trans. Ord. Receipt (Qty.)" + Item."Qty. in Transit" + OnAssemblyOrders(Item));
    end;

    internal procedure OnAssemblyOrders(var Item: Record Item): Decimal
    var
        AssemblyHeader: Record "Assembly Header";
    begin
        AssemblyHeader.SecurityFiltering(Item.SecurityFiltering());
        AssemblyHeader.SetRange("Document Type", AssemblyHeader."Document Type"::Order);
        AssemblyHeader.SetRange("Item No.", Item."No.");
        Item.CopyFilter("Location Filter", AssemblyHeader."Location Code");
        Item.CopyFilter("Variant Filter", AssemblyHeader."Variant Code");
        Item.CopyFilter("Date Filter", AssemblyHeader."Due Date");
        AssemblyHeader.CalcSums("Remaining Quantity (Base)");
        exit(AssemblyHeader."Remaining Quantity (Base)");
    end;

    local procedure UnreservedChange(var Item: Record Item): Decimal
    begin
        exit(Supply(Item) - Item."Reserved Qty. on Purch. Orders" - Demand(Item) + Item."Reserved Qty. on Sales Orders");
    end;

    local procedure ChangeOn(var Item: Record Item; Day: Date): Decimal
    var
        OtherItem: Record Item;
    begin
        OtherItem.Copy(Item);
        OtherItem.SetRange("Date Filter", Day);
        CalcItemFields(OtherItem);
        exit(UnreservedChange(OtherItem));
    end;

    local procedure DemandBeforeNextSupply(var Item: Record Item; Day: Date; LastDay: Date) Total: Decimal
    var
        Change: Decimal;
    begin
        while NextMovement(Item, Day, LastDay) do begin
            Change := ChangeOn(Item, Day);
            if Change > 0 then
                exit;
            Total -= Change;
        end;
    end;

    local procedure Horizon(Lookahead: DateFormula; Day: Date): Date
    begin
        if Format(Lookahead) = '' then
            exit(DMY2Date(30, 12, 9999));
        exit(CalcDate(Lookahead, Day));
    end;

    /// Moves Day to the next date, up to LastDay, on which a document line names the item.
    /// As in Business Central, a line in range that a security filter hides is an error.
    local procedure NextMovement(var Item: Record Item; var Day: Date; LastDay: Date): Boolean
    var
        SalesLine: Record "Sales Line";
        PurchaseLine: Record "Purchase Line";
        TransferLine: Record "Transfer Line";
        Nearest: Date;
    begin
        if Day >= LastDay then
            exit(false);
        Nearest := LastDay + 1;
        SalesLine.SetRange(Type, SalesLine.Type::Item);
        SalesLine.SetRange("No.", Item."No.");
        SalesLine.SetFilter("Document Type", '%1|%2', SalesLine."Document Type"::Order, SalesLine."Document Type"::"Return Order");
        SalesLine.SetRange("Shipment Date", Day + 1, LastDay);
        Item.CopyFilter("Location Filter", SalesLine."Location Code");
        Item.CopyFilter("Variant Filter", SalesLine."Variant Code");
        if SalesLine.FindSet() then
            repeat
                KeepNearest(Nearest, SalesLine."Shipment Date", Day);
            until SalesLine.Next() = 0;
        PurchaseLine.SetRange(Type, PurchaseLine.Type::Item);
        PurchaseLine.SetRange("No.", Item."No.");
        PurchaseLine.SetFilter("Document Type", '%1|%2', PurchaseLine."Document Type"::Order, PurchaseLine."Document Type"::"Return Order");
        PurchaseLine.SetRange("Expected Receipt Date", Day + 1, LastDay);
        Item.CopyFilter("Location Filter", PurchaseLine."Location Code");
        Item.CopyFilter("Variant Filter", PurchaseLine."Variant Code");
        if PurchaseLine.FindSet() then
            repeat
                KeepNearest(Nearest, PurchaseLine."Expected Receipt Date", Day);
            until PurchaseLine.Next() = 0;
        TransferLine.SetRange("Item No.", Item."No.");
        if TransferLine.FindSet() then
            repeat
                KeepNearest(Nearest, TransferLine."Shipment Date", Day);
                KeepNearest(Nearest, TransferLine."Receipt Date", Day);
            until TransferLine.Next() = 0;
        Day := Nearest;
        exit(Day <= LastDay);
    end;

    local procedure KeepNearest(var Nearest: Date; Candidate: Date; After: Date)
    begin
        if (Candidate > After) and (Candidate < Nearest) then
            Nearest := Candidate;
    end;
}

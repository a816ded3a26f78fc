namespace BCWebMCP;

using Microsoft.Inventory.Availability;
using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

/// <summary>Adds up in queries, for every planned place, the projected balance that the availability check gives for one.</summary>
codeunit 77183 "WMCP Stock Outlook"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Places: Codeunit "WMCP Planned Places";
        Scan: Codeunit "WMCP Scan";
        Mode: SecurityFilter;

    /// <summary>OtherTables are the StockTables of "WMCP Other Modules".</summary>
    procedure Fill(NewScan: Codeunit "WMCP Scan"; NewMode: SecurityFilter; NewPlaces: Codeunit "WMCP Planned Places"; OtherTables: List of [Integer]; var TempPlace: Record "WMCP Planned Place" temporary)
    begin
        Scan := NewScan;
        Mode := NewMode;
        Places := NewPlaces;
        AddStock(TempPlace);
        AddSales(TempPlace);
        AddPurchases(TempPlace);
        AddTransfers(TempPlace);
        AddOtherModules(OtherTables, TempPlace);
    end;

    // What remains of the open entries is the inventory, without the history.
    local procedure AddStock(var TempPlace: Record "WMCP Planned Place" temporary)
    var
        Stock: Query "WMCP Open Stock";
    begin
        Stock.SecurityFiltering(Mode);
        Stock.SetRange(ItemNo, Scan.FirstNo(), Scan.LastNo());
        Stock.Open();
        while Scan.GoesOn(Stock.Read()) do
            if Scan.Takes(Stock.ItemNo) then
                if Places.Reach(Stock.ItemNo, Stock.LocationCode, Stock.VariantCode, TempPlace) then begin
                    TempPlace.Inventory += Stock.Total;
                    TempPlace."Projected Balance" += Stock.Total;
                    TempPlace.Modify(false);
                end;
    end;

    local procedure AddSales(var TempPlace: Record "WMCP Planned Place" temporary)
    var
        Lines: Query "WMCP Item Sales Lines";
    begin
        Lines.SecurityFiltering(Mode);
        Lines.SetRange(ItemNo, Scan.FirstNo(), Scan.LastNo());
        Lines.Open();
        while Scan.GoesOn(Lines.Read()) do
            if Scan.Takes(Lines.ItemNo) then
                if Places.Reach(Lines.ItemNo, Lines.LocationCode, Lines.VariantCode, TempPlace) then
                    Move(TempPlace, Lines.DueOn, Lines.Total, Lines.DocumentType = "Sales Document Type"::"Return Order");
    end;

    local procedure AddPurchases(var TempPlace: Record "WMCP Planned Place" temporary)
    var
        Lines: Query "WMCP Item Purchase Lines";
    begin
        Lines.SecurityFiltering(Mode);
        Lines.SetRange(ItemNo, Scan.FirstNo(), Scan.LastNo());
        Lines.Open();
        while Scan.GoesOn(Lines.Read()) do
            if Scan.Takes(Lines.ItemNo) then
                if Places.Reach(Lines.ItemNo, Lines.LocationCode, Lines.VariantCode, TempPlace) then
                    Move(TempPlace, Lines.DueOn, Lines.Total, Lines.DocumentType = "Purchase Document Type"::Order);
    end;

    local procedure AddTransfers(var TempPlace: Record "WMCP Planned Place" temporary)
    var
        Lines: Query "WMCP Item Transfer Lines";
    begin
        Lines.SecurityFiltering(Mode);
        Lines.SetRange(ItemNo, Scan.FirstNo(), Scan.LastNo());
        Lines.Open();
        while Scan.GoesOn(Lines.Read()) do
            if Scan.Takes(Lines.ItemNo) then begin
                if Places.Reach(Lines.ItemNo, Lines.FromCode, Lines.VariantCode, TempPlace) then
                    Move(TempPlace, Lines.ShippedOn, Lines.Outstanding, false);
                if Places.Reach(Lines.ItemNo, Lines.ToCode, Lines.VariantCode, TempPlace) then
                    Move(TempPlace, Lines.ReceivedOn, Lines.Outstanding + Lines.InTransit, true);
            end;
    end;

    local procedure Move(var TempPlace: Record "WMCP Planned Place" temporary; Day: Date; Quantity: Decimal; IsReceipt: Boolean)
    begin
        case true of
            IsReceipt and (Day > TempPlace.Horizon):
                TempPlace."Later Receipts" += Quantity;
            IsReceipt:
                TempPlace."Projected Balance" += Quantity;
            Day <= TempPlace.Horizon:
                TempPlace."Projected Balance" -= Quantity;
        end;
        TempPlace.Modify(false);
    end;

    local procedure AddOtherModules(OtherTables: List of [Integer]; var TempPlace: Record "WMCP Planned Place" temporary)
    var
        TempUsed: Record "WMCP Planned Place" temporary;
        OtherModules: Codeunit "WMCP Other Modules";
        TableNo: Integer;
    begin
        foreach TableNo in OtherTables do
            OtherModules.AddPlaces(TableNo, Scan, TempUsed);
        if TempUsed.FindSet() then
            repeat
                if Places.Reach(TempUsed."Item No.", TempUsed."Location Code", TempUsed."Variant Code", TempPlace) then
                    if Scan.Calculates(TempPlace."Item No.") then
                        Calculate(TempPlace);
            until TempUsed.Next() = 0;
    end;

    local procedure Calculate(var TempPlace: Record "WMCP Planned Place" temporary)
    var
        Item: Record Item;
        AvailableToPromise: Codeunit "Available to Promise";
        ItemAvailabilityFormsMgt: Codeunit "Item Availability Forms Mgt";
        Period: Codeunit "WMCP Period";
        GrossRequirement: Decimal;
        ScheduledReceipt: Decimal;
        PlannedRelease: Decimal;
        ExpectedInventory: Decimal;
        AvailableQuantity: Decimal;
        AvailableInventory: Decimal;
    begin
        Item.SecurityFiltering(Mode);
        Item.Get(TempPlace."Item No.");
        Item.SetRange("Location Filter", TempPlace."Location Code");
        Item.SetRange("Variant Filter", TempPlace."Variant Code");
        Item.SetRange("Drop Shipment Filter", false);
        Item.SetRange("Date Filter", TempPlace.Horizon + 1, Period.EndOfTime());
        TempPlace."Later Receipts" := AvailableToPromise.CalcScheduledReceipt(Item);
        Item.SetRange("Date Filter", 0D, TempPlace.Horizon);
        ItemAvailabilityFormsMgt.CalcAvailQuantities(Item, true, GrossRequirement, TempPlace."Planned Receipts", ScheduledReceipt, PlannedRelease,
            TempPlace."Projected Balance", ExpectedInventory, AvailableQuantity, AvailableInventory);
        TempPlace.Modify(false);
    end;
}

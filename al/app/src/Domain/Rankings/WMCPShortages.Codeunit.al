namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Setup;
using Microsoft.Inventory.Transfer;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Document;

/// <summary>Where items need reordering: the places whose projected stock, at the end of the lead time, is too low.</summary>
codeunit 77174 "WMCP Shortages"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        TempShort: Record "WMCP Planned Place" temporary;
        Json: Codeunit "WMCP Json";
        Places: Codeunit "WMCP Planned Places";
        ReadTables: List of [Integer];
        EarliestHorizon: Date;
        MayNameVendors: Boolean;

    procedure Start(Call: Codeunit "WMCP Call"; AsOf: Date)
    var
        TableNo: Integer;
    begin
        if AsOf < WorkDate() then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'toReorder only looks ahead, and asOf is before the work date, ' + Json.DateText(WorkDate()) + '.',
                'Pass a later day, or leave asOf out.');
        EarliestHorizon := AsOf;
        Call.Qualify('*', 'locationCode,variantCode,date');
        Call.Qualify('inventory,projectedBalance,reorderPoint,reorderQuantity,vendorNo', 'laterReceipts,plannedReceipts,replenishmentSystem');
        ReadTables.AddRange(Database::"Item Ledger Entry", Database::"Sales Line", Database::"Purchase Line", Database::"Transfer Line");
        ReadTables.AddRange(Database::"Stockkeeping Unit", Database::Location, Database::"Inventory Setup");
        foreach TableNo in ReadTables do
            Call.RequireRead(TableNo);
        MayNameVendors := Call.MayReach(Database::Vendor) and Call.MayRead(Database::Vendor);
    end;

    procedure Measure(Scan: Codeunit "WMCP Scan"; Gaps: Codeunit "WMCP Gaps")
    var
        TempVisible: Record "WMCP Planned Place" temporary;
        OtherModules: Codeunit "WMCP Other Modules";
        Outlook: Codeunit "WMCP Stock Outlook";
        OtherTables: List of [Integer];
    begin
        OtherTables := OtherModules.StockTables(Gaps);
        ReadTables.AddRange(OtherTables);
        Places.Load(Scan, SecurityFilter::Filtered, EarliestHorizon, TempVisible);
        Outlook.Fill(Scan, SecurityFilter::Filtered, Places, OtherTables, TempVisible);
        if IsFiltered() then
            LeaveOutHidden(Scan, OtherTables, Gaps, TempVisible);
        TempVisible.Reset();
        if TempVisible.FindSet() then
            repeat
                if IsShort(TempVisible) then begin
                    TempShort := TempVisible;
                    TempShort.Insert(false);
                end;
            until TempVisible.Next() = 0;
    end;

    procedure Has(ItemNo: Code[20]): Boolean
    begin
        TempShort.SetRange("Item No.", ItemNo);
        exit(not TempShort.IsEmpty());
    end;

    procedure PlacesOf(Item: Record Item) Rows: JsonArray
    begin
        TempShort.SetRange("Item No.", Item."No.");
        if TempShort.FindSet() then
            repeat
                Rows.Add(RowOf(TempShort, Item."Base Unit of Measure"));
            until TempShort.Next() = 0;
    end;

    procedure Rule(): Text
    begin
        exit('A location is listed if projectedBalance on date, the end of the lead time, is at or below reorderPoint, or with no such point below safetyStock or zero. ' +
            'plannedReceipts are not yet ordered, so they do not count. laterReceipts are already on order: do not order them twice. ' +
            'Blocked items, and those with no reordering policy, are left out. ' +
            'As in planning, the item card''s reorder point usually does not apply at a location with no stockkeeping unit.');
    end;

    local procedure IsFiltered(): Boolean
    var
        Visibility: Codeunit "WMCP Visibility";
        TableNo: Integer;
    begin
        foreach TableNo in ReadTables do
            if Visibility.IsFiltered(TableNo) then
                exit(true);
        exit(false);
    end;

    // As in the availability check, a figure that lacks hidden rows is not given at all.
    local procedure LeaveOutHidden(Scan: Codeunit "WMCP Scan"; OtherTables: List of [Integer]; Gaps: Codeunit "WMCP Gaps"; var TempVisible: Record "WMCP Planned Place" temporary)
    var
        TempWhole: Record "WMCP Planned Place" temporary;
        Outlook: Codeunit "WMCP Stock Outlook";
        WholePlaces: Codeunit "WMCP Planned Places";
        AnyHidden: Boolean;
    begin
        WholePlaces.Load(Scan, SecurityFilter::Ignored, EarliestHorizon, TempWhole);
        Outlook.Fill(Scan, SecurityFilter::Ignored, WholePlaces, OtherTables, TempWhole);
        TempWhole.Reset();
        if TempWhole.FindSet() then
            repeat
                if not TempVisible.Get(TempWhole."Item No.", TempWhole."Location Code", TempWhole."Variant Code") then
                    AnyHidden := true
                else
                    if not Agree(TempVisible, TempWhole) then begin
                        TempVisible.Delete(false);
                        AnyHidden := true;
                    end;
            until TempWhole.Next() = 0;
        if AnyHidden then
            Gaps.NoteIncomplete('records, totals', 'Where a security filter hides some of an item''s stock, supply or demand, the location is left out. It may need reordering.');
    end;

    local procedure Agree(TempVisible: Record "WMCP Planned Place" temporary; TempWhole: Record "WMCP Planned Place" temporary): Boolean
    begin
        exit((TempVisible.Inventory = TempWhole.Inventory) and (TempVisible."Projected Balance" = TempWhole."Projected Balance") and
            (TempVisible."Later Receipts" = TempWhole."Later Receipts"));
    end;

    local procedure IsShort(TempPlace: Record "WMCP Planned Place" temporary): Boolean
    var
        TempUnit: Record "Stockkeeping Unit" temporary;
        Expected: Decimal;
    begin
        Places.GetParameters(TempPlace, TempUnit);
        Expected := TempPlace."Projected Balance" - TempPlace."Planned Receipts";
        if HasReorderPoint(TempUnit) then
            exit(Expected <= TempUnit."Reorder Point");
        exit(Expected < TempUnit."Safety Stock Quantity");
    end;

    local procedure HasReorderPoint(TempUnit: Record "Stockkeeping Unit" temporary): Boolean
    begin
        exit(TempUnit."Reordering Policy" in [TempUnit."Reordering Policy"::"Fixed Reorder Qty.", TempUnit."Reordering Policy"::"Maximum Qty."]);
    end;

    local procedure RowOf(TempPlace: Record "WMCP Planned Place" temporary; UnitCode: Code[10]) Row: JsonObject
    var
        TempUnit: Record "Stockkeeping Unit" temporary;
    begin
        Places.GetParameters(TempPlace, TempUnit);
        Row.Add('locationCode', Json.SpelledText(TempPlace."Location Code"));
        Json.AddIfFilled(Row, 'variantCode', TempPlace."Variant Code");
        Json.AddDate(Row, 'date', TempPlace.Horizon);
        Json.AddQuantity(Row, 'inventory', TempPlace.Inventory, UnitCode);
        Json.AddQuantity(Row, 'projectedBalance', TempPlace."Projected Balance", UnitCode);
        AddUnlessZero(Row, 'plannedReceipts', TempPlace."Planned Receipts", UnitCode);
        AddUnlessZero(Row, 'laterReceipts', TempPlace."Later Receipts", UnitCode);
        Row.Add('reorderingPolicy', Json.OptionName(TempUnit, TempUnit.FieldNo("Reordering Policy")));
        if HasReorderPoint(TempUnit) then
            Json.AddQuantity(Row, 'reorderPoint', TempUnit."Reorder Point", UnitCode);
        AddUnlessZero(Row, 'reorderQuantity', TempUnit."Reorder Quantity", UnitCode);
        AddUnlessZero(Row, 'safetyStock', TempUnit."Safety Stock Quantity", UnitCode);
        AddUnlessZero(Row, 'maximumInventory', TempUnit."Maximum Inventory", UnitCode);
        if TempUnit."Replenishment System" <> TempUnit."Replenishment System"::Purchase then
            Row.Add('replenishmentSystem', Json.OptionName(TempUnit, TempUnit.FieldNo("Replenishment System")));
        Json.AddIfFilled(Row, 'vendorNo', TempUnit."Vendor No.");
        Json.AddIfFilled(Row, 'vendorName', VendorName(TempUnit."Vendor No."));
        Json.AddIfFilled(Row, 'leadTime', Json.FormulaText(TempUnit."Lead Time Calculation"));
    end;

    local procedure VendorName(No: Code[20]): Text
    var
        Vendor: Record Vendor;
    begin
        if (No = '') or (not MayNameVendors) then
            exit('');
        Vendor.SecurityFiltering(SecurityFilter::Filtered);
        Vendor.SetLoadFields(Name);
        if Vendor.Get(No) then
            exit(Vendor.Name);
        exit('');
    end;

    local procedure AddUnlessZero(var Row: JsonObject; Name: Text; Quantity: Decimal; UnitCode: Code[10])
    begin
        if Quantity <> 0 then
            Json.AddQuantity(Row, Name, Quantity, UnitCode);
    end;
}

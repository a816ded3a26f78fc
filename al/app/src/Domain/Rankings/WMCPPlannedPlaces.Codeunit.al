namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Planning;

/// <summary>The locations and variants at which planning would reorder the items of a scan, with its parameters for each.</summary>
codeunit 77163 "WMCP Planned Places"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        TempCard: Record "Stockkeeping Unit" temporary;
        TempUnit: Record "Stockkeeping Unit" temporary;
        Policies: Dictionary of [Text, Text];
        ItemsWithUnits: Dictionary of [Code[20], Boolean];
        Locations: Dictionary of [Code[10], Boolean];
        EarliestHorizon: Date;

    /// <summary>Inserts the places that are planned even with no stock or demand: stockkeeping units, and where the item card applies.</summary>
    procedure Load(Scan: Codeunit "WMCP Scan"; Mode: SecurityFilter; NewEarliestHorizon: Date; var TempPlace: Record "WMCP Planned Place" temporary)
    begin
        EarliestHorizon := NewEarliestHorizon;
        LoadLocations(Mode);
        LoadUnits(Scan, Mode, TempPlace);
        LoadCards(Scan, TempPlace);
    end;

    /// <summary>Reads a place into TempPlace, inserting it if need be.</summary>
    /// <returns>Whether planning looks at the place.</returns>
    procedure Reach(ItemNo: Code[20]; LocationCode: Code[10]; VariantCode: Code[10]; var TempPlace: Record "WMCP Planned Place" temporary): Boolean
    var
        Policy: Text;
    begin
        if TempPlace.Get(ItemNo, LocationCode, VariantCode) then
            exit(true);
        if TempUnit.Get(LocationCode, ItemNo, VariantCode) then
            exit(false);
        if not TempCard.Get('', ItemNo, '') then
            exit(false);
        Policy := PolicyAt(ItemNo, LocationCode, VariantCode);
        if Policy = 'Dont Plan' then
            exit(false);
        TempUnit := TempCard;
        TempUnit."Location Code" := LocationCode;
        TempUnit."Variant Code" := VariantCode;
        if Policy = 'Minimal' then begin
            TempUnit."Safety Stock Quantity" := 0;
            if TempUnit."Reordering Policy" <> TempUnit."Reordering Policy"::Order then
                TempUnit."Reordering Policy" := TempUnit."Reordering Policy"::"Lot-for-Lot";
        end;
        exit(Keep(TempPlace));
    end;

    procedure GetParameters(TempPlace: Record "WMCP Planned Place" temporary; var TempParameters: Record "Stockkeeping Unit" temporary)
    begin
        TempUnit.Get(TempPlace."Location Code", TempPlace."Item No.", TempPlace."Variant Code");
        TempParameters := TempUnit;
    end;

    local procedure LoadLocations(Mode: SecurityFilter)
    var
        Location: Record Location;
    begin
        Locations.Add('', true);
        Location.SecurityFiltering(Mode);
        Location.SetLoadFields(Code);
        if Location.FindSet() then
            repeat
                Locations.Set(Location.Code, true);
            until Location.Next() = 0;
    end;

    // A unit that the user may not see still takes the place of the item card, so all are read, and a hidden one plans nothing.
    local procedure LoadUnits(Scan: Codeunit "WMCP Scan"; Mode: SecurityFilter; var TempPlace: Record "WMCP Planned Place" temporary)
    begin
        ReadUnits(Scan, Mode, true, TempPlace);
        if Mode <> SecurityFilter::Ignored then
            ReadUnits(Scan, SecurityFilter::Ignored, false, TempPlace);
    end;

    local procedure ReadUnits(Scan: Codeunit "WMCP Scan"; Mode: SecurityFilter; IsVisible: Boolean; var TempPlace: Record "WMCP Planned Place" temporary)
    var
        StockkeepingUnit: Record "Stockkeeping Unit";
        More: Boolean;
    begin
        StockkeepingUnit.SecurityFiltering(Mode);
        StockkeepingUnit.SetCurrentKey("Item No.");
        StockkeepingUnit.SetRange("Item No.", Scan.FirstNo(), Scan.LastNo());
        More := StockkeepingUnit.FindSet();
        while Scan.GoesOn(More) do begin
            if Scan.Takes(StockkeepingUnit."Item No.") then
                if not TempUnit.Get(StockkeepingUnit."Location Code", StockkeepingUnit."Item No.", StockkeepingUnit."Variant Code") then begin
                    ItemsWithUnits.Set(StockkeepingUnit."Item No.", true);
                    TempUnit := StockkeepingUnit;
                    if not IsVisible then
                        TempUnit."Reordering Policy" := TempUnit."Reordering Policy"::" ";
                    Keep(TempPlace);
                end;
            More := StockkeepingUnit.Next() <> 0;
        end;
    end;

    local procedure LoadCards(Scan: Codeunit "WMCP Scan"; var TempPlace: Record "WMCP Planned Place" temporary)
    var
        Item: Record Item;
        More: Boolean;
    begin
        Item.SecurityFiltering(SecurityFilter::Filtered);
        Item.SetRange("No.", Scan.FirstNo(), Scan.LastNo());
        Item.SetFilter("Reordering Policy", '<>%1', Item."Reordering Policy"::" ");
        More := Item.FindSet();
        while Scan.GoesOn(More) do begin
            if Scan.Takes(Item."No.") then
                AddCard(Item, Scan, TempPlace);
            More := Item.Next() <> 0;
        end;
    end;

    local procedure AddCard(Item: Record Item; Scan: Codeunit "WMCP Scan"; var TempPlace: Record "WMCP Planned Place" temporary)
    var
        LocationCode: Code[10];
    begin
        TempCard.Init();
        TempCard."Item No." := Item."No.";
        TempCard.CopyFromItem(Item);
        TempCard.Insert(false);
        foreach LocationCode in Locations.Keys() do
            if PolicyAt(Item."No.", LocationCode, '') = 'Item Card' then
                if Scan.Takes(Item."No.") then
                    Reach(Item."No.", LocationCode, '', TempPlace);
    end;

    /// <summary>Stores TempUnit as planning would use it, and gives it a place unless it has no reordering policy.</summary>
    local procedure Keep(var TempPlace: Record "WMCP Planned Place" temporary): Boolean
    var
        PlanningGetParameters: Codeunit "Planning-Get Parameters";
    begin
        PlanningGetParameters.AdjustInvalidSettings(TempUnit);
        TempUnit.Insert(false);
        if TempUnit."Reordering Policy" = TempUnit."Reordering Policy"::" " then
            exit(false);
        TempPlace.Init();
        TempPlace."Item No." := TempUnit."Item No.";
        TempPlace."Location Code" := TempUnit."Location Code";
        TempPlace."Variant Code" := TempUnit."Variant Code";
        TempPlace.Horizon := CalcDate(TempUnit."Lead Time Calculation", WorkDate());
        if TempPlace.Horizon < EarliestHorizon then
            TempPlace.Horizon := EarliestHorizon;
        TempPlace.Insert(false);
        exit(true);
    end;

    local procedure PolicyAt(ItemNo: Code[20]; LocationCode: Code[10]; VariantCode: Code[10]): Text
    var
        Reordering: Codeunit "WMCP Reordering";
        Situation: Text;
    begin
        if not Locations.ContainsKey(LocationCode) then
            exit('Dont Plan');
        Situation := Format(VariantCode <> '', 0, 9) + Format(ItemsWithUnits.ContainsKey(ItemNo), 0, 9) + LocationCode;
        if not Policies.ContainsKey(Situation) then
            Policies.Add(Situation, Reordering.PolicyWithoutUnit(LocationCode, VariantCode <> '', ItemsWithUnits.ContainsKey(ItemNo)));
        exit(Policies.Get(Situation));
    end;
}

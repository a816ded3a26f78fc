namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Planning;
using Microsoft.Inventory.Setup;

/// <summary>The parameters by which planning would reorder an item. It works for one location and variant at a time.</summary>
codeunit 77198 "WMCP Reordering"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";

    procedure IsReadable(Gaps: Codeunit "WMCP Gaps"): Boolean
    var
        Tables: List of [Integer];
        TableNo: Integer;
    begin
        Tables.AddRange(Database::"Stockkeeping Unit", Database::"Item Variant", Database::"Inventory Setup");
        foreach TableNo in Tables do
            if not Gaps.CanRead('reorderingPolicy, reorderPoint, planningNote, vendorNo', TableNo) then
                exit(false);
        exit(true);
    end;

    /// <summary>Item has its Variant Filter and Location Filter.</summary>
    procedure AddTo(var Data: JsonObject; Request: Codeunit "WMCP Item Request"; var Item: Record Item; LocationCode: Code[10])
    var
        StockkeepingUnit: Record "Stockkeeping Unit";
        PlanningGetParameters: Codeunit "Planning-Get Parameters";
        Note: Text;
    begin
        PlanningGetParameters.AtSKU(StockkeepingUnit, Item."No.", Request.GetVariantCode(), LocationCode);
        Json.AddIfFilled(Data, 'vendorNo', StockkeepingUnit."Vendor No.");
        Json.AddIfFilled(Data, 'leadTime', Json.FormulaText(StockkeepingUnit."Lead Time Calculation"));
        if (Item."Reordering Policy" = Item."Reordering Policy"::" ") and (not HasUnits(Item."No.")) then
            exit;
        if SpansSeveral(Item) then
            Note := 'Planning goes by location and variant. For its reorder point, pass locationCode or byLocation, and variantCode if the item has variants.'
        else
            Note := AddParameters(Data, Request, LocationCode);
        Json.AddIfFilled(Data, 'planningNote', Note);
    end;

    /// <summary>For a row of a list of locations.</summary>
    /// <returns>Whether the location has a reorder point.</returns>
    procedure AddReorderPoint(var Row: JsonObject; Request: Codeunit "WMCP Item Request"; var Item: Record Item; LocationCode: Code[10]): Boolean
    var
        Parameters: JsonObject;
        ReorderPoint: JsonToken;
    begin
        if SpansSeveral(Item) then
            exit(false);
        AddParameters(Parameters, Request, LocationCode);
        if not Parameters.Get('reorderPoint', ReorderPoint) then
            exit(false);
        Row.Add('reorderPoint', ReorderPoint);
        exit(true);
    end;

    /// <returns>Why the item card's own parameters do not apply, or ''.</returns>
    local procedure AddParameters(var Data: JsonObject; Request: Codeunit "WMCP Item Request"; LocationCode: Code[10]) Note: Text
    var
        StockkeepingUnit: Record "Stockkeeping Unit";
        PlanningGetParameters: Codeunit "Planning-Get Parameters";
    begin
        if not StockkeepingUnit.Get(LocationCode, Request.GetItemNo(), Request.GetVariantCode()) then
            case PolicyWithoutUnit(LocationCode, Request.GetVariantCode() <> '', HasUnits(Request.GetItemNo())) of
                'Dont Plan':
                    exit('Planning skips the item here: it has no stockkeeping unit.');
                'Minimal':
                    begin
                        PlanningGetParameters.SetLotForLot();
                        Note := 'With no stockkeeping unit here, planning only covers demand, and ignores any reorder point on the item card.';
                    end;
            end;
        PlanningGetParameters.AtSKU(StockkeepingUnit, Request.GetItemNo(), Request.GetVariantCode(), LocationCode);
        if StockkeepingUnit."Reordering Policy" = StockkeepingUnit."Reordering Policy"::" " then
            exit('');
        Data.Add('reorderingPolicy', Json.OptionName(StockkeepingUnit, StockkeepingUnit.FieldNo("Reordering Policy")));
        if StockkeepingUnit."Reordering Policy" in [StockkeepingUnit."Reordering Policy"::"Fixed Reorder Qty.", StockkeepingUnit."Reordering Policy"::"Maximum Qty."] then
            Request.AddQuantity(Data, 'reorderPoint', StockkeepingUnit."Reorder Point");
        Request.AddUnlessZero(Data, 'reorderQuantity', StockkeepingUnit."Reorder Quantity");
        Request.AddUnlessZero(Data, 'safetyStock', StockkeepingUnit."Safety Stock Quantity");
        Request.AddUnlessZero(Data, 'maximumInventory', StockkeepingUnit."Maximum Inventory");
    end;

    /// <returns>The name of the Missing SKU Planning Policy that is in effect.</returns>
    procedure PolicyWithoutUnit(LocationCode: Code[10]; IsVariant: Boolean; ItemHasUnits: Boolean) Policy: Text
    var
        Location: Record Location;
        FieldIndex: Codeunit "WMCP Field Index";
        RecRef: RecordRef;
    begin
        Policy := 'Minimal';
        if Location.Get(LocationCode) then begin
            if Location."Use As In-Transit" then
                exit('Dont Plan');
            // By name, since not every supported version need have the field.
            RecRef.GetTable(Location);
            if FieldIndex.Has(RecRef, 'Missing SKU Planning Policy') then
                Policy := FieldIndex.TextOf(RecRef, 'Missing SKU Planning Policy');
        end;
        if (Policy = 'Minimal') and (not IsVariant) then
            if IsHomeOfItemCard(LocationCode, ItemHasUnits) then
                Policy := 'Item Card';
    end;

    // Planning applies the card at the components' location, or else at the blank one if the item has no stockkeeping unit at all.
    local procedure IsHomeOfItemCard(LocationCode: Code[10]; ItemHasUnits: Boolean): Boolean
    var
        InventorySetup: Record "Inventory Setup";
    begin
        InventorySetup.Get();
        if LocationCode <> InventorySetup.GetComponentsAtLocation() then
            exit(false);
        if LocationCode <> '' then
            exit(true);
        exit(not (InventorySetup."Location Mandatory" or ItemHasUnits));
    end;

    local procedure HasUnits(ItemNo: Code[20]): Boolean
    var
        StockkeepingUnit: Record "Stockkeeping Unit";
    begin
        StockkeepingUnit.SecurityFiltering(SecurityFilter::Ignored);
        StockkeepingUnit.SetRange("Item No.", ItemNo);
        exit(not StockkeepingUnit.IsEmpty());
    end;

    local procedure SpansSeveral(var Item: Record Item): Boolean
    var
        ItemVariant: Record "Item Variant";
        Location: Record Location;
    begin
        Location.SecurityFiltering(SecurityFilter::Ignored);
        ItemVariant.SecurityFiltering(SecurityFilter::Ignored);
        if Item.GetFilter("Location Filter") = '' then
            if not Location.IsEmpty() then
                exit(true);
        if Item.GetFilter("Variant Filter") <> '' then
            exit(false);
        ItemVariant.SetRange("Item No.", Item."No.");
        exit(not ItemVariant.IsEmpty());
    end;
}

namespace BCWebMCP;

using Microsoft.Foundation.UOM;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Planning;

codeunit 77193 "WMCP Check Item Availability" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";
        UnitOfMeasureManagement: Codeunit "Unit of Measure Management";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Request: Codeunit "WMCP Item Request";
        Trade: Codeunit "WMCP Trade";
    begin
        Definition.Declare('bc_check_item_availability', 'Check item availability',
            'Returns how much of an item can be promised on a date, after reservations, orders and receipts. Use it for "can we ship this, where, and when?" and "should we reorder?".');
        Definition.MarkAsRead();
        Trade.OfferOnAll(Definition);
        Request.DeclareParameters(Definition, Parameters);
        Parameters.AddDecimal('quantity', 'A further quantity wanted. Adds isAvailable, and the earliest date if it is not.');
        Parameters.AddText('unit', 'Default: the base unit on an item, else the sales or purchase unit.', 10);
        Parameters.AddText('variantCode', '[blank] is no variant. Default: all variants together.', 10);
        Parameters.AddText('locationCode', '[blank] is the blank location. Default: that of the open document, customer or vendor, else all.', 10);
        Parameters.AddDate('date', 'Default: the open document''s shipment or receipt date, else the work date.');
        Parameters.AddBoolean('byLocation', 'Also list every location where inventory or availability is not 0.');
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Item: Record Item;
        Request: Codeunit "WMCP Item Request";
        Stock: Codeunit "WMCP Stock";
        Trade: Codeunit "WMCP Trade";
        LocationCode: Code[10];
        Day: Date;
        AllLocations: Boolean;
    begin
        Trade.Load(Call, Arguments);
        Request.Load(Call, Arguments, Trade.IsPurchase(), Call.TableNo() <> Database::Item);
        Request.GetItem(Item);
        Request.AddIdentity(Data);
        Data.Add('blockedForSales', Request.IsBlockedFor(false));
        Data.Add('blockedForPurchasing', Request.IsBlockedFor(true));
        Data.Add('keepsStock', Item.Type = Item.Type::Inventory);
        if Item.Type <> Item.Type::Inventory then
            exit;

        Day := Arguments.GetDate('date', Trade.GetDeliveryDate());
        Json.AddDate(Data, 'date', Day);
        Data.Add('allVariants', not Arguments.Has('variantCode'));
        if Arguments.Has('variantCode') then
            Item.SetRange("Variant Filter", Request.GetVariantCode());
        AllLocations := not ChooseLocation(Call, Arguments, Trade, LocationCode);
        Data.Add('allLocations', AllLocations);
        if not AllLocations then begin
            Item.SetRange("Location Filter", LocationCode);
            Data.Add('locationCode', Json.SpelledText(LocationCode));
        end;
        Stock.Start(Call, Item, Day);
        AddFigures(Stock, Request, Arguments.Has('quantity'), Data);
        AddReordering(Request, LocationCode, Data);
        if Arguments.GetBoolean('byLocation') then
            Data.Add('locations', LocationsToJson(Call, Request, Item, Day));
        Data.Add('rule', 'inventory is today''s. availableToPromise takes off reservations and demand up to date, an open order''s own lines ' +
            'included, and adds receipts up to date. projectedBalance ignores reservations and adds planned receipts. Quotes are not demand.');
    end;

    /// <returns>Whether one location is meant, and not all.</returns>
    local procedure ChooseLocation(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Trade: Codeunit "WMCP Trade"; var LocationCode: Code[10]): Boolean
    var
        Lookup: Codeunit "WMCP Lookup";
    begin
        if not Arguments.Has('locationCode') then
            exit(Trade.GetLocation(LocationCode));
        LocationCode := Arguments.GetCode('locationCode');
        Lookup.RequireLocation(Call, LocationCode);
        exit(true);
    end;

    local procedure AddFigures(Stock: Codeunit "WMCP Stock"; Request: Codeunit "WMCP Item Request"; HasQuantity: Boolean; var Data: JsonObject)
    var
        Figures: Dictionary of [Text, Decimal];
        Needed: Decimal;
    begin
        Figures := Stock.Measure(true);
        AddQuantities(Request, Figures, Data);
        if not HasQuantity then
            exit;
        Needed := UnitOfMeasureManagement.CalcBaseQty(Request.GetQuantity(), Request.GetBaseUnitsPerUnit());
        Json.AddQuantity(Data, 'requested', Request.GetQuantity(), Request.GetUnitCode());
        Data.Add('isAvailable', Figures.Get('availableToPromise') >= Needed);
        if Figures.Get('availableToPromise') < Needed then
            Json.AddDate(Data, 'earliestDate', Stock.EarliestDate(Needed));
    end;

    // A stockkeeping unit overrides the item's planning parameters at its location.
    local procedure AddReordering(Request: Codeunit "WMCP Item Request"; LocationCode: Code[10]; var Data: JsonObject)
    var
        StockkeepingUnit: Record "Stockkeeping Unit";
        Gaps: Codeunit "WMCP Gaps";
        PlanningGetParameters: Codeunit "Planning-Get Parameters";
        Figures: Dictionary of [Text, Decimal];
    begin
        if not Gaps.CanRead('reorderingPolicy', Database::"Stockkeeping Unit") then begin
            Gaps.AddTo(Data);
            exit;
        end;
        PlanningGetParameters.AtSKU(StockkeepingUnit, Request.GetItemNo(), Request.GetVariantCode(), LocationCode);
        if StockkeepingUnit."Reordering Policy" = StockkeepingUnit."Reordering Policy"::" " then
            exit;
        Data.Add('reorderingPolicy', Json.OptionName(StockkeepingUnit, StockkeepingUnit.FieldNo("Reordering Policy")));
        Figures.Add('reorderPoint', StockkeepingUnit."Reorder Point");
        Figures.Add('reorderQuantity', StockkeepingUnit."Reorder Quantity");
        Figures.Add('safetyStock', StockkeepingUnit."Safety Stock Quantity");
        Figures.Add('maximumInventory', StockkeepingUnit."Maximum Inventory");
        AddQuantities(Request, Figures, Data);
    end;

    local procedure LocationsToJson(Call: Codeunit "WMCP Call"; Request: Codeunit "WMCP Item Request"; var Item: Record Item; Day: Date) Rows: JsonArray
    var
        Location: Record Location;
    begin
        Call.RequireRead(Database::Location);
        // Location is still blank, and stock can lie at the blank location.
        AddLocation(Call, Request, Item, Day, Location, Rows);
        Location.SecurityFiltering(SecurityFilter::Filtered);
        if Location.FindSet() then
            repeat
                AddLocation(Call, Request, Item, Day, Location, Rows);
            until Location.Next() = 0;
    end;

    local procedure AddLocation(Call: Codeunit "WMCP Call"; Request: Codeunit "WMCP Item Request"; var Item: Record Item; Day: Date; Location: Record Location; var Rows: JsonArray)
    var
        Stock: Codeunit "WMCP Stock";
        Row: JsonObject;
        Figures: Dictionary of [Text, Decimal];
    begin
        Item.SetRange("Location Filter", Location.Code);
        Stock.Start(Call, Item, Day);
        Figures := Stock.Measure(false);
        if (Figures.Get('inventory') = 0) and (Figures.Get('availableToPromise') = 0) then
            exit;
        Row.Add('locationCode', Json.SpelledText(Location.Code));
        Json.AddIfFilled(Row, 'name', Location.Name);
        if Location."Use As In-Transit" then
            Row.Add('inTransit', true);
        AddQuantities(Request, Figures, Row);
        Rows.Add(Row);
    end;

    local procedure AddQuantities(Request: Codeunit "WMCP Item Request"; BaseQuantities: Dictionary of [Text, Decimal]; var Data: JsonObject)
    var
        Name: Text;
    begin
        foreach Name in BaseQuantities.Keys() do
            Json.AddQuantity(Data, Name, UnitOfMeasureManagement.CalcQtyFromBase(BaseQuantities.Get(Name), Request.GetBaseUnitsPerUnit()), Request.GetUnitCode());
    end;
}

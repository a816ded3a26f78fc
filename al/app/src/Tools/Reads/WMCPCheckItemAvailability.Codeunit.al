namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;

codeunit 77193 "WMCP Check Item Availability" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";
        Reordering: Codeunit "WMCP Reordering";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Request: Codeunit "WMCP Item Request";
        Trade: Codeunit "WMCP Trade";
    begin
        Definition.Declare('bc_check_item_availability', 'Check item availability',
            'Returns how much of an item can be promised on a date, what is on order, and its reorder point.');
        Definition.MarkAsRead();
        Trade.OfferOnAll(Definition, Parameters);
        Request.DeclareParameters(Parameters);
        Parameters.AddDecimal('quantity', 'A further quantity wanted.');
        Parameters.AddText('unit', 'Default: base on an item, else the sales or purchase unit.', 10);
        Parameters.AddText('variantCode', '[blank] is none. Default: all.', 10);
        Parameters.AddText('locationCode', '[blank] is the blank one. Default: the document''s or party''s, else all.', 10);
        Parameters.AddDate('date', '');
        Parameters.AddBoolean('byLocation', '');
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Item: Record Item;
        DuePurchases: Codeunit "WMCP Due Purchases";
        Gaps: Codeunit "WMCP Gaps";
        Request: Codeunit "WMCP Item Request";
        Stock: Codeunit "WMCP Stock";
        Trade: Codeunit "WMCP Trade";
        LocationCode: Code[10];
        Day: Date;
        AllLocations: Boolean;
        WithPlanning: Boolean;
    begin
        Trade.Load(Call, Arguments);
        Request.Load(Call, Arguments, Trade, Call.TableNo() <> Database::Item);
        Request.GetItem(Item);
        Request.AddIdentity(Data);
        Qualify(Call);
        Data.Add('blockedForSales', Request.IsBlockedFor(false));
        Data.Add('blockedForPurchasing', Request.IsBlockedFor(true));
        Data.Add('keepsStock', Item.Type = Item.Type::Inventory);
        if Item.Type <> Item.Type::Inventory then
            exit;

        Day := Arguments.GetDate('date', Trade.GetDeliveryDate());
        Json.AddDate(Data, 'date', Day);
        Data.Add('allVariants', not Arguments.Has('variantCode'));
        if Arguments.Has('variantCode') then begin
            Item.SetRange("Variant Filter", Request.GetVariantCode());
            if Request.GetVariantCode() = '' then
                Data.Add('variantCode', Json.SpelledText(''));
        end;
        AllLocations := not ChooseLocation(Call, Arguments, Trade, LocationCode);
        Data.Add('allLocations', AllLocations);
        if not AllLocations then begin
            Item.SetRange("Location Filter", LocationCode);
            Data.Add('locationCode', Json.SpelledText(LocationCode));
        end;
        Stock.Start(Call, Item, Day);
        if Arguments.Has('quantity') then
            Json.AddQuantity(Data, 'requested', Request.GetQuantity(), Request.GetUnitCode());
        if Stock.CanPromise() then
            AddPromise(Stock, Request, Day, Gaps, Data)
        else
            AddInventory(Stock, Request, Gaps, Data);
        DuePurchases.AddTo(Data, Call, Request, Item, Gaps);
        WithPlanning := Reordering.IsReadable(Gaps);
        if WithPlanning then
            Reordering.AddTo(Data, Request, Item, LocationCode);
        if Arguments.GetBoolean('byLocation') then
            Data.Add('locations', LocationsToJson(Call, Stock, Request, Item, Day, WithPlanning));
        Gaps.AddTo(Data);
    end;

    local procedure Qualify(Call: Codeunit "WMCP Call")
    begin
        Call.Qualify('*', 'keepsStock,blockedForSales,blockedForPurchasing,date,allVariants,variantCode,allLocations,locationCode,inTransit,daysLate');
        Call.Qualify('isAvailable', 'requested,reliesOnLateSupply,takesFromLaterDemand');
        Call.Qualify('earliestDate', 'requested,reliesOnLateSupply');
        Call.Qualify('availableToPromise', 'lateReceipts,neededLater');
        Call.Qualify('projectedBalance,scheduledReceipts', 'lateReceipts,laterReceipts');
        Call.Qualify('isInStock', 'requested,rule');
        Call.Qualify('inventoryLessOrders,onSalesOrders', 'rule');
        Call.Qualify('inventory', 'reservedInventory,inventoryInTransit');
        Call.Qualify('reorderPoint', 'planningNote,laterReceipts');
        Call.Qualify('reorderingPolicy', 'planningNote');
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

    local procedure AddPromise(Stock: Codeunit "WMCP Stock"; Request: Codeunit "WMCP Item Request"; Day: Date; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        Promise: Codeunit "WMCP Promise";
        Figures: Dictionary of [Text, Decimal];
    begin
        Figures := Stock.Measure(true);
        Request.AddQuantities(Data, Figures);
        Promise.Start(Stock, Request, Day, Figures.Get('availableToPromise'));
        Promise.AddOutlook(Gaps, Data);
        if Data.Contains('requested') then
            Promise.AddAnswer(Data);
        Data.Add('rule', 'inventory is today''s. availableToPromise takes off reservations and demand up to date, an open order''s own lines ' +
            'included, and adds receipts up to date, of which lateReceipts are overdue. Later demand needs neededLater of it. ' +
            'projectedBalance ignores reservations and adds planned receipts. Quotes are not demand.');
    end;

    local procedure AddInventory(Stock: Codeunit "WMCP Stock"; Request: Codeunit "WMCP Item Request"; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        Figures: Dictionary of [Text, Decimal];
    begin
        Figures := Stock.Measure(true);
        Request.AddQuantities(Data, Figures);
        Gaps.NoteUnreadable('availableToPromise, isAvailable, earliestDate, scheduledReceipts, grossRequirement, projectedBalance', Stock.GetUnreadableTableNo());
        if not Figures.ContainsKey('inventoryLessOrders') then
            exit;
        if Data.Contains('requested') then
            Data.Add('isInStock', Figures.Get('inventoryLessOrders') >= Request.GetBaseQuantity());
        Data.Add('rule', 'inventoryLessOrders is today''s stock less reservations, and sales orders and transfers up to date. ' +
            'It counts no receipts, no other demand and no later orders, so it is not a promise. onSalesOrders also stops at date.');
    end;

    local procedure LocationsToJson(Call: Codeunit "WMCP Call"; Stock: Codeunit "WMCP Stock"; Request: Codeunit "WMCP Item Request"; var Item: Record Item; Day: Date; WithPlanning: Boolean) Rows: JsonArray
    var
        Location: Record Location;
    begin
        Call.RequireRead(Database::Location);
        // Location is still blank, and stock can lie at the blank location.
        AddLocation(Stock, Request, Item, Day, Location, WithPlanning, Rows);
        Location.SecurityFiltering(SecurityFilter::Filtered);
        if Location.FindSet() then
            repeat
                AddLocation(Stock, Request, Item, Day, Location, WithPlanning, Rows);
            until Location.Next() = 0;
    end;

    local procedure AddLocation(Stock: Codeunit "WMCP Stock"; Request: Codeunit "WMCP Item Request"; var Item: Record Item; Day: Date; Location: Record Location; WithPlanning: Boolean; var Rows: JsonArray)
    var
        Row: JsonObject;
        Figures: Dictionary of [Text, Decimal];
        Figure: Decimal;
        IsWorthARow: Boolean;
    begin
        Item.SetRange("Location Filter", Location.Code);
        Stock.Refilter(Item);
        Figures := Stock.Measure(false);
        Row.Add('locationCode', Json.SpelledText(Location.Code));
        Json.AddIfFilled(Row, 'name', Location.Name);
        if Location."Use As In-Transit" then
            Row.Add('inTransit', true);
        Request.AddQuantities(Row, Figures);
        if WithPlanning then
            IsWorthARow := Reordering.AddReorderPoint(Row, Request, Item, Location.Code);
        foreach Figure in Figures.Values() do
            if Figure <> 0 then
                IsWorthARow := true;
        if not IsWorthARow then
            exit;
        if Stock.CanPromise() then
            Request.AddUnlessZero(Row, 'lateReceipts', Stock.LateReceipts(Day));
        Rows.Add(Row);
    end;
}

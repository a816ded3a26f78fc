namespace BCWebMCP;

using Microsoft.Inventory.Item;

codeunit 77153 "WMCP Item Provider" implements "WMCP Provider"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure TableNo(): Integer
    begin
        exit(Database::Item);
    end;

    procedure AddRecordInfo(var RecRef: RecordRef; var Data: JsonObject)
    var
        Item: Record Item;
        Json: Codeunit "WMCP Json";
    begin
        RecRef.SetTable(Item);
        Json.AddIfFilled(Data, 'no', Item."No.");
        Data.Add('description', Item.Description);
        Json.AddIfFilled(Data, 'description2', Item."Description 2");
        Data.Add('type', Json.OptionName(Item, Item.FieldNo(Type)));
        Json.AddIfFilled(Data, 'categoryCode', Item."Item Category Code");
        Json.AddIfFilled(Data, 'gtin', Item.GTIN);
        Json.AddIfFilled(Data, 'baseUnit', Item."Base Unit of Measure");
        Json.AddIfFilled(Data, 'salesUnit', Item."Sales Unit of Measure");
        Json.AddIfFilled(Data, 'purchaseUnit', Item."Purch. Unit of Measure");
        Json.AddIfFilled(Data, 'vendorNo', Item."Vendor No.");
        Json.AddIfFilled(Data, 'vendorItemNo', Item."Vendor Item No.");
        Json.AddIfFilled(Data, 'searchDescription', Item."Search Description");
        Json.AddIfFilled(Data, 'shelfNo', Item."Shelf No.");
        Json.AddIfFilled(Data, 'leadTime', Json.FormulaText(Item."Lead Time Calculation"));
        AddCardPlanning(Item, Data);
        Data.Add('blocked', Item.Blocked);
        Json.AddIfFilled(Data, 'blockReason', Item."Block Reason");
        Data.Add('salesBlocked', Item."Sales Blocked");
        Data.Add('purchasingBlocked', Item."Purchasing Blocked");
    end;

    procedure AddFinancialInfo(var RecRef: RecordRef; Period: Codeunit "WMCP Period"; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        Item: Record Item;
        ItemFigures: Codeunit "WMCP Item Figures";
    begin
        RecRef.SetTable(Item);
        Item.SecurityFiltering(SecurityFilter::Filtered);
        Data.Add('no', Item."No.");
        Data.Add('description', Item.Description);
        Data.Add('keepsStock', Item.Type = Item.Type::Inventory);
        if Item.Type = Item.Type::Inventory then
            ItemFigures.AddStock(Item, Gaps, Data);
        ItemFigures.AddOrders(Item, Gaps, Data);
        ItemFigures.AddValues(Item, Period, Gaps, Data);
        ItemFigures.AddCard(Item, Data);
    end;

    procedure NewLedger(): Interface "WMCP Ledger"
    var
        ItemLedger: Codeunit "WMCP Item Ledger";
    begin
        exit(ItemLedger);
    end;

    local procedure AddCardPlanning(Item: Record Item; var Data: JsonObject)
    var
        Json: Codeunit "WMCP Json";
        Planning: JsonObject;
        Quantities: Dictionary of [Text, Decimal];
        Name: Text;
    begin
        Quantities.Add('reorderPoint', Item."Reorder Point");
        Quantities.Add('reorderQuantity', Item."Reorder Quantity");
        Quantities.Add('safetyStock', Item."Safety Stock Quantity");
        Quantities.Add('maximumInventory', Item."Maximum Inventory");
        foreach Name in Quantities.Keys() do
            if Quantities.Get(Name) <> 0 then
                Json.AddQuantity(Planning, Name, Quantities.Get(Name), Item."Base Unit of Measure");
        if Planning.Keys().Count() = 0 then
            exit;
        Planning.Add('planningNote', 'Planning may ignore these. bc_check_item_availability gives those that it uses.');
        Data.Add('onCard', Planning);
    end;
}

namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;

codeunit 77153 "WMCP Item Provider" implements "WMCP Card", "WMCP Aliases", "WMCP Figures", "WMCP Entries", "WMCP Rankings", "WMCP Updates"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure TableNo(): Integer
    begin
        exit(Database::Item);
    end;

    procedure RelatedTables() TableNumbers: List of [Integer]
    begin
        TableNumbers.Add(Database::"Item Ledger Entry");
    end;

    procedure CardPageId(): Integer
    begin
        exit(Page::"Item Card");
    end;

    procedure NameFieldNo(): Integer
    var
        Item: Record Item;
    begin
        exit(Item.FieldNo(Description));
    end;

    procedure AddRecordInfo(Call: Codeunit "WMCP Call"; var RecRef: RecordRef; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        Item: Record Item;
        Json: Codeunit "WMCP Json";
        RelatedLists: Codeunit "WMCP Related Lists";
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
        RelatedLists.AddOfItem(Call, Item, Gaps, Data);
    end;

    procedure FindByAlias(Call: Codeunit "WMCP Call"; Search: Interface "WMCP Search")
    var
        ItemAliases: Codeunit "WMCP Item Aliases";
    begin
        ItemAliases.FindItems(Call, Search);
    end;

    procedure RowOf(var RecRef: RecordRef; WithFigures: Boolean): JsonObject
    var
        Item: Record Item;
        Projection: Codeunit "WMCP Projection";
    begin
        Projection.Start(RecRef);
        Projection.Add('no', Item.FieldName("No."));
        Projection.Add('description', Item.FieldName(Description));
        Projection.Add('type', Item.FieldName(Type));
        Projection.Add('blocked', Item.FieldName(Blocked));
        if not WithFigures then
            exit(Projection.Finish());
        Projection.AddQuantity('inventory', Item.FieldName(Inventory), Item.FieldName("Base Unit of Measure"));
        Projection.Add('vendorNo', Item.FieldName("Vendor No."));
        Projection.AddAmount('unitCost', Item.FieldName("Unit Cost"), '');
        Projection.AddAmount('unitPrice', Item.FieldName("Unit Price"), '');
        if Projection.IsSet(Item.FieldName("Price Includes VAT")) then
            Projection.Add('pricesIncludeVat', Item.FieldName("Price Includes VAT"));
        exit(Projection.Finish());
    end;

    procedure AddFinancialInfo(Call: Codeunit "WMCP Call"; var RecRef: RecordRef; Period: Codeunit "WMCP Period"; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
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

    procedure ListQuestions() Questions: List of [Text]
    begin
        Questions.AddRange('where=blocked', 'where=toReorder');
        Questions.AddRange('sortBy=sales', 'fromDate', 'toDate', 'asOf');
    end;

    procedure NewListing(): Interface "WMCP Listing"
    var
        ItemListing: Codeunit "WMCP Item Listing";
    begin
        exit(ItemListing);
    end;

    procedure VettedFields() FieldNumbers: List of [Integer]
    var
        Item: Record Item;
    begin
        FieldNumbers.AddRange(Item.FieldNo(Description), Item.FieldNo("Description 2"), Item.FieldNo("Search Description"));
        FieldNumbers.AddRange(Item.FieldNo("Shelf No."), Item.FieldNo("Unit Price"), Item.FieldNo("Vendor No."), Item.FieldNo("Vendor Item No."));
        FieldNumbers.AddRange(Item.FieldNo("Lead Time Calculation"), Item.FieldNo("Reorder Point"), Item.FieldNo("Reorder Quantity"));
        FieldNumbers.AddRange(Item.FieldNo("Maximum Inventory"), Item.FieldNo("Safety Stock Quantity"), Item.FieldNo(Blocked));
        FieldNumbers.AddRange(Item.FieldNo("Block Reason"), Item.FieldNo("Sales Blocked"), Item.FieldNo("Purchasing Blocked"));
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

namespace BCWebMCP;

using Microsoft.Foundation.UOM;
using Microsoft.Inventory.Item;

/// <summary>The item, variant, unit and quantity that a call asks about.</summary>
codeunit 77191 "WMCP Item Request"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Item: Record Item;
        ItemVariant: Record "Item Variant";
        UnitCode: Code[10];
        BaseUnitsPerUnit: Decimal;
        Quantity: Decimal;

    procedure DeclareParameters(Parameters: Codeunit "WMCP Schema")
    begin
        Parameters.AddText('itemNo', 'Default: the record, if an item.', 20);
    end;

    /// <summary>With UseTradeUnit, the unit defaults to the item's sales or purchase unit, and not to its base unit.</summary>
    procedure Load(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Trade: Codeunit "WMCP Trade"; UseTradeUnit: Boolean)
    var
        Lookup: Codeunit "WMCP Lookup";
    begin
        ChooseItem(Call, Arguments, Trade);
        Lookup.GetVariant(Call, Item."No.", Arguments.GetCode('variantCode'), ItemVariant);
        UnitCode := Arguments.GetCode('unit');
        if (UnitCode = '') and UseTradeUnit then
            UnitCode := TradeUnit(Trade.IsPurchase());
        if UnitCode = '' then
            UnitCode := Item."Base Unit of Measure";
        BaseUnitsPerUnit := Lookup.RequireUnit(Call, Item, UnitCode);
        Quantity := Arguments.GetDecimal('quantity', 1);
        if Quantity <= 0 then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'quantity must be above 0.', 'Pass a positive quantity, or omit it.');
    end;

    procedure GetItem(var Result: Record Item)
    begin
        Result := Item;
    end;

    procedure GetItemNo(): Code[20]
    begin
        exit(Item."No.");
    end;

    procedure GetVariantCode(): Code[10]
    begin
        exit(ItemVariant.Code);
    end;

    procedure GetUnitCode(): Code[10]
    begin
        exit(UnitCode);
    end;

    procedure GetBaseUnitsPerUnit(): Decimal
    begin
        exit(BaseUnitsPerUnit);
    end;

    procedure GetQuantity(): Decimal
    begin
        exit(Quantity);
    end;

    procedure GetBaseQuantity(): Decimal
    var
        UnitOfMeasureManagement: Codeunit "Unit of Measure Management";
    begin
        exit(UnitOfMeasureManagement.CalcBaseQty(Quantity, BaseUnitsPerUnit));
    end;

    procedure IsBlockedFor(IsPurchase: Boolean): Boolean
    begin
        if Item.Blocked or ItemVariant.Blocked then
            exit(true);
        if IsPurchase then
            exit(Item."Purchasing Blocked" or ItemVariant."Purchasing Blocked");
        exit(Item."Sales Blocked" or ItemVariant."Sales Blocked");
    end;

    procedure AddIdentity(var Data: JsonObject)
    var
        Json: Codeunit "WMCP Json";
    begin
        Data.Add('itemNo', Item."No.");
        Data.Add('description', Item.Description);
        Json.AddIfFilled(Data, 'variantCode', ItemVariant.Code);
    end;

    /// <summary>Adds a quantity of base units, in the unit that was asked for.</summary>
    procedure AddQuantity(var Data: JsonObject; Name: Text; BaseQuantity: Decimal)
    var
        Json: Codeunit "WMCP Json";
        UnitOfMeasureManagement: Codeunit "Unit of Measure Management";
    begin
        Json.AddQuantity(Data, Name, UnitOfMeasureManagement.CalcQtyFromBase(BaseQuantity, BaseUnitsPerUnit), UnitCode);
    end;

    procedure AddQuantities(var Data: JsonObject; BaseQuantities: Dictionary of [Text, Decimal])
    var
        Name: Text;
    begin
        foreach Name in BaseQuantities.Keys() do
            AddQuantity(Data, Name, BaseQuantities.Get(Name));
    end;

    procedure AddUnlessZero(var Data: JsonObject; Name: Text; BaseQuantity: Decimal)
    begin
        if BaseQuantity <> 0 then
            AddQuantity(Data, Name, BaseQuantity);
    end;

    local procedure ChooseItem(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Trade: Codeunit "WMCP Trade")
    var
        Lookup: Codeunit "WMCP Lookup";
        RecRef: RecordRef;
    begin
        if Arguments.Has('itemNo') then begin
            if Arguments.Has('no') and (Call.TableNo() = Database::Item) then
                if Arguments.GetNo('no') <> Arguments.GetNo('itemNo') then
                    Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'no and itemNo name two different items.', 'Call once for each.');
            Lookup.GetItem(Call, Arguments.GetNo('itemNo'), Item);
            Trade.NoteRecord(Call, Item);
            exit;
        end;
        if Call.TableNo() <> Database::Item then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'itemNo is required, since the record is not an item.',
                'Pass the item''s exact number. bc_find_records gives it.');
        Call.GetRecord(RecRef);
        RecRef.SetTable(Item);
    end;

    local procedure TradeUnit(IsPurchase: Boolean): Code[10]
    begin
        if IsPurchase then
            exit(Item."Purch. Unit of Measure");
        exit(Item."Sales Unit of Measure");
    end;
}

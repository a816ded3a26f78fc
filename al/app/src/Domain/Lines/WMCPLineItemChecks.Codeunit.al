namespace BCWebMCP;

using Microsoft.Inventory.Item;

/// <summary>Refuses an item, variant or unit that a line of this kind of document cannot take.</summary>
codeunit 77602 "WMCP Line Item Checks"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Kind: Codeunit "WMCP Document Layout";
        FieldIndex: Codeunit "WMCP Field Index";
        Lookup: Codeunit "WMCP Lookup";
        BlockedReturnMsg: Label 'Warning: item %1 is blocked for everything but returns.', Comment = '%1 = item number';

    procedure Start(NewCall: Codeunit "WMCP Call"; NewKind: Codeunit "WMCP Document Layout")
    begin
        Call := NewCall;
        Kind := NewKind;
    end;

    procedure CheckLine(var Line: RecordRef; Values: Codeunit "WMCP Arguments"; Warnings: List of [Text])
    var
        Item: Record Item;
        VariantCode: Code[10];
        ItemNo: Code[20];
        Quantity: Decimal;
    begin
        ItemNo := FieldIndex.Named(Line, 'No.').Value();
        Quantity := FieldIndex.Named(Line, 'Quantity').Value();
        VariantCode := FieldIndex.Named(Line, 'Variant Code').Value();
        Lookup.GetItem(Call, ItemNo, Item);
        if Values.Has('unit') then
            Lookup.RequireUnit(Call, Item, Values.GetCode('unit'));
        if Values.Has('variantCode') then
            VariantCode := Values.GetCode('variantCode');
        // A line of an item that has since been blocked can still be cut down.
        if not (Values.Has('variantCode') or (Values.GetDecimal('quantity', Quantity) > Quantity)) then
            exit;
        RequireUnblocked(Item, VariantCode, Warnings);
        if (VariantCode = '') and Item.IsVariantMandatory() then
            Lookup.FailWithoutVariant(Call, Item."No.");
    end;

    procedure RequireUnblocked(Item: Record Item; VariantCode: Code[10]; Warnings: List of [Text])
    var
        ItemVariant: Record "Item Variant";
        BlockedForSide: Boolean;
    begin
        Lookup.GetVariant(Call, Item."No.", VariantCode, ItemVariant);
        if Kind.IsSales() then
            BlockedForSide := Item."Sales Blocked" or ItemVariant."Sales Blocked"
        else
            BlockedForSide := Item."Purchasing Blocked" or ItemVariant."Purchasing Blocked";
        if Item.Blocked or ItemVariant.Blocked or (BlockedForSide and (not Kind.IsReturn())) then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, DelChr('Item ' + Item."No." + ' ' + VariantCode, '>', ' ') + ' is blocked for ' + Kind.BySide('sales.', 'purchasing.'),
                'Tell the person. Do not choose another item unasked.');
        if BlockedForSide and (not Warnings.Contains(StrSubstNo(BlockedReturnMsg, Item."No."))) then
            Warnings.Add(StrSubstNo(BlockedReturnMsg, Item."No."));
    end;
}

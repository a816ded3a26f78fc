namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Item.Catalog;
using Microsoft.Inventory.Location;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Warehouse.ADCS;

/// <summary>Finds items by the other codes that they go by: references, bar codes and vendors' item numbers.</summary>
codeunit 77606 "WMCP Item Aliases"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";

    /// <summary>Only by a whole code: part of one is another article.</summary>
    procedure FindItems(Call: Codeunit "WMCP Call"; Search: Interface "WMCP Search")
    var
        Item: Record Item;
        ItemIdentifier: Record "Item Identifier";
        ItemVendor: Record "Item Vendor";
        StockkeepingUnit: Record "Stockkeeping Unit";
    begin
        FindByReference(Call, Search);
        FindByCode(Search, 'gtin', Item, Item.FieldNo(GTIN), Item.FieldNo("No."));
        FindByCode(Search, 'identifier', ItemIdentifier, ItemIdentifier.FieldNo(Code), ItemIdentifier.FieldNo("Item No."));
        FindByCode(Search, 'vendorItemNo', Item, Item.FieldNo("Vendor Item No."), Item.FieldNo("No."));
        FindByCode(Search, 'vendorItemNo', StockkeepingUnit, StockkeepingUnit.FieldNo("Vendor Item No."), StockkeepingUnit.FieldNo("Item No."));
        if Call.MayReach(Database::Vendor) then
            FindByCode(Search, 'vendorItemNo', ItemVendor, ItemVendor.FieldNo("Vendor Item No."), ItemVendor.FieldNo("Item No."));
    end;

    local procedure FindByReference(Call: Codeunit "WMCP Call"; Search: Interface "WMCP Search")
    var
        Reference: Record "Item Reference";
        Details: JsonObject;
        Counts: Boolean;
    begin
        if (StrLen(Search.Sought()) > MaxStrLen(Reference."Reference No.")) or (not Search.CanSearch(Database::"Item Reference")) then
            exit;
        Reference.SecurityFiltering(SecurityFilter::Filtered);
        Reference.SetCurrentKey("Reference No.");
        Reference.SetFilter("Reference No.", CodeFilter(Search));
        Reference.SetRange("Starting Date", 0D, WorkDate());
        Reference.SetFilter("Ending Date", '%1|>=%2', 0D, WorkDate());
        if Reference.FindSet() then
            repeat
                if not Search.Affords('itemReference') then
                    exit;
                Clear(Details);
                Counts := IsSameCode(Search, Reference."Reference No.", Reference."Reference Type" = Reference."Reference Type"::"Bar Code");
                if Reference."Reference Type" = Reference."Reference Type"::Customer then begin
                    Counts := Counts and Call.MayReach(Database::Customer);
                    Json.AddIfFilled(Details, 'customerNo', Reference."Reference Type No.");
                end;
                if Reference."Reference Type" = Reference."Reference Type"::Vendor then begin
                    Counts := Counts and Call.MayReach(Database::Vendor);
                    Json.AddIfFilled(Details, 'vendorNo', Reference."Reference Type No.");
                end;
                Json.AddIfFilled(Details, 'variantCode', Reference."Variant Code");
                Json.AddIfFilled(Details, 'unit', Reference."Unit of Measure");
                if Counts then
                    Search.Add(Reference."Item No.", 'itemReference', Reference."Reference No.", Details);
            until Reference.Next() = 0;
    end;

    local procedure FindByCode(Search: Interface "WMCP Search"; Alias: Text; Sample: Variant; CodeFieldNo: Integer; ItemFieldNo: Integer)
    var
        Projection: Codeunit "WMCP Projection";
        Rows: RecordRef;
        CodeField: FieldRef;
        ItemNo: Code[20];
        IsBarCode: Boolean;
    begin
        Rows.GetTable(Sample);
        CodeField := Rows.Field(CodeFieldNo);
        if (StrLen(Search.Sought()) > CodeField.Length()) or (not Search.CanSearch(Rows.Number())) then
            exit;
        Rows.SecurityFiltering(SecurityFilter::Filtered);
        IsBarCode := CodeField.Type() = FieldType::Code;
        if IsBarCode then
            CodeField.SetFilter(CodeFilter(Search))
        else
            CodeField.SetFilter('@' + Search.Pattern(Search.Sought()));
        if Rows.FindSet() then
            repeat
                if not Search.Affords(Alias) then
                    exit;
                Projection.Start(Rows);
                if not IsBarCode then
                    Projection.Add('vendorNo', 'Vendor No.');
                Projection.Add('variantCode', 'Variant Code');
                Projection.Add('unit', 'Unit of Measure Code');
                ItemNo := Rows.Field(ItemFieldNo).Value();
                if IsSameCode(Search, Format(CodeField.Value()), IsBarCode) then
                    Search.Add(ItemNo, Alias, Format(CodeField.Value()), Projection.Finish());
            until Rows.Next() = 0;
    end;

    /// <summary>The code, and if it could be a GTIN, also with each number of leading zeros.</summary>
    local procedure CodeFilter(Search: Interface "WMCP Search") Result: Text
    var
        Digits: Text;
    begin
        Result := UpperCase(Search.Pattern(Search.Sought()));
        if not CouldBeGtin(Result) then
            exit;
        Digits := DelChr(Result, '<', '0');
        while StrLen(Digits) <= 14 do begin
            if StrLen(Digits) >= 8 then
                Result += '|' + Digits;
            Digits := '0' + Digits;
        end;
    end;

    local procedure IsSameCode(Search: Interface "WMCP Search"; Stored: Text; IsBarCode: Boolean): Boolean
    begin
        if IsBarCode and CouldBeGtin(Search.Sought()) then
            exit(DelChr(Stored, '<', '0') = DelChr(Search.Sought(), '<', '0'));
        exit(LowerCase(Stored) = LowerCase(Search.Sought()));
    end;

    local procedure CouldBeGtin(Content: Text): Boolean
    begin
        exit((StrLen(Content) in [8 .. 14]) and (DelChr(Content, '=', '0123456789') = ''));
    end;
}

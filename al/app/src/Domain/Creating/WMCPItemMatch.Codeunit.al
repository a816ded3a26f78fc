namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Item.Catalog;

/// <summary>Finds the one item that a party's reference or a GTIN means. Business Central would take the first of several.</summary>
codeunit 77276 "WMCP Item Match"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Values: Codeunit "WMCP Arguments";
        Day: Date;

    /// <summary>Match gives the item, and the variant and unit if it sets them. For an item's own GTIN it has no Reference No.</summary>
    procedure Find(NewCall: Codeunit "WMCP Call"; Document: Codeunit "WMCP Working Document"; NewValues: Codeunit "WMCP Arguments"; var Match: Record "Item Reference")
    var
        Kind: Codeunit "WMCP Document Layout";
        FieldIndex: Codeunit "WMCP Field Index";
        Header: RecordRef;
        PartyNo: Code[20];
    begin
        Call := NewCall;
        Values := NewValues;
        Call.RequireReach(Database::Item);
        Kind := Document.GetKind();
        Document.GetHeader(Header);
        Day := FieldIndex.Named(Header, 'Document Date').Value();
        PartyNo := FieldIndex.Named(Header, Kind.BySide('Sell-to Customer No.', 'Buy-from Vendor No.')).Value();
        if Values.Has('gtin') then
            FindByGtin(Match)
        else
            if Kind.IsSales() then
                FindByReference(Match, Match."Reference Type"::Customer, PartyNo)
            else
                FindByReference(Match, Match."Reference Type"::Vendor, PartyNo);
    end;

    local procedure FindByReference(var Match: Record "Item Reference"; PartyType: Enum "Item Reference Type"; PartyNo: Code[20])
    begin
        SelectReferences(Match, Values.GetText('itemReference'));
        Match.SetRange("Reference Type", PartyType);
        Match.SetRange("Reference Type No.", PartyNo);
        if Match.IsEmpty() then begin
            Match.SetFilter("Reference Type", '%1|%2', Match."Reference Type"::" ", Match."Reference Type"::"Bar Code");
            Match.SetRange("Reference Type No.");
        end;
        TakeOnly(Match, 'the reference ' + Values.GetText('itemReference') + ' for ' + PartyNo);
    end;

    local procedure FindByGtin(var Match: Record "Item Reference")
    var
        Item: Record Item;
        Gtin: Code[14];
    begin
        Gtin := CopyStr(Values.GetText('gtin'), 1, MaxStrLen(Gtin));
        SelectReferences(Match, Gtin);
        Match.SetRange("Reference Type", Match."Reference Type"::"Bar Code");
        Item.SecurityFiltering(SecurityFilter::Filtered);
        Item.SetRange(GTIN, Gtin);
        if Item.FindFirst() then begin
            Match.SetFilter("Item No.", '<>%1', Item."No.");
            if (Item.Count() > 1) or (not Match.IsEmpty()) then
                Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'More than one item has the GTIN ' + Gtin + '.', 'Ask the person which item is meant, and pass its itemNo.');
            Match.SetRange("Item No.");
        end;
        if (Item."No." = '') or (not Match.IsEmpty()) then begin
            TakeOnly(Match, 'the GTIN ' + Gtin);
            exit;
        end;
        Clear(Match);
        Match."Item No." := Item."No.";
        // An item's own GTIN is that of one base unit, and not of the box in which it is traded.
        if not Values.Has('unit') then
            Match."Unit of Measure" := Item."Base Unit of Measure";
    end;

    local procedure SelectReferences(var Match: Record "Item Reference"; Given: Text)
    var
        ReferenceNo: Code[50];
    begin
        ReferenceNo := CopyStr(Given, 1, MaxStrLen(ReferenceNo));
        if ReferenceNo = '' then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'A line has an empty itemReference or gtin.', 'Pass the whole number, or name the item by itemNo.');
        Call.RequireRead(Database::"Item Reference");
        Match.SecurityFiltering(SecurityFilter::Filtered);
        Match.SetRange("Reference No.", ReferenceNo);
        Match.SetFilter("Starting Date", '<=%1', Day);
        Match.SetFilter("Ending Date", '>=%1|%2', Day, 0D);
    end;

    local procedure TakeOnly(var Match: Record "Item Reference"; Sought: Text)
    var
        Display: Codeunit "WMCP Display";
        Meanings: List of [Text];
    begin
        Meanings := MeaningsOf(Match);
        if Meanings.Count() = 0 then
            Call.Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'No item has ' + Sought + ' on the document''s date.',
                'It must be exact. Look the item up with bc_find_records, and ask the person if it is not certain.');
        if Values.Has('unit') then
            Match.SetFilter("Unit of Measure", '%1|%2', '', Values.GetCode('unit'));
        if Values.Has('variantCode') then
            Match.SetFilter("Variant Code", '%1|%2', '', Values.GetCode('variantCode'));
        if MeaningsOf(Match).Count() <> 1 then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'With the line''s unit and variant, no one item has ' + Sought + '. It stands for: ' + Display.Join(Meanings, '; ') + '.',
                'Ask the person which is meant, and pass its itemNo, variantCode and unit.');
        Match.FindFirst();
    end;

    local procedure MeaningsOf(var Match: Record "Item Reference") Meanings: List of [Text]
    var
        Meaning: Text;
    begin
        if Match.FindSet() then
            repeat
                Meaning := 'item ' + Match."Item No.";
                if Match."Variant Code" <> '' then
                    Meaning += ', variant ' + Match."Variant Code";
                if Match."Unit of Measure" <> '' then
                    Meaning += ', unit ' + Match."Unit of Measure";
                if not Meanings.Contains(Meaning) then
                    Meanings.Add(Meaning);
            until Match.Next() = 0;
    end;
}

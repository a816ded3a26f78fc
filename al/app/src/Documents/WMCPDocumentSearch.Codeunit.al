namespace BCWebMCP;

using Microsoft.Sales.Document;

/// <summary>Finds the documents of a party or an item, highest number first, reading no further than one page needs.</summary>
codeunit 77214 "WMCP Document Search"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        FieldIndex: Codeunit "WMCP Field Index";

    /// <summary>
    /// RoleFields are the header fields in which the party may stand, and each is read along its own key.
    /// Unless Below is blank, only documents with a lower number are found.
    /// </summary>
    procedure OfParty(Kind: Codeunit "WMCP Document Layout"; PartyNo: Code[20]; RoleFields: List of [Text]; Below: Code[20]; Wanted: Integer) Numbers: List of [Code[20]]
    var
        Merged: RecordRef;
        RoleField: Text;
    begin
        // A temporary table merges the roles in the database's own order of numbers, which AL's comparison may not match.
        Merged.Open(Kind.HeaderTableNo(), true);
        foreach RoleField in RoleFields do
            CollectRole(Kind, PartyNo, RoleField, Below, Wanted, Merged);
        if Merged.Find('+') then
            repeat
                Numbers.Add(Kind.NumberOf(Merged));
            until (Numbers.Count() = Wanted) or (Merged.Next(-1) = 0);
    end;

    procedure OfItem(Kind: Codeunit "WMCP Document Layout"; ItemNo: Code[20]; Below: Code[20]; Wanted: Integer) Numbers: List of [Code[20]]
    var
        Header: RecordRef;
        Line: RecordRef;
        DocumentNo: Code[20];
    begin
        Kind.OpenLines(Line);
        FilterByItem(Line, ItemNo);
        DocumentNo := Below;
        while Numbers.Count() < Wanted do begin
            FieldIndex.Named(Line, 'Line No.').Value(-2147483647);
            if not FindBelow(Line, 'Document No.', DocumentNo) then
                exit;
            DocumentNo := FieldIndex.Named(Line, 'Document No.').Value();
            // Lines with no number are leftovers, and sort first.
            if DocumentNo = '' then
                exit;
            if Kind.FindHeader(Header, DocumentNo) then
                Numbers.Add(DocumentNo);
        end;
    end;

    procedure FilterByItem(var Line: RecordRef; ItemNo: Code[20])
    var
        LineType: Enum "Sales Line Type";
    begin
        // Purchase lines number their types in the same way.
        LineType := LineType::Item;
        FieldIndex.Named(Line, 'Type').SetRange(LineType.AsInteger());
        FieldIndex.Named(Line, 'No.').SetRange(ItemNo);
    end;

    local procedure CollectRole(Kind: Codeunit "WMCP Document Layout"; PartyNo: Code[20]; RoleField: Text; Below: Code[20]; Wanted: Integer; var Merged: RecordRef)
    var
        Header: RecordRef;
        Taken: Integer;
        More: Boolean;
    begin
        Kind.OpenHeaders(Header);
        FieldIndex.Named(Header, RoleField).SetRange(PartyNo);
        More := FindBelow(Header, 'No.', Below);
        while More do begin
            FieldIndex.Named(Merged, 'No.').Value(Kind.NumberOf(Header));
#pragma warning disable AA0181 // One Find only tests for a row, and the Find before Next is in FindBelow.
            if not Merged.Find('=') then
                Merged.Insert(false);
            Taken += 1;
            More := Taken < Wanted;
            if More then
                More := Header.Next(-1) <> 0;
#pragma warning restore AA0181
        end;
    end;

    // Find from a position, and not a filter: a number may hold filter characters.
    local procedure FindBelow(var RecRef: RecordRef; NumberField: Text; Below: Code[20]): Boolean
    begin
#pragma warning disable AA0181 // The caller goes on with Next.
        if Below = '' then
            exit(RecRef.Find('+'));
        FieldIndex.Named(RecRef, NumberField).Value(Below);
        exit(RecRef.Find('<'));
#pragma warning restore AA0181
    end;
}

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
    /// RoleFields are the one or two header fields in which the party may stand, and each is read along its own key.
    /// Unless Below is blank, only documents with a lower number are found.
    /// </summary>
    procedure OfParty(Kind: Codeunit "WMCP Document Layout"; PartyNo: Code[20]; RoleFields: List of [Text]; Below: Code[20]; Wanted: Integer) Numbers: List of [Code[20]]
    var
        FirstRole: RecordRef;
        SecondRole: RecordRef;
        DocumentNo: Code[20];
    begin
        OpenRole(Kind, PartyNo, RoleFields.Get(1), FirstRole);
        Numbers := HighestOf(Kind, FirstRole, Below, Wanted);
        if RoleFields.Count() = 1 then
            exit;
        OpenRole(Kind, PartyNo, RoleFields.Get(2), SecondRole);
        foreach DocumentNo in HighestOf(Kind, SecondRole, Below, Wanted) do
            if not Numbers.Contains(DocumentNo) then
                Merge(Kind, FirstRole, DocumentNo, Numbers);
        while Numbers.Count() > Wanted do
            Numbers.RemoveAt(Numbers.Count());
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

    local procedure OpenRole(Kind: Codeunit "WMCP Document Layout"; PartyNo: Code[20]; RoleField: Text; var Header: RecordRef)
    begin
        Kind.OpenHeaders(Header);
        FieldIndex.Named(Header, RoleField).SetRange(PartyNo);
    end;

    local procedure HighestOf(Kind: Codeunit "WMCP Document Layout"; var Header: RecordRef; Below: Code[20]; Wanted: Integer) Numbers: List of [Code[20]]
    var
        More: Boolean;
    begin
        More := FindBelow(Header, 'No.', Below);
        while More do begin
            Numbers.Add(Kind.NumberOf(Header));
            More := Numbers.Count() < Wanted;
#pragma warning disable AA0181 // The Find before Next is in FindBelow.
            if More then
                More := Header.Next(-1) <> 0;
#pragma warning restore AA0181
        end;
    end;

    // Only the database knows its order of numbers: AL's comparison has another, and a temporary table may. So it is asked
    // which of the first role's documents comes next, and the number goes before that one.
    local procedure Merge(Kind: Codeunit "WMCP Document Layout"; var FirstRole: RecordRef; DocumentNo: Code[20]; var Numbers: List of [Code[20]])
    var
        Place: Integer;
    begin
        // A blank number is the lowest, though to FindBelow it means the top.
        if DocumentNo <> '' then
            if FindBelow(FirstRole, 'No.', DocumentNo) then
                Place := Numbers.IndexOf(Kind.NumberOf(FirstRole));
        if Place = 0 then
            Numbers.Add(DocumentNo)
        else
            Numbers.Insert(Place, DocumentNo);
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

namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

codeunit 77215 "WMCP Get Documents" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        FieldIndex: Codeunit "WMCP Field Index";
        Kind: Codeunit "WMCP Document Layout";
        Reader: Codeunit "WMCP Document Reader";
        Search: Codeunit "WMCP Document Search";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Kinds: List of [Text];
    begin
        Definition.Declare('bc_get_documents', 'List documents',
            'Lists the documents of one kind, highest number first, for the open customer, vendor or item, or for the sell-to or buy-from party of the open document. A party matches in either role, an item through its lines. Totals are for the whole document, in its currency.');
        Definition.MarkAsRead();
        Kinds := Kind.KindsFor(Definition.PageTableNo());
        if Kinds.Count() = 0 then
            exit;
        Definition.OfferOn(Definition.PageTableNo());
        Parameters.AddChoice('documentKind', 'The kind of document to list.', Kinds);
        Parameters.Require('documentKind');
        if Definition.PageTableNo() <> Database::Item then begin
            Kind.LoadByName(Kinds.Get(1));
            Parameters.AddChoice('role', 'Only documents on which the party has this role.', RoleNames());
        end;
        Parameters.AddPaging();
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Gaps: Codeunit "WMCP Gaps";
        Pager: Codeunit "WMCP Pager";
        Header: RecordRef;
        Numbers: List of [Code[20]];
        SubjectNo: Code[20];
        Below: Code[20];
        DocumentNo: Code[20];
    begin
        Reader.Qualify(Call);
        Kind.LoadByName(Arguments.GetText('documentKind'));
        Call.RequireReach(Kind.HeaderTableNo());
        SubjectNo := SubjectOf(Call);
        Below := CopyStr(Pager.Start(Call, Arguments, "WMCP Limit"::Documents), 1, MaxStrLen(Below));
        // One more than fits tells whether the list goes on.
        if Call.TableNo() = Database::Item then begin
            Call.RequireRead(Kind.LineTableNo());
            Data.Add('itemNo', Format(SubjectNo));
            Numbers := Search.OfItem(Kind, SubjectNo, Below, Pager.GetPageSize() + 1);
        end else begin
            Data.Add(Kind.BySide('customerNo', 'vendorNo'), Format(SubjectNo));
            Numbers := Search.OfParty(Kind, SubjectNo, RoleFields(Arguments.GetText('role')), Below, Pager.GetPageSize() + 1);
        end;

        foreach DocumentNo in Numbers do
            if not Pager.IsFull() then
                if Kind.FindHeader(Header, DocumentNo) then
                    Pager.Add(RowOf(Header, SubjectNo, Call.TableNo() = Database::Item), DocumentNo);
        Pager.Finish(Data, 'documents');
        if Kind.CentreNote() <> '' then
            Gaps.NoteIncomplete('documents', Kind.CentreNote());
        Gaps.AddTo(Data);
    end;

    local procedure SubjectOf(Call: Codeunit "WMCP Call") SubjectNo: Code[20]
    var
        RecRef: RecordRef;
    begin
        Call.GetRecord(RecRef);
        if RecRef.Number() in [Database::Customer, Database::Vendor, Database::Item] then
            SubjectNo := FieldIndex.Named(RecRef, 'No.').Value()
        else
            SubjectNo := FieldIndex.Named(RecRef, RoleFields('').Get(1)).Value();
        if SubjectNo = '' then
            Call.Fail("WMCP Error Code"::NO_CURRENT_RECORD, 'The open document has no customer or vendor yet.', 'Ask the person to choose one.');
    end;

    local procedure RowOf(var Header: RecordRef; SubjectNo: Code[20]; ForItem: Boolean) Row: JsonObject
    var
        Roles: JsonArray;
        Role: Text;
        PartyNo: Code[20];
    begin
        Row := Reader.Summary(Kind, Header);
        if ForItem then begin
            AddItemLines(Header, SubjectNo, Row);
            exit;
        end;
        foreach Role in RoleNames() do begin
            PartyNo := FieldIndex.Named(Header, RoleFields(Role).Get(1)).Value();
            if PartyNo = SubjectNo then
                Roles.Add(Role);
        end;
        Row.Add('roles', Roles);
    end;

    local procedure AddItemLines(var Header: RecordRef; ItemNo: Code[20]; var Row: JsonObject)
    var
        Line: RecordRef;
        Lines: JsonArray;
        More: Boolean;
    begin
        Kind.OpenLinesOf(Line, Header);
        Search.FilterByItem(Line, ItemNo);
        More := Line.Find('-');
        // bc_get_document has the rest.
        while More and (Lines.Count() < 5) do begin
            Lines.Add(Reader.LineRow(Kind, Header, Line));
            More := Line.Next() <> 0;
        end;
        Row.Add('matchingLines', Lines);
        if More then
            Row.Add('hasMoreMatchingLines', true);
    end;

    local procedure RoleNames() Names: List of [Text]
    begin
        Names.Add(Kind.BySide('sellTo', 'buyFrom'));
        Names.Add(Kind.BySide('billTo', 'payTo'));
    end;

    /// <summary>The header field of a role, or of both for ''.</summary>
    local procedure RoleFields(Role: Text) Names: List of [Text]
    begin
        if Role in ['', 'sellTo', 'buyFrom'] then
            Names.Add(Kind.BySide('Sell-to Customer No.', 'Buy-from Vendor No.'));
        if Role in ['', 'billTo', 'payTo'] then
            Names.Add(Kind.BySide('Bill-to Customer No.', 'Pay-to Vendor No.'));
    end;
}

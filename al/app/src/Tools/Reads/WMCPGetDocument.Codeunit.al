namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

codeunit 77216 "WMCP Get Document" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Kind: Codeunit "WMCP Document Layout";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Kinds: List of [Text];
    begin
        Definition.Declare('bc_get_document', 'Read a document',
            'Returns one document with its lines: ordered, shipped, invoiced and outstanding quantities, prices and totals, and for a posted invoice what remains to be paid (closed can also mean credited). On a document''s page, no arguments means the open document.');
        Definition.MarkAsRead();
        Kinds := Kind.KindsFor(Definition.PageTableNo());
        if Kinds.Count() = 0 then
            exit;
        Definition.OfferOn(Definition.PageTableNo());
        Parameters.AddChoice('documentKind', 'The kind of document.', Kinds);
        Parameters.AddText('no', 'The document''s exact number.', 20);
        if Definition.PageTableNo() in [Database::Customer, Database::Vendor, Database::Item] then begin
            Parameters.Require('documentKind');
            Parameters.Require('no');
        end;
        Parameters.AddPaging();
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        FieldIndex: Codeunit "WMCP Field Index";
        Pager: Codeunit "WMCP Pager";
        PartnerFields: Codeunit "WMCP Partner Fields";
        Reader: Codeunit "WMCP Document Reader";
        Header: RecordRef;
        Line: RecordRef;
        Position: Text;
        LineNo: Integer;
        More: Boolean;
    begin
        Reader.Qualify(Call);
        FindDocument(Call, Arguments, Header);
        Call.RequireRead(Kind.LineTableNo());
        Position := Pager.Start(Call, Arguments, "WMCP Limit"::"Document Lines");
        Data := Reader.Details(Kind, Header);
        PartnerFields.AddTo(Data, Call, Header);

        Kind.OpenLinesOf(Line, Header);
        if Position <> '' then begin
            Evaluate(LineNo, Position, 9);
            FieldIndex.Named(Line, 'Line No.').SetFilter('>%1', LineNo);
        end;
        More := Line.Find('-');
        while More do begin
            if Pager.IsFull() then
                break;
            LineNo := FieldIndex.Named(Line, 'Line No.').Value();
            Pager.Add(Reader.LineRow(Kind, Header, Line), Format(LineNo, 0, 9));
            More := Line.Next() <> 0;
        end;
        Pager.Finish(Data, 'lines');
    end;

    local procedure FindDocument(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Header: RecordRef)
    var
        OpenKind: Text;
    begin
        Call.GetRecord(Header);
        if Kind.LoadFor(Header) then
            OpenKind := Kind.KindName();
        if Arguments.Has('documentKind') then
            Kind.LoadByName(Arguments.GetText('documentKind'));
        if ((OpenKind = '') and (not Arguments.Has('documentKind'))) or ((Kind.KindName() <> OpenKind) and (not Arguments.Has('no'))) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Any document but the open one needs both documentKind and no.',
                'List the documents of that kind with bc_get_documents.');
        if Arguments.Has('no') then
            Kind.RequireHeader(Header, Arguments.GetNo('no'), Call);
    end;
}

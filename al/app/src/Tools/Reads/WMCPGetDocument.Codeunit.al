namespace BCWebMCP;

codeunit 77216 "WMCP Get Document" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Owner: Codeunit "WMCP Document Owner";
        DocumentKind: Enum "WMCP Document Kind";
    begin
        Definition.Declare('bc_get_document', 'Read a document',
            'Returns one document with its lines: ordered, shipped, invoiced and outstanding quantities, prices and totals, and for a posted invoice what remains to be paid (closed can also mean credited).');
        Definition.MarkAsRead();
        Owner.OfferOnOwners(Definition);
        Definition.OfferForNamedRecords('documentKind+no');
        Parameters.AddChoice('documentKind', '', DocumentKind.Names());
        Parameters.AddText('no', 'Default: the open document.', 20);
        Parameters.AddPaging();
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        FieldIndex: Codeunit "WMCP Field Index";
        Kind: Codeunit "WMCP Document Layout";
        LineReader: Codeunit "WMCP Line Reader";
        NamedDocument: Codeunit "WMCP Named Document";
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
        NamedDocument.Load(Call, Arguments, Kind, Header);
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
            Pager.Add(LineReader.LineRow(Kind, Header, Line), Format(LineNo, 0, 9));
            More := Line.Next() <> 0;
        end;
        Pager.Finish(Data, 'lines');
    end;
}

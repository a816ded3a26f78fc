namespace BCWebMCP;

/// <summary>Finds the document that the arguments documentKind and no name, or else the open one.</summary>
codeunit 77218 "WMCP Named Document"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    /// <summary>Also loads Kind. A confined agent may read the open document, and those that are listed for the open record.</summary>
    procedure Load(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Kind: Codeunit "WMCP Document Layout"; var Header: RecordRef)
    begin
        if ChoosesOpenOne(Call, Arguments, Kind, Header) then
            exit;
        if Call.IsConfined() then
            ReadBesideOpenRecord(Call, Kind, Arguments.GetNo('no'), Header)
        else
            AimAtNumber(Call, Kind, Arguments.GetNo('no'), Header);
    end;

    /// <summary>As Load, but a confined agent may name only the open document.</summary>
    procedure Aim(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Header: RecordRef)
    var
        Kind: Codeunit "WMCP Document Layout";
    begin
        if not ChoosesOpenOne(Call, Arguments, Kind, Header) then
            AimAtNumber(Call, Kind, Arguments.GetNo('no'), Header);
    end;

    // A number without a kind has the open document's kind.
    local procedure ChoosesOpenOne(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Kind: Codeunit "WMCP Document Layout"; var Header: RecordRef): Boolean
    begin
        if Arguments.Has('documentKind') and Arguments.Has('no') then begin
            Kind.LoadByName(Arguments.GetText('documentKind'));
            exit(false);
        end;
        if Call.TableNo() <> 0 then begin
            Call.GetRecord(Header);
            if Kind.LoadFor(Header) then
                if Arguments.GetText('documentKind') in ['', Kind.KindName()] then
                    exit(not Arguments.Has('no'));
        end;
        Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Any document but the open one needs both documentKind and no.',
            'List the documents of that kind with bc_get_documents.');
    end;

    local procedure AimAtNumber(Call: Codeunit "WMCP Call"; Kind: Codeunit "WMCP Document Layout"; DocumentNo: Code[20]; var Header: RecordRef)
    begin
        Call.NoteNoRecord();
        Call.RequireReach(Kind.HeaderTableNo());
        if not Kind.FindHeader(Header, DocumentNo) then begin
            // A confined agent is not told which numbers exist.
            Call.RequireWholeCompany();
            Kind.FailAsMissing(DocumentNo, Call);
        end;
        Call.AimAt(Header);
    end;

    // The context stays with the open record, which is the only one whose token a confined agent can use.
    local procedure ReadBesideOpenRecord(Call: Codeunit "WMCP Call"; Kind: Codeunit "WMCP Document Layout"; DocumentNo: Code[20]; var Header: RecordRef)
    var
        Owner: Codeunit "WMCP Document Owner";
        OpenRecord: RecordRef;
    begin
        Call.AimAtOpenRecord();
        Call.GetRecord(OpenRecord);
        Owner.Take(OpenRecord);
        Call.NoteNoRecord();
        Call.RequireReach(Kind.HeaderTableNo());
        Call.RequireRead(Kind.LineTableNo());
        if not Kind.FindHeader(Header, DocumentNo) then
            Call.RequireWholeCompany();
        if Header.RecordId() <> OpenRecord.RecordId() then
            if not Owner.Owns(Kind, Header) then
                Call.RequireWholeCompany();
        Call.NoteRecord(Header);
    end;
}

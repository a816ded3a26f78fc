namespace BCWebMCP;

codeunit 77215 "WMCP Get Documents" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Owner: Codeunit "WMCP Document Owner";
        Progress: Codeunit "WMCP Document Progress";
        RecordTypes: Codeunit "WMCP Record Types";
        DocumentKind: Enum "WMCP Document Kind";
    begin
        Definition.Declare('bc_get_documents', 'List documents',
            'Lists documents of one kind, highest number first, for the company, a customer, vendor or item, or the open document''s party. Totals are for whole documents.');
        Definition.MarkAsRead();
        Parameters.AddChoice('documentKind', '', DocumentKind.Names());
        Parameters.Require('documentKind');
        RecordTypes.OfferRead(Definition, Parameters, Choices('customer,vendor,item'));
        Owner.OfferOnOwners(Definition);
        Definition.OfferForNamedRecords('recordType+no,scope=company');
        Parameters.AddChoice('scope', '', Choices('company'));
        Parameters.AddChoice('role', '', Choices('sellTo,billTo,buyFrom,payTo'));
        Parameters.AddChoice('status', '', Progress.StatusNames());
        Parameters.AddBoolean('lateOnly', 'Orders late to ship or arrive.');
        Parameters.AddText('externalDocumentNo', 'The customer''s PO number or the vendor''s number.', 35);
        Parameters.AddPaging();
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Kind: Codeunit "WMCP Document Layout";
        Owner: Codeunit "WMCP Document Owner";
        Json: Codeunit "WMCP Json";
        Pager: Codeunit "WMCP Pager";
        Progress: Codeunit "WMCP Document Progress";
        Reader: Codeunit "WMCP Document Reader";
        Search: Codeunit "WMCP Document Search";
        TheirNumber: Codeunit "WMCP Their Number";
        Header: RecordRef;
        Row: JsonObject;
        Position: Text;
        ChoosesByLines: Boolean;
        FoundAny: Boolean;
    begin
        Reader.Qualify(Call);
        Kind.LoadByName(Arguments.GetText('documentKind'));
        ChooseOwner(Call, Arguments, Owner);
        Progress.Choose(Kind, Owner, Arguments.GetText('status'), Arguments.GetBoolean('lateOnly'));
        TheirNumber.Choose(Arguments.GetText('externalDocumentNo'));
        CheckFit(Call, Arguments, Kind, Owner);
        if Arguments.Has('externalDocumentNo') and (not TheirNumber.IsChosen()) then
            Refuse(Call, 'externalDocumentNo is blank.', 'Pass the whole number, or leave the argument out.');
        Call.RequireReach(Kind.HeaderTableNo());
        ChoosesByLines := Owner.IsItem() or Progress.WantsLateOnly();
        if ChoosesByLines then
            Call.RequireRead(Kind.LineTableNo());

        Position := Pager.Start(Call, Arguments, "WMCP Limit"::Documents);
        Search.Choose(Kind, Owner, Progress, TheirNumber);
        // One more than fits tells whether the list goes on.
        if not Search.Start(Position, Pager.GetPageSize() + 1) then
            Refuse(Call, 'The document at which the cursor stood has been deleted.', 'Omit cursor to start again.');
        AddQuestion(Kind, Owner, Progress, Data);
        FoundAny := false;
        while Search.FindNext(Header) do begin
            if Pager.IsFull() then
                break;
            Row := RowOf(Kind, Owner, Progress, TheirNumber, Header);
            Call.AddToken(Row, Header);
            Pager.Add(Row, Kind.NumberOf(Header));
            FoundAny := true;
        end;
        if Search.StopPosition() <> '' then
            Pager.StopAfter(Search.StopPosition());
        Pager.Finish(Data, 'documents');

        if (not FoundAny) and (Position = '') then
            Json.AddIfFilled(Data, 'hint', HintForNoMatch(Call, Arguments, Kind, TheirNumber.IsChosen()));
        AddGaps(Kind, ChoosesByLines, Search.ShortfallNote(), Data);
    end;

    local procedure AddGaps(Kind: Codeunit "WMCP Document Layout"; ChoosesByLines: Boolean; Shortfall: Text; var Data: JsonObject)
    var
        Gaps: Codeunit "WMCP Gaps";
        Visibility: Codeunit "WMCP Visibility";
        IsFiltered: Boolean;
    begin
        if Shortfall <> '' then
            Gaps.NoteIncomplete('documents', Shortfall);
        if Kind.CentreNote() <> '' then
            Gaps.NoteIncomplete('documents', Kind.CentreNote());
        IsFiltered := Visibility.IsFiltered(Kind.HeaderTableNo());
        if ChoosesByLines and (not IsFiltered) then
            IsFiltered := Visibility.IsFiltered(Kind.LineTableNo());
        if IsFiltered then
            Gaps.NoteIncomplete('documents', 'Only what this user may see: a security filter applies to these documents or their lines.');
        Gaps.AddTo(Data);
    end;

    local procedure ChooseOwner(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Owner: Codeunit "WMCP Document Owner")
    var
        RecordTypes: Codeunit "WMCP Record Types";
        RecRef: RecordRef;
    begin
        Owner.KeepRole(Arguments.GetText('role'));
        if Arguments.Has('scope') then begin
            Call.RequireWholeCompany();
            if Arguments.Has('recordType') or Arguments.Has('no') then
                Refuse(Call, 'scope cannot be combined with recordType or no.', 'Pass scope for the whole company, or recordType and no for one record.');
            exit;
        end;
        RecordTypes.Aim(Call, Arguments);
        if Call.TableNo() = 0 then
            Call.Fail("WMCP Error Code"::NO_CURRENT_RECORD, 'The call names no record, and no customer, vendor, item or document is open.',
                'Pass scope "company" for everyone''s documents, or recordType and no for those of one record.');
        Call.GetRecord(RecRef);
        Owner.Take(RecRef);
        if Owner.Number() = '' then
            Call.Fail("WMCP Error Code"::NO_CURRENT_RECORD, 'The open document has no customer or vendor yet.', 'Ask the person to choose one.');
    end;

    local procedure CheckFit(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Kind: Codeunit "WMCP Document Layout"; Owner: Codeunit "WMCP Document Owner")
    begin
        if not Owner.CanHave(Kind) then
            Refuse(Call, Kind.BySide('A vendor', 'A customer') + ' has no documents of the kind ' + Kind.KindName() + '.',
                'Name ' + Kind.BySide('a customer', 'a vendor') + ' or an item with recordType and no, or pass scope "company".');
        if Arguments.Has('role') and (not Owner.AllRoles().Contains(Arguments.GetText('role'))) then
            Refuse(Call, 'The role ' + Arguments.GetText('role') + ' does not apply here.',
                'A customer has the roles sellTo and billTo, and a vendor buyFrom and payTo. Leave role out for an item or the company.');
        if Arguments.Has('status') and Kind.IsPosted() then
            Refuse(Call, 'A posted document has no status.', 'Leave status out. For unpaid invoices, use bc_get_ledger_entries.');
        if Arguments.GetBoolean('lateOnly') and (not Kind.IsOrder()) then
            Refuse(Call, 'lateOnly applies only to salesOrder and purchaseOrder.', 'Choose one of those kinds. For overdue invoices, use bc_get_ledger_entries.');
    end;

    local procedure Refuse(Call: Codeunit "WMCP Call"; Reason: Text; Hint: Text)
    begin
        Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Reason, Hint);
    end;

    local procedure AddQuestion(Kind: Codeunit "WMCP Document Layout"; Owner: Codeunit "WMCP Document Owner"; Progress: Codeunit "WMCP Document Progress"; var Data: JsonObject)
    var
        Json: Codeunit "WMCP Json";
    begin
        case true of
            Owner.IsItem():
                Data.Add('itemNo', Format(Owner.Number()));
            Owner.IsParty():
                Data.Add(Kind.BySide('customerNo', 'vendorNo'), Format(Owner.Number()));
            else
                Data.Add('scope', 'company');
        end;
        if Progress.WantsLateOnly() then
            Json.AddDate(Data, 'asOf', WorkDate());
    end;

    local procedure RowOf(Kind: Codeunit "WMCP Document Layout"; Owner: Codeunit "WMCP Document Owner"; Progress: Codeunit "WMCP Document Progress"; TheirNumber: Codeunit "WMCP Their Number"; var Header: RecordRef) Row: JsonObject
    var
        Json: Codeunit "WMCP Json";
        LineReader: Codeunit "WMCP Line Reader";
        Reader: Codeunit "WMCP Document Reader";
        Line: RecordRef;
    begin
        Row := Reader.Summary(Kind, Header);
        if Owner.IsParty() then
            Row.Add('roles', Json.TextArray(Owner.RolesOn(Header)));
        if TheirNumber.IsChosen() then
            Row.Add('matchedOn', Json.TextArray(TheirNumber.MatchesOn(Header)));
        if Owner.IsItem() then begin
            Kind.OpenLinesOf(Line, Header);
            Owner.FilterLines(Line);
            LineReader.AddMatchingLines(Kind, Header, Line, Row);
        end;
        if Progress.WantsLateOnly() then
            Progress.AddLateness(Header, Row);
    end;

    local procedure HintForNoMatch(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Kind: Codeunit "WMCP Document Layout"; ByTheirNumber: Boolean): Text
    var
        Display: Codeunit "WMCP Display";
        Sentences: List of [Text];
    begin
        if ByTheirNumber then
            Sentences.Add('Only the whole number matches.');
        if not (Arguments.Has('scope') or Call.IsConfined()) then
            Sentences.Add('This is only about one customer, vendor or item. Pass scope "company" to search everyone''s documents.');
        if ByTheirNumber and (not Kind.IsPosted()) then
            Sentences.Add('A document that was posted in full is found under its posted kinds.');
        exit(Display.Join(Sentences, ' '));
    end;

    local procedure Choices(Joined: Text): List of [Text]
    begin
        exit(Joined.Split(','));
    end;
}

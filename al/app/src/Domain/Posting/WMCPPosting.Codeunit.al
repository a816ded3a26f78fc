namespace BCWebMCP;

/// <summary>Previews or posts one document in one mode. The dry run of a posting is its preview.</summary>
codeunit 77251 "WMCP Posting"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Document: Codeunit "WMCP Working Document";
        Kind: Codeunit "WMCP Document Layout";
        Entries: Codeunit "WMCP Posted Entries";
        PostedLines: Codeunit "WMCP Posted Lines";
        Display: Codeunit "WMCP Display";
        FieldIndex: Codeunit "WMCP Field Index";
        Header: RecordRef;
        Side: Interface "WMCP Document Side";
        Mode: Text;
        Ships: Boolean;
        Receives: Boolean;
        Invoices: Boolean;
        PostAndShipLbl: Label 'Post and ship';
        PostAndReceiveLbl: Label 'Post and receive';
        PostAndInvoiceLbl: Label 'Post and invoice';
        PostAndCreditLbl: Label 'Post and credit';
        OtherDateMsg: Label 'Warning: the posting date is %1, and not the work date %2.', Comment = '%1, %2 = dates';
        PostMsg: Label 'Post: %1. This cannot be undone.', Comment = '%1 = what is posted, such as ship, invoice';
        ShipLbl: Label 'ship';
        ReceiveLbl: Label 'receive';
        InvoiceLbl: Label 'invoice';
        EmptyLinesMsg: Label 'Warning: lines that have no quantity: %1', Comment = '%1 = a count';
        JobQueueMsg: Label 'It is posted now, and not through the job queue.';

    procedure DeclareMode(Parameters: Codeunit "WMCP Schema")
    var
        Modes: Text;
    begin
        Modes := 'ship,receive,invoice,shipAndInvoice,receiveAndInvoice';
        Parameters.AddChoice('mode', 'What to post of an order or return order, by its lines'' toShip, toReceive and toInvoice. Default: ship or receive, and invoice.', Modes.Split(','));
    end;

    procedure Load(NewCall: Codeunit "WMCP Call"; NewDocument: Codeunit "WMCP Working Document"; Arguments: Codeunit "WMCP Arguments")
    var
        Questions: Codeunit "WMCP Posting Questions";
    begin
        Call := NewCall;
        Document := NewDocument;
        Kind := Document.GetKind();
        Side := Document.GetSide();
        if Document.TextOf('Document Type') in ['Quote', 'Blanket Order'] then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'A ' + Kind.KindName() + ' cannot be posted.', 'Make an order from it first.');
        ChooseMode(Arguments.GetText('mode'));
        Document.GetHeader(Header);
        FieldIndex.Named(Header, 'Ship').Value(Ships);
        FieldIndex.Named(Header, 'Receive').Value(Receives);
        FieldIndex.Named(Header, 'Invoice').Value(Invoices);
        RefuseQuestion(Side.PostingQuestion(Header));
        RefuseQuestion(Questions.AboutResending(Document));
    end;

    procedure Preview() Data: JsonObject
    var
        Json: Codeunit "WMCP Json";
        Problems: List of [Text];
        Restrictions: List of [Text];
    begin
        Restrictions := FindRestrictions();
        Problems := Perform(true);
        Data := Identity();
        Data.Add('mayPost', (Problems.Count() = 0) and (Restrictions.Count() = 0));
        Data.Add('problems', Json.TextArray(Problems));
        Data.Add('restrictions', Json.TextArray(Restrictions));
        if Problems.Count() = 0 then
            Entries.AddTo(Call, Data);
    end;

    procedure Post() Data: JsonObject
    var
        Remaining: RecordRef;
    begin
        RefuseAny("WMCP Error Code"::BUSINESS_RULE, FindRestrictions());
        Call.NameAction(ActionName());
        // Posting may delete the document.
        Document.CheckCeiling();
        DiscloseDocument();
        Data := Identity();
        RefuseProblems(Perform(Call.IsDryRun()));
        PostedLines.Disclose(Call);
        Entries.Disclose(Call, Document, PostedLines.Moved());
        Entries.AddTo(Call, Data);
        if Call.IsDryRun() then
            exit;
        Entries.NoteDocuments(Call);
        Data.Add('posted', Entries.PostedDocuments());
        Data.Add('documentRemains', Remaining.Get(Header.RecordId()));
        if not Remaining.Get(Header.RecordId()) then
            Entries.OpenLastDocument(Call);
    end;

    local procedure RefuseQuestion(Question: Text)
    begin
        if Question <> '' then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'Business Central would stop to ask ' + Question + '.',
                'The person can preview or post it in Business Central, and answer there.');
    end;

    local procedure ChooseMode(Asked: Text)
    var
        Modes: List of [Text];
        Movement: Text;
    begin
        Movement := 'receive';
        if Kind.IsSales() <> Kind.IsReturn() then
            Movement := 'ship';
        Modes.AddRange(Movement + 'AndInvoice', 'invoice');
        if IsPostedInParts() then
            Modes.Add(Movement);
        if (Asked <> '') and (not Modes.Contains(Asked)) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'A ' + Kind.KindName() + ' has no mode ' + Asked + '.', 'Choose from: ' + Display.Join(Modes, ', ') + '.');
        Mode := Modes.Get(1);
        if (Asked <> '') and IsPostedInParts() then
            Mode := Asked;
        Ships := Mode.StartsWith('ship');
        Receives := Mode.StartsWith('receive');
        Invoices := Mode <> Movement;
    end;

    local procedure IsPostedInParts(): Boolean
    begin
        exit(Document.TextOf('Document Type') in ['Order', 'Return Order']);
    end;

    /// <summary>What the Post action checks, and neither the preview nor the posting codeunit does.</summary>
    local procedure FindRestrictions() Restrictions: List of [Text]
    var
        MustMove: Boolean;
        MustInvoice: Boolean;
    begin
        if Document.BusyReason() <> '' then
            Restrictions.Add(Document.BusyReason());
        if not TryCheckApproval() then
            Restrictions.Add(GetLastErrorText());
        Side.GetPostingPolicy(MustMove, MustInvoice);
        if MustMove and (not MustInvoice) and Invoices then
            Restrictions.Add('This user''s posting policy prohibits invoicing.');
        if MustInvoice and (not Mode.EndsWith('AndInvoice')) then
            Restrictions.Add('This user''s posting policy requires goods and their invoice to be posted together.');
    end;

    [TryFunction]
    local procedure TryCheckApproval()
    begin
        Side.CheckApproval(Header);
    end;

    local procedure Perform(AsPreview: Boolean) Problems: List of [Text]
    var
        Questions: Codeunit "WMCP Posting Questions";
        QuietDialogs: Codeunit "WMCP Quiet Dialogs";
        Watch: Codeunit "WMCP Posting Watch";
    begin
        Watch.Start(Entries, Ships, Receives, Invoices);
        PostedLines.Start(Document);
        BindSubscription(Questions);
        BindSubscription(QuietDialogs);
        BindSubscription(Watch);
        BindSubscription(PostedLines);
        if AsPreview then
            Problems := Side.Preview(Header)
        else
            Side.Post(Header);
        UnbindSubscription(PostedLines);
        UnbindSubscription(Watch);
        UnbindSubscription(QuietDialogs);
        UnbindSubscription(Questions);
    end;

    // The preview keeps an error's text, but not its kind.
    local procedure RefuseProblems(Problems: List of [Text])
    begin
        if Header.WritePermission() then
            RefuseAny("WMCP Error Code"::BUSINESS_RULE, Problems)
        else
            RefuseAny("WMCP Error Code"::PERMISSION_DENIED, Problems);
    end;

    local procedure RefuseAny(ErrorCode: Enum "WMCP Error Code"; Reasons: List of [Text])
    begin
        if Reasons.Count() > 0 then
            Call.Fail(ErrorCode, Display.Join(Reasons, ' '), 'Nothing was posted. Correct what the message names, or tell the person.');
    end;

    local procedure ActionName(): Text
    begin
        if Invoices and Kind.IsReturn() then
            exit(PostAndCreditLbl);
        if Invoices then
            exit(PostAndInvoiceLbl);
        if Ships then
            exit(PostAndShipLbl);
        exit(PostAndReceiveLbl);
    end;

    local procedure DiscloseDocument()
    var
        Steps: List of [Text];
        PostingDate: Date;
    begin
        if Ships then
            Steps.Add(ShipLbl);
        if Receives then
            Steps.Add(ReceiveLbl);
        if Invoices then
            Steps.Add(InvoiceLbl);
        Call.Disclose(StrSubstNo(PostMsg, Display.Join(Steps, ', ')));
        PostingDate := FieldIndex.Named(Header, 'Posting Date').Value();
        if PostingDate = WorkDate() then
            Call.Disclose(Display.Captioned(FieldIndex.Named(Header, 'Posting Date')))
        else
            Call.Disclose(StrSubstNo(OtherDateMsg, PostingDate, WorkDate()));
        if Side.UsesJobQueue() then
            Call.Disclose(JobQueueMsg);
        // The exposure counts the document already.
        Side.WarnOfCredit(Call, Header, 0);
        WarnOfEmptyLines();
    end;

    // In place of the question that the Post action asks about them.
    local procedure WarnOfEmptyLines()
    var
        Line: RecordRef;
    begin
        Document.OpenLines(Line);
        FieldIndex.Named(Line, 'Type').SetFilter('>%1', 0);
        FieldIndex.Named(Line, 'No.').SetFilter('<>%1', '');
        FieldIndex.Named(Line, 'Quantity').SetRange(0);
        if not Line.IsEmpty() then
            Call.Disclose(StrSubstNo(EmptyLinesMsg, Line.Count()));
    end;

    local procedure Identity() Result: JsonObject
    var
        Json: Codeunit "WMCP Json";
    begin
        Result.Add('documentKind', Kind.KindName());
        Result.Add('no', Document.TextOf('No.'));
        Result.Add('mode', Mode);
        Json.AddField(Result, 'postingDate', FieldIndex.Named(Header, 'Posting Date'));
    end;
}

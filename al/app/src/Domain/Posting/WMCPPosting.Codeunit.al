namespace BCWebMCP;

using Microsoft.Foundation.NoSeries;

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
        Plan: Codeunit "WMCP Posting Plan";
        Entries: Codeunit "WMCP Posted Entries";
        PostedLines: Codeunit "WMCP Posted Lines";
        ReopenedOrders: Codeunit "WMCP Reopened Orders";
        Display: Codeunit "WMCP Display";
        FieldIndex: Codeunit "WMCP Field Index";
        Header: RecordRef;
        Side: Interface "WMCP Document Side";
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

    procedure Load(NewCall: Codeunit "WMCP Call"; NewDocument: Codeunit "WMCP Working Document"; Arguments: Codeunit "WMCP Arguments")
    begin
        Call := NewCall;
        Document := NewDocument;
        Kind := Document.GetKind();
        Side := Document.GetSide();
        if Document.TextOf('Document Type') in ['Quote', 'Blanket Order'] then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'A ' + Kind.KindName() + ' cannot be posted.', 'Make an order from it first.');
        Plan.Load(Call, Document, Arguments);
        Document.GetHeader(Header);
        FieldIndex.Named(Header, 'Ship').Value(Plan.Ships());
        FieldIndex.Named(Header, 'Receive').Value(Plan.Receives());
        FieldIndex.Named(Header, 'Invoice').Value(Plan.Invoices());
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
        if Problems.Count() > 0 then
            exit;
        Entries.AddTo(Call, Data);
        ReopenedOrders.AddTo(Call, Data);
    end;

    procedure Post() Data: JsonObject
    var
        Remaining: RecordRef;
        ListsLast: Boolean;
    begin
        RefuseAny("WMCP Error Code"::BUSINESS_RULE, FindRestrictions());
        Call.NameAction(ActionName());
        // Posting may delete the document.
        Document.CheckCeiling();
        DiscloseDocument();
        Data := Identity();
        RefuseProblems(Perform(Call.IsDryRun()));
        Plan.DiscloseHeaderChanges();
        // Every line that the agent chose is listed, and a long list comes last so that the totals stay in view.
        ListsLast := Plan.NamesLines() and PostedLines.IsLong();
        if ListsLast then
            PostedLines.DiscloseTotals(Call, 0)
        else
            PostedLines.Disclose(Call);
        Entries.Disclose(Call, Document, PostedLines.Moved());
        ReopenedOrders.Disclose(Call);
        if ListsLast then
            PostedLines.DiscloseEveryLine(Call);
        Entries.AddTo(Call, Data);
        ReopenedOrders.AddTo(Call, Data);
        if Call.IsDryRun() then
            exit;
        Entries.NoteDocuments(Call);
        Data.Add('posted', Entries.PostedDocuments(Call));
        Data.Add('documentRemains', Remaining.Get(Header.RecordId()));
        if not Remaining.Get(Header.RecordId()) then
            Entries.OpenLastDocument(Call, Document);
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
        if MustMove and (not MustInvoice) and Plan.Invoices() then
            Restrictions.Add('This user''s posting policy prohibits invoicing.');
        if MustInvoice and (not Plan.GetMode().EndsWith('AndInvoice')) then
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
        if not AsPreview then
            Plan.Apply(Header);
        Watch.Start(Entries, Plan.Ships(), Plan.Receives(), Plan.Invoices());
        PostedLines.Start(Document);
        ReopenedOrders.Start(Call, Document, AsPreview);
        BindSubscription(Plan);
        BindSubscription(Questions);
        BindSubscription(QuietDialogs);
        BindSubscription(Watch);
        BindSubscription(PostedLines);
        if Kind.IsReturn() then
            BindSubscription(ReopenedOrders);
        if AsPreview then
            Problems := Side.Preview(Header)
        else
            Side.Post(Header);
        if Kind.IsReturn() then
            UnbindSubscription(ReopenedOrders);
        UnbindSubscription(PostedLines);
        UnbindSubscription(Watch);
        UnbindSubscription(QuietDialogs);
        UnbindSubscription(Questions);
        UnbindSubscription(Plan);
        // Outside the preview, the same error comes with its code and hint.
        if Plan.HasFailed() then
            Plan.Apply(Header);
        if AsPreview and (Problems.Count() = 0) then
            if not TryPeekNumbers() then
                Problems.Add(GetLastErrorText());
    end;

    // A preview draws no numbers, so it misses a series that has run out, or has been used on a later date.
    [TryFunction]
    local procedure TryPeekNumbers()
    var
        Movement: Text;
    begin
        Movement := Kind.BySide('Shipping', 'Receiving');
        if Kind.IsReturn() then
            Movement := Kind.BySide('Return Receipt', 'Return Shipment');
        if PostedLines.Moved().Count() > 0 then
            PeekNumber(Movement + ' No.');
        // An invoice or credit memo from the posted series keeps its number.
        if PostedLines.HasCharges() and (Document.TextOf('Posting No. Series') <> Document.TextOf('No. Series')) then
            PeekNumber('Posting No.');
    end;

    local procedure PeekNumber(FieldName: Text)
    var
        NoSeries: Codeunit "No. Series";
        SeriesCode: Code[20];
    begin
        SeriesCode := FieldIndex.Named(Header, FieldName + ' Series').Value();
        if (SeriesCode <> '') and (Document.TextOf(FieldName) = '') then
            NoSeries.PeekNextNo(SeriesCode, Plan.PostingDate());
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
        if Plan.Invoices() and Kind.IsReturn() then
            exit(PostAndCreditLbl);
        if Plan.Invoices() then
            exit(PostAndInvoiceLbl);
        if Plan.Ships() then
            exit(PostAndShipLbl);
        exit(PostAndReceiveLbl);
    end;

    local procedure DiscloseDocument()
    var
        HeaderWarnings: Codeunit "WMCP Header Warnings";
        PostingDate: FieldRef;
        Steps: List of [Text];
    begin
        if Plan.Ships() then
            Steps.Add(ShipLbl);
        if Plan.Receives() then
            Steps.Add(ReceiveLbl);
        if Plan.Invoices() then
            Steps.Add(InvoiceLbl);
        Call.Disclose(StrSubstNo(PostMsg, Display.Join(Steps, ', ')));
        PostingDate := FieldIndex.Named(Header, 'Posting Date');
        if Plan.PostingDate() <> WorkDate() then
            Call.Disclose(StrSubstNo(OtherDateMsg, Plan.PostingDate(), WorkDate()))
        else
            if not Plan.ChangesDate() then
                Call.Disclose(Display.Captioned(PostingDate));
        if Plan.ChangesDate() then
            HeaderWarnings.Disclose(Call, Header, PostingDate.Number());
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
        Result.Add('mode', Plan.GetMode());
        Json.AddDate(Result, 'postingDate', Plan.PostingDate());
    end;
}

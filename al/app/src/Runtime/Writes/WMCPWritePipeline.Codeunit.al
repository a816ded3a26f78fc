namespace BCWebMCP;

/// <summary>
/// The two steps of every governed write. They are two because no event, not even a cancel, reaches AL while a dialog is
/// open: a yes is only recorded, and the bridge then says whether the write is still wanted.
/// </summary>
codeunit 77130 "WMCP Write Pipeline"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Requests: Codeunit "WMCP Requests";
        AuditLog: Codeunit "WMCP Audit Log";
        AskedBy: Codeunit "WMCP Message";
        AskedArguments: Codeunit "WMCP Arguments";
        Redaction: Codeunit "WMCP Redaction";
        Attempt: Guid;
        AskedId: Text;
        ShownOutcome: Text;
        ShownVersion: DateTime;
        YesWaiting: Boolean;
        IsDraft: Boolean;

    /// <summary>Dry-runs the tool and, unless that was all that the agent wanted, asks the person. A draft asks nobody.</summary>
    procedure Ask(Request: Codeunit "WMCP Message"; Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Runner: Codeunit "WMCP Runner"; var TempTool: Record "WMCP Catalog Entry" temporary; Screen: Codeunit "WMCP Host Page")
    var
        Reply: Codeunit "WMCP Reply";
        Data: JsonObject;
        Fingerprint: Text;
    begin
        Reply := Call.GetReply();
        if Arguments.GetBoolean('dryRun') then begin
            Data := DryRun(Request, Call, Arguments, Runner);
            Data.Add('dryRun', true);
            Reply.Succeed(Call.GetHost().Context(), Data);
            exit;
        end;

        Reply.SetRequestId(RequestIdOf(Arguments));
        Fingerprint := FingerprintOf(Call.GetToolName(), Reply.GetRequestId(), Arguments);
        // Before the record is looked at: the first attempt may have posted and so deleted it.
        if Requests.AnswerRepeat(Fingerprint, false, Reply) then begin
            Call.NoteNoRecord();
            exit;
        end;
        DryRun(Request, Call, Arguments, Runner);
        if Requests.AnswerRepeat(Fingerprint, true, Reply) then
            exit;

        Attempt := Requests.Open(Reply.GetRequestId(), Call.GetToolName(), Fingerprint, Request.BridgeName());
        AskedBy := Request;
        AskedArguments := Arguments;
        Redaction.LearnFrom(Request.RawArguments());
        AskedId := Reply.GetRequestId();
        ShownOutcome := Call.GetOutcome();
        ShownVersion := VersionOf(Call);
        IsDraft := TempTool."Is Draft" and TempTool."Built In";
        if IsDraft then
            PassDraft(Reply)
        else
            AskPerson(Request, Call, TempTool.Title, Screen);
    end;

    /// <summary>Starts the second step. False means that it was answered already, because no yes is waiting for it here.</summary>
    procedure Resume(Request: Codeunit "WMCP Message"; Reply: Codeunit "WMCP Reply"; var Arguments: Codeunit "WMCP Arguments"): Boolean
    begin
        if not Claim(Request, Reply) then
            exit(false);
        Arguments := AskedArguments;
        exit(true);
    end;

    /// <summary>Does the work and stores its result in the caller's one transaction.</summary>
    procedure Execute(Request: Codeunit "WMCP Message"; Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Runner: Codeunit "WMCP Runner")
    var
        Reply: Codeunit "WMCP Reply";
        Data: JsonObject;
    begin
        Reply := Call.GetReply();
        BindMeantRecord(Request, Call, Arguments, true);
        if VersionOf(Call) <> ShownVersion then
            FailAsChanged(Call, 'The record was changed after the person was asked');
        Data := Runner.RunAndKeep();
        if Call.GetOutcome() <> ShownOutcome then
            FailAsChanged(Call, 'The outcome would differ from what the person approved');

        AddSummary(Call, Data);
        Data.Add('requestId', AskedId);
        Reply.Succeed(Call.GetHost().Context(), Data);
        Reply.MarkAsWritten();
        Requests.Close(Attempt, "WMCP Request Status"::done, Reply, Redaction);
    end;

    /// <summary>The person said yes, but the agent no longer wants the write.</summary>
    procedure Withdraw(Request: Codeunit "WMCP Message"; Reply: Codeunit "WMCP Reply")
    begin
        if not Claim(Request, Reply) then
            exit;
        Reply.Refuse("WMCP Error Code"::CANCELLED, WhyWithdrawn(Request.Reason()) + ', so nothing was written.',
            'If it is still wanted, call again with a new requestId.');
        Requests.Close(Attempt, "WMCP Request Status"::cancelled, Reply, Redaction);
    end;

    /// <summary>Stores the error of a second step that was rolled back, so that its yes cannot be used again.</summary>
    procedure RecordFailure(Request: Codeunit "WMCP Message"; Reply: Codeunit "WMCP Reply")
    begin
        if Request.RequestId() = AskedId then
            Requests.Close(Attempt, "WMCP Request Status"::failed, Reply, Redaction);
    end;

    local procedure DryRun(Request: Codeunit "WMCP Message"; Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Runner: Codeunit "WMCP Runner") Data: JsonObject
    begin
        BindMeantRecord(Request, Call, Arguments, false);
        Call.MarkAsDryRun();
        Data := Runner.RunAndRollBack();
        if Call.GetSummary().Count() = 0 then
            Call.Fail("WMCP Error Code"::INTERNAL_ERROR, 'The tool does not say what it would change, so the person cannot be asked.',
                'Tell the tool''s author that it must call Disclose, or MarkAsRead.');
        AddSummary(Call, Data);
    end;

    local procedure AskPerson(Request: Codeunit "WMCP Message"; Call: Codeunit "WMCP Call"; Title: Text; Screen: Codeunit "WMCP Host Page")
    var
        ApprovalDialog: Codeunit "WMCP Approval Dialog";
        Host: Codeunit "WMCP Host Page";
        Reply: Codeunit "WMCP Reply";
        Facts: Codeunit "WMCP Audit Facts";
        Approved: Boolean;
    begin
        Host := Call.GetHost();
        Reply := Call.GetReply();
        Facts := Request.GetFacts();
        ApprovalDialog.PlaceOver(Screen);
        Facts.NoteDialog(ApprovalDialog.Transcript(Call.GetHeading(Title), Host, Call.GetSummary(), Redaction));
        Reply.AwaitPerson();
        AuditLog.Add(Request, Call.GetSubject().GetPage(), Reply);
        // No lock may be held while a person thinks.
        Commit();

        Approved := ApprovalDialog.Ask(Call.GetHeading(Title), Host, Call.GetSummary());
        if Approved then begin
            Reply.SetApproval("WMCP Approval"::Approved);
            Reply.MarkAsFollowingYes();
            YesWaiting := Requests.Approve(Attempt, Reply);
            if YesWaiting then
                Reply.AwaitExecute();
            exit;
        end;
        Reply.SetApproval("WMCP Approval"::Declined);
        Reply.Refuse("WMCP Error Code"::DECLINED, 'The person declined, so nothing was written.',
            'Do not try again unasked. Ask the person what they would like instead.');
        Requests.Close(Attempt, "WMCP Request Status"::declined, Reply, Redaction);
    end;

    // The second step still follows, so that a call that was cancelled meanwhile leaves no draft.
    local procedure PassDraft(Reply: Codeunit "WMCP Reply")
    begin
        YesWaiting := false;
        Reply.SetApproval("WMCP Approval"::"Unsent Draft");
        if Requests.Approve(Attempt, Reply) then
            Reply.AwaitExecute();
    end;

    local procedure Claim(Request: Codeunit "WMCP Message"; Reply: Codeunit "WMCP Reply"): Boolean
    begin
        Reply.SetRequestId(Request.RequestId());
        if Request.RequestId() = AskedId then begin
            Request.Continues(AskedBy);
            if YesWaiting then
                Reply.MarkAsFollowingYes();
            YesWaiting := false;
        end;
        if not Requests.Claim(Attempt, Reply) then
            exit(false);
        if IsDraft then
            Reply.SetApproval("WMCP Approval"::"Unsent Draft")
        else
            Reply.SetApproval("WMCP Approval"::Approved);
        exit(true);
    end;

    local procedure WhyWithdrawn(Reason: Text): Text
    begin
        case Reason of
            'BLOCKED_BY_POLICY':
                exit('All tools were paused before the change was made');
            'TIMEOUT':
                exit('The request was not approved in time');
            'CANCELLED':
                exit('The agent cancelled the call before the change was made');
        end;
        exit('The agent had already been told that the call had failed');
    end;

    local procedure BindMeantRecord(Request: Codeunit "WMCP Message"; Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Lock: Boolean)
    begin
        Call.GetSubject().AimAtToken(Arguments.GetText('record'), Request.Shown(), Lock);
    end;

    local procedure FailAsChanged(Call: Codeunit "WMCP Call"; Reason: Text)
    begin
        if IsDraft then
            Reason := 'The record, its address or an attachment changed while the draft was being prepared';
        Call.Fail("WMCP Error Code"::RECORD_CHANGED, Reason + ', so nothing was written.',
            'Read the record again. If the write is still right, call again with a new requestId.');
    end;

    local procedure AddSummary(Call: Codeunit "WMCP Call"; var Data: JsonObject)
    var
        Json: Codeunit "WMCP Json";
    begin
        // In the dry run, so that a tool that uses one of these names fails before the person is asked.
        if Data.Contains('summary') or Data.Contains('requestId') or Data.Contains('dryRun') then
            Call.Fail("WMCP Error Code"::INTERNAL_ERROR, 'The tool''s result uses summary, requestId or dryRun, which are reserved.',
                'Tell the tool''s author.');
        Data.Add('summary', Json.TextArray(Call.GetSummary()));
    end;

    local procedure VersionOf(Call: Codeunit "WMCP Call") ModifiedAt: DateTime
    var
        RecRef: RecordRef;
    begin
        if not Call.GetHost().HasRecord() then
            exit(0DT);
        Call.GetRecord(RecRef);
        ModifiedAt := RecRef.Field(RecRef.SystemModifiedAtNo()).Value();
    end;

    local procedure RequestIdOf(Arguments: Codeunit "WMCP Arguments") RequestId: Text
    begin
        RequestId := Arguments.GetText('requestId');
        if RequestId = '' then
            RequestId := LowerCase(DelChr(Format(CreateGuid()), '=', '{}'));
    end;

    // The id is part of it because the database may take two spellings of an id for one key.
    local procedure FingerprintOf(ToolName: Text; RequestId: Text; Arguments: Codeunit "WMCP Arguments"): Text
    var
        Checksum: Codeunit "WMCP Checksum";
        Ignored: List of [Text];
    begin
        Ignored.Add('requestId');
        Ignored.Add('dryRun');
        exit(Checksum.Compute(ToolName + '|' + RequestId + '|' + Arguments.TextWithout(Ignored)));
    end;
}

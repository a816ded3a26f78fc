namespace BCWebMCP;

/// <summary>What one message gets back. It is kept outside the database, so it survives the call's rollback.</summary>
codeunit 77112 "WMCP Reply"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Clock: Codeunit "WMCP Clock";
        Qualifiers: Codeunit "WMCP Qualifiers";
        NextPage: Codeunit "WMCP Next Page";
        DuePage: Codeunit "WMCP Next Page";
        Envelope: JsonObject;
        ListInfo: JsonObject;
        Approval: Enum "WMCP Approval";
        CallId: Text;
        WriteId: Text;
        StateText: Text;
        Outcome: Text;
        Late: Boolean;
        FollowsYes: Boolean;
        Raised: Boolean;
        Written: Boolean;
        RefusedErr: Label 'The call was refused.', Locked = true;

    procedure SetId(Id: Text)
    begin
        CallId := Id;
    end;

    procedure SetRequestId(RequestId: Text)
    begin
        WriteId := RequestId;
    end;

    procedure GetRequestId(): Text
    begin
        exit(WriteId);
    end;

    procedure SetState(StateMessage: Text)
    begin
        StateText := StateMessage;
    end;

    procedure SetApproval(NewApproval: Enum "WMCP Approval")
    begin
        Approval := NewApproval;
    end;

    procedure GetApproval(): Enum "WMCP Approval"
    begin
        exit(Approval);
    end;

    procedure SetList(ListName: Text; Cursors: List of [Text])
    var
        Json: Codeunit "WMCP Json";
    begin
        Clear(ListInfo);
        ListInfo.Add('name', ListName);
        ListInfo.Add('cursors', Json.TextArray(Cursors));
    end;

    procedure Qualify(Figures: Text; Names: Text)
    begin
        Qualifiers.Add(Figures, Names);
    end;

    procedure Succeed(Context: JsonObject; Data: JsonObject)
    var
        Opened: Codeunit "WMCP Host Page";
    begin
        Clear(Envelope);
        Envelope.Add('ok', true);
        Envelope.Add('context', Context);
        if NextPage.IsChosen() then begin
            Opened := NextPage.AsHost();
            Envelope.Add('opens', Opened.Context());
        end;
        Envelope.Add('data', Data);
        Outcome := 'OK';
    end;

    /// <summary>Answers with the stored envelope of an earlier write.</summary>
    procedure Replay(Stored: JsonObject)
    begin
        Envelope := Stored;
        Outcome := 'REPLAYED';
    end;

    /// <summary>Notes, for the audit log, that the dialog is about to open.</summary>
    procedure AwaitPerson()
    begin
        Approval := Approval::Asked;
        Outcome := 'PENDING';
    end;

    /// <summary>Answers, in place of an envelope, that the person said yes or that a draft is ready to be saved.</summary>
    procedure AwaitExecute()
    begin
        Outcome := 'APPROVED';
        if Approval <> Approval::Approved then
            Outcome := 'PREPARED';
    end;

    /// <summary>Notes, for the audit log, that a read has only found the page that a further step may open.</summary>
    procedure AwaitOpen()
    begin
        if NextPage.IsChosen() then
            Outcome := 'FOUND';
    end;

    /// <summary>Answers with an error, and lets the transaction go on.</summary>
    procedure Refuse(ErrorCode: Enum "WMCP Error Code"; ErrorText: Text; Hint: Text)
    var
        Json: Codeunit "WMCP Json";
        NoPage: Codeunit "WMCP Next Page";
        Failure: JsonObject;
    begin
        Outcome := ErrorCode.Names().Get(ErrorCode.Ordinals().IndexOf(ErrorCode.AsInteger()));
        Failure.Add('code', Outcome);
        Failure.Add('message', ErrorText);
        Failure.Add('hint', Hint);
        Json.AddIfFilled(Failure, 'requestId', WriteId);
        Clear(Envelope);
        Envelope.Add('ok', false);
        Envelope.Add('error', Failure);
        Clear(ListInfo);
        NextPage := NoPage;
        Written := false;
    end;

    /// <summary>Answers with an error, and rolls back.</summary>
    procedure Fail(ErrorCode: Enum "WMCP Error Code"; ErrorText: Text; Hint: Text)
    begin
        Refuse(ErrorCode, ErrorText, Hint);
        Raised := true;
        Error(RefusedErr);
    end;

    /// <summary>Fails, and lets the bridge know that nothing ran, so that it may send the message again.</summary>
    procedure FailAsLate()
    begin
        Late := true;
        Fail("WMCP Error Code"::TIMEOUT, 'The call reached Business Central after its deadline, so nothing was done.',
            'Call again if it is still needed.');
    end;

    /// <summary>Answers with the error that was just caught, unless Fail raised it. Its text is translated; its code is not.</summary>
    procedure AdoptLastError()
    var
        Classification: Text;
        ErrorText: Text;
    begin
        ErrorText := GetLastErrorText();
        if Raised and (ErrorText = RefusedErr) then
            exit;
        if ErrorText = '' then
            ErrorText := 'Business Central stopped the action without giving a reason.';
        Classification := GetLastErrorCode();
        if Classification.Contains('Denied') or Classification.Contains('Permission') or Classification.Contains('SecurityFilter') then
            Refuse("WMCP Error Code"::PERMISSION_DENIED, ErrorText, 'Tell the person. Only an administrator can grant the permission.')
        else
            Refuse("WMCP Error Code"::BUSINESS_RULE, ErrorText, 'Nothing was changed. Correct what the message names, or tell the person.');
        Raised := true;
    end;

    /// <summary>Passes on an error that a nested Codeunit.Run caught.</summary>
    procedure RaiseLastError()
    begin
        AdoptLastError();
        Error(RefusedErr);
    end;

    procedure GetEnvelope(): JsonObject
    begin
        exit(Envelope);
    end;

    procedure GetOutcome(): Text
    begin
        exit(Outcome);
    end;

    procedure MarkAsWritten()
    begin
        Written := true;
    end;

    procedure HasWritten(): Boolean
    begin
        exit(Written);
    end;

    /// <summary>The person has said yes, and must hear of it if this answer is an error.</summary>
    procedure MarkAsFollowingYes()
    begin
        FollowsYes := true;
    end;

    /// <summary>Why a change that the person approved was not made, or ''.</summary>
    procedure WhyYesFailed(): Text
    var
        Whole: Codeunit "WMCP Arguments";
        Failure: Codeunit "WMCP Arguments";
    begin
        if not FollowsYes then
            exit('');
        Whole.Load(Envelope);
        Failure.Load(Whole.GetObject('error'));
        exit(Failure.GetText('message'));
    end;

    procedure OpenAfterwards(PageId: Integer; RecordToShow: Variant)
    begin
        NextPage.Choose(PageId, RecordToShow);
    end;

    /// <summary>The page that the tool asked for, which waits for the bridge's word.</summary>
    procedure GetNextPage(): Codeunit "WMCP Next Page"
    begin
        exit(NextPage);
    end;

    procedure ShowAfterwards(NewDuePage: Codeunit "WMCP Next Page")
    begin
        DuePage := NewDuePage;
    end;

    /// <summary>The page to open as soon as this reply has been sent.</summary>
    procedure GetDuePage(): Codeunit "WMCP Next Page"
    begin
        exit(DuePage);
    end;

    procedure ToMessages() Messages: List of [Text]
    var
        Answer: JsonObject;
        AnswerText: Text;
    begin
        if StateText <> '' then
            Messages.Add(StateText);
        if CallId = '' then
            exit;
        Answer.Add('id', CallId);
        Answer.Add('now', Clock.NowText());
        if Outcome in ['APPROVED', 'PREPARED'] then
            Answer.Add('type', 'approved')
        else begin
            Answer.Add('type', 'result');
            Answer.Add('result', Envelope);
            Answer.Add('qualifiers', Qualifiers.ToJson());
            if ListInfo.Contains('name') then
                Answer.Add('list', ListInfo);
            if NextPage.IsChosen() then
                Answer.Add('opens', true);
            if NextPage.IsEditor() then
                Answer.Add('editor', true);
            if Late then
                Answer.Add('late', true);
        end;
        Answer.WriteTo(AnswerText);
        Messages.Add(AnswerText);
    end;
}

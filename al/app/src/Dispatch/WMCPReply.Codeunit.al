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
        Envelope: JsonObject;
        ListInfo: JsonObject;
        RecordToOpen: Variant;
        Approval: Enum "WMCP Approval";
        CallId: Text;
        WriteId: Text;
        StateText: Text;
        Outcome: Text;
        PageToOpen: Integer;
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
    begin
        Clear(Envelope);
        Envelope.Add('ok', true);
        Envelope.Add('context', Context);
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

    /// <summary>Answers that the person said yes, in place of an envelope.</summary>
    procedure AwaitExecute()
    begin
        Outcome := 'APPROVED';
    end;

    /// <summary>Answers with an error, and lets the transaction go on.</summary>
    procedure Refuse(ErrorCode: Enum "WMCP Error Code"; ErrorText: Text; Hint: Text)
    var
        Json: Codeunit "WMCP Json";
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
        PageToOpen := 0;
        Written := false;
    end;

    /// <summary>Answers with an error, and rolls back.</summary>
    procedure Fail(ErrorCode: Enum "WMCP Error Code"; ErrorText: Text; Hint: Text)
    begin
        Refuse(ErrorCode, ErrorText, Hint);
        Raised := true;
        Error(RefusedErr);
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

    procedure OpenAfterwards(PageId: Integer; RecordToShow: Variant)
    begin
        PageToOpen := PageId;
        RecordToOpen := RecordToShow;
    end;

    procedure OpenRequestedPage()
    begin
        if PageToOpen <> 0 then
            Page.Run(PageToOpen, RecordToOpen);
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
        if Outcome = 'APPROVED' then
            Answer.Add('type', 'approved')
        else begin
            Answer.Add('type', 'result');
            Answer.Add('result', Envelope);
            Answer.Add('qualifiers', Qualifiers.ToJson());
            if ListInfo.Contains('name') then
                Answer.Add('list', ListInfo);
        end;
        Answer.WriteTo(AnswerText);
        Messages.Add(AnswerText);
    end;
}

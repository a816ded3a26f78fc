namespace BCWebMCP;

/// <summary>What became of each of this user's writes. It is why a requestId writes at most once.</summary>
codeunit 77132 "WMCP Requests"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    Permissions = tabledata "WMCP Request" = rimd;

    /// <summary>Answers a call whose id is known, and returns true. A yes that was never carried out is asked for again.</summary>
    procedure AnswerRepeat(Fingerprint: Text; Lock: Boolean; Reply: Codeunit "WMCP Reply"): Boolean
    var
        Request: Record "WMCP Request";
    begin
        if not GetRequest(Reply.GetRequestId(), Lock, Request) then
            exit(false);
        if Request.Fingerprint <> Fingerprint then
            Reply.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'This requestId was already used with other arguments.',
                'Use a new requestId for a new write. bc_get_request tells what became of the earlier one.');
        if StatusOf(Request) = Request.Status::approved then
            exit(false);
        Answer(Request, Reply);
        exit(true);
    end;

    /// <returns>The id of this attempt. A later attempt with the same requestId voids it.</returns>
    procedure Open(RequestId: Text; ToolName: Text; Fingerprint: Text; BridgeName: Text): Guid
    var
        Request: Record "WMCP Request";
    begin
        if GetRequest(RequestId, true, Request) then
            Request.Delete(false);
        Request.Init();
        Request."User Security ID" := UserSecurityId();
        Request."Request ID" := CopyStr(RequestId, 1, MaxStrLen(Request."Request ID"));
        Request."Tool Name" := CopyStr(ToolName, 1, MaxStrLen(Request."Tool Name"));
        Request.Fingerprint := CopyStr(Fingerprint, 1, MaxStrLen(Request.Fingerprint));
        Request."Bridge Name" := CopyStr(BridgeName, 1, MaxStrLen(Request."Bridge Name"));
        Request.Attempt := CreateGuid();
        Request.Status := Request.Status::pending;
        Request."Expires At" := CurrentDateTime() + 5 * 60 * 1000;
        Request.Insert(false);
        exit(Request.Attempt);
    end;

    /// <summary>Records a yes. If it came too late, answers the call and returns false.</summary>
    procedure Approve(Attempt: Guid; Reply: Codeunit "WMCP Reply"): Boolean
    begin
        exit(Advance(Attempt, "WMCP Request Status"::pending, Reply));
    end;

    /// <summary>Locks a request whose yes is waiting. Otherwise answers the call and returns false.</summary>
    procedure Claim(Attempt: Guid; Reply: Codeunit "WMCP Reply"): Boolean
    begin
        // The write also opens the transaction, which stops the tool from committing through a nested Codeunit.Run.
        exit(Advance(Attempt, "WMCP Request Status"::approved, Reply));
    end;

    /// <summary>Ends an attempt that is still open, and stores the reply, less its secrets, as its result.</summary>
    procedure Close(Attempt: Guid; Status: Enum "WMCP Request Status"; Reply: Codeunit "WMCP Reply"; Redaction: Codeunit "WMCP Redaction")
    var
        Request: Record "WMCP Request";
        Envelope: JsonToken;
        Stored: OutStream;
    begin
        if not GetRequest(Reply.GetRequestId(), true, Request) then
            exit;
        if (Request.Attempt <> Attempt) or (not IsOpen(Request)) then
            exit;
        Request.Status := Status;
        Request.Result.CreateOutStream(Stored, TextEncoding::UTF8);
        Envelope := Redaction.ScrubToken(Reply.GetEnvelope().AsToken());
        Envelope.WriteTo(Stored);
        Request.Modify(false);
    end;

    /// <summary>Cancels the open requests of a page that has closed or been reloaded, and taken their dialog with it.</summary>
    procedure CancelThoseOf(BridgeName: Text)
    var
        Request: Record "WMCP Request";
    begin
        Request.SetCurrentKey("Expires At");
        Request.SetFilter("Expires At", '>=%1', CurrentDateTime());
        Request.SetRange("User Security ID", UserSecurityId());
        Request.SetRange("Bridge Name", CopyStr(BridgeName, 1, MaxStrLen(Request."Bridge Name")));
        if Request.FindSet() then
            repeat
                if IsOpen(Request) then
                    CancelOrphan(Request."Request ID", Request.Attempt);
            until Request.Next() = 0;
    end;

    /// <summary>Fills Data as bc_get_request answers. False if this user has no such request.</summary>
    procedure Describe(RequestId: Text; var Data: JsonObject): Boolean
    var
        Request: Record "WMCP Request";
        Json: Codeunit "WMCP Json";
    begin
        if not GetRequest(RequestId, false, Request) then
            exit(false);
        Data.Add('requestId', Request."Request ID");
        Data.Add('tool', Request."Tool Name");
        if not IsOpen(Request) then
            Data.Add('result', StoredResult(Request));
        Request.Status := StatusOf(Request);
        Data.Add('status', Json.OptionName(Request, Request.FieldNo(Status)));
        exit(true);
    end;

    procedure DeleteBefore(Cutoff: DateTime)
    var
        Request: Record "WMCP Request";
    begin
        Request.SetCurrentKey("Expires At");
        Request.SetFilter("Expires At", '<%1', Cutoff);
        if not Request.IsEmpty() then
            Request.DeleteAll(false);
    end;

    local procedure CancelOrphan(RequestId: Text; Attempt: Guid)
    var
        Reply: Codeunit "WMCP Reply";
        Redaction: Codeunit "WMCP Redaction";
    begin
        Reply.SetRequestId(RequestId);
        Reply.Refuse("WMCP Error Code"::CANCELLED, 'The page was closed or reloaded before the change was made, so nothing was written.',
            'If it is still wanted, call again with a new requestId.');
        Close(Attempt, "WMCP Request Status"::cancelled, Reply, Redaction);
    end;

    local procedure Advance(Attempt: Guid; From: Enum "WMCP Request Status"; Reply: Codeunit "WMCP Reply"): Boolean
    var
        Request: Record "WMCP Request";
    begin
        if not GetRequest(Reply.GetRequestId(), true, Request) then
            Reply.Fail("WMCP Error Code"::CANCELLED, 'The person has not approved a write with this requestId, so nothing was written.',
                'Call the tool, so that the person is asked.');
        if (Request.Attempt <> Attempt) or (StatusOf(Request) <> From) then begin
            Answer(Request, Reply);
            exit(false);
        end;
        Request.Status := Request.Status::approved;
        Request."Step Count" += 1;
        Request.Modify(false);
        exit(true);
    end;

    local procedure Answer(var Request: Record "WMCP Request"; Reply: Codeunit "WMCP Reply")
    begin
        if not IsOpen(Request) then begin
            Reply.Replay(StoredResult(Request));
            exit;
        end;
        if StatusOf(Request) = Request.Status::expired then
            Reply.Refuse("WMCP Error Code"::TIMEOUT, 'The request was not approved and carried out within five minutes, so nothing was written.',
                'If it is still wanted, call again with a new requestId.')
        else
            Reply.Refuse("WMCP Error Code"::PENDING, 'This request is still open, in this or another tab.',
                'Ask the person to answer the dialog in Business Central, then call bc_get_request.');
    end;

    local procedure GetRequest(RequestId: Text; Lock: Boolean; var Request: Record "WMCP Request"): Boolean
    begin
        if StrLen(RequestId) > MaxStrLen(Request."Request ID") then
            exit(false);
        if Lock then
            Request.ReadIsolation(IsolationLevel::UpdLock)
        else
            Request.ReadIsolation(IsolationLevel::ReadCommitted);
        exit(Request.Get(UserSecurityId(), RequestId));
    end;

    local procedure IsOpen(var Request: Record "WMCP Request"): Boolean
    begin
        exit(Request.Status in [Request.Status::pending, Request.Status::approved]);
    end;

    local procedure StatusOf(var Request: Record "WMCP Request"): Enum "WMCP Request Status"
    begin
        if IsOpen(Request) and (CurrentDateTime() > Request."Expires At") then
            exit(Request.Status::expired);
        exit(Request.Status);
    end;

    local procedure StoredResult(var Request: Record "WMCP Request") Envelope: JsonObject
    var
        Stored: InStream;
    begin
        Request.CalcFields(Result);
        Request.Result.CreateInStream(Stored, TextEncoding::UTF8);
        Envelope.ReadFrom(Stored);
    end;
}

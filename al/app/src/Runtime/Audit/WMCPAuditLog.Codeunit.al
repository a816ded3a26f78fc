namespace BCWebMCP;

/// <summary>The only writer of audit entries.</summary>
codeunit 77135 "WMCP Audit Log"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    Permissions = tabledata "WMCP Audit Entry" = rid;

    /// <summary>Adds a row to the caller's transaction, so that a write and its row are committed together.</summary>
    procedure Add(Request: Codeunit "WMCP Message"; Host: Codeunit "WMCP Host Page"; Reply: Codeunit "WMCP Reply")
    var
        AuditEntry: Record "WMCP Audit Entry";
        Facts: Codeunit "WMCP Audit Facts";
        Redaction: Codeunit "WMCP Redaction";
        Stored: OutStream;
        Redacted: Text;
    begin
        AuditEntry.Init();
        AuditEntry."Logged At" := CurrentDateTime();
        AuditEntry."User Security ID" := UserSecurityId();
        AuditEntry."User Name" := CopyStr(UserId(), 1, MaxStrLen(AuditEntry."User Name"));
        AuditEntry."Client Name" := CopyStr(Request.ClientName(), 1, MaxStrLen(AuditEntry."Client Name"));
        if Request.IsFromDesktop() then
            AuditEntry.Channel := AuditEntry.Channel::Desktop;
        AuditEntry."Tool Name" := CopyStr(Request.ToolName(), 1, MaxStrLen(AuditEntry."Tool Name"));
        Redacted := Redaction.Redact(Request.RawArguments());
        AuditEntry.Arguments := CopyStr(Redacted, 1, MaxStrLen(AuditEntry.Arguments));
        if StrLen(Redacted) > MaxStrLen(AuditEntry.Arguments) then begin
            AuditEntry."Long Arguments".CreateOutStream(Stored, TextEncoding::UTF8);
            Stored.WriteText(Redacted);
        end;
        Facts := Request.GetFacts();
        Facts.Fill(AuditEntry, Host, Redaction, Reply.HasWritten());
        AuditEntry."Request ID" := CopyStr(Reply.GetRequestId(), 1, MaxStrLen(AuditEntry."Request ID"));
        AuditEntry.Approval := Reply.GetApproval();
        AuditEntry.Outcome := CopyStr(Reply.GetOutcome(), 1, MaxStrLen(AuditEntry.Outcome));
        AuditEntry."Duration (ms)" := Request.Elapsed();
        AuditEntry."Dry Run" := Request.IsDryRun();
        AuditEntry.Insert(false);
    end;

    /// <summary>Deletes the entries and requests that are past the retention period.</summary>
    procedure Purge()
    var
        AuditEntry: Record "WMCP Audit Entry";
        Setup: Record "WMCP Setup";
        Requests: Codeunit "WMCP Requests";
        Cutoff: DateTime;
    begin
        Setup.GetOrDefault();
        // By whole days, so that only the day's first FactBox finds anything to delete.
        Cutoff := CreateDateTime(Today() - Setup."Retention (Days)", 000000T);
        AuditEntry.SetCurrentKey("Logged At");
        AuditEntry.SetFilter("Logged At", '<%1', Cutoff);
        if not AuditEntry.IsEmpty() then
            AuditEntry.DeleteAll(false);
        Requests.DeleteBefore(Cutoff);
    end;
}

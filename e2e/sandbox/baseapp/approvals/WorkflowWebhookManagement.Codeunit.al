namespace System.Automation;

codeunit 1543 "Workflow Webhook Management"
{
    Permissions = tabledata "Workflow Webhook Entry" = rimd;

    procedure HasPendingWorkflowWebhookEntryByRecordId(RecordId: RecordID): Boolean
    var
        Waiting: Record "Workflow Webhook Entry";
    begin
        Waiting.SetRange(Response, Waiting.Response::Pending);
        Waiting.SetRange("Record ID", RecordId);
        exit(Waiting.Count() > 0);
    end;
}

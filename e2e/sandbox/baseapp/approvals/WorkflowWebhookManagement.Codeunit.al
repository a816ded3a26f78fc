namespace System.Automation;

/// An approval by a Power Automate flow has a pending entry here, and no approval entries.
codeunit 1543 "Workflow Webhook Management"
{
    procedure GetCanRequestAndCanCancel(RecordId: RecordID; var CanRequestApprovalForFlow: Boolean; var CanCancelApprovalForFlow: Boolean)
    var
        Flow: Record "Workflow Webhook Entry";
    begin
        CanRequestApprovalForFlow := not FindPending(Flow, RecordId);
        CanCancelApprovalForFlow := Flow."Initiated By User ID" = UserId();
    end;

    procedure FindAndCancel(RecordId: RecordID)
    var
        Flow: Record "Workflow Webhook Entry";
    begin
        Flow.SetRange("Initiated By User ID", UserId());
        if not FindPending(Flow, RecordId) then
            exit;
        Flow.Response := Flow.Response::Cancel;
        Flow.Modify();
    end;

    local procedure FindPending(var Flow: Record "Workflow Webhook Entry"; Id: RecordID): Boolean
    begin
        Flow.SetRange("Record ID", Id);
        Flow.SetRange(Response, Flow.Response::Pending);
        exit(Flow.FindFirst());
    end;

    procedure HasPendingWorkflowWebhookEntryByRecordId(RecordId: RecordID): Boolean
    var
        Waiting: Record "Workflow Webhook Entry";
    begin
        Waiting.SetRange(Response, Waiting.Response::Pending);
        Waiting.SetRange("Record ID", RecordId);
        exit(Waiting.Count() > 0);
    end;
}

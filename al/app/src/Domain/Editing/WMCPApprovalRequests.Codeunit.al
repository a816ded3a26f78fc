namespace BCWebMCP;

using Microsoft.Purchases.Posting;
using Microsoft.Sales.Posting;
using System.Automation;
using System.Security.AccessControl;

/// <summary>Sends and cancels a document's approval request as its page does, and says whom it is with.</summary>
codeunit 77284 "WMCP Approval Requests"
{
    Access = Internal;
    EventSubscriberInstance = Manual;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Document: Codeunit "WMCP Working Document";
        FieldIndex: Codeunit "WMCP Field Index";
        ApprovalsMgmt: Codeunit "Approvals Mgmt.";
        WorkflowWebhookManagement: Codeunit "Workflow Webhook Management";
        Header: RecordRef;
        Side: Interface "WMCP Document Side";
        WorkflowMessages: List of [Text];
        LastOldEntryNo: Integer;
        ApproverMsg: Label 'Approver: %1', Comment = '%1 = a user';
        LaterApproverMsg: Label 'Later approver: %1', Comment = '%1 = a user';
        OwnStepMsg: Label 'Your own step of the approval is approved at once.';
        FlowMsg: Label 'The request goes to a Power Automate flow, which chooses the approver.';
        AtOnceMsg: Label 'Warning: nobody else has to approve. Your yes approves the document and releases it at once.';
        WorkflowMsg: Label 'The workflow says: %1', Comment = '%1 = a message that an administrator wrote';
        WithdrawMsg: Label 'Withdraw the request from %1.', Comment = '%1 = a user';
        WithdrawFlowMsg: Label 'Withdraw the request from its Power Automate flow.';
        LostApprovalMsg: Label 'Warning: the approval that %1 has already given is cancelled too.', Comment = '%1 = a user';
        OtherSenderMsg: Label 'Warning: this request was sent by %1.', Comment = '%1 = a user';

    procedure Start(NewCall: Codeunit "WMCP Call"; NewDocument: Codeunit "WMCP Working Document")
    var
        ApprovalEntry: Record "Approval Entry";
    begin
        Call := NewCall;
        Document := NewDocument;
        Document.GetHeader(Header);
        Side := Document.GetSide();
        SelectEntries(ApprovalEntry);
        if ApprovalEntry.FindLast() then
            LastOldEntryNo := ApprovalEntry."Entry No.";
    end;

    /// <summary>After Send. A workflow that needs only one of a group releases the document while the others are still asked.</summary>
    procedure IsApprovedAtOnce(): Boolean
    begin
        exit((FieldIndex.TextOf(Header, 'Status') in ['Released', 'Pending Prepayment']) or (not IsWaiting()));
    end;

    procedure Send()
    var
        QuietDialogs: Codeunit "WMCP Quiet Dialogs";
    begin
        if IsWaiting() then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The document has been sent for approval already.', 'Nothing needs doing.');
        if Document.TextOf('Status') <> 'Open' then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The document''s status is ' + Document.TextOf('Status') + ', and only an open document is sent for approval.',
                'Tell the person. Do not reopen it unasked.');
        if not Side.HasApprovalWorkflow(Header) then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'No approval workflow applies to this document.', 'Tell the person. It can be released without approval.');
        BindSubscription(QuietDialogs);
        BindSubscription(this);
        Side.RequestApproval(Header);
        UnbindSubscription(this);
        UnbindSubscription(QuietDialogs);
        Header.Get(Header.RecordId());
        if FieldIndex.TextOf(Header, 'Job Queue Status') = 'Scheduled for Posting' then
            RefuseToPost();
    end;

    /// <summary>After Send: names the approvers, in the dialog and in Data.</summary>
    procedure DiscloseSent(var Data: JsonObject)
    var
        ApprovalEntry: Record "Approval Entry";
        Approvers: JsonArray;
        WorkflowMessage: Text;
    begin
        SelectEntries(ApprovalEntry);
        ApprovalEntry.SetFilter("Entry No.", '>%1', LastOldEntryNo);
        if IsApprovedAtOnce() then
            Call.Disclose(AtOnceMsg)
        else
            if ApprovalEntry.FindSet() then
                repeat
                    DiscloseStep(ApprovalEntry, Approvers);
                until ApprovalEntry.Next() = 0;
        if IsWithFlow() then begin
            Call.Disclose(FlowMsg);
            Data.Add('sentToFlow', true);
        end;
        foreach WorkflowMessage in WorkflowMessages do
            Call.Disclose(StrSubstNo(WorkflowMsg, WorkflowMessage));
        Data.Add('approvedAtOnce', IsApprovedAtOnce());
        Data.Add('approvers', Approvers);
    end;

    procedure Cancel()
    var
        MayRequest: Boolean;
        MayCancelFlow: Boolean;
    begin
        if not IsWaiting() then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The document has no approval request that is waiting.', 'Nothing needs doing.');
        // Only the page asks this. The workflow would cancel anyone's request.
        WorkflowWebhookManagement.GetCanRequestAndCanCancel(Header.RecordId(), MayRequest, MayCancelFlow);
        if not (MayCancelFlow or ApprovalsMgmt.CanCancelApprovalForRecord(Header.RecordId())) then
            Call.Fail("WMCP Error Code"::PERMISSION_DENIED, 'Only the sender of a request, or an approval administrator, can cancel it.', 'Tell the person to ask one of them.');
        DiscloseWithdrawn();
        BindSubscription(this);
        Side.CancelApproval(Header);
        WorkflowWebhookManagement.FindAndCancel(Header.RecordId());
        UnbindSubscription(this);
        if IsWaiting() then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The workflow did not cancel the request.', 'Tell the person, who can ask the approver to reject it.');
    end;

    local procedure DiscloseStep(ApprovalEntry: Record "Approval Entry"; var Approvers: JsonArray)
    var
        Json: Codeunit "WMCP Json";
        Row: JsonObject;
    begin
        case ApprovalEntry.Status of
            ApprovalEntry.Status::Open:
                Call.Disclose(StrSubstNo(ApproverMsg, Person(ApprovalEntry."Approver ID")));
            ApprovalEntry.Status::Created:
                Call.Disclose(StrSubstNo(LaterApproverMsg, Person(ApprovalEntry."Approver ID")));
            else begin
                Call.Disclose(OwnStepMsg);
                exit;
            end;
        end;
        Json.AddIfFilled(Row, 'user', ApprovalEntry."Approver ID");
        Json.AddIfFilled(Row, 'name', FullName(ApprovalEntry."Approver ID"));
        Row.Add('askedNow', ApprovalEntry.Status = ApprovalEntry.Status::Open);
        Json.AddDate(Row, 'dueDate', ApprovalEntry."Due Date");
        Approvers.Add(Row);
    end;

    local procedure DiscloseWithdrawn()
    var
        ApprovalEntry: Record "Approval Entry";
    begin
        if IsWithFlow() then
            Call.Disclose(WithdrawFlowMsg);
        SelectEntries(ApprovalEntry);
        ApprovalEntry.SetFilter(Status, '%1|%2', ApprovalEntry.Status::Created, ApprovalEntry.Status::Open);
        if not ApprovalEntry.FindSet() then
            exit;
        if ApprovalEntry."Sender ID" <> UpperCase(UserId()) then
            Call.Disclose(StrSubstNo(OtherSenderMsg, Person(ApprovalEntry."Sender ID")));
        repeat
            Call.Disclose(StrSubstNo(WithdrawMsg, Person(ApprovalEntry."Approver ID")));
        until ApprovalEntry.Next() = 0;
        ApprovalEntry.SetRange("Workflow Step Instance ID", ApprovalEntry."Workflow Step Instance ID");
        ApprovalEntry.SetRange(Status, ApprovalEntry.Status::Approved);
        if ApprovalEntry.FindSet() then
            repeat
                if ApprovalEntry."Approver ID" <> ApprovalEntry."Sender ID" then
                    Call.Disclose(StrSubstNo(LostApprovalMsg, Person(ApprovalEntry."Approver ID")));
            until ApprovalEntry.Next() = 0;
    end;

    local procedure SelectEntries(var ApprovalEntry: Record "Approval Entry")
    var
        Visibility: Codeunit "WMCP Visibility";
    begin
        ApprovalEntry.SetRange("Table ID", Header.Number());
        ApprovalEntry.SetRange("Record ID to Approve", Header.RecordId());
        // The dialog would leave out an approver whose entry is hidden.
        Visibility.RequireAll(Call, ApprovalEntry);
    end;

    local procedure RefuseToPost()
    begin
        Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'A workflow would go on to post the document.', 'The person can send the request in Business Central themselves.');
    end;

    local procedure IsWaiting(): Boolean
    begin
        exit(ApprovalsMgmt.HasOpenOrPendingApprovalEntries(Header.RecordId()) or IsWithFlow());
    end;

    local procedure IsWithFlow(): Boolean
    var
        MayRequest: Boolean;
        MayCancel: Boolean;
    begin
        WorkflowWebhookManagement.GetCanRequestAndCanCancel(Header.RecordId(), MayRequest, MayCancel);
        exit(not MayRequest);
    end;

    local procedure Person(UserName: Code[50]): Text
    begin
        if FullName(UserName) = '' then
            exit(UserName);
        exit(UserName + ' · ' + FullName(UserName));
    end;

    local procedure FullName(UserName: Code[50]): Text
    var
        User: Record User;
    begin
        if not Call.MayRead(Database::User) then
            exit('');
        User.SecurityFiltering(SecurityFilter::Filtered);
        User.SetRange("User Name", UserName);
        if User.FindFirst() then
            exit(User."Full Name");
        exit('');
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Approvals Mgmt.", OnBeforeShowSalesApprovalStatus, '', false, false)]
    local procedure SkipSalesStatusMessage(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Approvals Mgmt.", OnBeforeShowPurchApprovalStatus, '', false, false)]
    local procedure SkipPurchaseStatusMessage(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Workflow Response Handling", OnShowMessageOnBeforeShowMessage, '', false, false)]
    local procedure KeepWorkflowMessage(WorkflowStepArgument: Record "Workflow Step Argument"; var SuppressMessage: Boolean)
    begin
        WorkflowMessages.Add(WorkflowStepArgument.Message);
        SuppressMessage := true;
    end;

    // A delegated administrator's notifications are sent at once, and no rollback would recall them.
    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Approvals Mgmt.", OnBeforeCreateApprovalEntryNotification, '', false, false)]
    local procedure NotifyNobodyInDryRun(var IsHandled: Boolean)
    begin
        if Call.IsDryRun() then
            IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Sales-Post", OnBeforePostSalesDoc, '', false, false)]
    local procedure RefuseToPostSale()
    begin
        RefuseToPost();
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Purch.-Post", OnBeforePostPurchaseDoc, '', false, false)]
    local procedure RefuseToPostPurchase()
    begin
        RefuseToPost();
    end;
}

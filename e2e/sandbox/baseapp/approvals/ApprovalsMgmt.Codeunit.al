namespace System.Automation;

using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;
using System.Security.User;

/// There is no workflow engine: an enabled workflow of a document category applies to its one document type, or to all.
codeunit 1535 "Approvals Mgmt."
{
    procedure HasOpenApprovalEntries(RecordID: RecordID): Boolean
    var
        ApprovalEntry: Record "Approval Entry";
    begin
        ApprovalEntry.SetRange("Record ID to Approve", RecordID);
        ApprovalEntry.SetRange(Status, ApprovalEntry.Status::Open);
        exit(not ApprovalEntry.IsEmpty());
    end;

    procedure HasOpenOrPendingApprovalEntries(RecordID: RecordID): Boolean
    var
        ApprovalEntry: Record "Approval Entry";
    begin
        ApprovalEntry.SetRange("Record ID to Approve", RecordID);
        ApprovalEntry.SetRange(Status, ApprovalEntry.Status::Created, ApprovalEntry.Status::Open);
        exit(not ApprovalEntry.IsEmpty());
    end;

    procedure IsSalesApprovalsWorkflowEnabled(var SalesHeader: Record "Sales Header"): Boolean
    begin
        exit(HasWorkflow('SALESDOC', SalesHeader."Document Type".AsInteger()));
    end;

    /// True for an open document that has yet to be sent for approval, and false once it is pending.
    procedure IsSalesHeaderPendingApproval(var SalesHeader: Record "Sales Header"): Boolean
    begin
        exit((SalesHeader.Status = SalesHeader.Status::Open) and IsSalesApprovalsWorkflowEnabled(SalesHeader));
    end;

    procedure PrePostApprovalCheckSales(var SalesHeader: Record "Sales Header"): Boolean
    begin
        if IsSalesHeaderPendingApproval(SalesHeader) then
            Error('%1 %2 needs approval before it is posted.', SalesHeader."Document Type", SalesHeader."No.");
        exit(true);
    end;

    procedure IsPurchaseApprovalsWorkflowEnabled(var PurchaseHeader: Record "Purchase Header"): Boolean
    begin
        exit(HasWorkflow('PURCHDOC', PurchaseHeader."Document Type".AsInteger()));
    end;

    /// True for an open document that has yet to be sent for approval, and false once it is pending.
    procedure IsPurchaseHeaderPendingApproval(var PurchaseHeader: Record "Purchase Header"): Boolean
    begin
        exit((PurchaseHeader.Status = PurchaseHeader.Status::Open) and IsPurchaseApprovalsWorkflowEnabled(PurchaseHeader));
    end;

    procedure PrePostApprovalCheckPurch(var PurchaseHeader: Record "Purchase Header"): Boolean
    begin
        if IsPurchaseHeaderPendingApproval(PurchaseHeader) then
            Error('%1 %2 needs approval before it is posted.', PurchaseHeader."Document Type", PurchaseHeader."No.");
        exit(true);
    end;

    procedure CanCancelApprovalForRecord(RecID: RecordID): Boolean
    var
        Waiting: Record "Approval Entry";
        Me: Record "User Setup";
    begin
        Waiting.SetRange("Record ID to Approve", RecID);
        Waiting.SetRange(Status, Waiting.Status::Created, Waiting.Status::Open);
        if not (Me.Get(UserId()) and Waiting.FindFirst()) then
            exit(false);
        exit(Me."Approval Administrator" or (Waiting."Sender ID" = Me."User ID"));
    end;

    procedure CheckSalesApprovalPossible(var SalesHeader: Record "Sales Header"): Boolean
    begin
        RequireSendable(IsSalesApprovalsWorkflowEnabled(SalesHeader), SalesHeader.SalesLinesExist());
        exit(true);
    end;

    internal procedure AnnounceSales(var SalesHeader: Record "Sales Header")
    var
        IsHandled: Boolean;
    begin
        OnBeforeShowSalesApprovalStatus(SalesHeader, IsHandled);
        if not IsHandled then
            Message('The status is now %1.', SalesHeader.Status);
    end;

    procedure CheckPurchaseApprovalPossible(var PurchaseHeader: Record "Purchase Header"): Boolean
    begin
        RequireSendable(IsPurchaseApprovalsWorkflowEnabled(PurchaseHeader), PurchaseHeader.PurchLinesExist());
        exit(true);
    end;

    internal procedure AnnouncePurchase(var PurchaseHeader: Record "Purchase Header")
    var
        IsHandled: Boolean;
    begin
        OnBeforeShowPurchApprovalStatus(PurchaseHeader, IsHandled);
        if not IsHandled then
            Message('The status is now %1.', PurchaseHeader.Status);
    end;

    /// Nothing is sent here.
    internal procedure Notify(Request: Record "Approval Entry")
    var
        Step: Record "Workflow Step Instance";
        IsHandled: Boolean;
    begin
        OnBeforeCreateApprovalEntryNotification(Request, IsHandled, Step);
    end;

    local procedure RequireSendable(Watched: Boolean; HasLines: Boolean)
    begin
        if not Watched then
            Error('No workflow approves this document.');
        if not HasLines then
            Error('The document has no lines to approve.');
    end;

    local procedure HasWorkflow(Category: Code[20]; DocumentType: Integer): Boolean
    var
        Workflow: Record Workflow;
    begin
        Workflow.SetRange(Category, Category);
        Workflow.SetFilter(Description, '%1|%2', '', Format(DocumentType));
        Workflow.SetRange(Enabled, true);
        exit(not Workflow.IsEmpty());
    end;

    [IntegrationEvent(false, false)]
    procedure OnSendSalesDocForApproval(var SalesHeader: Record "Sales Header")
    begin
    end;

    [IntegrationEvent(false, false)]
    procedure OnCancelSalesApprovalRequest(var SalesHeader: Record "Sales Header")
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeShowSalesApprovalStatus(var SalesHeader: Record "Sales Header"; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    procedure OnSendPurchaseDocForApproval(var PurchaseHeader: Record "Purchase Header")
    begin
    end;

    [IntegrationEvent(false, false)]
    procedure OnCancelPurchaseApprovalRequest(var PurchaseHeader: Record "Purchase Header")
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeShowPurchApprovalStatus(var PurchaseHeader: Record "Purchase Header"; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeCreateApprovalEntryNotification(ApprovalEntry: Record "Approval Entry"; var IsHandled: Boolean; WorkflowStepInstance: Record "Workflow Step Instance")
    begin
    end;
}

namespace System.Automation;

using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

/// There is no workflow engine: an enabled workflow of a document category applies to every such document.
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
        exit(HasWorkflow('SALESDOC'));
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
        exit(HasWorkflow('PURCHDOC'));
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

    local procedure HasWorkflow(Category: Code[20]): Boolean
    var
        Workflow: Record Workflow;
    begin
        Workflow.SetRange(Category, Category);
        Workflow.SetRange(Enabled, true);
        exit(not Workflow.IsEmpty());
    end;
}

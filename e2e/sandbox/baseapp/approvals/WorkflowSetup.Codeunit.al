namespace System.Automation;

using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

/// Whatever is asked for, the workflow is an approver chain. Its description holds the number of its document type.
codeunit 1502 "Workflow Setup"
{
    procedure InitWorkflow()
    begin
    end;

    procedure InsertSalesDocumentApprovalWorkflowSteps(var Workflow: Record Workflow; DocumentType: Enum "Sales Document Type"; ApproverType: Enum "Workflow Approver Type"; LimitType: Enum "Workflow Approver Limit Type"; WorkflowUserGroupCode: Code[20]; DueDateFormula: DateFormula)
    begin
        Add(Workflow, 'SALESDOC', DocumentType.AsInteger());
    end;

    procedure InsertPurchaseDocumentApprovalWorkflowSteps(var Workflow: Record Workflow; DocumentType: Enum "Purchase Document Type"; ApproverType: Enum "Workflow Approver Type"; LimitType: Enum "Workflow Approver Limit Type"; WorkflowUserGroupCode: Code[20]; DueDateFormula: DateFormula)
    begin
        Add(Workflow, 'PURCHDOC', DocumentType.AsInteger());
    end;

    local procedure Add(var Workflow: Record Workflow; Category: Code[20]; DocumentType: Integer)
    var
        Existing: Record Workflow;
    begin
        Workflow.Init();
        Workflow.Code := CopyStr(Category + Format(Existing.Count() + 1), 1, MaxStrLen(Workflow.Code));
        Workflow.Category := Category;
        Workflow.Description := Format(DocumentType);
        Workflow.Insert();
    end;
}

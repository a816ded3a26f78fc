namespace System.Automation;

using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

/// Whatever is asked for, the workflow is an approver chain for every document of its side.
codeunit 1502 "Workflow Setup"
{
    procedure InitWorkflow()
    begin
    end;

    procedure InsertSalesDocumentApprovalWorkflowSteps(var Workflow: Record Workflow; DocumentType: Enum "Sales Document Type"; ApproverType: Enum "Workflow Approver Type"; LimitType: Enum "Workflow Approver Limit Type"; WorkflowUserGroupCode: Code[20]; DueDateFormula: DateFormula)
    begin
        Add(Workflow, 'SALESDOC');
    end;

    procedure InsertPurchaseDocumentApprovalWorkflowSteps(var Workflow: Record Workflow; DocumentType: Enum "Purchase Document Type"; ApproverType: Enum "Workflow Approver Type"; LimitType: Enum "Workflow Approver Limit Type"; WorkflowUserGroupCode: Code[20]; DueDateFormula: DateFormula)
    begin
        Add(Workflow, 'PURCHDOC');
    end;

    local procedure Add(var Workflow: Record Workflow; Category: Code[20])
    var
        Existing: Record Workflow;
    begin
        Workflow.Init();
        Workflow.Code := CopyStr(Category + Format(Existing.Count() + 1), 1, MaxStrLen(Workflow.Code));
        Workflow.Category := Category;
        Workflow.Insert();
    end;
}

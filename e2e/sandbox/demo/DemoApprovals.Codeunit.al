namespace Demo;

using Microsoft.Purchases.Document;
using System.Automation;
using System.Security.User;

/// Blanket purchase orders need approval. ADMIN may approve up to 100, and GERMAN any amount.
codeunit 50043 "Demo Approvals"
{
    procedure Create()
    var
        UserSetup: Record "User Setup";
        Workflow: Record Workflow;
        WorkflowSetup: Codeunit "Workflow Setup";
        NoDueDate: DateFormula;
    begin
        UserSetup."User ID" := 'GERMAN';
        UserSetup."Unlimited Purchase Approval" := true;
        UserSetup.Insert();
        UserSetup.Init();
        UserSetup."User ID" := 'ADMIN';
        UserSetup."Approver ID" := 'GERMAN';
        UserSetup."Purchase Amount Approval Limit" := 100;
        UserSetup.Insert();
        WorkflowSetup.InsertPurchaseDocumentApprovalWorkflowSteps(Workflow, "Purchase Document Type"::"Blanket Order",
            "Workflow Approver Type"::Approver, "Workflow Approver Limit Type"::"Approver Chain", '', NoDueDate);
        Workflow.Enabled := true;
        Workflow.Modify();
    end;
}

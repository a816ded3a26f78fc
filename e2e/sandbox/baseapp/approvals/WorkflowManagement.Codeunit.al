namespace System.Automation;

/// There is no workflow engine: an enabled workflow whose category is an event's code watches every change.
codeunit 1501 "Workflow Management"
{
    procedure FindWorkflowStepInstance(Variant: Variant; xVariant: Variant; var WorkflowStepInstance: Record "Workflow Step Instance"; FunctionName: Code[128]): Boolean
    var
        Workflow: Record Workflow;
    begin
        Workflow.SetRange(Category, CopyStr(FunctionName, 1, MaxStrLen(Workflow.Category)));
        Workflow.SetRange(Enabled, true);
        exit(not Workflow.IsEmpty());
    end;
}

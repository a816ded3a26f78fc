namespace System.Automation;

codeunit 1521 "Workflow Response Handling"
{
    internal procedure Announce(Announcement: Text[250])
    var
        Step: Record "Workflow Step Argument";
        Suppressed: Boolean;
    begin
        Step.Message := Announcement;
        OnShowMessageOnBeforeShowMessage(Step, Suppressed);
        if not Suppressed then
            Message(Announcement);
    end;

    [IntegrationEvent(false, false)]
    local procedure OnShowMessageOnBeforeShowMessage(WorkflowStepArgument: Record "Workflow Step Argument"; var SuppressMessage: Boolean)
    begin
    end;
}

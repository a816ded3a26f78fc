namespace Microsoft.Assembly.Document;

codeunit 905 "Assembly Line Management"
{
    procedure ShowDueDateBeforeWorkDateMsg(ActualLineDueDate: Date)
    var
        IsHandled: Boolean;
    begin
        OnBeforeShowDueDateBeforeWorkDateMsg(ActualLineDueDate, IsHandled);
        if not IsHandled then
            Message('A component is due before the work date.');
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeShowDueDateBeforeWorkDateMsg(ActualLineDueDate: Date; var IsHandled: Boolean)
    begin
    end;
}

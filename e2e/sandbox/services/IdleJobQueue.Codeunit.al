namespace System.Threading;

/// The sandbox has no background sessions, so a job queue entry is stored and stays on hold.
codeunit 1999999085 "Idle Job Queue"
{
    Access = Internal;
    InherentPermissions = X;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Job Queue - Enqueue", 'OnBeforeJobQueueScheduleTask', '', false, false)]
    local procedure StartNoTask(var DoNotScheduleTask: Boolean)
    begin
        DoNotScheduleTask := true;
    end;
}

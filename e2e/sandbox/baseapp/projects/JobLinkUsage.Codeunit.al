namespace Microsoft.Projects.Project.Job;

using Microsoft.Projects.Project.Ledger;
using Microsoft.Projects.Project.Planning;

/// Asks about usage that it can link to no planning line.
codeunit 1026 "Job Link Usage"
{
    internal procedure AskAboutUnmatchedUsage()
    var
        JobPlanningLine: Record "Job Planning Line";
        JobLedgerEntry: Record "Job Ledger Entry";
        Confirmed: Boolean;
    begin
        OnMatchUsageUnspecifiedOnBeforeConfirm(JobPlanningLine, JobLedgerEntry, Confirmed);
        if not Confirmed then
            if not Confirm('The usage has no line type. Continue?') then
                Error('');
    end;

    [IntegrationEvent(false, false)]
    local procedure OnMatchUsageUnspecifiedOnBeforeConfirm(JobPlanningLine: Record "Job Planning Line"; JobLedgerEntry: Record "Job Ledger Entry"; var Confirmed: Boolean)
    begin
    end;
}

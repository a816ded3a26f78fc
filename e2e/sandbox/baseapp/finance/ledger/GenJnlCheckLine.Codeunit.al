namespace Microsoft.Finance.GeneralLedger.Journal;

using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Finance.VAT.Reporting;

/// Checks the VAT date of a line with VAT. It asks in a preview too.
codeunit 11 "Gen. Jnl.-Check Line"
{
    TableNo = "Gen. Journal Line";

    procedure RunCheck(var GenJnlLine: Record "Gen. Journal Line")
    var
        Setup: Record "General Ledger Setup";
        Period: Record "VAT Return Period";
        IsHandled: Boolean;
        Asks: Boolean;
    begin
        OnBeforeCheckVATDate(GenJnlLine, IsHandled);
        Setup.Get();
        Period.SetRange("Start Date", 0D, GenJnlLine."VAT Reporting Date");
        Period.SetFilter("End Date", '>=%1', GenJnlLine."VAT Reporting Date");
        if IsHandled or (Setup."Control VAT Period" = Setup."Control VAT Period"::Disabled) or not Period.FindFirst() then
            exit;
        if Setup."Control VAT Period" = Setup."Control VAT Period"::"Warn when posting in closed period" then
            Asks := Period.Status = Period.Status::Closed
        else
            if Period.Status = Period.Status::Closed then
                Error('The VAT date is in a closed period.');
        if Setup."Control VAT Period" = Setup."Control VAT Period"::"Block posting within closed and warn for released period" then begin
            Period.CalcFields("VAT Return Status");
            Asks := Period."VAT Return Status" in [Period."VAT Return Status"::Released, Period."VAT Return Status"::Submitted];
        end;
        if Asks then
            if not Confirm('VAT for this period has been reported. Continue?') then
                Error('');
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeCheckVATDate(var GenJournalLine: Record "Gen. Journal Line"; var IsHandled: Boolean)
    begin
    end;
}

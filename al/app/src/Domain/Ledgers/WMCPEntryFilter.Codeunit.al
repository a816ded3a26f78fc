namespace BCWebMCP;

using Microsoft.Sales.Receivables;

/// <summary>The customer or vendor entries that a call asks for, in terms that records and queries can both use.</summary>
codeunit 77206 "WMCP Entry Filter"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Period: Codeunit "WMCP Period";
        HoldCondition: Text;
        LatestDue: Date;
        OpenOnly: Boolean;

    procedure Load(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments")
    begin
        Period.Load(Call, Arguments);
        LatestDue := Arguments.GetDate('dueBy', Period.EndOfTime());
        if Arguments.GetBoolean('overdueOnly') and (LatestDue >= WorkDate()) then
            LatestDue := WorkDate() - 1;
        // Any text in On Hold holds an entry.
        if Arguments.Has('onHold') then
            HoldCondition := '''''';
        if Arguments.GetBoolean('onHold') then
            HoldCondition := '<>''''';
        // A paid entry keeps its due date and its hold, but is neither due nor held.
        OpenOnly := Arguments.GetBoolean('openOnly') or Arguments.GetBoolean('overdueOnly') or Arguments.Has('dueBy') or Arguments.Has('onHold');
    end;

    procedure Select(Account: Codeunit "WMCP Party Account"; var Entries: RecordRef)
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
    begin
        Account.GetEntries(OpenOnly, Entries);
        if Period.IsLimited() then
            Entries.Field(CustLedgerEntry.FieldNo("Posting Date")).SetRange(FromDate(), ToDate());
        if LatestDue <> Period.EndOfTime() then
            Entries.Field(CustLedgerEntry.FieldNo("Due Date")).SetRange(0D, LatestDue);
        if HoldCondition <> '' then
            Entries.Field(CustLedgerEntry.FieldNo("On Hold")).SetFilter(HoldCondition);
    end;

    procedure IsOpenOnly(): Boolean
    begin
        exit(OpenOnly);
    end;

    procedure FromDate(): Date
    begin
        exit(Period.FromDate());
    end;

    procedure ToDate(): Date
    begin
        exit(Period.ToDate());
    end;

    procedure DueBy(): Date
    begin
        exit(LatestDue);
    end;

    /// <returns>A filter for the field On Hold, or '' for none.</returns>
    procedure HoldFilter(): Text
    begin
        exit(HoldCondition);
    end;
}

namespace Microsoft.Foundation.Period;

codeunit 360 "Accounting Period Mgt."
{
    Permissions = tabledata "Accounting Period" = R;

    /// Without periods, years are calendar years. For a day before the first period, the answer lies after that day.
    procedure FindFiscalYear(BalanceDate: Date) Start: Date
    var
        Period: Record "Accounting Period";
    begin
        if not Period.FindSet() then
            exit(DMY2Date(1, 1, Date2DMY(BalanceDate, 3)));
        Start := Period."Starting Date";
        repeat
            if Period."New Fiscal Year" and (Period."Starting Date" <= BalanceDate) then
                Start := Period."Starting Date";
        until Period.Next() = 0;
    end;
}

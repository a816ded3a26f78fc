namespace Demo.Tests;

using Microsoft.Finance.GeneralLedger.Account;

codeunit 50050 Expect
{
    procedure Equal(Expected: Decimal; Actual: Decimal; What: Text)
    begin
        if Expected <> Actual then
            Error('%1: expected %2, got %3.', What, Expected, Actual);
    end;

    procedure Same(Expected: Text; Actual: Text; What: Text)
    begin
        if Expected <> Actual then
            Error('%1: expected "%2", got "%3".', What, Expected, Actual);
    end;

    procedure That(Holds: Boolean; What: Text)
    begin
        if not Holds then
            Error('Expected that %1.', What);
    end;

    procedure LastError(Fragment: Text)
    begin
        if StrPos(GetLastErrorText(), Fragment) = 0 then
            Error('Expected an error about "%1", got "%2".', Fragment, GetLastErrorText());
    end;

    procedure AccountBalance(Expected: Decimal; AccountNo: Code[20])
    var
        GLAccount: Record "G/L Account";
    begin
        GLAccount.Get(AccountNo);
        GLAccount.CalcFields(Balance);
        Equal(Expected, GLAccount.Balance, GLAccount.Name);
    end;
}

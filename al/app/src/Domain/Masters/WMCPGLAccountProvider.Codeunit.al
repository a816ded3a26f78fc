namespace BCWebMCP;

using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Finance.GeneralLedger.Ledger;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Foundation.Period;

codeunit 77202 "WMCP G/L Account Provider" implements "WMCP Card", "WMCP Figures", "WMCP Entries"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";

    procedure TableNo(): Integer
    begin
        exit(Database::"G/L Account");
    end;

    procedure RelatedTables() TableNumbers: List of [Integer]
    begin
        TableNumbers.Add(Database::"G/L Entry");
    end;

    procedure CardPageId(): Integer
    begin
        exit(Page::"G/L Account Card");
    end;

    procedure NameFieldNo(): Integer
    var
        GLAccount: Record "G/L Account";
    begin
        exit(GLAccount.FieldNo(Name));
    end;

    procedure AddRecordInfo(Call: Codeunit "WMCP Call"; var RecRef: RecordRef; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        GLAccount: Record "G/L Account";
    begin
        RecRef.SetTable(GLAccount);
        AddIdentity(GLAccount, Data);
        Json.AddIfFilled(Data, 'category', Json.OptionName(GLAccount, GLAccount.FieldNo("Account Category")));
        Data.Add('directPosting', GLAccount."Direct Posting");
        Data.Add('blocked', GLAccount.Blocked);
    end;

    procedure RowOf(var RecRef: RecordRef; WithFigures: Boolean): JsonObject
    var
        GLAccount: Record "G/L Account";
        Projection: Codeunit "WMCP Projection";
    begin
        Projection.Start(RecRef);
        Projection.Add('no', GLAccount.FieldName("No."));
        Projection.Add('name', GLAccount.FieldName(Name));
        Projection.Add('accountType', GLAccount.FieldName("Account Type"));
        Projection.Add('incomeOrBalance', GLAccount.FieldName("Income/Balance"));
        Projection.Add('blocked', GLAccount.FieldName(Blocked));
        if not WithFigures then
            exit(Projection.Finish());
        Projection.Add('totaling', GLAccount.FieldName(Totaling));
        // With no period it is the balance again, and would pass for the net change of the year.
        if RecRef.Field(GLAccount.FieldNo("Date Filter")).GetFilter() <> '' then
            Projection.AddAmount('netChange', GLAccount.FieldName("Net Change"), '');
        Projection.AddAmount('balance', GLAccount.FieldName(Balance), '');
        exit(Projection.Finish());
    end;

    procedure AddFinancialInfo(Call: Codeunit "WMCP Call"; var RecRef: RecordRef; Period: Codeunit "WMCP Period"; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        GLAccount: Record "G/L Account";
        GLEntry: Record "G/L Entry";
        Ledger: Codeunit "WMCP G/L Ledger";
        Figures: Text;
    begin
        Call.Qualify('balance,balanceAtDate,openingBalance,netChange,fiscalYearToDate', 'signs,totaling');
        Call.Qualify('balanceAtDate,openingBalance,netChange,fiscalYearToDate', 'fromDate,toDate,closingEntries,balanceAfterClosing,fiscalYearStart');
        RecRef.SetTable(GLAccount);
        AddIdentity(GLAccount, Data);
        Ledger.Load(Call, RecRef);
        Ledger.SelectAll(GLEntry);
        Figures := 'balance, balanceAtDate, openingBalance, netChange, fiscalYearToDate';
        if Ledger.IsHeading() then begin
            Gaps.NoteMissing(Figures, Ledger.HeadingReason());
            exit;
        end;
        if not Gaps.CanSum(Figures, GLEntry) then
            exit;
        AddBalances(Ledger, Period, Data);
        if Gaps.CanRead('netChange, fiscalYearToDate', Database::"Accounting Period") then begin
            AddNetChange(Ledger, Period, Data);
            if GLAccount."Income/Balance" = GLAccount."Income/Balance"::"Income Statement" then
                AddFiscalYear(Ledger, Period.ToDate(), Gaps, Data);
        end;
        Data.Add('signs', Ledger.SignRule());
        Data.Add('balanceRule', 'balance is all that is posted, as on the card. balanceAtDate is at the end of toDate, before that day''s closing entries. ' +
            'It is openingBalance plus netChange plus any closingEntries, which Business Central''s own Net Change includes.');
    end;

    procedure NewLedger(): Interface "WMCP Ledger"
    var
        Ledger: Codeunit "WMCP G/L Ledger";
    begin
        exit(Ledger);
    end;

    local procedure AddIdentity(GLAccount: Record "G/L Account"; var Data: JsonObject)
    begin
        Data.Add('no', GLAccount."No.");
        Data.Add('name', GLAccount.Name);
        Data.Add('accountType', Json.OptionName(GLAccount, GLAccount.FieldNo("Account Type")));
        Data.Add('incomeOrBalance', Json.OptionName(GLAccount, GLAccount.FieldNo("Income/Balance")));
        Json.AddIfFilled(Data, 'totaling', GLAccount.Totaling);
    end;

    local procedure AddBalances(Ledger: Codeunit "WMCP G/L Ledger"; Period: Codeunit "WMCP Period"; var Data: JsonObject)
    var
        Sums: Record "G/L Entry";
        BeforeClosing: Decimal;
    begin
        Ledger.SumBetween(0D, Period.EndOfTime(), Sums);
        AddSums(Data, 'balance', Sums);
        Ledger.SelectAll(Sums);
        Sums.SetFilter("Posting Date", '<%1', Period.FromDate());
        Sums.CalcSums(Amount, "Additional-Currency Amount");
        AddSums(Data, 'openingBalance', Sums);
        Ledger.SumBetween(0D, Period.ToDate(), Sums);
        AddSums(Data, 'balanceAtDate', Sums);
        if Period.ToDate() = Period.EndOfTime() then
            exit;
        BeforeClosing := Sums.Amount;
        Ledger.SumBetween(0D, ClosingDate(Period.ToDate()), Sums);
        if Sums.Amount <> BeforeClosing then
            AddSums(Data, 'balanceAfterClosing', Sums);
    end;

    // A period that spans a year end holds its closing entries, which would wipe out that year's income.
    local procedure AddNetChange(Ledger: Codeunit "WMCP G/L Ledger"; Period: Codeunit "WMCP Period"; var Data: JsonObject)
    var
        ClosingSums: Record "G/L Entry";
        Sums: Record "G/L Entry";
    begin
        Ledger.SumBetween(Period.FromDate(), Period.ToDate(), Sums);
        Ledger.SumClosingEntries(Period.FromDate(), Period.ToDate(), ClosingSums);
        Sums.Amount -= ClosingSums.Amount;
        Sums."Additional-Currency Amount" -= ClosingSums."Additional-Currency Amount";
        AddSums(Data, 'netChange', Sums);
        if (ClosingSums.Amount <> 0) or (ClosingSums."Additional-Currency Amount" <> 0) then
            AddSums(Data, 'closingEntries', ClosingSums);
    end;

    local procedure AddFiscalYear(Ledger: Codeunit "WMCP G/L Ledger"; Day: Date; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        Sums: Record "G/L Entry";
        AccountingPeriodMgt: Codeunit "Accounting Period Mgt.";
        YearStart: Date;
    begin
        YearStart := AccountingPeriodMgt.FindFiscalYear(Day);
        if YearStart > Day then begin
            Gaps.NoteMissing('fiscalYearToDate', 'Left out: toDate is before the first accounting period.');
            exit;
        end;
        Ledger.SumBetween(YearStart, Day, Sums);
        Json.AddDate(Data, 'fiscalYearStart', YearStart);
        AddSums(Data, 'fiscalYearToDate', Sums);
        Data.Add('incomeRule', 'Use fiscalYearToDate for the year''s result. The balances also hold earlier years that have not been closed.');
    end;

    // The additional reporting currency has amounts of its own, posted at the rate of each day.
    local procedure AddSums(var Data: JsonObject; Name: Text; var Sums: Record "G/L Entry")
    var
        GeneralLedgerSetup: Record "General Ledger Setup";
    begin
        Json.AddAmount(Data, Name, Sums.Amount, '');
        if GeneralLedgerSetup.Get() then
            if GeneralLedgerSetup."Additional Reporting Currency" <> '' then
                Json.AddAmount(Data, Name + 'Additional', Sums."Additional-Currency Amount", GeneralLedgerSetup."Additional Reporting Currency");
    end;
}

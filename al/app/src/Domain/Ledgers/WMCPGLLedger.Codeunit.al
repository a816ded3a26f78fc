namespace BCWebMCP;

using Microsoft.Bank.BankAccount;
using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Finance.GeneralLedger.Ledger;
using Microsoft.Foundation.Period;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

/// <summary>The entries of a G/L account, or of the accounts that it totals.</summary>
codeunit 77203 "WMCP G/L Ledger" implements "WMCP Ledger"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        GLAccount: Record "G/L Account";
        Json: Codeunit "WMCP Json";
        Period: Codeunit "WMCP Period";
        ThisCall: Codeunit "WMCP Call";

    procedure EntryTableNo(): Integer
    begin
        exit(Database::"G/L Entry");
    end;

    procedure OwnerFieldNo(): Integer
    var
        GLEntry: Record "G/L Entry";
    begin
        exit(GLEntry.FieldNo("G/L Account No."));
    end;

    procedure Filters() Names: List of [Text]
    begin
        Clear(Names);
    end;

    procedure SelectEntries(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Owner: RecordRef; var Entries: RecordRef): Integer
    var
        GLEntry: Record "G/L Entry";
    begin
        Load(Call, Owner);
        Call.RequireRead(Database::"G/L Entry");
        Call.Qualify('amount', 'closingEntry,closingEntries');
        Period.Load(Call, Arguments);
        SelectAll(GLEntry);
        if Period.IsLimited() then
            GLEntry.SetRange("Posting Date", Period.FromDate(), Period.ToDate());
        Entries.GetTable(GLEntry);
        Entries.SecurityFiltering(SecurityFilter::Filtered);
        exit(GLEntry.FieldNo("Posting Date"));
    end;

    procedure EntryToJson(var Entry: RecordRef) Row: JsonObject
    var
        GLEntry: Record "G/L Entry";
        Hidden: List of [Text];
    begin
        Entry.SetTable(GLEntry);
        Row.Add('entryNo', GLEntry."Entry No.");
        if GLAccount.Totaling <> '' then
            Row.Add('accountNo', GLEntry."G/L Account No.");
        Json.AddDate(Row, 'postingDate', GLEntry."Posting Date");
        if GLEntry."Posting Date" <> NormalDate(GLEntry."Posting Date") then
            Row.Add('closingEntry', true);
        Json.AddIfFilled(Row, 'documentType', Json.OptionName(GLEntry, GLEntry.FieldNo("Document Type")));
        Json.AddIfFilled(Row, 'sourceType', Json.OptionName(GLEntry, GLEntry.FieldNo("Source Type")));
        if MaySeeSource(GLEntry) then begin
            Json.AddIfFilled(Row, 'sourceNo', GLEntry."Source No.");
            Json.AddIfFilled(Row, 'documentNo', GLEntry."Document No.");
            Json.AddIfFilled(Row, 'externalDocumentNo', GLEntry."External Document No.");
            Json.AddIfFilled(Row, 'description', GLEntry.Description);
        end else begin
            Hidden.AddRange('sourceNo', 'documentNo', 'externalDocumentNo', 'description');
            Row.Add('unavailable', Json.TextArray(Hidden));
        end;
        Json.AddAmount(Row, 'amount', GLEntry.Amount, '');
        if GLEntry.Reversed then
            Row.Add('reversed', true);
    end;

    procedure AddLegend(Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    begin
        Data.Add('signs', SignRule());
        Data.Add('order', 'The latest posting date comes first. A closing entry comes after its day, so toDate omits that day''s.');
        if IsHeading() then
            Gaps.NoteMissing('entries', HeadingReason());
    end;

    procedure Totals(var Entries: RecordRef; Gaps: Codeunit "WMCP Gaps") Result: JsonObject
    var
        ClosingSums: Record "G/L Entry";
        Sums: Record "G/L Entry";
    begin
        if not Gaps.CanSum('totals', Entries) then
            exit;
        Result.Add('count', Entries.Count());
        SumBetween(Period.FromDate(), Period.ToDate(), Sums);
        Json.AddAmount(Result, 'amount', Sums.Amount, '');
        if not Gaps.CanRead('closingEntries', Database::"Accounting Period") then
            exit;
        SumClosingEntries(Period.FromDate(), Period.ToDate(), ClosingSums);
        if ClosingSums.Amount <> 0 then
            Json.AddAmount(Result, 'closingEntries', ClosingSums.Amount, '');
    end;

    /// <summary>Ends the call if the account totals others that the user may not see, as their entries are not hidden with them.</summary>
    procedure Load(Call: Codeunit "WMCP Call"; var Account: RecordRef)
    var
        TotalledGLAccount: Record "G/L Account";
        Visibility: Codeunit "WMCP Visibility";
    begin
        ThisCall := Call;
        Account.SetTable(GLAccount);
        if GLAccount.Totaling = '' then
            exit;
        TotalledGLAccount.SetFilter("No.", GLAccount.Totaling);
        Visibility.RequireAll(Call, TotalledGLAccount);
    end;

    procedure SignRule(): Text
    begin
        exit('Debits are positive and credits negative, so income and liabilities are negative.');
    end;

    procedure IsHeading(): Boolean
    begin
        exit((GLAccount."Account Type" <> GLAccount."Account Type"::Posting) and (GLAccount.Totaling = ''));
    end;

    procedure HeadingReason(): Text
    begin
        exit('Nothing is posted to this account, and it totals no others. Ask about a posting account, or the total below this heading.');
    end;

    procedure SelectAll(var GLEntry: Record "G/L Entry")
    begin
        GLEntry.Reset();
        GLEntry.SecurityFiltering(SecurityFilter::Filtered);
        if GLAccount.Totaling = '' then begin
            GLEntry.SetCurrentKey("G/L Account No.", "Posting Date", "Entry No.");
            GLEntry.SetRange("G/L Account No.", GLAccount."No.");
        end else begin
            GLEntry.SetCurrentKey("Posting Date", "G/L Account No.", "Dimension Set ID", "Entry No.");
            GLEntry.SetFilter("G/L Account No.", GLAccount.Totaling);
        end;
    end;

    /// <summary>Gives Sums the amount and the additional-currency amount of the entries between two dates.</summary>
    procedure SumBetween(FirstDay: Date; LastDay: Date; var Sums: Record "G/L Entry")
    begin
        SelectAll(Sums);
        Sums.SetCurrentKey("G/L Account No.", "Posting Date");
        Sums.SetRange("Posting Date", FirstDay, LastDay);
        Sums.CalcSums(Amount, "Additional-Currency Amount");
    end;

    /// <summary>The part of SumBetween that has closing dates. Business Central allows those only at the end of a fiscal year.</summary>
    procedure SumClosingEntries(FirstDay: Date; LastDay: Date; var Sums: Record "G/L Entry")
    var
        GLEntry: Record "G/L Entry";
        AccountingPeriodMgt: Codeunit "Accounting Period Mgt.";
        Earliest: Date;
        Day: Date;
        YearStart: Date;
    begin
        Sums.Init();
        // The entries bound the years to look at, since a period can have open ends.
        SelectAll(GLEntry);
        GLEntry.SetRange("Posting Date", FirstDay, LastDay);
        if not GLEntry.FindFirst() then
            exit;
        Earliest := NormalDate(GLEntry."Posting Date");
        GLEntry.FindLast();
        Day := NormalDate(GLEntry."Posting Date");
        if Day < LastDay then
            Day := Day + 1;
        YearStart := AccountingPeriodMgt.FindFiscalYear(Day);
        while (YearStart > Earliest) and (YearStart <= Day) do begin
            Day := YearStart - 1;
            SumBetween(ClosingDate(Day), ClosingDate(Day), GLEntry);
            Sums.Amount += GLEntry.Amount;
            Sums."Additional-Currency Amount" += GLEntry."Additional-Currency Amount";
            YearStart := AccountingPeriodMgt.FindFiscalYear(Day);
        end;
    end;

    local procedure MaySeeSource(GLEntry: Record "G/L Entry"): Boolean
    var
        Account: Codeunit "WMCP Party Account";
    begin
        if GLEntry."Source Type" = GLEntry."Source Type"::Customer then
            exit(Account.MayName(ThisCall, Database::Customer, GLEntry."Source No."));
        if GLEntry."Source Type" = GLEntry."Source Type"::Vendor then
            exit(Account.MayName(ThisCall, Database::Vendor, GLEntry."Source No."));
        if GLEntry."Source Type" = GLEntry."Source Type"::"Bank Account" then
            exit(Account.MayName(ThisCall, Database::"Bank Account", GLEntry."Source No."));
        exit(true);
    end;
}

namespace BCWebMCP.Test;

using Microsoft.Bank.BankAccount;
using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.GeneralLedger.Posting;
using Microsoft.Foundation.Period;

/// <summary>Makes G/L and bank accounts and fiscal years, and posts journal lines with Business Central's own signs.</summary>
codeunit 77510 "WMCP Test Books"
{
    Access = Internal;

    var
        Setup: Codeunit "WMCP Test Setup";

    procedure CreateAccount(var GLAccount: Record "G/L Account"; No: Code[20]; ReportType: Enum "G/L Account Report Type")
    begin
        Setup.Initialize();
        GLAccount.Init();
        GLAccount."No." := No;
        GLAccount.Name := 'Account ' + No;
        GLAccount."Income/Balance" := ReportType;
        GLAccount.Insert(false);
    end;

    procedure CreateBank(var BankAccount: Record "Bank Account"; CurrencyCode: Code[10])
    var
        BankAccountPostingGroup: Record "Bank Account Posting Group";
    begin
        Setup.Initialize();
        BankAccountPostingGroup.Code := Setup.NewCode();
        BankAccountPostingGroup."G/L Account No." := Setup.BalanceAccount();
        BankAccountPostingGroup.Insert(false);
        BankAccount.Init();
        BankAccount."No." := BankAccountPostingGroup.Code;
        BankAccount.Name := 'Harbour Bank';
        BankAccount."Currency Code" := CurrencyCode;
        BankAccount."Bank Acc. Posting Group" := BankAccountPostingGroup.Code;
        BankAccount.Insert(false);
    end;

    /// <summary>Replaces the company's periods with fiscal years that start on 1 April.</summary>
    procedure UseYearsFromApril(FirstYear: Integer; LastYear: Integer)
    var
        AccountingPeriod: Record "Accounting Period";
        Year: Integer;
    begin
        AccountingPeriod.DeleteAll(false);
        for Year := FirstYear to LastYear do begin
            AccountingPeriod."Starting Date" := DMY2Date(1, 4, Year);
            AccountingPeriod."New Fiscal Year" := true;
            AccountingPeriod."Date Locked" := true;
            AccountingPeriod.Insert(false);
        end;
    end;

    procedure PostToAccount(AccountNo: Code[20]; Day: Date; Amount: Decimal)
    var
        GenJournalLine: Record "Gen. Journal Line";
    begin
        StartLine(GenJournalLine, GenJournalLine."Account Type"::"G/L Account", AccountNo, Day);
        GenJournalLine.Validate(Amount, Amount);
        Post(GenJournalLine);
    end;

    procedure PostToBank(BankAccountNo: Code[20]; Day: Integer; Amount: Decimal)
    var
        GenJournalLine: Record "Gen. Journal Line";
    begin
        StartLine(GenJournalLine, GenJournalLine."Account Type"::"Bank Account", BankAccountNo, WorkDate() + Day);
        GenJournalLine.Validate(Amount, Amount);
        Post(GenJournalLine);
    end;

    /// <summary>Posts a customer's invoice or credit memo, due on its day, and applies it to an earlier entry's document.</summary>
    procedure PostApplied(CustomerNo: Code[20]; DocumentType: Enum "Gen. Journal Document Type"; Day: Integer; Amount: Decimal; ToType: Enum "Gen. Journal Document Type"; ToNo: Code[20])
    var
        GenJournalLine: Record "Gen. Journal Line";
    begin
        StartLine(GenJournalLine, GenJournalLine."Account Type"::Customer, CustomerNo, WorkDate() + Day);
        GenJournalLine."Document Type" := DocumentType;
        GenJournalLine.Validate(Amount, Amount);
        GenJournalLine."Due Date" := WorkDate() + Day;
        GenJournalLine."Applies-to Doc. Type" := ToType;
        GenJournalLine."Applies-to Doc. No." := ToNo;
        Post(GenJournalLine);
    end;

    local procedure StartLine(var GenJournalLine: Record "Gen. Journal Line"; AccountType: Enum "Gen. Journal Account Type"; AccountNo: Code[20]; Day: Date)
    begin
        GenJournalLine."Posting Date" := Day;
        GenJournalLine."Document No." := Setup.NewCode();
        GenJournalLine."External Document No." := GenJournalLine."Document No.";
        GenJournalLine."Account Type" := AccountType;
        GenJournalLine.Validate("Account No.", AccountNo);
        GenJournalLine."Bal. Account No." := Setup.BalanceAccount();
    end;

    local procedure Post(var GenJournalLine: Record "Gen. Journal Line")
    var
        GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line";
    begin
        GenJnlPostLine.RunWithCheck(GenJournalLine);
    end;
}

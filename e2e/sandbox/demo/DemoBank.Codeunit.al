namespace Demo;

using Microsoft.Bank.BankAccount;
using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.GeneralLedger.Posting;

/// Two bank accounts with their entries, on G/L accounts that trade does not touch, and an account that totals the cash.
codeunit 50027 "Demo Bank"
{
    procedure Create()
    var
        GLAccount: Record "G/L Account";
    begin
        AddAccount('3100', 'Share capital', GLAccount."Income/Balance"::"Balance Sheet", '');
        AddAccount('6100', 'Rent', GLAccount."Income/Balance"::"Income Statement", '');
        AddAccount('1199', 'Cash, total', GLAccount."Income/Balance"::"Balance Sheet", '1100..1199');
        AddBank('CURRENT', 'Current account', '', '1110');
        AddBank('EURO', 'Euro account', 'EUR', '1120');
        Post('CURRENT', -200, 25000, '3100', 'Shares issued');
        Post('EURO', -100, 4000, '3100', 'Shares issued');
        Post('CURRENT', -62, -1200, '6100', 'Rent');
        Post('CURRENT', -31, -1200, '6100', 'Rent');
        Post('CURRENT', -1, -1200, '6100', 'Rent');
    end;

    local procedure AddAccount(No: Code[20]; Name: Text[100]; ReportType: Enum "G/L Account Report Type"; Totaling: Text[250])
    var
        GLAccount: Record "G/L Account";
    begin
        GLAccount.Init();
        GLAccount."No." := No;
        GLAccount.Name := Name;
        GLAccount."Income/Balance" := ReportType;
        GLAccount.Totaling := Totaling;
        if Totaling <> '' then begin
            GLAccount."Account Type" := GLAccount."Account Type"::Total;
            GLAccount."Direct Posting" := false;
        end;
        GLAccount.Insert();
    end;

    local procedure AddBank(No: Code[20]; Name: Text[100]; CurrencyCode: Code[10]; GLAccountNo: Code[20])
    var
        BankAccount: Record "Bank Account";
        BankAccountPostingGroup: Record "Bank Account Posting Group";
    begin
        AddAccount(GLAccountNo, Name, "G/L Account Report Type"::"Balance Sheet", '');
        BankAccountPostingGroup.Code := No;
        BankAccountPostingGroup."G/L Account No." := GLAccountNo;
        BankAccountPostingGroup.Insert();
        BankAccount."No." := No;
        BankAccount.Name := Name;
        BankAccount."Bank Account No." := '5500' + GLAccountNo;
        BankAccount."Currency Code" := CurrencyCode;
        BankAccount."Bank Acc. Posting Group" := No;
        BankAccount.Insert();
    end;

    local procedure Post(BankAccountNo: Code[20]; Day: Integer; Amount: Decimal; BalancingNo: Code[20]; Description: Text[100])
    var
        GenJournalLine: Record "Gen. Journal Line";
        GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line";
    begin
        GenJournalLine.Validate("Posting Date", WorkDate() + Day);
        GenJournalLine."Document No." := 'BANK-' + Format(GenJournalLine."Posting Date", 0, 9);
        GenJournalLine."Account Type" := GenJournalLine."Account Type"::"Bank Account";
        GenJournalLine.Validate("Account No.", BankAccountNo);
        GenJournalLine.Description := Description;
        GenJournalLine."Bal. Account No." := BalancingNo;
        GenJournalLine.Validate(Amount, Amount);
        GenJnlPostLine.RunWithCheck(GenJournalLine);
    end;
}

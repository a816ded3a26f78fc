namespace Microsoft.Bank.Ledger;

using Microsoft.Bank.BankAccount;
using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.GeneralLedger.Posting;

/// Posts a journal line to a bank account, in that account's currency.
codeunit 99061 "Bank Entry Posting"
{
    Access = Internal;

    /// Returns the number that the entry shares with its G/L entry.
    procedure Post(Line: Record "Gen. Journal Line"; var GLWriter: Codeunit "G/L Writer"): Integer
    var
        BankAccount: Record "Bank Account";
        PostingGroup: Record "Bank Account Posting Group";
        Entry: Record "Bank Account Ledger Entry";
    begin
        BankAccount.Get(Line."Account No.");
        PostingGroup.Get(BankAccount."Bank Acc. Posting Group");
        Entry.Amount := Line."Amount (LCY)";
        if BankAccount."Currency Code" <> '' then begin
            Line.TestField("Currency Code", BankAccount."Currency Code");
            Entry.Amount := Line.Amount;
        end;
        Line."Source Type" := Line."Source Type"::"Bank Account";
        Line."Source No." := BankAccount."No.";
        Entry."Entry No." := GLWriter.Add(Line, PostingGroup."G/L Account No.", Line."Amount (LCY)", 0);
        Entry."Bank Account No." := BankAccount."No.";
        Entry."Posting Date" := Line."Posting Date";
        Entry."Document Type" := Line."Document Type";
        Entry."Document No." := Line."Document No.";
        Entry."External Document No." := Line."External Document No.";
        Entry.Description := Line.Description;
        Entry."Currency Code" := BankAccount."Currency Code";
        Entry."Amount (LCY)" := Line."Amount (LCY)";
        Entry."Bal. Account Type" := Line."Bal. Account Type";
        Entry."Bal. Account No." := Line."Bal. Account No.";
        Entry.Open := true;
        Entry.Insert(true);
        exit(Entry."Entry No.");
    end;
}

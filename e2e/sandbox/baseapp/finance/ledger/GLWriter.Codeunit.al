namespace Microsoft.Finance.GeneralLedger.Posting;

using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.GeneralLedger.Ledger;

/// Inserts G/L entries, and keeps a transaction that does not balance from being committed.
codeunit 99003 "G/L Writer"
{
    Access = Internal;

    var
        Balance: Decimal;
        Transaction: Integer;

    /// Starts a new transaction unless the last one is still out of balance.
    procedure Start()
    var
        GLEntry: Record "G/L Entry";
    begin
        if Balance <> 0 then
            exit;
        Transaction := 1;
        if GLEntry.FindLast() then
            Transaction += GLEntry."Transaction No.";
    end;

    procedure TransactionNo(): Integer
    begin
        exit(Transaction);
    end;

    procedure Add(Line: Record "Gen. Journal Line"; AccountNo: Code[20]; AmountLCY: Decimal; VATAmountLCY: Decimal): Integer
    var
        GLAccount: Record "G/L Account";
        GLEntry: Record "G/L Entry";
        LastGLEntry: Record "G/L Entry";
    begin
        GLAccount.Get(AccountNo);
        GLAccount.CheckGLAcc();
        GLEntry."Entry No." := 1;
        if LastGLEntry.FindLast() then
            GLEntry."Entry No." += LastGLEntry."Entry No.";
        GLEntry."G/L Account No." := AccountNo;
        GLEntry."Posting Date" := Line."Posting Date";
        GLEntry."Document Type" := Line."Document Type";
        GLEntry."Document No." := Line."Document No.";
        GLEntry."External Document No." := Line."External Document No.";
        GLEntry.Description := Line.Description;
        GLEntry."Source Type" := Line."Source Type";
        GLEntry."Source No." := Line."Source No.";
        GLEntry."Transaction No." := Transaction;
        GLEntry.Amount := AmountLCY;
        GLEntry."VAT Amount" := VATAmountLCY;
        if AmountLCY > 0 then
            GLEntry."Debit Amount" := AmountLCY
        else
            GLEntry."Credit Amount" := -AmountLCY;
        GLEntry.Insert(true);
        Balance += AmountLCY;
        GLEntry.Consistent(Balance = 0);
        exit(GLEntry."Entry No.");
    end;
}

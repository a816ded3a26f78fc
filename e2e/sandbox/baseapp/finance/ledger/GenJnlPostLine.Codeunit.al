namespace Microsoft.Finance.GeneralLedger.Posting;

using Microsoft.Bank.Ledger;
using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.VAT.Ledger;
using Microsoft.Finance.VAT.Setup;
using Microsoft.Purchases.Payables;
using Microsoft.Sales.Receivables;
using System.Security.User;

/// Posts to a G/L account, a customer, a vendor or a bank account. A balancing account is a G/L account, without VAT.
codeunit 12 "Gen. Jnl.-Post Line"
{
    TableNo = "Gen. Journal Line";

    trigger OnRun()
    begin
        RunWithCheck(Rec);
    end;

    var
        GLWriter: Codeunit "G/L Writer";

    /// Returns the number of the line's first G/L entry.
    procedure RunWithCheck(var GenJnlLine2: Record "Gen. Journal Line") EntryNo: Integer
    var
        BankEntryPosting: Codeunit "Bank Entry Posting";
        CustomerEntryPosting: Codeunit "Customer Entry Posting";
        VendorEntryPosting: Codeunit "Vendor Entry Posting";
    begin
        Check(GenJnlLine2);
        GLWriter.Start();
        case GenJnlLine2."Account Type" of
            GenJnlLine2."Account Type"::"G/L Account":
                EntryNo := PostAccount(GenJnlLine2);
            GenJnlLine2."Account Type"::Customer:
                EntryNo := CustomerEntryPosting.Post(GenJnlLine2, GLWriter);
            GenJnlLine2."Account Type"::Vendor:
                EntryNo := VendorEntryPosting.Post(GenJnlLine2, GLWriter);
            GenJnlLine2."Account Type"::"Bank Account":
                EntryNo := BankEntryPosting.Post(GenJnlLine2, GLWriter);
            else
                GenJnlLine2.FieldError("Account Type", 'is not one that the sandbox knows');
        end;
        if GenJnlLine2."Bal. Account No." <> '' then
            GLWriter.Add(GenJnlLine2, GenJnlLine2."Bal. Account No.", -GenJnlLine2."Amount (LCY)", 0);
    end;

    local procedure Check(var Line: Record "Gen. Journal Line")
    var
        UserSetupManagement: Codeunit "User Setup Management";
    begin
        Line.TestField("Posting Date");
        Line.TestField("Document No.");
        Line.TestField("Account No.");
        Line.TestField("Bal. Account Type", Line."Bal. Account Type"::"G/L Account");
        UserSetupManagement.CheckAllowedPostingDate(Line."Posting Date");
        if Line."Document Date" = 0D then
            Line."Document Date" := Line."Posting Date";
        if Line."Due Date" = 0D then
            Line."Due Date" := Line."Posting Date";
        if Line."Currency Code" = '' then
            Line."Amount (LCY)" := Line.Amount
        else
            Line.TestField("Currency Factor");
        if not Line."System-Created Entry" then begin
            Line.TestField(Amount);
            CheckSign(Line);
        end;
    end;

    local procedure CheckSign(Line: Record "Gen. Journal Line")
    var
        Reduces: Boolean;
    begin
        if (Line."Account Type" in [Line."Account Type"::"G/L Account", Line."Account Type"::"Bank Account"]) or (Line."Document Type" = Line."Document Type"::" ") then
            exit;
        Reduces := Line."Document Type" in [Line."Document Type"::Payment, Line."Document Type"::"Credit Memo"];
        if (Line.Amount < 0) <> (Reduces = (Line."Account Type" = Line."Account Type"::Customer)) then
            Line.FieldError(Amount, 'has the wrong sign for this document type');
    end;

    /// A document gives the base and its VAT apart. A journal's amount includes VAT.
    local procedure PostAccount(Line: Record "Gen. Journal Line") EntryNo: Integer
    var
        VATPostingSetup: Record "VAT Posting Setup";
    begin
        if Line."Gen. Posting Type" = Line."Gen. Posting Type"::" " then
            exit(GLWriter.Add(Line, Line."Account No.", Line."Amount (LCY)", 0));
        VATPostingSetup.Get(Line."VAT Bus. Posting Group", Line."VAT Prod. Posting Group");
        VATPostingSetup.TestField(Blocked, false);
        if not Line."System-Created Entry" then begin
            Line."VAT Amount (LCY)" := Round(Line."Amount (LCY)" * VATPostingSetup."VAT %" / (100 + VATPostingSetup."VAT %"));
            Line."Amount (LCY)" -= Line."VAT Amount (LCY)";
        end;
        EntryNo := GLWriter.Add(Line, Line."Account No.", Line."Amount (LCY)", Line."VAT Amount (LCY)");
        InsertVATEntry(Line);
        if Line."VAT Amount (LCY)" = 0 then
            exit;
        if Line."Gen. Posting Type" = Line."Gen. Posting Type"::Sale then begin
            VATPostingSetup.TestField("Sales VAT Account");
            GLWriter.Add(Line, VATPostingSetup."Sales VAT Account", Line."VAT Amount (LCY)", 0);
        end else begin
            VATPostingSetup.TestField("Purchase VAT Account");
            GLWriter.Add(Line, VATPostingSetup."Purchase VAT Account", Line."VAT Amount (LCY)", 0);
        end;
    end;

    local procedure InsertVATEntry(Line: Record "Gen. Journal Line")
    var
        VATEntry: Record "VAT Entry";
        LastVATEntry: Record "VAT Entry";
    begin
        VATEntry."Entry No." := 1;
        if LastVATEntry.FindLast() then
            VATEntry."Entry No." += LastVATEntry."Entry No.";
        VATEntry."Posting Date" := Line."Posting Date";
        VATEntry."Document Type" := Line."Document Type";
        VATEntry."Document No." := Line."Document No.";
        VATEntry.Type := Line."Gen. Posting Type";
        VATEntry.Base := Line."Amount (LCY)";
        VATEntry.Amount := Line."VAT Amount (LCY)";
        VATEntry."Bill-to/Pay-to No." := Line."Bill-to/Pay-to No.";
        VATEntry."VAT Bus. Posting Group" := Line."VAT Bus. Posting Group";
        VATEntry."VAT Prod. Posting Group" := Line."VAT Prod. Posting Group";
        VATEntry."Transaction No." := GLWriter.TransactionNo();
        VATEntry.Insert(true);
    end;
}

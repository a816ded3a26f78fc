namespace Microsoft.Purchases.Payables;

using Microsoft.Finance.Currency;
using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.GeneralLedger.Posting;
using Microsoft.Finance.ReceivablesPayables;
using Microsoft.Purchases.Setup;
using Microsoft.Purchases.Vendor;

/// Makes a vendor ledger entry from a journal line, and applies it.
codeunit 99021 "Vendor Entry Posting"
{
    Access = Internal;

    /// Returns the entry's number, which is also that of its G/L entry.
    procedure Post(Line: Record "Gen. Journal Line"; var GLWriter: Codeunit "G/L Writer"): Integer
    var
        Vendor: Record Vendor;
        DetailedVendorLedgEntry: Record "Detailed Vendor Ledg. Entry";
        Entry: Record "Vendor Ledger Entry";
    begin
        Vendor.Get(Line."Account No.");
        Vendor.CheckBlockedVendOnJnls(Vendor, Line."Document Type", true);
        CheckExternalNo(Line);
        if Line."Posting Group" = '' then begin
            Vendor.TestField("Vendor Posting Group");
            Line."Posting Group" := Vendor."Vendor Posting Group";
        end;
        Line."Source Type" := Line."Source Type"::Vendor;
        Line."Source No." := Vendor."No.";
        Entry."Entry No." := GLWriter.Add(Line, ControlAccount(Line), Line."Amount (LCY)", 0);
        Entry."Transaction No." := GLWriter.TransactionNo();
        InsertEntry(Entry, Line);
        InsertDetail(Entry, Entry, DetailedVendorLedgEntry."Entry Type"::"Initial Entry", Line.Amount, Line."Amount (LCY)");
        if Line."Applies-to Doc. No." <> '' then
            Apply(Entry, Line, GLWriter);
        exit(Entry."Entry No.");
    end;

    local procedure CheckExternalNo(Line: Record "Gen. Journal Line")
    var
        PurchasesPayablesSetup: Record "Purchases & Payables Setup";
        VendorLedgerEntry: Record "Vendor Ledger Entry";
    begin
        PurchasesPayablesSetup.Get();
        if not PurchasesPayablesSetup."Ext. Doc. No. Mandatory" or not (Line."Document Type" in [Line."Document Type"::Invoice, Line."Document Type"::"Credit Memo"]) then
            exit;
        Line.TestField("External Document No.");
        VendorLedgerEntry.SetRange("External Document No.", Line."External Document No.");
        VendorLedgerEntry.SetRange("Vendor No.", Line."Account No.");
        VendorLedgerEntry.SetRange("Document Type", Line."Document Type");
        if not VendorLedgerEntry.IsEmpty() then
            Error('%1 %2 is already posted for this vendor.', Line."Document Type", Line."External Document No.");
    end;

    local procedure ControlAccount(Line: Record "Gen. Journal Line"): Code[20]
    var
        VendorPostingGroup: Record "Vendor Posting Group";
    begin
        VendorPostingGroup.Get(Line."Posting Group");
        VendorPostingGroup.TestField("Payables Account");
        exit(VendorPostingGroup."Payables Account");
    end;

    local procedure InsertEntry(var Entry: Record "Vendor Ledger Entry"; Line: Record "Gen. Journal Line")
    begin
        Entry."Vendor No." := Line."Account No.";
        Entry."Buy-from Vendor No." := Line."Sell-to/Buy-from No.";
        Entry."Posting Date" := Line."Posting Date";
        Entry."Document Date" := Line."Document Date";
        Entry."Due Date" := Line."Due Date";
        Entry."Document Type" := Line."Document Type";
        Entry."Document No." := Line."Document No.";
        Entry."External Document No." := Line."External Document No.";
        Entry.Description := Line.Description;
        Entry."Currency Code" := Line."Currency Code";
        Entry."Original Currency Factor" := 1;
        if Line."Currency Code" <> '' then
            Entry."Original Currency Factor" := Line."Currency Factor";
        Entry."Purchase (LCY)" := Line."Sales/Purch. (LCY)";
        Entry."Vendor Posting Group" := Line."Posting Group";
        Entry."Purchaser Code" := Line."Salespers./Purch. Code";
        Entry."Global Dimension 1 Code" := Line."Shortcut Dimension 1 Code";
        Entry."Global Dimension 2 Code" := Line."Shortcut Dimension 2 Code";
        Entry."On Hold" := Line."On Hold";
        Entry.Open := Line.Amount <> 0;
        Entry.Positive := Line.Amount > 0;
        Entry.Insert(true);
    end;

    /// Entry is what changes, and Cause the entry being posted.
    local procedure InsertDetail(Entry: Record "Vendor Ledger Entry"; Cause: Record "Vendor Ledger Entry"; EntryType: Enum "Detailed CV Ledger Entry Type"; Amount: Decimal; AmountLCY: Decimal)
    var
        LastDetailedVendorLedgEntry: Record "Detailed Vendor Ledg. Entry";
        Detail: Record "Detailed Vendor Ledg. Entry";
    begin
        Detail."Entry No." := 1;
        if LastDetailedVendorLedgEntry.FindLast() then
            Detail."Entry No." += LastDetailedVendorLedgEntry."Entry No.";
        Detail."Vendor Ledger Entry No." := Entry."Entry No.";
        Detail."Entry Type" := EntryType;
        Detail."Posting Date" := Cause."Posting Date";
        Detail."Document Type" := Cause."Document Type";
        Detail."Document No." := Cause."Document No.";
        Detail."Transaction No." := Cause."Transaction No.";
        Detail.Amount := Amount;
        Detail."Amount (LCY)" := AmountLCY;
        Detail."Vendor No." := Entry."Vendor No.";
        Detail."Currency Code" := Entry."Currency Code";
        Detail."Initial Entry Due Date" := Entry."Due Date";
        Detail."Initial Document Type" := Entry."Document Type";
        Detail."Initial Entry Global Dim. 1" := Entry."Global Dimension 1 Code";
        Detail."Initial Entry Global Dim. 2" := Entry."Global Dimension 2 Code";
        Detail."Ledger Entry Amount" := EntryType <> EntryType::Application;
        if EntryType = EntryType::Application then
            Detail."Applied Vend. Ledger Entry No." := Cause."Entry No.";
        Detail.Insert(true);
    end;

    local procedure Apply(var Entry: Record "Vendor Ledger Entry"; Line: Record "Gen. Journal Line"; var GLWriter: Codeunit "G/L Writer")
    var
        DetailedVendorLedgEntry: Record "Detailed Vendor Ledg. Entry";
        Target: Record "Vendor Ledger Entry";
        Applied: Decimal;
        AppliedLCY: Decimal;
    begin
        Target.SetCurrentKey("Document No.");
        Target.SetRange("Document No.", Line."Applies-to Doc. No.");
        Target.SetRange("Document Type", Line."Applies-to Doc. Type");
        Target.SetRange("Vendor No.", Entry."Vendor No.");
        Target.SetRange(Open, true);
        Target.FindFirst();
        Target.TestField(Positive, not Entry.Positive);
        Target.TestField("Currency Code", Entry."Currency Code");
        if Target."Posting Date" > Entry."Posting Date" then
            Error('An entry cannot be applied to one that is posted later.');
        Target.CalcFields("Remaining Amount");
        Applied := -Line.Amount;
        if Abs(Applied) > Abs(Target."Remaining Amount") then
            Applied := Target."Remaining Amount";
        AppliedLCY := Settle(Target, Entry, Applied);
        PostExchangeDifference(Entry, Line, -Settle(Entry, Target, -Applied) - AppliedLCY, GLWriter);
        InsertDetail(Target, Entry, DetailedVendorLedgEntry."Entry Type"::Application, -Applied, -AppliedLCY);
        InsertDetail(Entry, Entry, DetailedVendorLedgEntry."Entry Type"::Application, Applied, AppliedLCY);
    end;

    /// Closes the entry if Amount is all that remains. Returns Amount at the entry's own rate.
    local procedure Settle(var Entry: Record "Vendor Ledger Entry"; Other: Record "Vendor Ledger Entry"; Amount: Decimal): Decimal
    begin
        Entry.CalcFields("Remaining Amount", "Remaining Amt. (LCY)");
        if Amount <> Entry."Remaining Amount" then
            exit(Round(Amount / Entry."Original Currency Factor"));
        Entry.Open := false;
        Entry."Closed by Entry No." := Other."Entry No.";
        Entry."Closed at Date" := Entry."Posting Date";
        if Other."Posting Date" > Entry."Posting Date" then
            Entry."Closed at Date" := Other."Posting Date";
        Entry.Modify();
        exit(Entry."Remaining Amt. (LCY)");
    end;

    local procedure PostExchangeDifference(Entry: Record "Vendor Ledger Entry"; Line: Record "Gen. Journal Line"; Gain: Decimal; var GLWriter: Codeunit "G/L Writer")
    var
        Currency: Record Currency;
        DetailedVendorLedgEntry: Record "Detailed Vendor Ledg. Entry";
    begin
        if Gain = 0 then
            exit;
        Currency.Get(Entry."Currency Code");
        GLWriter.Add(Line, ControlAccount(Line), Gain, 0);
        if Gain > 0 then begin
            Currency.TestField("Realized Gains Acc.");
            GLWriter.Add(Line, Currency."Realized Gains Acc.", -Gain, 0);
            InsertDetail(Entry, Entry, DetailedVendorLedgEntry."Entry Type"::"Realized Gain", 0, Gain);
        end else begin
            Currency.TestField("Realized Losses Acc.");
            GLWriter.Add(Line, Currency."Realized Losses Acc.", -Gain, 0);
            InsertDetail(Entry, Entry, DetailedVendorLedgEntry."Entry Type"::"Realized Loss", 0, Gain);
        end;
    end;
}

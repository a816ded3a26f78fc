namespace Microsoft.Sales.Receivables;

using Microsoft.Finance.Currency;
using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.GeneralLedger.Posting;
using Microsoft.Finance.ReceivablesPayables;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Setup;

/// Makes a customer ledger entry from a journal line, and applies it.
codeunit 99011 "Customer Entry Posting"
{
    Access = Internal;

    /// Returns the entry's number, which is also that of its G/L entry.
    procedure Post(Line: Record "Gen. Journal Line"; var GLWriter: Codeunit "G/L Writer"): Integer
    var
        Customer: Record Customer;
        DetailedCustLedgEntry: Record "Detailed Cust. Ledg. Entry";
        Entry: Record "Cust. Ledger Entry";
    begin
        Customer.Get(Line."Account No.");
        Customer.CheckBlockedCustOnJnls(Customer, Line."Document Type", true);
        CheckExternalNo(Line);
        if Line."Posting Group" = '' then begin
            Customer.TestField("Customer Posting Group");
            Line."Posting Group" := Customer."Customer Posting Group";
        end;
        Line."Source Type" := Line."Source Type"::Customer;
        Line."Source No." := Customer."No.";
        Entry."Entry No." := GLWriter.Add(Line, ControlAccount(Line), Line."Amount (LCY)", 0);
        Entry."Transaction No." := GLWriter.TransactionNo();
        InsertEntry(Entry, Line);
        InsertDetail(Entry, Entry, DetailedCustLedgEntry."Entry Type"::"Initial Entry", Line.Amount, Line."Amount (LCY)");
        if Line."Applies-to Doc. No." <> '' then
            Apply(Entry, Line, GLWriter);
        exit(Entry."Entry No.");
    end;

    local procedure CheckExternalNo(Line: Record "Gen. Journal Line")
    var
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
    begin
        SalesReceivablesSetup.Get();
        if not SalesReceivablesSetup."Ext. Doc. No. Mandatory" or not (Line."Document Type" in [Line."Document Type"::Invoice, Line."Document Type"::"Credit Memo"]) then
            exit;
        Line.TestField("External Document No.");
    end;

    local procedure ControlAccount(Line: Record "Gen. Journal Line"): Code[20]
    var
        CustomerPostingGroup: Record "Customer Posting Group";
    begin
        CustomerPostingGroup.Get(Line."Posting Group");
        CustomerPostingGroup.TestField("Receivables Account");
        exit(CustomerPostingGroup."Receivables Account");
    end;

    local procedure InsertEntry(var Entry: Record "Cust. Ledger Entry"; Line: Record "Gen. Journal Line")
    begin
        Entry."Customer No." := Line."Account No.";
        Entry."Sell-to Customer No." := Line."Sell-to/Buy-from No.";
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
        Entry."Sales (LCY)" := Line."Sales/Purch. (LCY)";
        Entry."Customer Posting Group" := Line."Posting Group";
        Entry."Salesperson Code" := Line."Salespers./Purch. Code";
        Entry."Global Dimension 1 Code" := Line."Shortcut Dimension 1 Code";
        Entry."Global Dimension 2 Code" := Line."Shortcut Dimension 2 Code";
        Entry."On Hold" := Line."On Hold";
        Entry.Open := Line.Amount <> 0;
        Entry.Positive := Line.Amount > 0;
        Entry.Insert(true);
    end;

    /// Entry is what changes, and Cause the entry being posted.
    local procedure InsertDetail(Entry: Record "Cust. Ledger Entry"; Cause: Record "Cust. Ledger Entry"; EntryType: Enum "Detailed CV Ledger Entry Type"; Amount: Decimal; AmountLCY: Decimal)
    var
        LastDetailedCustLedgEntry: Record "Detailed Cust. Ledg. Entry";
        Detail: Record "Detailed Cust. Ledg. Entry";
    begin
        Detail."Entry No." := 1;
        if LastDetailedCustLedgEntry.FindLast() then
            Detail."Entry No." += LastDetailedCustLedgEntry."Entry No.";
        Detail."Cust. Ledger Entry No." := Entry."Entry No.";
        Detail."Entry Type" := EntryType;
        Detail."Posting Date" := Cause."Posting Date";
        Detail."Document Type" := Cause."Document Type";
        Detail."Document No." := Cause."Document No.";
        Detail."Transaction No." := Cause."Transaction No.";
        Detail.Amount := Amount;
        Detail."Amount (LCY)" := AmountLCY;
        Detail."Customer No." := Entry."Customer No.";
        Detail."Currency Code" := Entry."Currency Code";
        Detail."Initial Entry Due Date" := Entry."Due Date";
        Detail."Initial Document Type" := Entry."Document Type";
        Detail."Initial Entry Global Dim. 1" := Entry."Global Dimension 1 Code";
        Detail."Initial Entry Global Dim. 2" := Entry."Global Dimension 2 Code";
        Detail."Ledger Entry Amount" := EntryType <> EntryType::Application;
        if EntryType = EntryType::Application then
            Detail."Applied Cust. Ledger Entry No." := Cause."Entry No.";
        Detail.Insert(true);
    end;

    local procedure Apply(var Entry: Record "Cust. Ledger Entry"; Line: Record "Gen. Journal Line"; var GLWriter: Codeunit "G/L Writer")
    var
        DetailedCustLedgEntry: Record "Detailed Cust. Ledg. Entry";
        Target: Record "Cust. Ledger Entry";
        Applied: Decimal;
        AppliedLCY: Decimal;
    begin
        Target.SetCurrentKey("Document No.");
        Target.SetRange("Document No.", Line."Applies-to Doc. No.");
        Target.SetRange("Document Type", Line."Applies-to Doc. Type");
        Target.SetRange("Customer No.", Entry."Customer No.");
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
        InsertDetail(Target, Entry, DetailedCustLedgEntry."Entry Type"::Application, -Applied, -AppliedLCY);
        InsertDetail(Entry, Entry, DetailedCustLedgEntry."Entry Type"::Application, Applied, AppliedLCY);
    end;

    /// Closes the entry if Amount is all that remains. Returns Amount at the entry's own rate.
    local procedure Settle(var Entry: Record "Cust. Ledger Entry"; Other: Record "Cust. Ledger Entry"; Amount: Decimal): Decimal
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

    local procedure PostExchangeDifference(Entry: Record "Cust. Ledger Entry"; Line: Record "Gen. Journal Line"; Gain: Decimal; var GLWriter: Codeunit "G/L Writer")
    var
        Currency: Record Currency;
        DetailedCustLedgEntry: Record "Detailed Cust. Ledg. Entry";
    begin
        if Gain = 0 then
            exit;
        Currency.Get(Entry."Currency Code");
        GLWriter.Add(Line, ControlAccount(Line), Gain, 0);
        if Gain > 0 then begin
            Currency.TestField("Realized Gains Acc.");
            GLWriter.Add(Line, Currency."Realized Gains Acc.", -Gain, 0);
            InsertDetail(Entry, Entry, DetailedCustLedgEntry."Entry Type"::"Realized Gain", 0, Gain);
        end else begin
            Currency.TestField("Realized Losses Acc.");
            GLWriter.Add(Line, Currency."Realized Losses Acc.", -Gain, 0);
            InsertDetail(Entry, Entry, DetailedCustLedgEntry."Entry Type"::"Realized Loss", 0, Gain);
        end;
    end;
}

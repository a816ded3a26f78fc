namespace Microsoft.Sales.Receivables;

using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.ReceivablesPayables;

table 379 "Detailed Cust. Ledg. Entry"
{
    fields
    {
        field(1; "Entry No."; Integer) { }
        field(2; "Cust. Ledger Entry No."; Integer) { }
        field(3; "Entry Type"; Enum "Detailed CV Ledger Entry Type") { }
        field(4; "Posting Date"; Date) { }
        field(5; "Document Type"; Enum "Gen. Journal Document Type") { }
        field(6; "Document No."; Code[20]) { }
        field(7; Amount; Decimal) { }
        field(8; "Amount (LCY)"; Decimal) { }
        field(9; "Customer No."; Code[20]) { }
        field(10; "Currency Code"; Code[10]) { }
        field(13; "Transaction No."; Integer) { }
        field(20; "Initial Entry Due Date"; Date) { }
        field(21; "Initial Entry Global Dim. 1"; Code[20]) { }
        field(22; "Initial Entry Global Dim. 2"; Code[20]) { }
        field(35; "Initial Document Type"; Enum "Gen. Journal Document Type") { }
        field(36; "Applied Cust. Ledger Entry No."; Integer) { }
        field(37; Unapplied; Boolean) { }
        field(43; "Ledger Entry Amount"; Boolean) { }
        field(7000004; "Excluded from calculation"; Boolean) { }
    }

    keys
    {
        key(Key1; "Entry No.") { Clustered = true; }
        key(Key2; "Customer No.", "Currency Code", "Excluded from calculation") { SumIndexFields = Amount, "Amount (LCY)"; }
        key(Key3; "Cust. Ledger Entry No.", "Entry Type", "Posting Date")
        {
            IncludedFields = "Ledger Entry Amount", Amount, "Amount (LCY)";
        }
        key(Key5; "Initial Document Type", "Entry Type", "Customer No.", "Currency Code", "Initial Entry Global Dim. 1", "Initial Entry Global Dim. 2", "Posting Date")
        {
            IncludedFields = Amount, "Amount (LCY)";
        }
        key(Key6; "Customer No.", "Currency Code", "Initial Entry Global Dim. 1", "Initial Entry Global Dim. 2", "Initial Entry Due Date", "Posting Date", "Excluded from calculation")
        {
            IncludedFields = Amount, "Amount (LCY)";
        }
        key(Key7; "Document No.", "Document Type", "Posting Date") { }
        key(Key8; "Applied Cust. Ledger Entry No.", "Entry Type") { }
        key(Key9; "Transaction No.", "Customer No.", "Entry Type") { }
        key(Key11; "Customer No.", "Entry Type", "Posting Date", "Initial Document Type")
        {
            IncludedFields = Amount, "Amount (LCY)";
        }
        key(Key12; "Document Type") { SumIndexFields = "Amount (LCY)"; }
        key(Key13; "Initial Document Type", "Initial Entry Due Date") { SumIndexFields = "Amount (LCY)"; }
        key(Key14; "Customer No.", "Initial Entry Due Date")
        {
            IncludedFields = Amount, "Amount (LCY)", "Excluded from calculation";
        }
    }
}

namespace Microsoft.Sales.Receivables;

using Microsoft.Finance.GeneralLedger.Journal;

table 21 "Cust. Ledger Entry"
{
    DrillDownPageId = "Customer Ledger Entries";

    fields
    {
        field(1; "Entry No."; Integer) { }
        field(3; "Customer No."; Code[20]) { }
        field(4; "Posting Date"; Date) { }
        field(5; "Document Type"; Enum "Gen. Journal Document Type") { }
        field(6; "Document No."; Code[20]) { }
        field(7; Description; Text[100]) { }
        field(11; "Currency Code"; Code[10]) { }
        field(13; Amount; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Detailed Cust. Ledg. Entry".Amount where(
                "Ledger Entry Amount" = const(true),
                "Cust. Ledger Entry No." = field("Entry No."),
                "Posting Date" = field("Date Filter")));
        }
        field(14; "Remaining Amount"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Detailed Cust. Ledg. Entry".Amount where(
                "Cust. Ledger Entry No." = field("Entry No."),
                "Posting Date" = field("Date Filter"),
                "Excluded from calculation" = const(false)));
        }
        field(15; "Original Amt. (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Detailed Cust. Ledg. Entry"."Amount (LCY)" where(
                "Cust. Ledger Entry No." = field("Entry No."),
                "Entry Type" = filter("Initial Entry"),
                "Posting Date" = field("Date Filter")));
        }
        field(16; "Remaining Amt. (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Detailed Cust. Ledg. Entry"."Amount (LCY)" where(
                "Cust. Ledger Entry No." = field("Entry No."),
                "Posting Date" = field("Date Filter"),
                "Excluded from calculation" = const(false)));
        }
        field(17; "Amount (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Detailed Cust. Ledg. Entry"."Amount (LCY)" where(
                "Ledger Entry Amount" = const(true),
                "Cust. Ledger Entry No." = field("Entry No."),
                "Posting Date" = field("Date Filter")));
        }
        field(18; "Sales (LCY)"; Decimal) { }
        field(19; "Profit (LCY)"; Decimal) { }
        field(21; "Sell-to Customer No."; Code[20]) { }
        field(22; "Customer Posting Group"; Code[20]) { }
        field(23; "Global Dimension 1 Code"; Code[20]) { }
        field(24; "Global Dimension 2 Code"; Code[20]) { }
        field(25; "Salesperson Code"; Code[20]) { }
        field(33; "On Hold"; Code[3])
        {
            trigger OnValidate()
            var
                Paying: Record "Gen. Journal Line";
            begin
                Paying.SetRange("Account Type", Paying."Account Type"::Customer);
                Paying.SetRange("Account No.", "Customer No.");
                Paying.SetRange("Applies-to Doc. No.", "Document No.");
                if not Paying.IsEmpty() then
                    if not Confirm('A journal line applies to this entry. Change its hold?') then
                        Error('');
            end;
        }
        field(34; "Applies-to Doc. Type"; Enum "Gen. Journal Document Type") { }
        field(35; "Applies-to Doc. No."; Code[20]) { }
        field(36; Open; Boolean) { }
        field(37; "Due Date"; Date)
        {
            trigger OnValidate()
            begin
                TestField(Open);
            end;
        }
        field(43; Positive; Boolean) { }
        field(44; "Closed by Entry No."; Integer) { }
        field(45; "Closed at Date"; Date) { }
        field(47; "Applies-to ID"; Code[50]) { }
        field(53; "Transaction No."; Integer) { }
        field(62; "Document Date"; Date) { }
        field(63; "External Document No."; Code[35]) { }
        field(74; "Original Currency Factor"; Decimal) { DecimalPlaces = 0 : 15; }
        field(75; "Original Amount"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Detailed Cust. Ledg. Entry".Amount where(
                "Cust. Ledger Entry No." = field("Entry No."),
                "Entry Type" = filter("Initial Entry"),
                "Posting Date" = field("Date Filter")));
        }
        field(76; "Date Filter"; Date) { FieldClass = FlowFilter; }
        field(80; "Last Issued Reminder Level"; Integer) { }
        field(87; Reversed; Boolean) { }
        field(1340; "Dispute Status"; Code[10]) { }
        field(1341; "Promised Pay Date"; Date) { }
    }

    keys
    {
        key(Key1; "Entry No.") { Clustered = true; }
        key(Key2; "Customer No.", "Currency Code") { SumIndexFields = "Sales (LCY)", "Profit (LCY)"; }
        key(Key4; "Document No.") { }
        key(Key5; "External Document No.") { }
        key(Key6; "Customer No.", Open, Positive, "Due Date", "Currency Code") { }
        key(Key7; Open, "Due Date") { }
        key(Key8; "Customer No.", "Document Type", "Posting Date", "Currency Code")
        {
            IncludedFields = "Sales (LCY)", "Profit (LCY)";
        }
        key(Key9; "Salesperson Code", "Posting Date") { }
        key(Key10; "Closed by Entry No.") { }
        key(Key11; "Transaction No.") { }
        key(Key17; "Customer No.", "Applies-to ID", Open, Positive, "Due Date") { }
        key(Key18; "Document Type", "Posting Date") { SumIndexFields = "Sales (LCY)"; }
        key(Key19; "Document Type", "Customer No.", Open, "Due Date") { }
        key(Key20; "Customer Posting Group") { }
        key(Key21; "Document Type", Open, "Posting Date", "Closed at Date") { }
        key(Key22; "Salesperson Code") { }
        key(Key23; SystemModifiedAt) { }
        key(Key35; "Customer No.", "Posting Date", "Applies-to ID") { IncludedFields = "Currency Code", Open; }
        key(Key36; "Document Type", Reversed, "Posting Date") { IncludedFields = "Customer No.", Open, "Sales (LCY)"; }
        key(Key37; "Applies-to ID") { }
    }
}

namespace Microsoft.Bank.Ledger;

using Microsoft.Finance.GeneralLedger.Journal;

table 271 "Bank Account Ledger Entry"
{
    DrillDownPageId = "Bank Account Ledger Entries";

    fields
    {
        field(1; "Entry No."; Integer) { }
        field(3; "Bank Account No."; Code[20]) { }
        field(4; "Posting Date"; Date) { }
        field(5; "Document Type"; Enum "Gen. Journal Document Type") { }
        field(6; "Document No."; Code[20]) { }
        field(7; Description; Text[100]) { }
        field(11; "Currency Code"; Code[10]) { }
        field(13; Amount; Decimal) { }
        field(17; "Amount (LCY)"; Decimal) { }
        field(23; "Global Dimension 1 Code"; Code[20]) { }
        field(24; "Global Dimension 2 Code"; Code[20]) { }
        field(36; Open; Boolean) { }
        field(51; "Bal. Account Type"; Enum "Gen. Journal Account Type") { }
        field(52; "Bal. Account No."; Code[20]) { }
        field(55; "Statement Status"; Option) { OptionMembers = Open, "Bank Acc. Entry Applied", "Check Entry Applied", Closed; }
        field(56; "Statement No."; Code[20]) { }
        field(57; "Statement Line No."; Integer) { }
        field(63; "External Document No."; Code[35]) { }
        field(64; Reversed; Boolean) { }
    }

    keys
    {
        key(Key1; "Entry No.") { Clustered = true; }
        key(Key2; "Bank Account No.", "Posting Date") { SumIndexFields = Amount, "Amount (LCY)"; }
        key(Key3; "Bank Account No.", Open, "Posting Date", "Statement No.", "Statement Status", "Statement Line No.") { }
    }
}

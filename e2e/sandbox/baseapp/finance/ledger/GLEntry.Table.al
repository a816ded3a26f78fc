namespace Microsoft.Finance.GeneralLedger.Ledger;

using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Foundation.Enums;

table 17 "G/L Entry"
{
    fields
    {
        field(1; "Entry No."; Integer) { }
        field(3; "G/L Account No."; Code[20]) { }
        field(4; "Posting Date"; Date) { ClosingDates = true; }
        field(5; "Document Type"; Enum "Gen. Journal Document Type") { }
        field(6; "Document No."; Code[20]) { }
        field(7; Description; Text[100]) { }
        field(17; Amount; Decimal) { }
        field(23; "Global Dimension 1 Code"; Code[20]) { }
        field(24; "Global Dimension 2 Code"; Code[20]) { }
        field(43; "VAT Amount"; Decimal) { }
        field(45; "Business Unit Code"; Code[20]) { }
        field(48; "Gen. Posting Type"; Enum "General Posting Type") { }
        field(52; "Transaction No."; Integer) { }
        field(53; "Debit Amount"; Decimal) { }
        field(54; "Credit Amount"; Decimal) { }
        field(56; "External Document No."; Code[35]) { }
        field(57; "Source Type"; Enum "Gen. Journal Source Type") { }
        field(58; "Source No."; Code[20]) { }
        field(68; "Additional-Currency Amount"; Decimal) { }
        field(73; Reversed; Boolean) { }
        field(79; "VAT Reporting Date"; Date) { }
        field(480; "Dimension Set ID"; Integer) { }
    }

    keys
    {
        key(Key1; "Entry No.") { Clustered = true; }
        key(Key2; "G/L Account No.", "Posting Date")
        {
            SumIndexFields = Amount, "Debit Amount", "Credit Amount", "Additional-Currency Amount", "VAT Amount";
            IncludedFields = Amount, "Additional-Currency Amount";
        }
        key(Key6; "Document No.", "Posting Date") { SumIndexFields = Amount, "Debit Amount", "Credit Amount", "VAT Amount"; }
        key(Key7; "Transaction No.") { }
        key(Key10; "Posting Date", "G/L Account No.", "Dimension Set ID") { SumIndexFields = Amount; }
        key(Key13; "Dimension Set ID") { }
    }
}

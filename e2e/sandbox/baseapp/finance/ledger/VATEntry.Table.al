namespace Microsoft.Finance.VAT.Ledger;

using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Foundation.Enums;

table 254 "VAT Entry"
{
    fields
    {
        field(1; "Entry No."; Integer) { }
        field(4; "Posting Date"; Date) { }
        field(5; "Document No."; Code[20]) { }
        field(6; "Document Type"; Enum "Gen. Journal Document Type") { }
        field(7; Type; Enum "General Posting Type") { }
        field(8; Base; Decimal) { }
        field(9; Amount; Decimal) { }
        field(10; "VAT Calculation Type"; Enum "Tax Calculation Type") { }
        field(12; "Bill-to/Pay-to No."; Code[20]) { }
        field(21; "Transaction No."; Integer) { }
        field(39; "VAT Bus. Posting Group"; Code[20]) { }
        field(40; "VAT Prod. Posting Group"; Code[20]) { }
    }

    keys
    {
        key(Key1; "Entry No.") { Clustered = true; }
    }
}

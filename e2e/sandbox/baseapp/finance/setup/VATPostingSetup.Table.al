namespace Microsoft.Finance.VAT.Setup;

using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Foundation.Enums;

table 325 "VAT Posting Setup"
{
    fields
    {
        field(1; "VAT Bus. Posting Group"; Code[20]) { TableRelation = "VAT Business Posting Group"; }
        field(2; "VAT Prod. Posting Group"; Code[20]) { TableRelation = "VAT Product Posting Group"; }
        field(3; "VAT Calculation Type"; Enum "Tax Calculation Type") { }
        field(4; "VAT %"; Decimal)
        {
            MinValue = 0;
            MaxValue = 100;
            DecimalPlaces = 0 : 5;
        }
        field(7; "Sales VAT Account"; Code[20]) { TableRelation = "G/L Account"; }
        field(9; "Purchase VAT Account"; Code[20]) { TableRelation = "G/L Account"; }
        field(13; "VAT Identifier"; Code[20]) { }
        field(21; Blocked; Boolean) { }
    }

    keys
    {
        key(Key1; "VAT Bus. Posting Group", "VAT Prod. Posting Group") { Clustered = true; }
    }
}

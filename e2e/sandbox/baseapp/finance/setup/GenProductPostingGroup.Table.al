namespace Microsoft.Finance.GeneralLedger.Setup;

using Microsoft.Finance.VAT.Setup;

table 251 "Gen. Product Posting Group"
{
    fields
    {
        field(1; Code; Code[20]) { NotBlank = true; }
        field(2; Description; Text[100]) { }
        field(3; "Def. VAT Prod. Posting Group"; Code[20]) { TableRelation = "VAT Product Posting Group"; }
        field(4; "Auto Insert Default"; Boolean) { InitValue = true; }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }
}

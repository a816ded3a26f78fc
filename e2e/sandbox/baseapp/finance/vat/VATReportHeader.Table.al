namespace Microsoft.Finance.VAT.Reporting;

table 740 "VAT Report Header"
{
    fields
    {
        field(1; "No."; Code[20]) { }
        field(2; "VAT Report Config. Code"; Enum "VAT Report Configuration") { }
        field(6; Status; Enum "VAT Report Status") { }
    }

    keys
    {
        key(Key1; "VAT Report Config. Code", "No.") { Clustered = true; }
    }
}

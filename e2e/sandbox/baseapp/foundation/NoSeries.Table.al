namespace Microsoft.Foundation.NoSeries;

table 308 "No. Series"
{
    fields
    {
        field(1; Code; Code[20]) { NotBlank = true; }
        field(2; Description; Text[100]) { }
        field(3; "Default Nos."; Boolean) { }
        field(4; "Manual Nos."; Boolean) { }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }
}

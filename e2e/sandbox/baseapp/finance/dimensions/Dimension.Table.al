namespace Microsoft.Finance.Dimension;

table 348 Dimension
{
    fields
    {
        field(1; Code; Code[20]) { NotBlank = true; }
        field(2; Name; Text[30]) { }
        field(6; Blocked; Boolean) { }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }
}

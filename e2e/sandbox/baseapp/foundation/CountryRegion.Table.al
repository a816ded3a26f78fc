namespace Microsoft.Foundation.Address;

table 9 "Country/Region"
{
    fields
    {
        field(1; Code; Code[10]) { NotBlank = true; }
        field(2; Name; Text[50]) { }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }
}

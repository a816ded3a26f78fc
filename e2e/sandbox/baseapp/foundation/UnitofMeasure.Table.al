namespace Microsoft.Foundation.UOM;

table 204 "Unit of Measure"
{
    fields
    {
        field(1; Code; Code[10]) { NotBlank = true; }
        field(2; Description; Text[50]) { }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }
}

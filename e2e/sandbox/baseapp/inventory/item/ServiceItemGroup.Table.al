namespace Microsoft.Service.Item;

table 5904 "Service Item Group"
{
    fields
    {
        field(1; Code; Code[10]) { }
        field(3; "Create Service Item"; Boolean) { }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }
}

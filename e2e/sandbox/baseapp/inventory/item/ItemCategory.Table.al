namespace Microsoft.Inventory.Item;

table 5722 "Item Category"
{
    fields
    {
        field(1; Code; Code[20]) { NotBlank = true; }
        field(3; Description; Text[100]) { }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }
}

namespace Microsoft.Inventory.Item;

table 341 "Item Discount Group"
{
    fields
    {
        field(1; Code; Code[20]) { NotBlank = true; }
        field(2; Description; Text[100]) { }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }
}

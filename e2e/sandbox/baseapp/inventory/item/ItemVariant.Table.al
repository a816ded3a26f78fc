namespace Microsoft.Inventory.Item;

table 5401 "Item Variant"
{
    fields
    {
        field(1; Code; Code[10]) { NotBlank = true; }
        field(2; "Item No."; Code[20]) { TableRelation = Item; }
        field(3; Description; Text[100]) { }
        field(54; Blocked; Boolean) { }
        field(8003; "Sales Blocked"; Boolean) { }
        field(8004; "Purchasing Blocked"; Boolean) { }
    }

    keys
    {
        key(Key1; "Item No.", Code) { Clustered = true; }
    }
}

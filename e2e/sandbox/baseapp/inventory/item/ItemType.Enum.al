namespace Microsoft.Inventory.Item;

enum 27 "Item Type"
{
    Extensible = true;
    AssignmentCompatibility = true;

    value(0; Inventory) { }
    value(1; Service) { }
    value(2; "Non-Inventory") { }
}

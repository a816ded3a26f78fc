namespace Microsoft.Inventory.Location;

enum 7350 "Missing SKU Planning Policy"
{
    Extensible = true;

    value(0; Minimal) { }
    value(1; "Item Card") { }
    value(3; "Dont Plan") { }
}

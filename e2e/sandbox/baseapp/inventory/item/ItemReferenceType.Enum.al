namespace Microsoft.Inventory.Item.Catalog;

enum 5726 "Item Reference Type"
{
    Extensible = true;

    value(0; " ") { }
    value(1; Customer) { }
    value(2; Vendor) { }
    value(3; "Bar Code") { }
}

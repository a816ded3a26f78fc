namespace Microsoft.Inventory.BOM;

enum 91 "BOM Component Type"
{
    value(0; " ") { }
    value(1; Item) { }
    value(2; Resource) { }
}

namespace Microsoft.Inventory.Item.Substitution;

enum 101 "Item Substitute Type"
{
    Extensible = true;

    value(0; Item) { }
    value(1; "Nonstock Item") { }
}

namespace Microsoft.Inventory.Item.Substitution;

enum 102 "Item Substitution Type"
{
    Extensible = true;

    value(0; Item) { }
    value(1; "Nonstock Item") { }
}

namespace Microsoft.Pricing.Asset;

enum 7004 "Price Asset Type"
{
    Extensible = true;

    value(0; " ") { }
    value(10; Item) { }
    value(20; "Item Discount Group") { }
    value(30; Resource) { }
    value(40; "Resource Group") { }
    value(50; "Service Cost") { }
    value(60; "G/L Account") { }
}

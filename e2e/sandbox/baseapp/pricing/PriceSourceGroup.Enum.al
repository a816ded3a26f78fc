namespace Microsoft.Pricing.Source;

enum 7002 "Price Source Group"
{
    Extensible = true;

    value(0; All) { }
    value(11; Customer) { }
    value(21; Vendor) { }
    value(31; Job) { }
}

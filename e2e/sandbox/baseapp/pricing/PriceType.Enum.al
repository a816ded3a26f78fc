namespace Microsoft.Pricing.PriceList;

enum 7009 "Price Type"
{
    Extensible = true;

    value(0; Any) { }
    value(1; Sale) { }
    value(2; Purchase) { }
}

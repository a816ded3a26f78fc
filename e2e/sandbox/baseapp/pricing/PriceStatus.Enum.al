namespace Microsoft.Pricing.PriceList;

enum 7005 "Price Status"
{
    Extensible = true;

    value(0; Draft) { }
    value(1; Active) { }
    value(2; Inactive) { }
}

namespace Microsoft.Pricing.PriceList;

enum 7001 "Price Amount Type"
{
    Extensible = true;

    value(0; Any) { }
    value(17; Price) { }
    value(20; Discount) { }
}

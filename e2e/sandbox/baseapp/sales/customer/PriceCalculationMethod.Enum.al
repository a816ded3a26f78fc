namespace Microsoft.Pricing.Calculation;

enum 7000 "Price Calculation Method"
{
    Extensible = true;

    value(0; " ") { }
    value(1; "Lowest Price") { }
}

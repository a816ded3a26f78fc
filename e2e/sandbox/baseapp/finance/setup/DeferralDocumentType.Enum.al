namespace Microsoft.Finance.Deferral;

enum 1702 "Deferral Document Type"
{
    value(0; Purchase) { }
    value(1; Sales) { }
    value(2; "G/L") { }
}

namespace Microsoft.Finance.VAT.Calculation;

enum 260 "VAT Period Control"
{
    value(0; "Block posting within closed and warn for released period") { }
    value(1; "Block posting within closed period") { }
    value(2; "Warn when posting in closed period") { }
    value(3; Disabled) { }
}

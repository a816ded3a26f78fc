namespace Microsoft.Foundation.Enums;

enum 90 "Inventory Order Type"
{
    value(0; " ") { }
    value(1; Production) { }
    value(2; Transfer) { }
    value(3; Service) { }
    value(4; Assembly) { }
}

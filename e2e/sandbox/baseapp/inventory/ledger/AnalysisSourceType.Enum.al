namespace Microsoft.Foundation.Enums;

enum 7131 "Analysis Source Type"
{
    Extensible = true;
    AssignmentCompatibility = true;

    value(0; " ") { }
    value(1; Customer) { }
    value(2; Vendor) { }
    value(3; Item) { }
}

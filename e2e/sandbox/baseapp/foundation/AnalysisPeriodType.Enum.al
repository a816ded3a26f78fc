namespace Microsoft.Foundation.Enums;

enum 362 "Analysis Period Type"
{
    Extensible = true;
    AssignmentCompatibility = true;

    value(0; Day) { }
    value(1; Week) { }
    value(2; Month) { }
    value(3; Quarter) { }
    value(4; Year) { }
    value(5; "Accounting Period") { }
}

namespace Microsoft.Foundation.ExtendedText;

enum 279 "Extended Text Table Name"
{
    Extensible = true;
    AssignmentCompatibility = true;

    value(0; "Standard Text") { }
    value(1; "G/L Account") { }
    value(2; Item) { }
    value(3; Resource) { }
    value(4; "VAT Clause") { }
}

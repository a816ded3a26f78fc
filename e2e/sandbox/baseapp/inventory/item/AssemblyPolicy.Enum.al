namespace Microsoft.Assembly.Setup;

enum 910 "Assembly Policy"
{
    value(0; "Assemble-to-Stock") { }
    value(1; "Assemble-to-Order") { }
}

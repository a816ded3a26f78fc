namespace Microsoft.Intercompany;

enum 430 "IC Transaction Source Type"
{
    value(0; Journal) { }
    value(1; "Sales Document") { }
    value(2; "Purchase Document") { }
}

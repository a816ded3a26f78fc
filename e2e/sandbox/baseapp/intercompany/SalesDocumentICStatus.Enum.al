namespace Microsoft.Intercompany.Setup;

enum 124 "Sales Document IC Status"
{
    value(0; New) { }
    value(1; Pending) { }
    value(2; Sent) { }
}

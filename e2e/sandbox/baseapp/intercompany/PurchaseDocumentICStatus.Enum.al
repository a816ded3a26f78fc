namespace Microsoft.Intercompany.Setup;

enum 125 "Purchase Document IC Status"
{
    value(0; New) { }
    value(1; Pending) { }
    value(2; Sent) { }
}

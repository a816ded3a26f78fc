namespace Microsoft.Intercompany.Setup;

enum 129 "IC Direction Type"
{
    value(0; Outgoing) { }
    value(1; Incoming) { }
}

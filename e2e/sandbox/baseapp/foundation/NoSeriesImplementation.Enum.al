namespace Microsoft.Foundation.NoSeries;

enum 397 "No. Series Implementation"
{
    value(0; Normal) { }
    value(1; Sequence) { }
}

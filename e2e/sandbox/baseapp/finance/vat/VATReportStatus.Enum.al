namespace Microsoft.Finance.VAT.Reporting;

enum 700 "VAT Report Status"
{
    value(0; Open) { }
    value(1; Released) { }
    value(2; Submitted) { }
    value(3; Accepted) { }
    value(4; Closed) { }
    value(5; Rejected) { }
    value(6; Canceled) { }
}

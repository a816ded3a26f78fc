namespace Microsoft.Foundation.Reporting;

enum 77 "Report Selection Usage"
{
    Extensible = true;

    value(0; "S.Quote") { }
    value(2; "S.Invoice") { }
    value(3; "S.Cr.Memo") { }
    value(7; "P.Invoice") { }
    value(8; "P.Cr.Memo") { }
    value(9; "P.Receipt") { }
    value(10; "P.Ret.Shpt.") { }
    value(38; "S.Shipment") { }
    value(39; "S.Ret.Rcpt.") { }
    value(85; "C.Statement") { }
}

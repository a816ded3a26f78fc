namespace Microsoft.Finance.VAT.Reporting;

enum 740 "VAT Report Configuration"
{
    value(0; "EC Sales List") { }
    value(1; "VAT Return") { }
    value(2; "Intrastat Report") { }
}

namespace System.Email;

using Microsoft.Foundation.Reporting;

codeunit 8891 "Email Scenario Mapping"
{
    procedure FromReportSelectionUsage(ReportSelectionUsage: Enum "Report Selection Usage"): Enum "Email Scenario"
    begin
        if ReportSelectionUsage = ReportSelectionUsage::"S.Invoice" then
            exit(Enum::"Email Scenario"::"Sales Invoice");
        if ReportSelectionUsage = ReportSelectionUsage::"C.Statement" then
            exit(Enum::"Email Scenario"::"Customer Statement");
    end;
}

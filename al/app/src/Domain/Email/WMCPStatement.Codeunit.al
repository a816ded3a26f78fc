namespace BCWebMCP;

using Microsoft.Foundation.Reporting;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Receivables;
using System.Utilities;

/// <summary>A customer's statement for a period. Unless this is bound, the report takes the dates that the user last printed with.</summary>
codeunit 77236 "WMCP Statement"
{
    Access = Internal;
    EventSubscriberInstance = Manual;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        FirstDay: Date;
        LastDay: Date;
        TitleLbl: Label 'Statement %1 to %2', Comment = '%1 = first day, %2 = last day';

    procedure Prepare(Call: Codeunit "WMCP Call"; Addressee: Codeunit "WMCP Addressee"; NewFirstDay: Date; NewLastDay: Date)
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
        DetailedCustLedgEntry: Record "Detailed Cust. Ledg. Entry";
        Visibility: Codeunit "WMCP Visibility";
    begin
        FirstDay := NewFirstDay;
        LastDay := NewLastDay;
        if not Addressee.IsCustomer() then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Only a customer has a statement.', 'Omit statementFrom and statementTo.');
        if (FirstDay = 0D) or (FirstDay > LastDay) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'A statement needs a statementFrom that is not after statementTo.', 'Correct the dates. statementTo defaults to the work date.');
        CustLedgerEntry.SetRange("Customer No.", Addressee.GetNo());
        Visibility.RequireAll(Call, CustLedgerEntry);
        DetailedCustLedgEntry.SetRange("Customer No.", Addressee.GetNo());
        Visibility.RequireAll(Call, DetailedCustLedgEntry);
        // Every posting and application adds one, and would leave the printed statement out of date.
        DetailedCustLedgEntry.SecurityFiltering(SecurityFilter::Filtered);
        Call.Pin(Format(DetailedCustLedgEntry.Count(), 0, 9));
    end;

    procedure Title(): Text
    begin
        exit(StrSubstNo(TitleLbl, Format(FirstDay, 0, 9), Format(LastDay, 0, 9)));
    end;

    // Business Central has chosen the layout by now.
    [EventSubscriber(ObjectType::Table, Database::"Report Selections", OnBeforeSaveReportAsPDF, '', false, false)]
    local procedure PrintPeriod(var ReportID: Integer; RecordVariant: Variant; var IsHandled: Boolean; var TempBlob: Codeunit "Temp Blob")
    var
        StandardStatement: Report "Standard Statement";
        Customer: RecordRef;
        Content: OutStream;
    begin
        if IsHandled or (ReportID <> Report::"Standard Statement") then
            exit;
        Customer := RecordVariant;
        TempBlob.CreateOutStream(Content);
        // With overdue entries, for a customer with entries or a balance, and without reversed or unapplied entries or aging.
        StandardStatement.InitializeRequest(true, true, true, false, false, false, '<1M>', 0, false, FirstDay, LastDay);
        StandardStatement.SaveAs('', ReportFormat::Pdf, Content, Customer);
        IsHandled := true;
    end;
}

namespace Microsoft.Foundation.Reporting;

using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.History;
using System.Utilities;

table 77 "Report Selections"
{
    fields
    {
        field(1; Usage; Enum "Report Selection Usage") { }
        field(2; Sequence; Code[10]) { }
        field(3; "Report ID"; Integer) { }
        field(7; "Custom Report Layout Code"; Code[20]) { }
        field(19; "Use for Email Attachment"; Boolean) { InitValue = true; }
    }

    keys
    {
        key(Key1; Usage, Sequence) { Clustered = true; }
    }

    procedure FindEmailAttachmentUsageForCust(ReportUsage: Enum "Report Selection Usage"; CustNo: Code[20]; var TempReportSelections: Record "Report Selections" temporary): Boolean
    begin
        exit(FindAttachments(ReportUsage, Database::Customer, CustNo, TempReportSelections));
    end;

    procedure FindEmailAttachmentUsageForVend(ReportUsage: Enum "Report Selection Usage"; VendorNo: Code[20]; var TempReportSelections: Record "Report Selections" temporary): Boolean
    begin
        exit(FindAttachments(ReportUsage, Database::Vendor, VendorNo, TempReportSelections));
    end;

    /// An invoice's own address is that of the customer who ordered, who need not be CustNo.
    procedure GetEmailAddressIgnoringLayout(ReportUsage: Enum "Report Selection Usage"; RecordVariant: Variant; CustNo: Code[20]): Text[250]
    var
        SalesInvoiceHeader: Record "Sales Invoice Header";
        Document: RecordRef;
    begin
        Document.GetTable(RecordVariant);
        if Document.Number() = Database::"Sales Invoice Header" then
            Document.SetTable(SalesInvoiceHeader);
        if SalesInvoiceHeader."Sell-to E-Mail" <> '' then
            exit(SalesInvoiceHeader."Sell-to E-Mail");
        exit(GetEmailAddressForCust(CustNo, ReportUsage));
    end;

    procedure GetEmailAddressForCust(BillToCustomerNo: Code[20]; ReportUsage: Enum "Report Selection Usage"): Text[250]
    var
        Customer: Record Customer;
    begin
        if Customer.Get(BillToCustomerNo) then
            exit(Customer."E-Mail");
    end;

    procedure GetEmailAddressForVend(BuyFromVendorNo: Code[20]; RecVar: Variant; ReportUsage: Enum "Report Selection Usage"): Text[250]
    var
        Vendor: Record Vendor;
    begin
        if Vendor.Get(BuyFromVendorNo) then
            exit(Vendor."E-Mail");
    end;

    /// It prints every row within the record's filters, and commits.
    procedure SaveReportAsPDFInTempBlob(var TempBlob: Codeunit "Temp Blob"; ReportID: Integer; RecordVariant: Variant; LayoutCode: Code[20]; ReportUsage: Enum "Report Selection Usage")
    var
        Rows: RecordRef;
        Writer: OutStream;
        Printed: Boolean;
    begin
        OnBeforeSaveReportAsPDF(ReportID, RecordVariant, LayoutCode, Printed, '', ReportUsage, true, TempBlob, Rec);
        if not Printed then begin
            Rows.GetTable(RecordVariant);
            TempBlob.CreateOutStream(Writer);
            Report.SaveAs(ReportID, '', ReportFormat::Pdf, Writer, Rows);
        end;
        Commit();
    end;

    /// A party's own layouts replace the company's, even those that name no report.
    local procedure FindAttachments(ReportUsage: Enum "Report Selection Usage"; PartyTable: Integer; PartyNo: Code[20]; var TempFound: Record "Report Selections" temporary): Boolean
    var
        Own: Record "Custom Report Selection";
    begin
        TempFound.DeleteAll();
        Own.SetRange("Source Type", PartyTable);
        Own.SetRange("Source No.", PartyNo);
        Own.SetRange(Usage, ReportUsage);
        Own.SetRange("Use for Email Attachment", true);
        if Own.FindSet() then
            repeat
                TempFound.Usage := ReportUsage;
                TempFound.Sequence := Format(Own.Sequence);
                TempFound."Report ID" := Own."Report ID";
                TempFound.Insert();
            until Own.Next() = 0;
        SetRange(Usage, ReportUsage);
        SetRange("Use for Email Attachment", true);
        if TempFound.IsEmpty() and FindSet() then
            repeat
                TempFound := Rec;
                TempFound.Insert();
            until Next() = 0;
        exit(TempFound.FindSet());
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeSaveReportAsPDF(var ReportID: Integer; RecordVariant: Variant; var LayoutCode: Code[20]; var IsHandled: Boolean; FilePath: Text[250]; ReportUsage: Enum "Report Selection Usage"; SaveToBlob: Boolean; var TempBlob: Codeunit "Temp Blob"; var ReportSelections: Record "Report Selections")
    begin
    end;
}

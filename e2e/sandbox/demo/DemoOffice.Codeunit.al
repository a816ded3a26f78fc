namespace Demo;

using Microsoft.Foundation.Reporting;
using Microsoft.Purchases.History;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.History;
using System.Email;

/// Templates for new customers and vendors, and what an e-mail with attachments needs.
codeunit 50040 "Demo Office"
{
    procedure Create()
    var
        TempEmailAccount: Record "Email Account" temporary;
        DemoMailbox: Codeunit "Demo Mailbox";
        EmailScenario: Codeunit "Email Scenario";
    begin
        AddCustomerTemplate('HOME', 'Customer in the United Kingdom', '10000');
        AddCustomerTemplate('EXPORT', 'Customer abroad, in euros', '20000');
        AddVendorTemplate();
        SelectReport(Enum::"Report Selection Usage"::"S.Invoice", Report::"Standard Sales - Invoice");
        SelectReport(Enum::"Report Selection Usage"::"S.Cr.Memo", Report::"Standard Sales - Credit Memo");
        SelectReport(Enum::"Report Selection Usage"::"C.Statement", Report::"Standard Statement");
        SelectReport(Enum::"Report Selection Usage"::"P.Invoice", Report::"Purchase - Invoice");
        DemoMailbox.GetAccounts(TempEmailAccount);
        EmailScenario.SetEmailAccount(Enum::"Email Scenario"::Default, TempEmailAccount);
    end;

    local procedure AddCustomerTemplate(TemplateCode: Code[20]; Description: Text[100]; ModelNo: Code[20])
    var
        Customer: Record Customer;
        CustomerTempl: Record "Customer Templ.";
    begin
        Customer.Get(ModelNo);
        CustomerTempl.TransferFields(Customer);
        CustomerTempl.Code := TemplateCode;
        CustomerTempl.Description := Description;
        CustomerTempl."Credit Limit (LCY)" := 1000;
        CustomerTempl.Insert();
    end;

    local procedure AddVendorTemplate()
    var
        Vendor: Record Vendor;
        VendorTempl: Record "Vendor Templ.";
    begin
        Vendor.Get('10000');
        VendorTempl.TransferFields(Vendor);
        VendorTempl.Code := 'HOME';
        VendorTempl.Description := 'Vendor in the United Kingdom';
        VendorTempl.Insert();
    end;

    local procedure SelectReport(Usage: Enum "Report Selection Usage"; ReportId: Integer)
    var
        ReportSelections: Record "Report Selections";
    begin
        ReportSelections.Init();
        ReportSelections.Usage := Usage;
        ReportSelections.Sequence := '1';
        ReportSelections."Report ID" := ReportId;
        ReportSelections.Insert();
    end;
}

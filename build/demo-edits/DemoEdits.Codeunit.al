namespace Demo;

using BCWebMCP;
using Microsoft.Sales.Customer;

/// <summary>Does for the demo what an administrator would. No other sandbox has this app.</summary>
codeunit 50050 "Demo Edits"
{
    Access = Internal;
    Permissions =
        tabledata "WMCP Configuration" = rm,
        tabledata "WMCP Setup" = r;
    Subtype = Install;

    trigger OnInstallAppPerCompany()
    var
        Setup: Record "WMCP Setup";
        Configuration: Record "WMCP Configuration";
        Configurations: Codeunit "WMCP Configurations";
    begin
        Configurations.EnsureDefault();
        Setup.Get();
        Configuration.Get(Setup."Default Configuration");
        Configuration.Validate("Allow Edits", true);
        Configuration.Modify(true);
        TurnOn(Configuration."Code", '', 'bc_create_sales_quote,bc_create_document,bc_create_record,bc_draft_email,bc_edit_document_lines');
        TurnOn(Configuration."Code", '', 'bc_preview_posting,bc_run_document_action,bc_update_fields,bc_update_ledger_entry');
        TurnOn(Configuration."Code", 'bc_create_document.', 'salesOrder,salesInvoice,salesCreditMemo,salesReturnOrder');
        TurnOn(Configuration."Code", 'bc_create_document.', 'purchaseQuote,purchaseOrder,purchaseInvoice,purchaseCreditMemo,purchaseReturnOrder');
        TurnOn(Configuration."Code", 'bc_create_record.', 'customer,vendor');
        TurnOn(Configuration."Code", 'bc_run_document_action.', 'requestApproval,cancelApproval');
        TurnOn(Configuration."Code", 'recordType.', 'glAccount,bankAccount');
        Configurations.AllowField(Configuration."Code", Database::Customer, 'Phone No.', true);
    end;

    local procedure TurnOn(ConfigurationCode: Code[20]; Prefix: Text; Names: Text)
    var
        Configurations: Codeunit "WMCP Configurations";
        Name: Text;
    begin
        foreach Name in Names.Split(',') do
            Configurations.SwitchTool(ConfigurationCode, CopyStr(Prefix + Name, 1, 40), true);
    end;
}

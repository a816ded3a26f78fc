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
        Configurations.SwitchTool(Configuration."Code", 'bc_create_sales_quote', true);
        Configurations.SwitchTool(Configuration."Code", 'bc_edit_document_lines', true);
        Configurations.SwitchTool(Configuration."Code", 'bc_preview_posting', true);
        Configurations.SwitchTool(Configuration."Code", 'bc_run_document_action', true);
        Configurations.SwitchTool(Configuration."Code", 'bc_update_fields', true);
        Configurations.AllowField(Configuration."Code", Database::Customer, 'Phone No.', true);
    end;
}

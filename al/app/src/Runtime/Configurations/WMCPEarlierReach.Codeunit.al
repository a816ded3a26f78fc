namespace BCWebMCP;

/// <summary>Keeps a configuration or a file from before the company-wide tools to what its switches allowed then.</summary>
codeunit 77119 "WMCP Earlier Reach"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    [InherentPermissions(PermissionObjectType::Table, Database::"WMCP Configuration", 'X')]
    [InherentPermissions(PermissionObjectType::TableData, Database::"WMCP Configuration", 'RM')]
    procedure KeepForAll()
    var
        Configuration: Record "WMCP Configuration";
    begin
        if Configuration.FindSet(true) then
            repeat
                Keep(Configuration);
                Configuration.Modify(false);
            until Configuration.Next() = 0;
    end;

    /// <summary>The caller saves the configuration.</summary>
    procedure Keep(var Configuration: Record "WMCP Configuration")
    var
        PageFields: Codeunit "WMCP Page Fields";
        PostingPlan: Codeunit "WMCP Posting Plan";
        ConfigurationCode: Code[20];
    begin
        ConfigurationCode := Configuration."Code";
        Configuration."Confine to Open Record" := IsOff(ConfigurationCode, 'bc_find_records') or IsOff(ConfigurationCode, 'bc_open_record');
        // It gives the figures of these four.
        if IsOff(ConfigurationCode, 'bc_get_financial_info') or IsOff(ConfigurationCode, 'bc_get_aging') or
            IsOff(ConfigurationCode, 'bc_check_credit') or IsOff(ConfigurationCode, 'bc_check_item_availability')
        then
            TurnOff(ConfigurationCode, 'bc_list_records');
        // No tool gave approvals, or the fields of a partner's page.
        TurnOff(ConfigurationCode, PageFields.SwitchName());
        TurnOff(ConfigurationCode, 'bc_get_approvals');
        if IsStored(ConfigurationCode, 'bc_run_document_action', true) then
            TurnOff(ConfigurationCode, PostingPlan.SwitchOfChanges());
    end;

    local procedure IsOff(ConfigurationCode: Code[20]; ToolName: Text[40]): Boolean
    begin
        exit(IsStored(ConfigurationCode, ToolName, false));
    end;

    [InherentPermissions(PermissionObjectType::Table, Database::"WMCP Configuration Tool", 'X')]
    [InherentPermissions(PermissionObjectType::TableData, Database::"WMCP Configuration Tool", 'R')]
    local procedure IsStored(ConfigurationCode: Code[20]; ToolName: Text[40]; AsOn: Boolean): Boolean
    var
        ConfigurationTool: Record "WMCP Configuration Tool";
    begin
        if ConfigurationTool.Get(ConfigurationCode, ToolName) then
            exit(ConfigurationTool.Enabled = AsOn);
        exit(false);
    end;

    [InherentPermissions(PermissionObjectType::Table, Database::"WMCP Configuration Tool", 'X')]
    [InherentPermissions(PermissionObjectType::TableData, Database::"WMCP Configuration Tool", 'RI')]
    local procedure TurnOff(ConfigurationCode: Code[20]; ToolName: Text[40])
    var
        ConfigurationTool: Record "WMCP Configuration Tool";
    begin
        if ConfigurationTool.Get(ConfigurationCode, ToolName) then
            exit;
        ConfigurationTool.Init();
        ConfigurationTool."Configuration Code" := ConfigurationCode;
        ConfigurationTool."Tool Name" := ToolName;
        ConfigurationTool.Enabled := false;
        ConfigurationTool.Insert(false);
    end;
}

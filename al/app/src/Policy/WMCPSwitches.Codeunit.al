namespace BCWebMCP;

/// <summary>Which tools, actions and record types are on in one configuration. Policy, the card and the export all ask here, so they agree.</summary>
codeunit 77147 "WMCP Switches"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Stored: Dictionary of [Text, Boolean];

    procedure Load(ConfigurationCode: Code[20])
    var
        ConfigurationTool: Record "WMCP Configuration Tool";
    begin
        Clear(Stored);
        ConfigurationTool.SetRange("Configuration Code", ConfigurationCode);
        if ConfigurationTool.FindSet() then
            repeat
                Stored.Set(ConfigurationTool."Tool Name", ConfigurationTool.Enabled);
            until ConfigurationTool.Next() = 0;
    end;

    /// <summary>The entry is a tool or an action. An action is on only while its tool is.</summary>
    procedure IsOn(var TempEntry: Record "WMCP Catalog Entry" temporary): Boolean
    begin
        if TempEntry."Action Of" <> '' then
            exit(IsActionOn(TempEntry."Action Of", TempEntry.Name));
        if Stored.ContainsKey(TempEntry.Name) then
            exit(Stored.Get(TempEntry.Name));
        if TempEntry."Off by Default" then
            exit(false);
        if TempEntry."Built In" then
            exit(true);
        exit(WasOnWithoutSwitch(TempEntry.Name));
    end;

    procedure IsStoredOn(SwitchName: Text): Boolean
    begin
        if Stored.ContainsKey(SwitchName) then
            exit(Stored.Get(SwitchName));
        exit(false);
    end;

    procedure IsStoredOff(SwitchName: Text): Boolean
    begin
        exit(Stored.ContainsKey(SwitchName) and (not IsStoredOn(SwitchName)));
    end;

    procedure ActionsOn(var TempTool: Record "WMCP Catalog Entry" temporary) Names: List of [Text]
    var
        Name: Text;
    begin
        foreach Name in TempTool.ActionNames() do
            if IsActionOn(TempTool.Name, TempTool.SwitchOf(Name)) then
                Names.Add(Name);
    end;

    procedure HasNoActionOn(var TempTool: Record "WMCP Catalog Entry" temporary): Boolean
    begin
        if TempTool."Action Parameter" = '' then
            exit(false);
        exit(ActionsOn(TempTool).Count() = 0);
    end;

    procedure IsActionOn(ToolName: Text; SwitchName: Text): Boolean
    begin
        if not IsStoredOn(ToolName) then
            exit(false);
        if Stored.ContainsKey(SwitchName) then
            exit(Stored.Get(SwitchName));
        // In 0.1.0 the tool's switch stood for these four. Add none, or an upgrade would turn it on.
        exit(SwitchName in ['bc_run_document_action.release', 'bc_run_document_action.reopen',
            'bc_run_document_action.makeOrder', 'bc_run_document_action.post']);
    end;

    // See "WMCP Earlier Tools".
    local procedure WasOnWithoutSwitch(ToolName: Text[40]): Boolean
    var
        EarlierTool: Record "WMCP Earlier Tool";
        Setup: Record "WMCP Setup";
    begin
        if EarlierTool.Get(ToolName) then
            exit(true);
        Setup.GetOrDefault();
        exit(Setup."Earlier Tools Unlisted");
    end;
}

namespace BCWebMCP;

/// <summary>Turns a switch as the card does: it turns on no action that the administrator did not see coming.</summary>
codeunit 77149 "WMCP Switchboard"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Configurations: Codeunit "WMCP Configurations";
        Switches: Codeunit "WMCP Switches";

    /// <summary>TempEntry holds the catalog, and is on the tool or action to turn.</summary>
    procedure Turn(ConfigurationCode: Code[20]; var TempEntry: Record "WMCP Catalog Entry" temporary; TurnOn: Boolean)
    var
        TempAction: Record "WMCP Catalog Entry" temporary;
    begin
        Switches.Load(ConfigurationCode);
        TempAction.Copy(TempEntry, true);
        TempAction.Reset();
        if TurnOn and (TempEntry."Action Of" = '') then
            StartActions(ConfigurationCode, TempEntry.Name, TempAction);
        if TurnOn and (TempEntry."Action Of" <> '') then begin
            StoreActionsAsShown(ConfigurationCode, TempEntry."Action Of", TempAction);
            Configurations.SwitchTool(ConfigurationCode, TempEntry."Action Of", true);
        end;
        if (not TurnOn) and Switches.IsStoredOn(TempEntry.Name) then
            StoreActionsAsShown(ConfigurationCode, TempEntry.Name, TempAction);
        Configurations.SwitchTool(ConfigurationCode, TempEntry.Name, TurnOn);
    end;

    // A tool that was on before gets back the actions that it had.
    local procedure StartActions(ConfigurationCode: Code[20]; ToolName: Text[40]; var TempAction: Record "WMCP Catalog Entry" temporary)
    begin
        TempAction.SetRange("Action Of", ToolName);
        if not TempAction.FindSet() then
            exit;
        repeat
            if Switches.IsStoredOn(TempAction.Name) then
                exit;
        until TempAction.Next() = 0;
        if TempAction.FindSet() then
            repeat
                Configurations.SwitchTool(ConfigurationCode, TempAction.Name, not TempAction.Irreversible);
            until TempAction.Next() = 0;
    end;

    // An action with no stored switch follows its tool, so it would not stay as the card shows it.
    local procedure StoreActionsAsShown(ConfigurationCode: Code[20]; ToolName: Text[40]; var TempAction: Record "WMCP Catalog Entry" temporary)
    begin
        TempAction.SetRange("Action Of", ToolName);
        if TempAction.FindSet() then
            repeat
                Configurations.SwitchTool(ConfigurationCode, TempAction.Name, Switches.IsOn(TempAction));
            until TempAction.Next() = 0;
    end;
}

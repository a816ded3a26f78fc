namespace BCWebMCP;

/// <summary>What the current user's agents may do. It is loaded afresh for every message.</summary>
codeunit 77140 "WMCP Policy"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Configuration: Record "WMCP Configuration";
        Switches: Dictionary of [Text, Boolean];
        Permitted: Boolean;

    procedure Load()
    var
        Setup: Record "WMCP Setup";
        ConfigurationTool: Record "WMCP Configuration Tool";
        ConfigurationUser: Record "WMCP Configuration User";
        ConfigurationCode: Code[20];
    begin
        Permitted := false;
        Clear(Switches);
        Clear(Configuration);
        Configuration.Init();
        if not Setup.ReadPermission() then
            exit;

        Setup.GetOrDefault();
        ConfigurationCode := Setup."Default Configuration";
        if ConfigurationUser.Get(UserSecurityId()) then
            ConfigurationCode := ConfigurationUser."Configuration Code";
        if ConfigurationCode <> '' then
            if not Configuration.Get(ConfigurationCode) then
                Configuration.Active := false;
        ConfigurationTool.SetRange("Configuration Code", ConfigurationCode);
        if ConfigurationTool.FindSet() then
            repeat
                Switches.Set(ConfigurationTool."Tool Name", ConfigurationTool.Enabled);
            until ConfigurationTool.Next() = 0;
        Permitted := true;
    end;

    procedure HasPermission(): Boolean
    begin
        exit(Permitted);
    end;

    procedure IsActive(): Boolean
    begin
        exit(Permitted and Configuration.Active);
    end;

    procedure AccessName(): Text
    begin
        if not Permitted then
            exit('noPermission');
        if not Configuration.Active then
            exit('off');
        exit('granted');
    end;

    procedure AllowsDesktop(): Boolean
    begin
        exit(IsActive() and Configuration."Allow Desktop Clients");
    end;

    procedure AllowsTool(var TempEntry: Record "WMCP Catalog Entry" temporary): Boolean
    begin
        if (TempEntry.Effect = TempEntry.Effect::write) and (not Configuration."Allow Edits") then
            exit(false);
        if Switches.ContainsKey(TempEntry.Name) then
            exit(Switches.Get(TempEntry.Name));
        exit(not TempEntry."Off by Default");
    end;

    /// <summary>0 means none.</summary>
    procedure AmountCeiling(): Decimal
    begin
        exit(Configuration."Amount Ceiling (LCY)");
    end;

    /// <summary>The fields of a table that are on the allow-list, less any that no list can allow.</summary>
    procedure AllowedFields(TableNo: Integer) FieldNumbers: List of [Integer]
    var
        ConfigurationField: Record "WMCP Configuration Field";
        FieldRules: Codeunit "WMCP Field Rules";
    begin
        ConfigurationField.SetRange("Configuration Code", Configuration."Code");
        ConfigurationField.SetRange("Table No.", TableNo);
        if ConfigurationField.FindSet() then
            repeat
                if FieldRules.Objection(TableNo, ConfigurationField."Field No.") = '' then
                    FieldNumbers.Add(ConfigurationField."Field No.");
            until ConfigurationField.Next() = 0;
    end;

    procedure RequireAccess(FromDesktop: Boolean; Reply: Codeunit "WMCP Reply")
    begin
        if not Permitted then
            Reply.Fail("WMCP Error Code"::PERMISSION_DENIED, 'This user does not have the permission set WMCP User.',
                'Tell the person. An administrator can assign it.');
        if not Configuration.Active then
            Block('This user''s WebMCP configuration is not active.', Reply);
        if FromDesktop and (not Configuration."Allow Desktop Clients") then
            Block('This user''s WebMCP configuration does not allow desktop clients.', Reply);
    end;

    procedure RequireTool(var TempEntry: Record "WMCP Catalog Entry" temporary; Reply: Codeunit "WMCP Reply")
    begin
        if AllowsTool(TempEntry) then
            exit;
        if (TempEntry.Effect = TempEntry.Effect::write) and (not Configuration."Allow Edits") then
            Block('This user''s WebMCP configuration does not allow edits.', Reply);
        Block(TempEntry.Name + ' is turned off in this user''s WebMCP configuration.', Reply);
    end;

    local procedure Block(Reason: Text; Reply: Codeunit "WMCP Reply")
    begin
        Reply.Fail("WMCP Error Code"::BLOCKED_BY_POLICY, Reason, 'Tell the person. An administrator can change this on the page WebMCP Configurations.');
    end;
}

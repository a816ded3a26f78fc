namespace BCWebMCP;

/// <summary>What the current user's agents may do. It is loaded afresh for every message.</summary>
codeunit 77140 "WMCP Policy"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Configuration: Record "WMCP Configuration";
        Switches: Codeunit "WMCP Switches";
        ClosedTables: Dictionary of [Integer, Text];
        WhyOff: Text;
        Permitted: Boolean;
        AllToolsOff: Boolean;

    procedure Load()
    var
        Setup: Record "WMCP Setup";
        ConfigurationUser: Record "WMCP Configuration User";
        ConfigurationCode: Code[20];
    begin
        Permitted := false;
        Clear(ClosedTables);
        Clear(Configuration);
        Configuration.Init();
        if not Setup.ReadPermission() then
            exit;

        // A company that was created after the install has no setup yet, and reads.
        WhyOff := '';
        if Setup.Get() then begin
            ConfigurationCode := Setup."Default Configuration";
            if ConfigurationCode = '' then
                WhyOff := 'This user has no WebMCP configuration, and the company has no default one.';
        end;
        if ConfigurationUser.Get(UserSecurityId()) then
            ConfigurationCode := ConfigurationUser."Configuration Code";
        if ConfigurationCode <> '' then
            LoadConfiguration(ConfigurationCode);
        AllToolsOff := Setup."All Tools Off";
        Switches.Load(ConfigurationCode);
        Permitted := true;
    end;

    procedure HasPermission(): Boolean
    begin
        exit(Permitted);
    end;

    procedure IsActive(): Boolean
    begin
        exit(Permitted and (not AllToolsOff) and (WhyOff = ''));
    end;

    procedure AccessName(): Text
    begin
        if not Permitted then
            exit('noPermission');
        if not IsActive() then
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
        if IsConfined() and (not TempEntry."Fits Page") then
            exit(false);
        exit(IsOn(TempEntry) and (not Switches.HasNoActionOn(TempEntry)));
    end;

    procedure IsOn(var TempEntry: Record "WMCP Catalog Entry" temporary): Boolean
    begin
        exit(Switches.IsOn(TempEntry));
    end;

    procedure AllowsAction(ToolName: Text; ActionName: Text): Boolean
    begin
        exit(Switches.IsActionOn(ToolName, ToolName + '.' + ActionName));
    end;

    procedure IsConfined(): Boolean
    begin
        exit(Configuration."Confine to Open Record");
    end;

    procedure AllowsEditsAnywhere(): Boolean
    begin
        exit(Configuration."Allow Edits" and (not IsConfined()));
    end;

    /// <summary>Keeps agents from the tables of a record type that is off.</summary>
    procedure CloseTables(TypeName: Text; TableNumbers: List of [Integer])
    var
        TableNo: Integer;
    begin
        foreach TableNo in TableNumbers do
            ClosedTables.Set(TableNo, TypeName);
    end;

    procedure AllowsTable(TableNo: Integer): Boolean
    begin
        exit(not ClosedTables.ContainsKey(TableNo));
    end;

    /// <summary>0 means none.</summary>
    procedure AmountCeiling(): Decimal
    begin
        exit(Configuration."Amount Ceiling (LCY)");
    end;

    procedure ListedFields(TableNo: Integer) FieldNumbers: List of [Integer]
    var
        ConfigurationField: Record "WMCP Configuration Field";
    begin
        ConfigurationField.SetRange("Configuration Code", Configuration."Code");
        ConfigurationField.SetRange("Table No.", TableNo);
        if ConfigurationField.FindSet() then
            repeat
                FieldNumbers.Add(ConfigurationField."Field No.");
            until ConfigurationField.Next() = 0;
    end;

    procedure RequireAccess(FromDesktop: Boolean; Reply: Codeunit "WMCP Reply")
    begin
        if not Permitted then
            Reply.Fail("WMCP Error Code"::PERMISSION_DENIED, 'This user does not have the permission set WMCP User.',
                'Tell the person. An administrator can assign it.');
        if AllToolsOff then
            Reply.Fail("WMCP Error Code"::BLOCKED_BY_POLICY, 'All tools are turned off in this company.',
                'Tell the person. An administrator can change this on the page WebMCP Setup.');
        if WhyOff <> '' then
            Block(WhyOff, Reply);
        if FromDesktop and (not Configuration."Allow Desktop Clients") then
            Block('This user''s WebMCP configuration does not allow desktop clients.', Reply);
    end;

    procedure RequireTool(var TempEntry: Record "WMCP Catalog Entry" temporary; Reply: Codeunit "WMCP Reply")
    begin
        if AllowsTool(TempEntry) then
            exit;
        if (TempEntry.Effect = TempEntry.Effect::write) and (not Configuration."Allow Edits") then
            Block('This user''s WebMCP configuration does not allow edits.', Reply);
        if not TempEntry."Fits Page" then
            RequireWholeCompany(Reply);
        Block(TempEntry.Name + ' is turned off in this user''s WebMCP configuration.', Reply);
    end;

    procedure RequireNotTurnedOff(SwitchName: Text; Reply: Codeunit "WMCP Reply")
    begin
        if Switches.IsStoredOff(SwitchName) then
            Block('This call needs ' + SwitchName + ', which is turned off in this user''s WebMCP configuration.', Reply);
    end;

    procedure RequireWholeCompany(Reply: Codeunit "WMCP Reply")
    begin
        if IsConfined() then
            Reply.Fail("WMCP Error Code"::BLOCKED_BY_POLICY, 'This user''s WebMCP configuration confines agents to the record that is open.',
                'Ask the person to open the record, and call again without naming it. An administrator can change this on the page WebMCP Configurations.');
    end;

    procedure RequireTable(TableNo: Integer; Reply: Codeunit "WMCP Reply")
    begin
        if not AllowsTable(TableNo) then
            Block('The record type ' + ClosedTables.Get(TableNo) + ' is turned off in this user''s WebMCP configuration.', Reply);
    end;

    /// <summary>For a tool whose actions have switches, and arguments that have been checked.</summary>
    procedure RequireAction(var TempEntry: Record "WMCP Catalog Entry" temporary; Arguments: Codeunit "WMCP Arguments"; Reply: Codeunit "WMCP Reply")
    var
        Display: Codeunit "WMCP Display";
        Allowed: List of [Text];
        Wanted: Text;
    begin
        if TempEntry."Action Parameter" = '' then
            exit;
        Allowed := Switches.ActionsOn(TempEntry);
        Wanted := Arguments.GetText(TempEntry."Action Parameter");
        if not Allowed.Contains(Wanted) then
            Block('The ' + TempEntry."Action Parameter" + ' ' + Wanted + ' is turned off in this user''s WebMCP configuration, which allows: ' +
                Display.Join(Allowed, ', ') + '.', Reply);
    end;

    local procedure LoadConfiguration(ConfigurationCode: Code[20])
    begin
        WhyOff := 'This user''s WebMCP configuration is not active.';
        if Configuration.Get(ConfigurationCode) then
            if Configuration.Active then
                WhyOff := '';
    end;

    local procedure Block(Reason: Text; Reply: Codeunit "WMCP Reply")
    begin
        Reply.Fail("WMCP Error Code"::BLOCKED_BY_POLICY, Reason, 'Tell the person. An administrator can change this on the page WebMCP Configurations.');
    end;
}

namespace BCWebMCP;

/// <summary>What an administrator does to configurations, for the pages and for set-up scripts. It needs "WMCP Admin".</summary>
codeunit 77142 "WMCP Configurations"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        DefaultCodeTok: Label 'DEFAULT', Locked = true;
        DefaultDescriptionLbl: Label 'Everyone who has no other configuration', MaxLength = 100;
        FieldErr: Label 'The field %1 of table %2 cannot be allowed. %3', Comment = '%1 = field name, %2 = table number, %3 = the reason';

    /// <summary>Gives a company with no setup its read-only default configuration. It changes nothing that exists.</summary>
    /// <remarks>It needs no permission set, because install and upgrade run as whoever publishes the app.</remarks>
    [InherentPermissions(PermissionObjectType::Table, Database::"WMCP Setup", 'X')]
    [InherentPermissions(PermissionObjectType::TableData, Database::"WMCP Setup", 'RI')]
    procedure EnsureDefault()
    var
        Setup: Record "WMCP Setup";
        Migration: Codeunit "WMCP Migration";
    begin
        if Setup.Get() then
            exit;
        Setup.Init();
        Setup."Default Configuration" := AddReadOnly();
        Setup."Data Version" := Migration.CurrentVersion();
        Setup.Insert(true);
    end;

    /// <summary>Gives a configuration to everyone who has no other.</summary>
    procedure MakeDefault(ConfigurationCode: Code[20])
    var
        Setup: Record "WMCP Setup";
    begin
        EnsureDefault();
        Setup.Get();
        Setup.Validate("Default Configuration", ConfigurationCode);
        Setup.Modify(true);
    end;

    /// <summary>A blank code gives the user the default configuration again.</summary>
    procedure Assign(UserSecurity: Guid; ConfigurationCode: Code[20])
    var
        ConfigurationUser: Record "WMCP Configuration User";
    begin
        if ConfigurationUser.Get(UserSecurity) then
            ConfigurationUser.Delete(true);
        if ConfigurationCode = '' then
            exit;
        ConfigurationUser.Init();
        ConfigurationUser."User Security ID" := UserSecurity;
        ConfigurationUser.Validate("Configuration Code", ConfigurationCode);
        ConfigurationUser.Insert(true);
    end;

    /// <summary>Sets Confine to Open Record, and turns off or on the two tools that lead to other records. The caller saves it.</summary>
    procedure Confine(var Configuration: Record "WMCP Configuration"; Confined: Boolean)
    begin
        Configuration."Confine to Open Record" := Confined;
        SwitchTool(Configuration."Code", 'bc_find_records', not Confined);
        SwitchTool(Configuration."Code", 'bc_open_record', not Confined);
    end;

    /// <summary>ToolName is a tool, an action such as bc_run_document_action.post, or a type such as recordType.glAccount.</summary>
    procedure SwitchTool(ConfigurationCode: Code[20]; ToolName: Text[40]; TurnOn: Boolean)
    var
        ConfigurationTool: Record "WMCP Configuration Tool";
    begin
        if ConfigurationTool.Get(ConfigurationCode, ToolName) then
            ConfigurationTool.Delete(true);
        ConfigurationTool.Init();
        ConfigurationTool.Validate("Configuration Code", ConfigurationCode);
        ConfigurationTool."Tool Name" := ToolName;
        ConfigurationTool.Enabled := TurnOn;
        ConfigurationTool.Insert(true);
    end;

    /// <summary>Puts a field on the allow-list of bc_update_fields, or takes it off.</summary>
    procedure AllowField(ConfigurationCode: Code[20]; TableId: Integer; FieldName: Text; Allow: Boolean)
    var
        ConfigurationField: Record "WMCP Configuration Field";
        FieldRules: Codeunit "WMCP Field Rules";
        FieldNumber: Integer;
    begin
        FieldNumber := FieldRules.NumberOf(TableId, FieldName);
        if not Allow then begin
            if ConfigurationField.Get(ConfigurationCode, TableId, FieldNumber) then
                ConfigurationField.Delete(true);
            exit;
        end;
        if FieldRules.Objection(TableId, FieldNumber) <> '' then
            Error(FieldErr, FieldName, TableId, FieldRules.Objection(TableId, FieldNumber));
        StoreField(ConfigurationCode, TableId, FieldName);
    end;

    /// <returns>One line for each thing that is probably not what was meant, with its fix.</returns>
    procedure Review(ConfigurationCode: Code[20]): List of [Text]
    var
        ConfigurationReview: Codeunit "WMCP Configuration Review";
    begin
        exit(ConfigurationReview.Review(ConfigurationCode));
    end;

    /// <summary>Writes the configuration as versioned JSON. Who it is assigned to is left out.</summary>
    procedure Export(ConfigurationCode: Code[20]; Target: OutStream)
    var
        ConfigurationFile: Codeunit "WMCP Configuration File";
    begin
        ConfigurationFile.Export(ConfigurationCode, Target);
    end;

    /// <summary>Creates the file's configuration, or replaces the one with its code if the user agrees. It is all or nothing.</summary>
    /// <returns>The code, or '' if the user did not agree.</returns>
    procedure Import(Source: InStream): Code[20]
    var
        ConfigurationFile: Codeunit "WMCP Configuration File";
    begin
        exit(ConfigurationFile.Import(Source));
    end;

    /// <summary>Stores a choice even if the field is not offered, which policy then ignores.</summary>
    internal procedure StoreField(ConfigurationCode: Code[20]; TableId: Integer; FieldName: Text)
    var
        ConfigurationField: Record "WMCP Configuration Field";
        FieldRules: Codeunit "WMCP Field Rules";
        FieldNumber: Integer;
    begin
        FieldNumber := FieldRules.NumberOf(TableId, FieldName);
        if FieldRules.Prohibition(TableId, FieldNumber) <> '' then
            Error(FieldErr, FieldName, TableId, FieldRules.Prohibition(TableId, FieldNumber));
        if ConfigurationField.Get(ConfigurationCode, TableId, FieldNumber) then
            exit;
        ConfigurationField.Init();
        ConfigurationField.Validate("Configuration Code", ConfigurationCode);
        ConfigurationField."Table No." := TableId;
        ConfigurationField."Field No." := FieldNumber;
        ConfigurationField.Insert(true);
    end;

    /// <summary>Adds a configuration with the settings of a fresh install, and returns its code.</summary>
    [InherentPermissions(PermissionObjectType::Table, Database::"WMCP Configuration", 'X')]
    [InherentPermissions(PermissionObjectType::TableData, Database::"WMCP Configuration", 'RI')]
    internal procedure AddReadOnly() NewCode: Code[20]
    var
        Configuration: Record "WMCP Configuration";
        Number: Integer;
    begin
        NewCode := DefaultCodeTok;
        Number := 1;
        // One that already has the code was not meant for everyone.
        while Configuration.Get(NewCode) do begin
            Number += 1;
            NewCode := CopyStr(DefaultCodeTok + Format(Number, 0, 9), 1, MaxStrLen(NewCode));
        end;
        Configuration.Init();
        Configuration."Code" := NewCode;
        Configuration.Description := DefaultDescriptionLbl;
        Configuration.Insert(true);
    end;
}

namespace BCWebMCP;

/// <summary>Finds settings that contradict each other or leave more open than is likely meant.</summary>
codeunit 77143 "WMCP Configuration Review"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Configuration: Record "WMCP Configuration";
        Findings: List of [Text];
        InactiveMsg: Label 'The configuration is not active, so its users get no tools. Turn on Active.';
        AllOffMsg: Label 'All tools are turned off in this company. Change that in WebMCP Setup.';
        UnusedMsg: Label 'Nobody has this configuration. Make it the default, or assign users to it.';
        NoWriteToolMsg: Label 'Edits are allowed, but no tool that changes data is on. Turn on the ones that you want, or turn off Allow Edits.';
        EditsOffMsg: Label '%1 is on, but has no effect. Turn on Allow Edits, or turn the tool off.', Comment = '%1 = name of a tool';
        NoActionMsg: Label '%1 is on, but none of its actions is. Turn on the ones that you want, or turn the tool off.', Comment = '%1 = name of a tool';
        NoSuchToolMsg: Label '%1 is off, but no installed tool has this name. If it is misspelt, turn off the tool that was meant.', Comment = '%1 = name of a tool';
        ReachesMsg: Label 'Agents are confined to the open record, but %1 leads them to others. Turn it off, unless you want that.', Comment = '%1 = name of a tool';
        NotConfinedMsg: Label '%1 is off, but agents can still read any record by its number. To prevent that, turn on Confine to Open Record.', Comment = '%1 = name of a tool';
        NoCeilingMsg: Label 'Agents may work on documents of any amount. Enter an amount ceiling.';
        NoLookupMsg: Label 'Agents cannot find out what became of a change. Turn on bc_get_request.';
        NoFieldsMsg: Label 'bc_update_fields is on, but no field is allowed. Choose fields, or turn the tool off.';
        OnlyForNewMsg: Label 'The field can only be set on a new record, and bc_create_record is off.';
        UnusedFieldsMsg: Label 'Fields are allowed, but no tool that changes them is on. Turn on bc_update_fields, unless agents should only read them.';
        BadFieldMsg: Label 'Field %1 of table %2 is ignored. %3 Delete it from the allowed fields.', Comment = '%1 = field name or number, %2 = table name or number, %3 = the reason';
        NotInstalledMsg: Label '%1 is on, but is not installed or is withheld. Install or update the extension that has it.', Comment = '%1 = name of a tool';

    procedure Review(ConfigurationCode: Code[20]): List of [Text]
    begin
        Configuration.Get(ConfigurationCode);
        ReviewUse();
        ReviewTools();
        ReviewFields();
        exit(Findings);
    end;

    local procedure ReviewUse()
    var
        ConfigurationUser: Record "WMCP Configuration User";
        Setup: Record "WMCP Setup";
    begin
        Setup.GetOrDefault();
        if Setup."All Tools Off" then
            Findings.Add(AllOffMsg);
        if not Configuration.Active then
            Findings.Add(InactiveMsg);
        ConfigurationUser.SetRange("Configuration Code", Configuration."Code");
        if (not Configuration.IsDefault()) and ConfigurationUser.IsEmpty() then
            Findings.Add(UnusedMsg);
    end;

    local procedure ReviewTools()
    var
        TempEntry: Record "WMCP Catalog Entry" temporary;
        ConfigurationTool: Record "WMCP Configuration Tool";
        Catalog: Codeunit "WMCP Catalog";
        Switches: Codeunit "WMCP Switches";
        Installed: List of [Text];
        AnyWriteOn: Boolean;
    begin
        Catalog.GetAll(TempEntry);
        Switches.Load(Configuration."Code");
        if TempEntry.FindSet() then
            repeat
                Installed.Add(TempEntry.Name);
                if TempEntry.Name in ['bc_find_records', 'bc_open_record'] then
                    ReviewReach(TempEntry.Name, Switches.IsOn(TempEntry));
                if (TempEntry.Effect = TempEntry.Effect::write) and Catalog.IsInstalled(TempEntry.Name) and Switches.IsOn(TempEntry) then begin
                    AnyWriteOn := true;
                    if not Configuration."Allow Edits" then
                        Findings.Add(StrSubstNo(EditsOffMsg, TempEntry.Name));
                    if Switches.HasNoActionOn(TempEntry) then
                        Findings.Add(StrSubstNo(NoActionMsg, TempEntry.Name));
                end;
            until TempEntry.Next() = 0;
        ReviewStrays(Installed);

        if not Configuration."Allow Edits" then
            exit;
        if not AnyWriteOn then
            Findings.Add(NoWriteToolMsg);
        if Configuration."Amount Ceiling (LCY)" = 0 then
            Findings.Add(NoCeilingMsg);
        if ConfigurationTool.Get(Configuration."Code", 'bc_get_request') then
            if not ConfigurationTool.Enabled then
                Findings.Add(NoLookupMsg);
    end;

    local procedure ReviewReach(ToolName: Text; IsOn: Boolean)
    begin
        if IsOn and Configuration."Confine to Open Record" then
            Findings.Add(StrSubstNo(ReachesMsg, ToolName));
        if (not IsOn) and (not Configuration."Confine to Open Record") then
            Findings.Add(StrSubstNo(NotConfinedMsg, ToolName));
    end;

    local procedure ReviewStrays(Installed: List of [Text])
    var
        ConfigurationTool: Record "WMCP Configuration Tool";
    begin
        ConfigurationTool.SetRange("Configuration Code", Configuration."Code");
        if ConfigurationTool.FindSet() then
            repeat
                if not Installed.Contains(ConfigurationTool."Tool Name") then
                    if ConfigurationTool.Enabled then
                        Findings.Add(StrSubstNo(NotInstalledMsg, ConfigurationTool."Tool Name"))
                    else
                        Findings.Add(StrSubstNo(NoSuchToolMsg, ConfigurationTool."Tool Name"));
            until ConfigurationTool.Next() = 0;
    end;

    local procedure ReviewFields()
    var
        ConfigurationField: Record "WMCP Configuration Field";
        ConfigurationTool: Record "WMCP Configuration Tool";
        FieldRules: Codeunit "WMCP Field Rules";
        Switches: Codeunit "WMCP Switches";
        Objection: Text;
    begin
        Switches.Load(Configuration."Code");
        ConfigurationField.SetRange("Configuration Code", Configuration."Code");
        if not (ConfigurationField.IsEmpty() or Switches.IsStoredOn('bc_update_fields') or Switches.IsStoredOn('bc_create_record')) then
            Findings.Add(UnusedFieldsMsg);
        if ConfigurationField.FindSet() then
            repeat
                Objection := FieldRules.Objection(ConfigurationField."Table No.", ConfigurationField."Field No.");
                if FieldRules.IsOnlyForNew(ConfigurationField."Table No.", ConfigurationField."Field No.") and (not Switches.IsStoredOn('bc_create_record')) then
                    Objection := OnlyForNewMsg;
                if Objection <> '' then
                    Findings.Add(StrSubstNo(BadFieldMsg,
                        NameOrNumber(FieldRules.NameOf(ConfigurationField."Table No.", ConfigurationField."Field No."), ConfigurationField."Field No."),
                        NameOrNumber(FieldRules.TableNameOf(ConfigurationField."Table No."), ConfigurationField."Table No."), Objection));
            until ConfigurationField.Next() = 0
        else
            if ConfigurationTool.Get(Configuration."Code", 'bc_update_fields') then
                if ConfigurationTool.Enabled then
                    Findings.Add(NoFieldsMsg);
    end;

    local procedure NameOrNumber(Name: Text; Number: Integer): Text
    begin
        if Name = '' then
            exit(Format(Number, 0, 9));
        exit(Name);
    end;
}

namespace BCWebMCP;

/// <summary>The list "tools" of a configuration file.</summary>
codeunit 77154 "WMCP File Switches"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        NameByLowerCase: Dictionary of [Text, Text];
        Listed: Dictionary of [Text, Boolean];
        TwiceErr: Label 'The file cannot be imported: it lists the tool %1 twice.', Comment = '%1 = name of a tool';
        CaseErr: Label 'The file cannot be imported: there is no tool "%1". Write it as "%2".', Comment = '%1 = the name in the file, %2 = name of a tool';
        UnknownErr: Label 'The file cannot be imported: there is no tool "%1". Correct the name, or remove it. An export lists every name.', Comment = '%1 = the name in the file';
        AbsentQst: Label 'The file has switches for tools that are not installed here: %1. If a name is misspelt, the tool that was meant does not get its switch. Do you want to import the file anyway?', Comment = '%1 = names of tools';

    /// <summary>Every installed tool and action, and the stored switches of extensions that are not installed now.</summary>
    procedure Export(ConfigurationCode: Code[20]) Result: JsonArray
    var
        TempEntry: Record "WMCP Catalog Entry" temporary;
        ConfigurationTool: Record "WMCP Configuration Tool";
        Switches: Codeunit "WMCP Switches";
    begin
        LoadNames(TempEntry);
        Switches.Load(ConfigurationCode);
        if TempEntry.FindSet() then
            repeat
                Result.Add(Row(TempEntry.Name, Switches.IsOn(TempEntry)));
            until TempEntry.Next() = 0;
        ConfigurationTool.SetRange("Configuration Code", ConfigurationCode);
        if ConfigurationTool.FindSet() then
            repeat
                if MayBeInstalledLater(ConfigurationTool."Tool Name") then
                    Result.Add(Row(ConfigurationTool."Tool Name", ConfigurationTool.Enabled));
            until ConfigurationTool.Next() = 0;
    end;

    /// <returns>False if the user will not import switches of tools that are not installed.</returns>
    procedure Accept(Rows: JsonArray): Boolean
    var
        TempEntry: Record "WMCP Catalog Entry" temporary;
        Display: Codeunit "WMCP Display";
        Rule: Codeunit "WMCP Arguments";
        Absent: List of [Text];
        Entry: JsonToken;
        Name: Text;
    begin
        LoadNames(TempEntry);
        foreach Entry in Rows do begin
            Rule.Load(Entry.AsObject());
            Name := Rule.GetText('name').Trim();
            if Listed.ContainsKey(Name) then
                Error(TwiceErr, Name);
            Listed.Add(Name, Rule.GetBoolean('on'));
            if MayBeInstalledLater(Name) then
                Absent.Add(Name)
            else
                RequireInstalled(Name);
        end;
        if Absent.Count() = 0 then
            exit(true);
        exit(Confirm(AbsentQst, false, Display.Join(Absent, ', ')));
    end;

    /// <summary>Stores what Accept has read.</summary>
    procedure Store(ConfigurationCode: Code[20])
    var
        Configurations: Codeunit "WMCP Configurations";
        Name: Text;
    begin
        foreach Name in Listed.Keys() do
            Configurations.SwitchTool(ConfigurationCode, CopyStr(Name, 1, 40), Listed.Get(Name));
    end;

    local procedure LoadNames(var TempEntry: Record "WMCP Catalog Entry" temporary)
    var
        Catalog: Codeunit "WMCP Catalog";
    begin
        Catalog.GetAll(TempEntry);
        if TempEntry.FindSet() then
            repeat
                NameByLowerCase.Set(LowerCase(TempEntry.Name), TempEntry.Name);
            until TempEntry.Next() = 0;
    end;

    local procedure RequireInstalled(Name: Text)
    begin
        if not NameByLowerCase.ContainsKey(LowerCase(Name)) then
            Error(UnknownErr, Name);
        if NameByLowerCase.Get(LowerCase(Name)) <> Name then
            Error(CaseErr, Name, NameByLowerCase.Get(LowerCase(Name)));
    end;

    // Partners start their names with an affix of their own.
    local procedure MayBeInstalledLater(Name: Text): Boolean
    begin
        if (Name = '') or Name.StartsWith('bc_') or NameByLowerCase.ContainsKey(Name) or NameByLowerCase.ContainsKey('bc_' + Name) then
            exit(false);
        // A record type, or an action of a partner's tool.
        if Name.IndexOf('.') > 1 then
            exit(not NameByLowerCase.ContainsKey(LowerCase(Name)));
        exit(DelChr(Name, '=', 'abcdefghijklmnopqrstuvwxyz0123456789_') = '');
    end;

    local procedure Row(Name: Text; IsOn: Boolean) Result: JsonObject
    begin
        Result.Add('name', Name);
        Result.Add('on', IsOn);
    end;
}

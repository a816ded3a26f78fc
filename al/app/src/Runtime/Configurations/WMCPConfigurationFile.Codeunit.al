namespace BCWebMCP;

using System.Utilities;

/// <summary>The exported form of a configuration, which docs/administration.md describes.</summary>
codeunit 77144 "WMCP Configuration File"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Configurations: Codeunit "WMCP Configurations";
        Json: Codeunit "WMCP Json";
        FormatTok: Label 'bcwebmcp-configuration', Locked = true;
        TooLargeErr: Label 'The file is larger than 1 MB, which no configuration is.';
        NotJsonErr: Label 'The file is not a JSON object. Remove any text before it, check its brackets, commas and quotes, and save it as UTF-8.';
        NotUtf8Err: Label 'The file is not UTF-8 text. Save it as UTF-8.';
        MoreTextErr: Label 'The file has more text after the configuration''s closing brace. Remove it: a file holds one configuration.';
        EmptyErr: Label 'The file is empty.';
        NotOursErr: Label 'The file is not an exported WebMCP configuration: it has no "format": "%1".', Comment = '%1 = name of the format';
        VersionErr: Label 'The file has format version "%1", and this extension reads versions 1 and 2. Update the extension.', Comment = '%1 = a version number';
        InvalidErr: Label 'The file cannot be imported: %1', Comment = '%1 = what is wrong';
        NoCodeErr: Label 'The file cannot be imported: its code is blank.';
        CeilingErr: Label 'The file''s amount ceiling must be 0 or more, in this company''s currency, %1. Correct amountCeiling and currency.', Comment = '%1 = a currency code';
        ReplaceQst: Label 'The configuration %1 exists. Do you want to replace it? This applies to its users at once.', Comment = '%1 = code of the configuration';

    procedure Export(ConfigurationCode: Code[20]; Target: OutStream)
    var
        Configuration: Record "WMCP Configuration";
        FileSwitches: Codeunit "WMCP File Switches";
        JsonLayout: Codeunit "WMCP Json Layout";
        Content: JsonObject;
    begin
        Configuration.Get(ConfigurationCode);
        Content.Add('format', Format(FormatTok));
        // 0.1.0 must refuse the file, because it would ignore an action that is off.
        Content.Add('version', 2);
        Content.Add('code', Format(Configuration."Code"));
        Content.Add('description', Configuration.Description);
        Content.Add('active', Configuration.Active);
        Content.Add('allowEdits', Configuration."Allow Edits");
        Content.Add('allowDesktopClients', Configuration."Allow Desktop Clients");
        Content.Add('confineToOpenRecord', Configuration."Confine to Open Record");
        Json.AddDecimal(Content, 'amountCeiling', Configuration."Amount Ceiling (LCY)");
        Content.Add('currency', Json.CurrencyName(''));
        Content.Add('tools', FileSwitches.Export(ConfigurationCode));
        Content.Add('fields', ExportFields(ConfigurationCode));
        Target.WriteText(JsonLayout.Indented(Content.AsToken()));
    end;

    procedure Import(Source: InStream): Code[20]
    var
        Configuration: Record "WMCP Configuration";
        Content: Codeunit "WMCP Arguments";
        EarlierReach: Codeunit "WMCP Earlier Reach";
        FileSwitches: Codeunit "WMCP File Switches";
        ConfigurationCode: Code[20];
        Ceiling: Decimal;
    begin
        Content.Load(Parse(Source));
        ConfigurationCode := Content.GetNo('code');
        if ConfigurationCode = '' then
            Error(NoCodeErr);
        Ceiling := Content.GetDecimal('amountCeiling', 0);
        if (Ceiling < 0) or ((Ceiling > 0) and (Json.StoredCurrency(Content.GetCode('currency')) <> '')) then
            Error(CeilingErr, Json.CurrencyName(''));
        if not FileSwitches.Accept(Content.GetArray('tools')) then
            exit('');

        if Configuration.Get(ConfigurationCode) then begin
            if not Confirm(ReplaceQst, false, ConfigurationCode) then
                exit('');
            Configuration.DeleteRules();
        end else begin
            Configuration."Code" := ConfigurationCode;
            Configuration.Insert(true);
        end;
        Configuration.Description := CopyStr(Content.GetText('description'), 1, MaxStrLen(Configuration.Description));
        Configuration.Active := Content.GetBoolean('active');
        Configuration."Allow Edits" := Content.GetBoolean('allowEdits');
        Configuration."Allow Desktop Clients" := Content.GetBoolean('allowDesktopClients');
        Configuration."Amount Ceiling (LCY)" := Ceiling;
        Configuration."Confine to Open Record" := Content.GetBoolean('confineToOpenRecord');
        FileSwitches.Store(ConfigurationCode);
        if not Content.Has('confineToOpenRecord') then
            EarlierReach.Keep(Configuration);
        Configuration.Modify(true);
        ImportFields(ConfigurationCode, Content);
        exit(ConfigurationCode);
    end;

    local procedure ExportFields(ConfigurationCode: Code[20]) Result: JsonArray
    var
        ConfigurationField: Record "WMCP Configuration Field";
        FieldRules: Codeunit "WMCP Field Rules";
        Entry: JsonObject;
    begin
        ConfigurationField.SetRange("Configuration Code", ConfigurationCode);
        if ConfigurationField.FindSet() then
            repeat
                // One that is missing or prohibited would make the file impossible to import.
                if FieldRules.Prohibition(ConfigurationField."Table No.", ConfigurationField."Field No.") = '' then begin
                    Clear(Entry);
                    Entry.Add('table', ConfigurationField."Table No.");
                    Entry.Add('field', FieldRules.NameOf(ConfigurationField."Table No.", ConfigurationField."Field No."));
                    Result.Add(Entry);
                end;
            until ConfigurationField.Next() = 0;
    end;

    local procedure ImportFields(ConfigurationCode: Code[20]; Content: Codeunit "WMCP Arguments")
    var
        Rule: Codeunit "WMCP Arguments";
        Entry: JsonToken;
    begin
        foreach Entry in Content.GetArray('fields') do begin
            Rule.Load(Entry.AsObject());
            Configurations.StoreField(ConfigurationCode, Rule.GetInteger('table', 0), Rule.GetText('field'));
        end;
    end;

    local procedure Parse(Source: InStream) Checked: JsonObject
    var
        Content: Codeunit "WMCP Arguments";
        Reply: Codeunit "WMCP Reply";
        Parsed: JsonObject;
        FileText: Text;
    begin
        FileText := TextOf(Source);
        if not Parsed.ReadFrom(FileText) then
            Error(NotJsonErr);
        if not IsOneValue(FileText) then
            Error(MoreTextErr);
        Content.Load(Parsed);
        if Content.GetText('format') <> FormatTok then
            Error(NotOursErr, FormatTok);
        if not (Content.GetText('version') in ['1', '1.0', '2', '2.0']) then
            Error(VersionErr, Content.GetText('version'));
        if TryCheck(Parsed, Reply, Checked) then
            exit;
        Content.Load(Reply.GetEnvelope());
        Content.Load(Content.GetObject('error'));
        Error(InvalidErr, Content.GetText('message'));
    end;

    local procedure TextOf(Source: InStream): Text
    var
        TempBlob: Codeunit "Temp Blob";
        Writer: OutStream;
        Reader: InStream;
        ByteOrderMark: Text[1];
        FileText: Text;
    begin
        // Through a blob, because an uploaded stream is not read as UTF-8.
        TempBlob.CreateOutStream(Writer);
        CopyStream(Writer, Source);
        if TempBlob.Length() = 0 then
            Error(EmptyErr);
        if TempBlob.Length() > 1000000 then
            Error(TooLargeErr);
        TempBlob.CreateInStream(Reader, TextEncoding::UTF8);
        if not TryReadLines(Reader, FileText) then
            Error(NotUtf8Err);
        ByteOrderMark[1] := 65279;
        exit(DelChr(FileText, '<', ByteOrderMark));
    end;

    [TryFunction]
    local procedure TryReadLines(Reader: InStream; var FileText: Text)
    var
        Lines: TextBuilder;
        Line: Text;
    begin
        while not Reader.EOS() do begin
            Reader.ReadText(Line);
            Lines.AppendLine(Line);
        end;
        FileText := Lines.ToText();
    end;

    // ReadFrom ignores what follows the first value. As a member of another object, only one value lets it reach the next member.
    local procedure IsOneValue(FileText: Text): Boolean
    var
        Wrapper: JsonObject;
        LastName: Text;
    begin
        LastName := Format(CreateGuid());
        if not Wrapper.ReadFrom('{"file":' + FileText + ',"' + LastName + '":0}') then
            exit(false);
        exit(Wrapper.Contains(LastName) and (Wrapper.Keys().Count() = 2));
    end;

    // The same check as for a tool's arguments, so a misspelt property is refused and not taken for "off".
    [TryFunction]
    local procedure TryCheck(Parsed: JsonObject; Reply: Codeunit "WMCP Reply"; var Checked: JsonObject)
    var
        ArgumentCheck: Codeunit "WMCP Argument Check";
    begin
        Checked := ArgumentCheck.Check(Parsed.AsToken(), FileSchema(), 'configuration', Reply);
    end;

    local procedure FileSchema(): JsonObject
    var
        Whole: Codeunit "WMCP Schema";
        ToolRule: Codeunit "WMCP Schema";
        FieldRule: Codeunit "WMCP Schema";
    begin
        ToolRule.AddText('name', '', 40);
        ToolRule.AddBoolean('on', '');
        ToolRule.RequireAll();
        FieldRule.AddInteger('table', '', 1);
        FieldRule.AddText('field', '', 30);
        FieldRule.RequireAll();
        Whole.AddText('format', '', 30);
        Whole.AddInteger('version', '', 1);
        Whole.AddText('code', '', 20);
        Whole.AddBoolean('active', '');
        Whole.AddBoolean('allowEdits', '');
        Whole.AddBoolean('allowDesktopClients', '');
        Whole.AddDecimal('amountCeiling', '');
        Whole.AddText('currency', '', 10);
        Whole.AddArray('tools', '', ToolRule, 0, 1000);
        Whole.AddArray('fields', '', FieldRule, 0, 2000);
        Whole.RequireAll();
        Whole.AddText('description', '', 100);
        Whole.AddBoolean('confineToOpenRecord', '');
        exit(Whole.ToJson());
    end;
}

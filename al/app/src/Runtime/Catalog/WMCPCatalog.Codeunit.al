namespace BCWebMCP;

/// <summary>Every installed tool, as described for one page. A faulty tool is withheld, and the rest go on.</summary>
codeunit 77120 "WMCP Catalog"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        TempEntries: Record "WMCP Catalog Entry" temporary;
        Tools: Dictionary of [Text, Interface "WMCP Tool"];
        DefinitionByName: Dictionary of [Text, JsonObject];
        TargetsByName: Dictionary of [Text, List of [Integer]];
        Withheld: JsonArray;
        PageTableNo: Integer;
        PageIsList: Boolean;
        Loaded: Boolean;

    /// <summary>Needs no write transaction to be open, or a partner's error in OnRegisterTools would not be isolated.</summary>
    procedure LoadFor(TableNo: Integer; IsList: Boolean)
    var
        Registry: Codeunit "WMCP Registry";
        BuiltIn: Enum "WMCP Built-in Tool";
        Tool: Interface "WMCP Tool";
        Ordinal: Integer;
        PartnerCount: Integer;
        Index: Integer;
    begin
        if Loaded and (TableNo = PageTableNo) and (IsList = PageIsList) then
            exit;
        Loaded := false;
        PageTableNo := TableNo;
        PageIsList := IsList;
        TempEntries.Reset();
        TempEntries.DeleteAll(false);
        Clear(Tools);
        Clear(DefinitionByName);
        Clear(TargetsByName);
        Clear(Withheld);

        foreach Ordinal in Enum::"WMCP Built-in Tool".Ordinals() do begin
            BuiltIn := Enum::"WMCP Built-in Tool".FromInteger(Ordinal);
            Tool := BuiltIn;
            AddTool(Tool, true);
        end;
        PartnerCount := Registry.CollectPartnerTools();
        for Index := 1 to PartnerCount do begin
            Registry.GetTool(Index, Tool);
            AddTool(Tool, false);
        end;
        AddRecordTypes();
        AddOptions();
        Loaded := true;
    end;

    procedure GetForPage(Name: Text; var TempEntry: Record "WMCP Catalog Entry" temporary): Boolean
    begin
        if not DefinitionByName.ContainsKey(Name) then
            exit(false);
        TempEntries.Get(Name);
        TempEntry := TempEntries;
        exit(true);
    end;

    /// <summary>Fills an empty table with the tools of every page, their actions, and the record types.</summary>
    procedure GetAll(var TempEntry: Record "WMCP Catalog Entry" temporary)
    begin
        LoadFor(0, false);
        if TempEntries.FindSet() then
            repeat
                TempEntry := TempEntries;
                TempEntry.Insert(false);
            until TempEntries.Next() = 0;
        if TempEntry.FindFirst() then;
    end;

    /// <summary>The title of the action that the arguments choose, or else of the tool.</summary>
    procedure TitleOf(var TempTool: Record "WMCP Catalog Entry" temporary; RawArguments: JsonToken): Text
    var
        Arguments: Codeunit "WMCP Arguments";
    begin
        if (TempTool."Action Parameter" = '') or (not RawArguments.IsObject()) then
            exit(TempTool.Title);
        Arguments.Load(RawArguments.AsObject());
        if TempEntries.Get(CopyStr(TempTool.SwitchOf(Arguments.GetText(TempTool."Action Parameter")), 1, MaxStrLen(TempEntries.Name))) then
            exit(TempEntries.Title);
        exit(TempTool.Title);
    end;

    procedure IsInstalled(Name: Text): Boolean
    begin
        exit(Tools.ContainsKey(Name));
    end;

    procedure GetTool(Name: Text): Interface "WMCP Tool"
    var
        Tool: Interface "WMCP Tool";
    begin
        Tool := Tools.Get(Name);
        exit(Tool);
    end;

    procedure InputSchema(Name: Text): JsonObject
    var
        Definition: Codeunit "WMCP Arguments";
    begin
        Definition.Load(DefinitionByName.Get(Name));
        exit(Definition.GetObject('inputSchema'));
    end;

    procedure OfferedNames(Policy: Codeunit "WMCP Policy") Names: List of [Text]
    begin
        if TempEntries.FindSet() then
            repeat
                if DefinitionByName.ContainsKey(TempEntries.Name) then
                    if Policy.AllowsTool(TempEntries) then
                        Names.Add(TempEntries.Name);
            until TempEntries.Next() = 0;
    end;

    procedure TargetTables(Name: Text): List of [Integer]
    begin
        exit(TargetsByName.Get(Name));
    end;

    procedure CloseTypesThatAreOff(Policy: Codeunit "WMCP Policy")
    var
        RecordTypes: Codeunit "WMCP Record Types";
    begin
        if TempEntries.FindSet() then
            repeat
                if TempEntries."Record Type" <> '' then
                    if not Policy.IsOn(TempEntries) then
                        Policy.CloseTables(TempEntries."Record Type", RecordTypes.AllTablesOf(TempEntries."Record Type"));
            until TempEntries.Next() = 0;
    end;

    procedure Definitions(Names: List of [Text]; Confined: Boolean) Result: JsonArray
    var
        Definition: JsonObject;
        Name: Text;
    begin
        foreach Name in Names do begin
            Definition := DefinitionByName.Get(Name).Clone().AsObject();
            if Confined and Definition.Contains('anyRecord') then
                Definition.Remove('anyRecord');
            Result.Add(Definition);
        end;
    end;

    procedure GetWithheld(): JsonArray
    begin
        exit(Withheld.Clone().AsArray());
    end;

    local procedure AddTool(Tool: Interface "WMCP Tool"; IsBuiltIn: Boolean)
    var
        TempEntry: Record "WMCP Catalog Entry" temporary;
        Definition: Codeunit "WMCP Definition";
        Described: JsonObject;
        Notice: JsonObject;
    begin
        Definition.Start(PageTableNo, PageIsList);
        if not TryDescribe(Tool, IsBuiltIn, Definition, Described) then begin
            Notice.Add('name', CopyStr(Definition.GetName(), 1, 100));
            Notice.Add('reason', GetLastErrorText());
            Withheld.Add(Notice);
            exit;
        end;
        Definition.GetEntry(TempEntry);
        TempEntries := TempEntry;
        TempEntries."Built In" := IsBuiltIn;
        TempEntries.Insert(false);
        Definition.InsertActions(TempEntries, IsBuiltIn);
        Tools.Add(TempEntry.Name, Tool);
        TargetsByName.Add(TempEntry.Name, Definition.TargetTables());
        if TempEntry."Fits Page" or TempEntry."Company Wide" then
            DefinitionByName.Add(TempEntry.Name, Described);
    end;

    local procedure AddRecordTypes()
    var
        RecordType: Enum "WMCP Record Type";
        Ordinal: Integer;
    begin
        foreach Ordinal in RecordType.Ordinals() do begin
            RecordType := Enum::"WMCP Record Type".FromInteger(Ordinal);
            TempEntries.Init();
            TempEntries."Record Type" := CopyStr(RecordType.Names().Get(RecordType.Ordinals().IndexOf(Ordinal)), 1, MaxStrLen(TempEntries."Record Type"));
            TempEntries.Name := CopyStr('recordType.' + TempEntries."Record Type", 1, MaxStrLen(TempEntries.Name));
            TempEntries.Title := CopyStr(Format(RecordType), 1, MaxStrLen(TempEntries.Title));
            TempEntries.Effect := TempEntries.Effect::read;
            // An extension cannot number its values below 50000.
            TempEntries."Built In" := Ordinal < 50000;
            // Add none, or an upgrade would turn it on.
            TempEntries."Off by Default" := not (RecordType in [RecordType::customer, RecordType::vendor, RecordType::item]);
            TempEntries.Insert(false);
        end;
    end;

    // Each is a part of a tool, which is on unless an upgrade or an administrator has turned it off.
    local procedure AddOptions()
    var
        PageFields: Codeunit "WMCP Page Fields";
        PostingPlan: Codeunit "WMCP Posting Plan";
    begin
        AddOption(PageFields.SwitchName(), 'Read the fields of other pages', "WMCP Effect"::read);
        AddOption(PostingPlan.SwitchOfChanges(), 'If posting is on, also set its quantities, date and vendor''s numbers', "WMCP Effect"::write);
    end;

    local procedure AddOption(Name: Text[40]; Title: Text[100]; Effect: Enum "WMCP Effect")
    begin
        TempEntries.Init();
        TempEntries.Name := Name;
        TempEntries.Title := Title;
        TempEntries.Effect := Effect;
        TempEntries."Built In" := true;
        TempEntries.Insert(false);
    end;

    [TryFunction]
    local procedure TryDescribe(Tool: Interface "WMCP Tool"; IsBuiltIn: Boolean; Definition: Codeunit "WMCP Definition"; var Described: JsonObject)
    var
        TempEntry: Record "WMCP Catalog Entry" temporary;
        Parameters: Codeunit "WMCP Schema";
        Lint: Codeunit "WMCP Definition Lint";
    begin
        Tool.Describe(Definition, Parameters);
        Lint.CheckName(Definition.GetName(), Tools.ContainsKey(Definition.GetName()));
        Definition.GetEntry(TempEntry);
        if not (TempEntry."Fits Page" or TempEntry."Company Wide") then
            exit;
        AddCommonParameters(Parameters, TempEntry.Effect, not TempEntry."Record Optional");
        if not IsBuiltIn then
            Lint.CheckContent(Definition.GetDescription(), Parameters.ToJson());

        Described.Add('name', TempEntry.Name);
        Described.Add('title', TempEntry.Title);
        Described.Add('description', Definition.GetDescription());
        Described.Add('effect', TempEntry.Effect.Names().Get(TempEntry.Effect.Ordinals().IndexOf(TempEntry.Effect.AsInteger())));
        Definition.AddTraits(Described);
        Described.Add('inputSchema', Parameters.ToJson());
    end;

    local procedure AddCommonParameters(Parameters: Codeunit "WMCP Schema"; Effect: Enum "WMCP Effect"; NeedsRecord: Boolean)
    begin
        case Effect of
            Effect::read:
                Parameters.AddTextArray('fields', 'Return only these.');
            Effect::write:
                begin
                    if NeedsRecord then begin
                        Parameters.AddText('record', 'The token of the record, not its number: context.record of a result about it, or record in its row.', 100);
                        Parameters.Require('record');
                    end;
                    Parameters.AddText('requestId', 'Your own unique id for this write. Repeat it on a retry, and the write happens at most once.', 100);
                    Parameters.AddBoolean('dryRun', 'Do the work, return its result and undo it, without asking the person.');
                end;
        end;
    end;
}

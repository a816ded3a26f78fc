namespace BCWebMCP;

/// <summary>Holds arguments against a tool's schema. The bridge has done so already, but AL trusts nothing in the browser.</summary>
codeunit 77123 "WMCP Argument Check"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Reply: Codeunit "WMCP Reply";
        Scalars: Codeunit "WMCP Scalars";

    /// <returns>The arguments in the schema's order, without those that are omitted, and with one spelling for each number.</returns>
    procedure Check(Arguments: JsonToken; InputSchema: JsonObject; RootName: Text; CallReply: Codeunit "WMCP Reply"): JsonObject
    begin
        Reply := CallReply;
        exit(CheckValue(Arguments, InputSchema, RootName).AsObject());
    end;

    local procedure CheckValue(Given: JsonToken; Node: JsonObject; Path: Text): JsonToken
    var
        Rules: Codeunit "WMCP Arguments";
    begin
        Rules.Load(Node);
        case Rules.GetText('type') of
            'object':
                exit(CheckObject(Given, Rules, Path).AsToken());
            'array':
                exit(CheckArray(Given, Rules, Path).AsToken());
        end;
        exit(CheckScalar(Given, Rules, Path).AsToken());
    end;

    local procedure CheckObject(Given: JsonToken; Rules: Codeunit "WMCP Arguments"; Path: Text) Result: JsonObject
    var
        Properties: JsonObject;
        Source: JsonObject;
        Property: JsonToken;
        Child: JsonToken;
        Required: List of [Text];
        Name: Text;
    begin
        if not Given.IsObject() then
            Refuse(Path, 'must be an object');
        Source := Given.AsObject();
        foreach Child in Rules.GetArray('required') do
            Required.Add(Rules.TextOf(Child));
        Properties := Rules.GetObject('properties');
        foreach Name in Source.Keys() do
            if IsGiven(Source, Name, Required) and (not Properties.Contains(Name)) then
                Refuse(Path, 'has an unknown property: ' + CopyStr(Name, 1, 100));
        foreach Name in Required do
            if not IsGiven(Source, Name, Required) then
                Refuse(Path + '.' + Name, 'is required');
        foreach Name in Properties.Keys() do
            if IsGiven(Source, Name, Required) then begin
                Properties.Get(Name, Property);
                Source.Get(Name, Child);
                Result.Add(Name, CheckValue(Child, Property.AsObject(), Path + '.' + Name));
            end;
    end;

    // Some clients send "" for every parameter that is unset.
    local procedure IsGiven(Source: JsonObject; Name: Text; Required: List of [Text]): Boolean
    var
        Reader: Codeunit "WMCP Arguments";
    begin
        Reader.Load(Source);
        if not Reader.Has(Name) then
            exit(false);
        exit((Reader.GetText(Name) <> '') or Required.Contains(Name));
    end;

    local procedure CheckArray(Given: JsonToken; Rules: Codeunit "WMCP Arguments"; Path: Text) Result: JsonArray
    var
        Child: JsonToken;
    begin
        if not Given.IsArray() then
            Refuse(Path, 'must be an array');
        CheckRange(Given.AsArray().Count(), Rules, 'minItems', 'maxItems', 'The number of ' + Path);
        foreach Child in Given.AsArray() do
            Result.Add(CheckValue(Child, Rules.GetObject('items'), Path + '[' + Format(Result.Count(), 0, 9) + ']'));
    end;

    local procedure CheckScalar(Given: JsonToken; Rules: Codeunit "WMCP Arguments"; Path: Text) Result: JsonValue
    var
        Content: Text;
        Whole: Integer;
        Number: Decimal;
    begin
        Content := Rules.TextOf(Given);
        case Rules.GetText('type') of
            'boolean':
                begin
                    if not (Content in ['true', 'false']) then
                        Refuse(Path, 'must be true or false');
                    Result.SetValue(Content = 'true');
                end;
            'integer':
                begin
                    if not Scalars.ParseInteger(Content, Whole) then
                        Refuse(Path, 'must be a whole number of at most 2147483647');
                    CheckRange(Whole, Rules, 'minimum', 'maximum', Path);
                    Result.SetValue(Whole);
                end;
            'number':
                begin
                    if not Scalars.ParseDecimal(Content, Number) then
                        Refuse(Path, 'must be a number such as 1234.5, with at most 15 digits before the point and 18 in all, and no further from 0 than 999999999999999.99');
                    CheckRange(Number, Rules, 'minimum', 'maximum', Path);
                    Result.SetValue(Format(Number, 0, 9));
                end;
            else begin
                CheckText(Given, Content, Rules, Path);
                Result.SetValue(Content);
            end;
        end;
    end;

    local procedure CheckText(Given: JsonToken; Content: Text; Rules: Codeunit "WMCP Arguments"; Path: Text)
    var
        Choice: JsonToken;
        Raw: Text;
        Day: Date;
    begin
        Given.WriteTo(Raw);
        if not Raw.StartsWith('"') then
            Refuse(Path, 'must be a string');
        CheckRange(StrLen(Content), Rules, 'minLength', 'maxLength', 'The length of ' + Path);
        if Rules.Has('format') then
            if not Scalars.ParseDate(Content, Day) then
                Refuse(Path, 'must be a date such as 2026-03-31');
        if not Rules.Has('enum') then
            exit;
        foreach Choice in Rules.GetArray('enum') do
            if Rules.TextOf(Choice) = Content then
                exit;
        Refuse(Path, 'must be one of ' + Rules.GetText('enum'));
    end;

    local procedure CheckRange(Actual: Decimal; Rules: Codeunit "WMCP Arguments"; LowKeyword: Text; HighKeyword: Text; Subject: Text)
    begin
        if Actual < Rules.GetDecimal(LowKeyword, Actual) then
            Refuse(Subject, 'must be at least ' + Rules.GetText(LowKeyword));
        if Actual > Rules.GetDecimal(HighKeyword, Actual) then
            Refuse(Subject, 'must be at most ' + Rules.GetText(HighKeyword));
    end;

    local procedure Refuse(Subject: Text; Problem: Text)
    begin
        Reply.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Subject + ' ' + Problem + '.', 'Correct the arguments to match the tool''s input schema.');
    end;
}

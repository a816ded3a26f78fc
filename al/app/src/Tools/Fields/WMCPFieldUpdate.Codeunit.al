namespace BCWebMCP;

/// <summary>Changes allowed fields of the page's record, and reports every field that changed with them.</summary>
codeunit 77262 "WMCP Field Update"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Display: Codeunit "WMCP Display";
        FieldGuards: Codeunit "WMCP Field Guards";
        FieldValues: Codeunit "WMCP Field Values";
        Json: Codeunit "WMCP Json";
        Original: RecordRef;
        Allowed: List of [Integer];
        Requested: List of [Integer];
        NoLimitMsg: Label 'Warning: a credit limit of 0 means no limit.';

    procedure Start(NewCall: Codeunit "WMCP Call")
    var
        Policy: Codeunit "WMCP Policy";
    begin
        Call := NewCall;
        Call.GetRecord(Original);
        Policy := Call.GetPolicy();
        Allowed := Policy.AllowedFields(Original.Number());
    end;

    /// <summary>The allowed fields, with their values as expected must state them.</summary>
    procedure ListAllowed() Rows: JsonArray
    var
        Row: JsonObject;
        Number: Integer;
    begin
        foreach Number in Allowed do begin
            Clear(Row);
            Row.Add('field', Original.Field(Number).Name());
            Row.Add('value', Json.FieldText(Original.Field(Number)));
            Row.Add('accepts', FieldValues.Accepts(Original.Field(Number)));
            Rows.Add(Row);
        end;
    end;

    /// <returns>The fields that changed, each disclosed.</returns>
    procedure Apply(Changes: JsonArray; IsDocument: Boolean): JsonArray
    var
        QuietDialogs: Codeunit "WMCP Quiet Dialogs";
        Values: Codeunit "WMCP Arguments";
        Target: RecordRef;
        Change: JsonToken;
    begin
        Target := Original.Duplicate();
        BindSubscription(QuietDialogs);
        if IsDocument then
            QuietDialogs.HideFor(Target);
        foreach Change in Changes do begin
            Values.Load(Change.AsObject());
            SetField(Target, Values);
        end;
        FieldGuards.CheckApproval(Call, Target, Original);
        Target.Modify(true);
        UnbindSubscription(QuietDialogs);
        Target.Get(Target.RecordId());
        exit(DiscloseChanges(Target));
    end;

    local procedure SetField(var Target: RecordRef; Values: Codeunit "WMCP Arguments")
    var
        Scratch: RecordRef;
        Parsed: FieldRef;
        Current: Text;
    begin
        Scratch.Open(Target.Number(), true);
        Parsed := Scratch.Field(AllowedNumber(Values.GetText('field')));
        Current := Json.FieldText(Original.Field(Parsed.Number()));
        if Values.GetText('expected') <> Current then begin
            FieldValues.Parse(Call, Parsed, Values.GetText('expected'));
            if Json.FieldText(Parsed) <> Current then
                Call.Fail("WMCP Error Code"::RECORD_CHANGED, Parsed.Name() + ' is "' + Current + '", not "' + Values.GetText('expected') + '" as expected.',
                    'Check that the change is still right. If so, call again with that value as expected.');
        end;
        FieldValues.Parse(Call, Parsed, Values.GetText('value'));
        if Json.FieldText(Parsed) = Json.FieldText(Target.Field(Parsed.Number())) then
            exit;
        FieldGuards.CheckValue(Call, Target, Parsed);
        Target.Field(Parsed.Number()).Validate(Parsed.Value());
    end;

    local procedure AllowedNumber(Name: Text) Number: Integer
    var
        FieldRules: Codeunit "WMCP Field Rules";
        Names: List of [Text];
        Other: Integer;
    begin
        Number := FieldRules.NumberOf(Original.Number(), Name);
        if Requested.Contains(Number) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Name + ' is named twice.', 'Name each field once.');
        Requested.Add(Number);
        if Allowed.Contains(Number) then
            exit;
        foreach Other in Allowed do
            Names.Add(Original.Field(Other).Name());
        if Names.Count() = 0 then
            Names.Add('none');
        Call.Fail("WMCP Error Code"::BLOCKED_BY_POLICY, Name + ' is not a field of ' + Original.Name() + ' that this user''s agents may update.',
            'An administrator chooses the fields. Allowed here: ' + Display.Join(Names, ', ') + '.');
    end;

    local procedure DiscloseChanges(var Target: RecordRef) Rows: JsonArray
    var
        Number: Integer;
    begin
        foreach Number in FieldValues.PlainFields(Target) do
            if Format(Target.Field(Number).Value(), 0, 9) <> Format(Original.Field(Number).Value(), 0, 9) then
                // The first is a stamp. The second can be a new number, and the shortcut dimensions show its effect.
                if not (Target.Field(Number).Name() in ['Last Date Modified', 'Dimension Set ID']) then
                    Rows.Add(DiscloseChange(Original.Field(Number), Target.Field(Number)));
        if Rows.Count() = 0 then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The fields would keep the values that they have.', 'Nothing needs doing.');
    end;

    local procedure DiscloseChange(Before: FieldRef; After: FieldRef) Row: JsonObject
    begin
        if not Allowed.Contains(After.Number()) then
            FieldGuards.CheckSideEffect(Call, Original.Number(), After);
        Call.Disclose(Display.Change(After, Display.ValueOf(Before)));
        if (After.Name() = 'Credit Limit (LCY)') and (Json.FieldText(After) = '0') then
            Call.Disclose(NoLimitMsg);
        Row.Add('field', After.Name());
        Row.Add('before', Json.FieldText(Before));
        Row.Add('after', Json.FieldText(After));
        if not Requested.Contains(After.Number()) then
            Row.Add('sideEffect', true);
    end;
}

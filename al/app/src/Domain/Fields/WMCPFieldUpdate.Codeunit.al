namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Planning;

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
        FieldRules: Codeunit "WMCP Field Rules";
        FieldValues: Codeunit "WMCP Field Values";
        Json: Codeunit "WMCP Json";
        LinkedContact: Codeunit "WMCP Linked Contact";
        Original: RecordRef;
        Allowed: List of [Integer];
        Requested: List of [Integer];
        NoLimitMsg: Label 'Warning: a credit limit of 0 means no limit.';
        NewPersonMsg: Label 'A new contact is created for this person, and becomes the primary contact.';

    procedure Start(NewCall: Codeunit "WMCP Call")
    begin
        Call := NewCall;
        Call.GetRecord(Original);
        Allowed := FieldRules.Allowed(Call, Original.Number());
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
            Row.Add('value', Json.SpelledText(Json.FieldText(Original.Field(Number))));
            Row.Add('accepts', FieldValues.Accepts(Original.Field(Number)));
            Rows.Add(Row);
        end;
    end;

    /// <summary>Discloses what changed, and adds it to Data as changes and dimensionChanges.</summary>
    procedure Apply(Changes: JsonArray; IsDocument: Boolean; var Data: JsonObject)
    var
        QuietDialogs: Codeunit "WMCP Quiet Dialogs";
        TypingChecks: Codeunit "WMCP Typing Checks";
        Values: Codeunit "WMCP Arguments";
        Target: RecordRef;
        Change: JsonToken;
    begin
        Target := Original.Duplicate();
        BindSubscription(QuietDialogs);
        BindSubscription(TypingChecks);
        if IsDocument then
            QuietDialogs.HideFor(Target);
        foreach Change in Changes do begin
            Values.Load(Change.AsObject());
            SetField(Target, Values);
            // After each field, because the next one's validation may save the record.
            FieldGuards.CheckApproval(Call, Target, Original);
        end;
        Save(Target);
        UnbindSubscription(TypingChecks);
        UnbindSubscription(QuietDialogs);
        Target.Get(Target.RecordId());
        Data.Add('changes', DiscloseChanges(Target));
        DiscloseDimensions(Target, Data);
        if LinkedContact.IsAffected(Target, Original) then
            LinkedContact.Disclose(Call, Target);
    end;

    // For code, OnModify gets an xRec that equals Rec, and so misses what it does after a typed change.
    local procedure Save(var Target: RecordRef)
    var
        Item: Record Item;
        OldItem: Record Item;
        PlanningAssignment: Record "Planning Assignment";
    begin
        if LinkedContact.IsAffected(Target, Original) then
            LinkedContact.ModifyWithContact(Target)
        else
            Target.Modify(true);
        if Target.Number() = Database::Item then begin
            Target.SetTable(Item);
            Original.SetTable(OldItem);
            PlanningAssignment.ItemChange(Item, OldItem);
        end;
    end;

    local procedure SetField(var Target: RecordRef; Values: Codeunit "WMCP Arguments")
    var
        Scratch: RecordRef;
        Parsed: FieldRef;
        Current: Text;
    begin
        Scratch.Open(Target.Number(), true);
        Parsed := Scratch.Field(FieldRules.Request(Call, Original, Values.GetText('field'), Allowed, Requested));
        Current := Json.FieldText(Original.Field(Parsed.Number()));
        if Json.StoredText(Values.GetText('expected')) <> Current then begin
            FieldValues.Parse(Call, Parsed, Values.GetText('expected'));
            if Json.FieldText(Parsed) <> Current then
                Call.Fail("WMCP Error Code"::RECORD_CHANGED, Parsed.Name() + ' is "' + Json.SpelledText(Current) + '", not "' + Values.GetText('expected') + '" as expected.',
                    'Check that the change is still right. If so, call again with that value as expected.');
        end;
        FieldValues.ParseNew(Call, Parsed, Values.GetText('value'));
        if Json.FieldText(Parsed) = Json.FieldText(Target.Field(Parsed.Number())) then
            exit;
        FieldGuards.CheckValue(Call, Target, Parsed);
        Target.Field(Parsed.Number()).Validate(Parsed.Value());
    end;

    local procedure DiscloseChanges(var Target: RecordRef) Rows: JsonArray
    var
        HeaderWarnings: Codeunit "WMCP Header Warnings";
        Number: Integer;
    begin
        foreach Number in FieldValues.PlainFields(Target) do
            if Format(Target.Field(Number).Value(), 0, 9) <> Format(Original.Field(Number).Value(), 0, 9) then
                if not (Target.Field(Number).Name() in ['Last Date Modified', 'Dimension Set ID']) then begin
                    Rows.Add(DiscloseChange(Original.Field(Number), Target.Field(Number)));
                    HeaderWarnings.Disclose(Call, Target, Number);
                end;
        if Rows.Count() = 0 then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The fields would keep the values that they have.', 'Nothing needs doing.');
    end;

    local procedure DiscloseChange(Before: FieldRef; After: FieldRef) Row: JsonObject
    begin
        if not Allowed.Contains(After.Number()) then
            FieldGuards.CheckSideEffect(Call, Original.Number(), After);
        // The new contact's number can differ between the two runs.
        if After.Name() = 'Primary Contact No.' then
            Call.Disclose(NewPersonMsg)
        else
            Call.Disclose(Display.Change(After, Display.ValueOf(Before)));
        if (After.Name() = 'Credit Limit (LCY)') and (Json.FieldText(After) = '0') then
            Call.Disclose(NoLimitMsg);
        Row.Add('field', After.Name());
        Row.Add('before', Json.SpelledText(Json.FieldText(Before)));
        Row.Add('after', Json.SpelledText(Json.FieldText(After)));
        if not Requested.Contains(After.Number()) then
            Row.Add('sideEffect', true);
    end;

    local procedure DiscloseDimensions(var Target: RecordRef; var Data: JsonObject)
    var
        DimensionChanges: Codeunit "WMCP Dimension Changes";
        Sentence: Text;
    begin
        DimensionChanges.Compare(DimensionChanges.SetOf(Original), DimensionChanges.SetOf(Target));
        foreach Sentence in DimensionChanges.Sentences() do
            Call.Disclose(Sentence);
        if DimensionChanges.Rows().Count() > 0 then
            Data.Add('dimensionChanges', DimensionChanges.Rows());
    end;
}

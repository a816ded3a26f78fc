namespace BCWebMCP;

/// <summary>Reads an agent's text as a field's value, strictly and the same in every language.</summary>
codeunit 77260 "WMCP Field Values"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";
        Scalars: Codeunit "WMCP Scalars";

    /// <summary>Stores the value in Target without validation, or ends the call with what the field takes.</summary>
    procedure Parse(Call: Codeunit "WMCP Call"; Target: FieldRef; Given: Text)
    begin
        RequireOneLine(Call, Target.Name(), Given);
        if not Store(Target, Json.StoredText(Given)) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Target.Name() + ' cannot hold "' + Given + '".', 'It takes ' + Accepts(Target) + '.');
    end;

    /// <summary>As Parse, for a value to be written, where an empty text is more likely a slip than a wish to clear the field.</summary>
    procedure ParseNew(Call: Codeunit "WMCP Call"; Target: FieldRef; Given: Text)
    begin
        if Given = '' then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'The value for ' + Target.Name() + ' is missing.', 'To clear the field, pass [blank].');
        Parse(Call, Target, Given);
    end;

    procedure Accepts(Target: FieldRef): Text
    begin
        case Target.Type() of
            FieldType::Integer:
                exit('a whole number');
            FieldType::Decimal:
                exit('a number such as 1234.5');
            FieldType::Boolean:
                exit('true or false');
            FieldType::Date:
                exit('a date such as 2026-03-31, or [blank]');
            FieldType::DateFormula:
                exit('a date formula such as 2W, or [blank]');
            FieldType::Option:
                exit('one of ' + ChoicesOf(Target));
        end;
        exit('a text of up to ' + Format(Target.Length(), 0, 9) + ' characters');
    end;

    procedure RequireOneLine(Call: Codeunit "WMCP Call"; Name: Text; Given: Text)
    begin
        if not IsOneLine(Given) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Name + ' has a line break or another control character.', 'Pass one line of text.');
    end;

    procedure IsOneLine(Given: Text): Boolean
    var
        CharCode: Integer;
        Index: Integer;
    begin
        for Index := 1 to StrLen(Given) do begin
            CharCode := Given[Index];
            if CharCode < 32 then
                exit(false);
        end;
        exit(true);
    end;

    /// <summary>The stored fields that a person can read, which leaves out times, ids and blobs.</summary>
    procedure PlainFields(var RecRef: RecordRef) Numbers: List of [Integer]
    var
        Candidate: FieldRef;
        Index: Integer;
    begin
        for Index := 1 to RecRef.FieldCount() do begin
            Candidate := RecRef.FieldIndex(Index);
            if Candidate.Class() = FieldClass::Normal then
                if Candidate.Type() in [FieldType::Text, FieldType::Code, FieldType::Integer, FieldType::Decimal, FieldType::Boolean, FieldType::Date, FieldType::DateFormula, FieldType::Option] then
                    Numbers.Add(Candidate.Number());
        end;
    end;

    /// <summary>All the plain fields of a row, as one text to compare.</summary>
    procedure Content(var RecRef: RecordRef): Text
    var
        Result: TextBuilder;
        Number: Integer;
    begin
        foreach Number in PlainFields(RecRef) do
            Result.AppendLine(Format(RecRef.Field(Number).Value(), 0, 9));
        exit(Result.ToText());
    end;

    local procedure Store(Target: FieldRef; Given: Text) Valid: Boolean
    var
        Whole: Integer;
        Number: Decimal;
        Day: Date;
    begin
        case Target.Type() of
            FieldType::Integer:
                begin
                    Valid := Scalars.ParseInteger(Given, Whole);
                    Target.Value(Whole);
                end;
            FieldType::Decimal:
                begin
                    Valid := Scalars.ParseDecimal(Given, Number);
                    Target.Value(Number);
                end;
            FieldType::Boolean:
                begin
                    Valid := Given in ['true', 'false'];
                    Target.Value(Given = 'true');
                end;
            FieldType::Date:
                begin
                    Valid := Scalars.ParseDate(Given, Day) or (Given = '');
                    Target.Value(Day);
                end;
            FieldType::DateFormula:
                Valid := StoreFormula(Target, Given);
            FieldType::Option:
                Valid := StoreOption(Target, Given);
            else
                Valid := StoreText(Target, Given);
        end;
    end;

    local procedure StoreText(Target: FieldRef; Given: Text): Boolean
    begin
        if StrLen(Given) > Target.Length() then
            exit(false);
        if Target.Name() = 'Currency Code' then
            Given := Json.StoredCurrency(CopyStr(Given, 1, 10));
        Target.Value(Given);
        exit(true);
    end;

    // Angle brackets make the letters English, whatever the user's language.
    local procedure StoreFormula(Target: FieldRef; Given: Text): Boolean
    var
        Formula: DateFormula;
    begin
        if Given <> '' then
            if not Evaluate(Formula, '<' + DelChr(Given, '=', '<>') + '>') then
                exit(false);
        Target.Value(Formula);
        exit(true);
    end;

    local procedure StoreOption(Target: FieldRef; Given: Text): Boolean
    var
        Index: Integer;
    begin
        for Index := 1 to Target.EnumValueCount() do
            if LowerCase(Target.GetEnumValueName(Index).Trim()) = LowerCase(Given.Trim()) then begin
                Target.Value(Target.GetEnumValueOrdinal(Index));
                exit(true);
            end;
        exit(false);
    end;

    local procedure ChoicesOf(Target: FieldRef): Text
    var
        Display: Codeunit "WMCP Display";
        Choices: List of [Text];
        Index: Integer;
    begin
        for Index := 1 to Target.EnumValueCount() do
            Choices.Add('"' + Json.SpelledText(Target.GetEnumValueName(Index).Trim()) + '"');
        exit(Display.Join(Choices, ', '));
    end;
}

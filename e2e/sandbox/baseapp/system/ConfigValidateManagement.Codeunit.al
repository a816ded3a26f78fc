namespace System.IO;

codeunit 8617 "Config. Validate Management"
{
    /// Keeps the old value, silently, for an empty string or an unknown option.
    procedure ValidateFieldValue(var RecRef: RecordRef; var FieldRef: FieldRef; Value: Text; SkipValidation: Boolean; LanguageID: Integer)
    var
        Fault: Text;
    begin
        if Value = '' then
            exit;
        Fault := Assign(FieldRef, Value, false, not SkipValidation);
        if (Fault <> '') and (FieldRef.Type() <> FieldType::Option) then
            Error('%1', Fault);
    end;

    /// Returns why the text does not fit the field, or an empty string.
    procedure EvaluateValue(var FieldRef: FieldRef; Value: Text; XMLValue: Boolean): Text
    begin
        exit(Assign(FieldRef, Value, XMLValue, false));
    end;

    /// As EvaluateValue, but an error in the field's validation is raised.
    procedure EvaluateValueWithValidate(var FieldRef: FieldRef; Value: Text; XMLValue: Boolean): Text
    begin
        exit(Assign(FieldRef, Value, XMLValue, true));
    end;

    local procedure Assign(var Target: FieldRef; Value: Text; XMLValue: Boolean; WithValidation: Boolean): Text
    var
        Parsed: Variant;
    begin
        if not Parse(Target, Value, XMLValue, Parsed) then
            exit(StrSubstNo('%1 does not fit the field %2.', Value, Target.Caption()));
        if WithValidation then
            Target.Validate(Parsed)
        else
            Target.Value(Parsed);
    end;

    /// The user's own notation is tried before the invariant one, whatever XMLValue says.
    local procedure Parse(Target: FieldRef; Value: Text; XMLValue: Boolean; var Parsed: Variant) Fits: Boolean
    var
        Formula: DateFormula;
        Number: Decimal;
        Whole: Integer;
        Day: Date;
        Flag: Boolean;
    begin
        case Target.Type() of
            FieldType::Text, FieldType::Code:
                begin
                    Fits := StrLen(Value) <= Target.Length();
                    Parsed := Value;
                end;
            FieldType::Option:
                begin
                    Fits := FindOption(Target, Value, XMLValue, Whole);
                    Parsed := Whole;
                end;
            FieldType::Integer:
                begin
                    Fits := Evaluate(Whole, Value);
                    Parsed := Whole;
                end;
            FieldType::Decimal:
                begin
                    Fits := Evaluate(Number, Value);
                    if not Fits then
                        Fits := Evaluate(Number, Value, 9);
                    Parsed := Number;
                end;
            FieldType::Date:
                begin
                    Fits := Evaluate(Day, Value);
                    if not Fits then
                        Fits := Evaluate(Day, Value, 9);
                    Parsed := Day;
                end;
            FieldType::Boolean:
                begin
                    Fits := Evaluate(Flag, Value);
                    if not Fits then
                        Fits := Evaluate(Flag, Value, 9);
                    Parsed := Flag;
                end;
            FieldType::DateFormula:
                begin
                    Fits := Evaluate(Formula, Value);
                    Parsed := Formula;
                end;
        end;
    end;

    /// An XML value is the ordinal, and any other the translated caption. Neither is the name.
    local procedure FindOption(Target: FieldRef; Value: Text; XMLValue: Boolean; var Ordinal: Integer): Boolean
    var
        Index: Integer;
    begin
        for Index := 1 to Target.EnumValueCount() do begin
            Ordinal := Target.GetEnumValueOrdinal(Index);
            if XMLValue and (Value = Format(Ordinal, 0, 9)) then
                exit(true);
            if not XMLValue and (UpperCase(Value) = UpperCase(Target.GetEnumValueCaption(Index))) then
                exit(true);
        end;
    end;
}

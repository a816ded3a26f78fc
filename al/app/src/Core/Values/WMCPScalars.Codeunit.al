namespace BCWebMCP;

/// <summary>Parses an agent's numbers and dates. It is stricter than Evaluate, which would accept "1,000" or "t".</summary>
codeunit 77122 "WMCP Scalars"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    /// <summary>Takes plain digits, with a minus sign if negative.</summary>
    procedure ParseInteger(Content: Text; var Whole: Integer): Boolean
    var
        Digits: Text;
    begin
        // As some JSON writers spell a whole number. "1.000" could be a thousand, and stays refused.
        Digits := Content;
        if Digits.EndsWith('.0') then
            Digits := CopyStr(Digits, 1, StrLen(Digits) - 2);
        if not IsDigits(Unsigned(Digits), 10) then
            exit(false);
        exit(Evaluate(Whole, Digits, 9));
    end;

    /// <summary>Takes up to 18 digits, since a Decimal would round any more, within the range that Format and a field take.</summary>
    procedure ParseDecimal(Content: Text; var Number: Decimal): Boolean
    var
        Parts: List of [Text];
        Parsed: Decimal;
    begin
        Parts := Unsigned(Content).Split('.');
        if not (Parts.Count() in [1, 2]) then
            exit(false);
        if not IsDigits(Parts.Get(1), 15) then
            exit(false);
        if Parts.Count() = 2 then
            if not IsDigits(Parts.Get(2), 18 - StrLen(Parts.Get(1))) then
                exit(false);
        if not Evaluate(Parsed, Content, 9) then
            exit(false);
        if Abs(Parsed) > 999999999999999.99 then
            exit(false);
        Number := Parsed;
        exit(true);
    end;

    /// <summary>Takes YYYY-MM-DD, from the first year that the database can store.</summary>
    procedure ParseDate(Content: Text; var Day: Date): Boolean
    begin
        if (StrLen(Content) <> 10) or (not IsDigits(DelChr(Content, '=', '-'), 8)) then
            exit(false);
        if not Evaluate(Day, Content, 9) then
            exit(false);
        exit((Day >= 17540101D) and (Format(Day, 0, 9) = Content));
    end;

    local procedure Unsigned(Content: Text): Text
    begin
        if Content.StartsWith('-') then
            exit(CopyStr(Content, 2));
        exit(Content);
    end;

    local procedure IsDigits(Content: Text; MaxLength: Integer): Boolean
    begin
        exit((Content <> '') and (StrLen(Content) <= MaxLength) and (DelChr(Content, '=', '0123456789') = ''));
    end;
}

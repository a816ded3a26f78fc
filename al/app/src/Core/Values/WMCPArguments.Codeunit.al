namespace BCWebMCP;

/// <summary>Reads a JSON object, such as a call's checked arguments. What is omitted or null gives the default.</summary>
codeunit 77103 "WMCP Arguments"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Source: JsonObject;
        TooLongErr: Label '%1 is longer than %2 characters.', Locked = true;

    /// <summary>Chooses the object to read.</summary>
    procedure Load(NewSource: JsonObject)
    begin
        Source := NewSource;
    end;

    /// <summary>Whether the property is there and is not null.</summary>
    procedure Has(Name: Text): Boolean
    var
        Token: JsonToken;
    begin
        if not Source.Get(Name, Token) then
            exit(false);
        if Token.IsValue() then
            exit(not Token.AsValue().IsNull());
        exit(true);
    end;

    /// <summary>A string's content, or ''.</summary>
    procedure GetText(Name: Text): Text
    var
        Token: JsonToken;
    begin
        if not Has(Name) then
            exit('');
        Source.Get(Name, Token);
        exit(TextOf(Token));
    end;

    /// <summary>The number of a customer, item or document. Declare it with a maximum length of 20.</summary>
    procedure GetNo(Name: Text): Code[20]
    begin
        exit(CopyStr(GetTextUpTo(Name, 20), 1, 20));
    end;

    /// <summary>The code of a location, unit or currency, or '' for [blank]. Declare it with a maximum length of 10.</summary>
    procedure GetCode(Name: Text): Code[10]
    var
        Json: Codeunit "WMCP Json";
    begin
        exit(CopyStr(Json.StoredText(GetTextUpTo(Name, 10)), 1, 10));
    end;

    /// <summary>False unless the property is true.</summary>
    procedure GetBoolean(Name: Text): Boolean
    begin
        exit(GetText(Name) = 'true');
    end;

    /// <summary>A property that was declared with AddInteger.</summary>
    procedure GetInteger(Name: Text; DefaultValue: Integer) Result: Integer
    begin
        Result := DefaultValue;
        if Has(Name) then
            Evaluate(Result, GetText(Name), 9);
    end;

    /// <summary>A property that was declared with AddDecimal.</summary>
    procedure GetDecimal(Name: Text; DefaultValue: Decimal) Result: Decimal
    begin
        Result := DefaultValue;
        if Has(Name) then
            Evaluate(Result, GetText(Name), 9);
    end;

    /// <summary>A property that was declared with AddDate.</summary>
    procedure GetDate(Name: Text; DefaultValue: Date) Result: Date
    begin
        Result := DefaultValue;
        if Has(Name) then
            Evaluate(Result, GetText(Name), 9);
    end;

    /// <summary>To read an item that is an object, Load it into another "WMCP Arguments".</summary>
    procedure GetArray(Name: Text) Result: JsonArray
    var
        Token: JsonToken;
    begin
        if Source.Get(Name, Token) then
            if Token.IsArray() then
                Result := Token.AsArray();
    end;

    internal procedure GetObject(Name: Text) Result: JsonObject
    var
        Token: JsonToken;
    begin
        if Source.Get(Name, Token) then
            if Token.IsObject() then
                Result := Token.AsObject();
    end;

    /// <summary>The arguments as JSON text, less the named ones.</summary>
    procedure TextWithout(Names: List of [Text]) Result: Text
    var
        Rest: JsonObject;
        Name: Text;
    begin
        Rest := Source.Clone().AsObject();
        foreach Name in Names do
            if Rest.Contains(Name) then
                Rest.Remove(Name);
        Rest.WriteTo(Result);
    end;

    /// <summary>A string's content, or any other token's JSON: AsText on a number may follow the user's locale.</summary>
    internal procedure TextOf(Token: JsonToken) Result: Text
    begin
        Token.WriteTo(Result);
        if Result.StartsWith('"') then
            Result := Token.AsValue().AsText();
    end;

    local procedure GetTextUpTo(Name: Text; MaxLength: Integer) Result: Text
    begin
        Result := GetText(Name);
        if StrLen(Result) > MaxLength then
            Error(TooLongErr, Name, MaxLength);
    end;
}

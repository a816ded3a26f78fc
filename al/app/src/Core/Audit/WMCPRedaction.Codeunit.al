namespace BCWebMCP;

/// <summary>
/// Leaves secrets out of what is stored about one call: the arguments whose name or field suggests one, those values
/// wherever else they occur, and any IBAN. No built-in tool takes a secret, but a partner's might, and agents make mistakes.
/// </summary>
codeunit 77136 "WMCP Redaction"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Ibans: Codeunit "WMCP Ibans";
        Reader: Codeunit "WMCP Arguments";
        SecretNames: Codeunit "WMCP Secret Names";
        Secrets: List of [Text];
        MaskTok: Label '***', Locked = true;

    procedure LearnFrom(Arguments: JsonToken)
    begin
        Clear(Secrets);
        MaskNamed(Arguments, false, 1);
    end;

    /// <summary>As LearnFrom, and returns the arguments without their secrets.</summary>
    procedure Redact(Arguments: JsonToken) Result: Text
    var
        Redacted: JsonToken;
    begin
        Clear(Secrets);
        // Anything but an object has no names to go by.
        if not Arguments.IsObject() then
            exit('"***"');
        Redacted := ScrubToken(MaskNamed(Arguments, false, 1));
        Redacted.WriteTo(Result);
    end;

    procedure Scrub(Content: Text) Result: Text
    var
        Secret: Text;
    begin
        Result := Ibans.Replace(Content, MaskTok);
        foreach Secret in Secrets do
            Result := WithoutSecret(Result, Secret);
    end;

    /// <summary>A copy with every text scrubbed, but for the ids by which a write is found and repeated.</summary>
    procedure ScrubToken(Given: JsonToken): JsonToken
    var
        Members: JsonObject;
        Entries: JsonArray;
        Child: JsonToken;
        Scrubbed: Text;
        Name: Text;
    begin
        if Given.IsArray() then begin
            foreach Child in Given.AsArray() do
                Entries.Add(ScrubToken(Child));
            exit(Entries.AsToken());
        end;
        if Given.IsValue() then begin
            Scrubbed := Scrub(Reader.TextOf(Given));
            if Scrubbed = Reader.TextOf(Given) then
                exit(Given.Clone());
            exit(TokenOf(Scrubbed));
        end;
        foreach Name in Given.AsObject().Keys() do begin
            Given.AsObject().Get(Name, Child);
            if (Name in ['record', 'requestId']) and Child.IsValue() then
                Members.Add(Name, Child.Clone())
            else
                Members.Add(Name, ScrubToken(Child));
        end;
        exit(Members.AsToken());
    end;

    local procedure MaskNamed(Given: JsonToken; IsSecret: Boolean; Depth: Integer): JsonToken
    var
        Entries: JsonArray;
        Child: JsonToken;
    begin
        if Given.IsValue() then begin
            if not IsSecret then
                exit(Given.Clone());
            Learn(Reader.TextOf(Given));
            exit(TokenOf(MaskTok));
        end;
        if Depth > 8 then
            exit(TokenOf(MaskTok));
        if Given.IsObject() then
            exit(MaskMembers(Given.AsObject(), IsSecret, Depth).AsToken());
        foreach Child in Given.AsArray() do
            Entries.Add(MaskNamed(Child, IsSecret, Depth + 1));
        exit(Entries.AsToken());
    end;

    local procedure MaskMembers(Given: JsonObject; IsSecret: Boolean; Depth: Integer) Members: JsonObject
    var
        Siblings: Codeunit "WMCP Arguments";
        Child: JsonToken;
        Subject: Text;
        Name: Text;
    begin
        Siblings.Load(Given);
        foreach Name in Given.Keys() do begin
            Given.Get(Name, Child);
            Subject := Name;
            if LowerCase(Name) in ['value', 'expected'] then
                Subject := Siblings.GetText('field') + '|' + Siblings.GetText('name') + '|' + Siblings.GetText('key');
            Members.Add(Name, MaskNamed(Child, IsSecret or SecretNames.SuggestsSecret(Subject), Depth + 1));
        end;
    end;

    // These would be found everywhere, and tell nothing. The longest go first, since one secret may contain another.
    local procedure Learn(Content: Text)
    var
        Secret: Text;
        Index: Integer;
    begin
        Secret := UpperCase(Content.Trim());
        if (StrLen(Secret) < 3) or (Secret in ['TRUE', 'FALSE', 'NULL', '[BLANK]']) then
            exit;
        for Index := 1 to Secrets.Count() do
            if StrLen(Secrets.Get(Index)) < StrLen(Secret) then begin
                Secrets.Insert(Index, Secret);
                exit;
            end;
        Secrets.Add(Secret);
    end;

    // Whatever its case, because a code field stores it in capitals.
    local procedure WithoutSecret(Content: Text; Secret: Text) Result: Text
    var
        Found: Integer;
    begin
        Found := StrPos(UpperCase(Content), Secret);
        while Found > 0 do begin
            Result += CopyStr(Content, 1, Found - 1) + MaskTok;
            Content := CopyStr(Content, Found + StrLen(Secret));
            Found := StrPos(UpperCase(Content), Secret);
        end;
        Result += Content;
    end;

    local procedure TokenOf(Content: Text): JsonToken
    var
        Holder: JsonValue;
    begin
        Holder.SetValue(Content);
        exit(Holder.AsToken());
    end;
}

namespace BCWebMCP;

/// <summary>Leaves secrets out of logged arguments. No built-in tool takes one, but a partner's might, and agents make mistakes.</summary>
codeunit 77136 "WMCP Redaction"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure Redact(Arguments: JsonToken) Result: Text
    var
        Redacted: JsonToken;
    begin
        // Anything but an object has no names to go by.
        if not Arguments.IsObject() then
            exit('"***"');
        Redacted := RedactToken(Arguments, 1);
        Redacted.WriteTo(Result);
    end;

    local procedure RedactToken(Given: JsonToken; Depth: Integer): JsonToken
    var
        Members: JsonObject;
        Entries: JsonArray;
        Child: JsonToken;
        Name: Text;
    begin
        if Given.IsValue() then
            exit(Given.Clone());
        if Depth > 8 then
            exit(Mask());
        if Given.IsArray() then begin
            foreach Child in Given.AsArray() do
                Entries.Add(RedactToken(Child, Depth + 1));
            exit(Entries.AsToken());
        end;
        foreach Name in Given.AsObject().Keys() do begin
            Given.AsObject().Get(Name, Child);
            if IsSecret(Name) then
                Members.Add(Name, Mask())
            else
                Members.Add(Name, RedactToken(Child, Depth + 1));
        end;
        exit(Members.AsToken());
    end;

    local procedure IsSecret(Name: Text): Boolean
    var
        Words: Text;
        Word: Text;
        Plain: Text;
    begin
        Plain := LowerCase(DelChr(Name, '=', '_- '));
        Words := 'password,passphrase,pwd,secret,token,apikey,accesskey,privatekey,credential,authorization,iban,cardnumber';
        foreach Word in Words.Split(',') do
            if Plain.Contains(Word) then
                exit(true);
        exit(false);
    end;

    local procedure Mask(): JsonToken
    var
        Masked: JsonValue;
    begin
        Masked.SetValue('***');
        exit(Masked.AsToken());
    end;
}

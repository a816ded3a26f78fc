namespace BCWebMCP;

/// <summary>Raises an error for a tool definition that some MCP client would refuse, or that the argument check cannot enforce.</summary>
codeunit 77121 "WMCP Definition Lint"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        NameErr: Label 'A name has 1 to 40 characters of a-z, 0-9 and _.', Locked = true;
        ClashErr: Label 'Another tool has this name.', Locked = true;
        DescriptionErr: Label 'A description has 1 to 2000 characters.', Locked = true;
        SchemaErr: Label 'The schema of %1 %2.', Locked = true;

    procedure CheckName(Name: Text; IsTaken: Boolean)
    begin
        if (Name = '') or (StrLen(Name) > 40) or (DelChr(Name, '=', 'abcdefghijklmnopqrstuvwxyz0123456789_') <> '') then
            Error(NameErr);
        // The desktop host has two tools of its own.
        if IsTaken or (Name in ['bc_list_pages', 'bc_call_tool']) then
            Error(ClashErr);
    end;

    procedure CheckContent(Description: Text; InputSchema: JsonObject)
    begin
        if (Description = '') or (StrLen(Description) > 2000) then
            Error(DescriptionErr);
        CheckSchema(InputSchema.AsToken(), 'arguments', 1);
    end;

    local procedure CheckSchema(Token: JsonToken; Path: Text; Depth: Integer)
    var
        Reader: Codeunit "WMCP Arguments";
        Node: JsonObject;
        Child: JsonToken;
        TypeName: Text;
        Keyword: Text;
    begin
        if not Token.IsObject() then
            Error(SchemaErr, Path, 'is not an object');
        if Depth > 6 then
            Error(SchemaErr, Path, 'is nested more than 6 deep');
        Node := Token.AsObject();
        Reader.Load(Node);
        TypeName := Reader.GetText('type');
        if not (TypeName in ['object', 'array', 'string', 'integer', 'number', 'boolean']) then
            Error(SchemaErr, Path, 'needs one type: object, array, string, integer, number or boolean');
        foreach Keyword in Node.Keys() do begin
            Node.Get(Keyword, Child);
            if not IsSupported(TypeName, Keyword, Child) then
                Error(SchemaErr, Path, 'has an unsupported or malformed keyword: ' + Keyword);
        end;

        if TypeName = 'object' then
            CheckProperties(Reader, Path, Depth);
        if TypeName = 'array' then begin
            if not Node.Get('items', Child) then
                Error(SchemaErr, Path, 'is an array with no items');
            CheckSchema(Child, Path + '[]', Depth + 1);
        end;
    end;

    local procedure CheckProperties(Reader: Codeunit "WMCP Arguments"; Path: Text; Depth: Integer)
    var
        Properties: JsonObject;
        Child: JsonToken;
        Name: Text;
    begin
        if not Reader.Has('properties') then
            Error(SchemaErr, Path, 'is an object with no properties');
        Properties := Reader.GetObject('properties');
        foreach Name in Properties.Keys() do begin
            if (Name = '') or (StrLen(Name) > 64) or (DelChr(LowerCase(Name), '=', 'abcdefghijklmnopqrstuvwxyz0123456789_') <> '') then
                Error(SchemaErr, Path, 'has a property whose name is not 1 to 64 letters, digits or _: ' + Name);
            Properties.Get(Name, Child);
            CheckSchema(Child, Path + '.' + Name, Depth + 1);
        end;
        foreach Child in Reader.GetArray('required') do
            if not Properties.Contains(Reader.TextOf(Child)) then
                Error(SchemaErr, Path, 'requires a property that it does not have: ' + Reader.TextOf(Child));
    end;

    local procedure IsSupported(TypeName: Text; Keyword: Text; Content: JsonToken): Boolean
    var
        Scalars: Codeunit "WMCP Scalars";
        Raw: Text;
        Whole: Integer;
        Number: Decimal;
    begin
        Content.WriteTo(Raw);
        case Keyword of
            'type', 'title', 'description':
                exit(Raw.StartsWith('"'));
            'default':
                exit(true);
            'properties':
                exit((TypeName = 'object') and Content.IsObject());
            'required':
                exit((TypeName = 'object') and IsTextArray(Content));
            'additionalProperties':
                exit((TypeName = 'object') and (Raw = 'false'));
            'items':
                exit(TypeName = 'array');
            'minItems', 'maxItems':
                exit((TypeName = 'array') and Scalars.ParseInteger(Raw, Whole) and (not Raw.StartsWith('-')));
            'minLength', 'maxLength':
                exit((TypeName = 'string') and Scalars.ParseInteger(Raw, Whole) and (not Raw.StartsWith('-')));
            'minimum', 'maximum':
                exit((TypeName in ['integer', 'number']) and Scalars.ParseDecimal(Raw, Number));
            'enum':
                exit((TypeName = 'string') and IsTextArray(Content) and (Raw <> '[]'));
            'format':
                exit((TypeName = 'string') and (Raw = '"date"'));
        end;
        exit(false);
    end;

    local procedure IsTextArray(Content: JsonToken): Boolean
    var
        Entry: JsonToken;
        Raw: Text;
    begin
        if not Content.IsArray() then
            exit(false);
        foreach Entry in Content.AsArray() do begin
            Entry.WriteTo(Raw);
            if not Raw.StartsWith('"') then
                exit(false);
        end;
        exit(true);
    end;
}

namespace BCWebMCP;

/// <summary>Indents JSON for people to read and compare, which WriteTo cannot. A row of plain values stays on one line.</summary>
codeunit 77155 "WMCP Json Layout"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure Indented(Content: JsonToken): Text
    begin
        exit(TextOf(Content, ''));
    end;

    local procedure TextOf(Content: JsonToken; Indent: Text) Result: Text
    var
        Display: Codeunit "WMCP Display";
        Parts: List of [Text];
        Child: JsonToken;
        Name: Text;
        IsRow: Boolean;
    begin
        if Content.IsValue() then begin
            Content.WriteTo(Result);
            exit;
        end;
        if Content.IsArray() then begin
            foreach Child in Content.AsArray() do
                Parts.Add(TextOf(Child, Indent + '  '));
            exit('[' + Block(Parts, Indent) + ']');
        end;
        IsRow := Indent <> '';
        foreach Name in Content.AsObject().Keys() do begin
            Content.AsObject().Get(Name, Child);
            IsRow := IsRow and Child.IsValue();
            Parts.Add(Quoted(Name) + ': ' + TextOf(Child, Indent + '  '));
        end;
        if IsRow then
            exit('{ ' + Display.Join(Parts, ', ') + ' }');
        exit('{' + Block(Parts, Indent) + '}');
    end;

    local procedure Block(Parts: List of [Text]; Indent: Text): Text
    var
        Display: Codeunit "WMCP Display";
        LineFeed: Text[1];
    begin
        if Parts.Count() = 0 then
            exit('');
        LineFeed[1] := 10;
        exit(LineFeed + Indent + '  ' + Display.Join(Parts, ',' + LineFeed + Indent + '  ') + LineFeed + Indent);
    end;

    local procedure Quoted(Name: Text) Result: Text
    var
        Content: JsonValue;
    begin
        Content.SetValue(Name);
        Content.WriteTo(Result);
    end;
}

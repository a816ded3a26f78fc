namespace BCWebMCP;

/// <summary>A record as a row of a list or a search.</summary>
codeunit 77221 "WMCP List Rows"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        RecordNames: Codeunit "WMCP Record Names";
        RecordTypes: Codeunit "WMCP Record Types";

    procedure Qualify(Call: Codeunit "WMCP Call")
    begin
        Call.Qualify('unitPrice', 'pricesIncludeVat');
    end;

    /// <summary>WithFigures adds the other columns that the list shows, under the flow filters that RecRef has.</summary>
    procedure RowOf(var RecRef: RecordRef; WithFigures: Boolean) Row: JsonObject
    var
        Listed: RecordRef;
        Card: Interface "WMCP Card";
        Columns: JsonObject;
        Column: JsonToken;
        TypeName: Text;
        Name: Text;
    begin
        TypeName := RecordTypes.NameOf(RecRef.Number());
        if TypeName = '' then begin
            // A partner's table: which of its fields may leave the page is for the partner's own tool to say.
            Row.Add('recordName', RecordNames.NameOf(RecRef));
            exit;
        end;
        Row.Add('recordType', TypeName);
        Listed := RecRef.Duplicate();
        Card := RecordTypes.Named(TypeName);
        Columns := Card.RowOf(Listed, WithFigures);
        foreach Name in Columns.Keys() do begin
            Columns.Get(Name, Column);
            Row.Add(Name, Column);
        end;
    end;
}

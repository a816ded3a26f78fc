namespace BCWebMCP;

codeunit 77160 "WMCP Get Primary Key" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    begin
        Definition.Declare('bc_get_current_record_primary_key', 'Identify the open record',
            'Returns the table and key of the record that the person has open.');
        Definition.MarkAsRead();
        Definition.OfferOnEveryPage();
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        RecRef: RecordRef;
        PrimaryKey: KeyRef;
        KeyFields: JsonArray;
        Index: Integer;
    begin
        Call.GetRecord(RecRef);
        PrimaryKey := RecRef.KeyIndex(1);
        for Index := 1 to PrimaryKey.FieldCount() do
            KeyFields.Add(KeyField(PrimaryKey.FieldIndex(Index)));
        Data.Add('table', RecRef.Name());
        Data.Add('tableId', RecRef.Number());
        Data.Add('primaryKey', KeyFields);
    end;

    local procedure KeyField(Source: FieldRef) Result: JsonObject
    var
        Json: Codeunit "WMCP Json";
    begin
        Result.Add('field', Source.Name());
        Result.Add('fieldId', Source.Number());
        Json.AddField(Result, 'value', Source);
    end;
}

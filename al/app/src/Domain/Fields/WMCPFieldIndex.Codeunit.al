namespace BCWebMCP;

/// <summary>Finds fields by name, which the document tables share more faithfully than numbers.</summary>
codeunit 77211 "WMCP Field Index"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    SingleInstance = true;

    var
        NumbersByTable: Dictionary of [Integer, Dictionary of [Text, Integer]];

    procedure Has(var RecRef: RecordRef; Name: Text): Boolean
    begin
        exit(NumbersOf(RecRef).ContainsKey(Name));
    end;

    procedure Named(var RecRef: RecordRef; Name: Text): FieldRef
    begin
        exit(RecRef.Field(NumbersOf(RecRef).Get(Name)));
    end;

    /// <summary>The field's value as results spell it.</summary>
    procedure TextOf(var RecRef: RecordRef; Name: Text): Text
    var
        Json: Codeunit "WMCP Json";
    begin
        exit(Json.FieldText(Named(RecRef, Name)));
    end;

    local procedure NumbersOf(var RecRef: RecordRef) Numbers: Dictionary of [Text, Integer]
    var
        Index: Integer;
    begin
        if NumbersByTable.ContainsKey(RecRef.Number()) then
            exit(NumbersByTable.Get(RecRef.Number()));
        for Index := 1 to RecRef.FieldCount() do
            Numbers.Set(RecRef.FieldIndex(Index).Name(), RecRef.FieldIndex(Index).Number());
        NumbersByTable.Add(RecRef.Number(), Numbers);
    end;
}

namespace BCWebMCP;

/// <summary>Names a record of any table the same way in every language, as in "Sales Order 1001 · Alder Joinery".</summary>
codeunit 77115 "WMCP Record Names"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        NameFieldByTable: Dictionary of [Integer, Integer];

    procedure NameOf(var RecRef: RecordRef) Result: Text
    var
        Json: Codeunit "WMCP Json";
        PrimaryKey: KeyRef;
        Detail: Text;
        Index: Integer;
    begin
        Result := RecRef.Name();
        PrimaryKey := RecRef.KeyIndex(1);
        // A document's type follows in its key, and says more than "Header".
        if PrimaryKey.FieldCount() > 1 then
            Result := Result.Replace(' Header', '');
        for Index := 1 to PrimaryKey.FieldCount() do
            Result += ' ' + Json.FieldText(PrimaryKey.FieldIndex(Index));

        if not NameFieldByTable.ContainsKey(RecRef.Number()) then
            NameFieldByTable.Add(RecRef.Number(), FindNameField(RecRef));
        if NameFieldByTable.Get(RecRef.Number()) <> 0 then
            Detail := Json.FieldText(RecRef.Field(NameFieldByTable.Get(RecRef.Number())));
        if Detail <> '' then
            Result += ' · ' + Detail;
    end;

    local procedure FindNameField(var RecRef: RecordRef): Integer
    var
        Candidate: FieldRef;
        Index: Integer;
    begin
        for Index := 1 to RecRef.FieldCount() do begin
            Candidate := RecRef.FieldIndex(Index);
            if Candidate.Class() = FieldClass::Normal then
                if Candidate.Name() in ['Name', 'Description', 'Sell-to Customer Name', 'Buy-from Vendor Name'] then
                    exit(Candidate.Number());
        end;
        exit(0);
    end;
}

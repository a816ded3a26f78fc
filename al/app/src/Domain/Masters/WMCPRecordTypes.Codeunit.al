namespace BCWebMCP;

/// <summary>Finds the provider of a record type, by its name or its table.</summary>
codeunit 77150 "WMCP Record Types"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure Names(): List of [Text]
    var
        RecordType: Enum "WMCP Record Type";
    begin
        exit(RecordType.Names());
    end;

    procedure Named(Name: Text): Interface "WMCP Card"
    var
        RecordType: Enum "WMCP Record Type";
        Card: Interface "WMCP Card";
    begin
        RecordType := Enum::"WMCP Record Type".FromInteger(RecordType.Ordinals().Get(RecordType.Names().IndexOf(Name)));
        Card := RecordType;
        exit(Card);
    end;

    /// <returns>The name of the type that is stored in the table, or ''.</returns>
    procedure NameOf(TableNo: Integer): Text
    var
        Card: Interface "WMCP Card";
        Name: Text;
    begin
        foreach Name in Names() do begin
            Card := Named(Name);
            if Card.TableNo() = TableNo then
                exit(Name);
        end;
        exit('');
    end;

    procedure NamesWithFigures() Result: List of [Text]
    var
        Card: Interface "WMCP Card";
        Name: Text;
    begin
        foreach Name in Names() do begin
            Card := Named(Name);
            if Card is "WMCP Figures" then
                Result.Add(Name);
        end;
    end;

    procedure NamesWithEntries() Result: List of [Text]
    var
        Card: Interface "WMCP Card";
        Name: Text;
    begin
        foreach Name in Names() do begin
            Card := Named(Name);
            if Card is "WMCP Entries" then
                Result.Add(Name);
        end;
    end;

    procedure NamesWithUpdates() Result: List of [Text]
    var
        Card: Interface "WMCP Card";
        Name: Text;
    begin
        foreach Name in Names() do begin
            Card := Named(Name);
            if Card is "WMCP Updates" then
                Result.Add(Name);
        end;
    end;

    procedure TablesOf(TypeNames: List of [Text]) TableNumbers: List of [Integer]
    var
        Card: Interface "WMCP Card";
        Name: Text;
    begin
        foreach Name in TypeNames do begin
            Card := Named(Name);
            TableNumbers.Add(Card.TableNo());
        end;
    end;

    procedure OfferOn(Definition: Codeunit "WMCP Definition"; TypeNames: List of [Text])
    var
        TableNo: Integer;
    begin
        foreach TableNo in TablesOf(TypeNames) do
            Definition.OfferOn(TableNo);
    end;

    procedure NumberField(var RecRef: RecordRef): FieldRef
    var
        PrimaryKey: KeyRef;
    begin
        PrimaryKey := RecRef.KeyIndex(1);
        exit(PrimaryKey.FieldIndex(1));
    end;

    /// <summary>Reads the record with exactly this number. One that is missing or hidden ends the call.</summary>
    procedure RequireRecord(Call: Codeunit "WMCP Call"; Card: Interface "WMCP Card"; RecordNo: Code[20]; var RecRef: RecordRef)
    begin
        Call.RequireRead(Card.TableNo());
        Clear(RecRef);
        RecRef.Open(Card.TableNo());
        RecRef.SecurityFiltering(SecurityFilter::Filtered);
        if StrLen(RecordNo) <= NumberField(RecRef).Length() then begin
            NumberField(RecRef).Value(RecordNo);
#pragma warning disable AA0181 // This finds one row by its key.
            if RecRef.Find('=') then
                exit;
#pragma warning restore AA0181
        end;
        Call.Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'There is no ' + LowerCase(RecRef.Name()) + ' numbered ' + RecordNo + ' that this user may see.',
            'Get the exact number with bc_find_records.');
    end;
}

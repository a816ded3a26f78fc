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

    procedure OfTable(TableNo: Integer): Interface "WMCP Card"
    begin
        exit(Named(NameOf(TableNo)));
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

    procedure AllTablesOf(Name: Text) TableNumbers: List of [Integer]
    var
        Card: Interface "WMCP Card";
    begin
        Card := Named(Name);
        TableNumbers.Add(Card.TableNo());
        TableNumbers.AddRange(Card.RelatedTables());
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

    /// <summary>Offers a read on the pages of some types, and on every page for a call with recordType and no.</summary>
    procedure OfferRead(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema"; TypeNames: List of [Text])
    begin
        OfferOn(Definition, TypeNames);
        Definition.OfferForNamedRecords('recordType+no');
        Parameters.AddChoice('recordType', '', TypeNames);
        Parameters.AddText('no', 'Default: the open record.', 20);
    end;

    /// <summary>Aims the call at the record that recordType and no name. Without them it stays with the open record.</summary>
    procedure Aim(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments")
    begin
        AimAtType(Call, Arguments, Arguments.GetText('recordType'));
    end;

    /// <summary>As Aim, with TypeName in place of the argument recordType.</summary>
    procedure AimAtType(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; TypeName: Text)
    var
        RecRef: RecordRef;
        Card: Interface "WMCP Card";
    begin
        if not Arguments.Has('no') then
            if TypeName in ['', NameOf(Call.TableNo())] then
                exit;
        if (TypeName = '') or (not Arguments.Has('no')) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Any record but the open one needs both recordType and no.',
                'Pass both, or neither for the open record. bc_find_records gives the number.');
        Card := Named(TypeName);
        if not FindRecord(Call, Card, Arguments.GetNo('no'), RecRef) then begin
            // A confined agent is not told which numbers exist.
            Call.RequireWholeCompany();
            FailAsMissing(Call, RecRef, Arguments.GetNo('no'));
        end;
        Call.AimAt(RecRef);
    end;

    /// <summary>As Aim, for a tool that is only about record types. It reads the record, and returns its provider.</summary>
    procedure Load(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var RecRef: RecordRef): Interface "WMCP Card"
    begin
        Aim(Call, Arguments);
        Call.GetRecord(RecRef);
        exit(OfTable(RecRef.Number()));
    end;

    /// <summary>Reads the record with exactly this number. One that is missing or hidden ends the call.</summary>
    procedure RequireRecord(Call: Codeunit "WMCP Call"; Card: Interface "WMCP Card"; RecordNo: Code[20]; var RecRef: RecordRef)
    begin
        if not FindRecord(Call, Card, RecordNo, RecRef) then
            FailAsMissing(Call, RecRef, RecordNo);
    end;

    local procedure FindRecord(Call: Codeunit "WMCP Call"; Card: Interface "WMCP Card"; RecordNo: Code[20]; var RecRef: RecordRef): Boolean
    begin
        Call.RequireReach(Card.TableNo());
        Clear(RecRef);
        RecRef.Open(Card.TableNo());
        RecRef.SecurityFiltering(SecurityFilter::Filtered);
        if StrLen(RecordNo) > NumberField(RecRef).Length() then
            exit(false);
        NumberField(RecRef).Value(RecordNo);
#pragma warning disable AA0181 // This finds one row by its key.
        exit(RecRef.Find('='));
#pragma warning restore AA0181
    end;

    local procedure FailAsMissing(Call: Codeunit "WMCP Call"; var RecRef: RecordRef; RecordNo: Code[20])
    begin
        Call.Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'There is no ' + LowerCase(RecRef.Name()) + ' numbered ' + RecordNo + ' that this user may see.',
            'Get the exact number with bc_find_records.');
    end;
}

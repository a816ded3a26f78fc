namespace BCWebMCP;

/// <summary>The rows of a page of ledger entries, each with its owner. The page may mix the entries of many owners.</summary>
codeunit 77257 "WMCP Listed Entries"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        EntryOwner: Codeunit "WMCP Entry Owner";
        Json: Codeunit "WMCP Json";
        RecordTypes: Codeunit "WMCP Record Types";
        ThisCall: Codeunit "WMCP Call";
        Owner: RecordRef;
        Card: Interface "WMCP Card";
        Ledger: Interface "WMCP Ledger";
        TypeName: Text;
        OwnerNo: Code[20];
        HasOwner: Boolean;
        HasBareRows: Boolean;

    /// <returns>False if the table holds no record type's entries.</returns>
    procedure Start(Call: Codeunit "WMCP Call"; TableNo: Integer): Boolean
    begin
        TypeName := EntryOwner.TypeWithEntriesIn(TableNo);
        if TypeName = '' then
            exit(false);
        ThisCall := Call;
        Card := RecordTypes.Named(TypeName);
        Ledger := EntryOwner.LedgerOf(TypeName);
        Call.RequireNotTurnedOff('bc_get_ledger_entries');
        Call.RequireReach(Card.TableNo());
        EntryOwner.Qualify(Call);
        Call.Qualify('rows', 'signs');
        Owner.Open(Card.TableNo());
        Owner.SecurityFiltering(SecurityFilter::Filtered);
        exit(true);
    end;

    procedure RowOf(var Entry: RecordRef) Row: JsonObject
    begin
        LoadOwnerOf(Entry);
        // A security filter on the owners does not reach the page, but every tool keeps their entries back.
        if not HasOwner then begin
            HasBareRows := true;
            Json.AddField(Row, 'entryNo', Entry.Field(1));
            exit;
        end;
        Row := Ledger.EntryToJson(Entry);
        if not Row.Contains(TypeName + 'No') then
            Row.Add(TypeName + 'No', OwnerNo);
        if not Row.Contains(TypeName + 'Name') then
            Row.Add(TypeName + 'Name', Json.FieldText(Owner.Field(Card.NameFieldNo())));
    end;

    procedure AddLegend(var View: RecordRef; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        ListView: Codeunit "WMCP List View";
    begin
        Ledger.AddLegend(Gaps, Data);
        // The page has its own.
        if Data.Contains('order') then
            Data.Remove('order');
        if HasBareRows then
            Gaps.NoteIncomplete('rows', 'A row with only entryNo belongs to a record that has been deleted, or that this user may not see.');
        if ListView.HasFlowFilter(View) then
            Gaps.NoteIncomplete('amount, remaining', 'As on the page, these count only the postings within its Date Filter or other limit on totals. ' +
                'bc_get_ledger_entries gives what remains now.');
    end;

    local procedure LoadOwnerOf(var Entry: RecordRef)
    var
        NoArguments: Codeunit "WMCP Arguments";
        OwnEntries: RecordRef;
        WantedNo: Code[20];
    begin
        WantedNo := Entry.Field(Ledger.OwnerFieldNo()).Value();
        if WantedNo = OwnerNo then
            exit;
        OwnerNo := WantedNo;
        RecordTypes.NumberField(Owner).SetRange(OwnerNo);
        // Deleting an owner blanks its number on its entries.
        HasOwner := false;
        if OwnerNo <> '' then
            HasOwner := Owner.FindFirst();
        // This is how a ledger learns the unit or the currency of its rows.
        if HasOwner then
            Ledger.SelectEntries(ThisCall, NoArguments, Owner, OwnEntries);
    end;
}

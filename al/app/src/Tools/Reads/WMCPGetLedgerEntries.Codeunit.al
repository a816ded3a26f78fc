namespace BCWebMCP;

codeunit 77181 "WMCP Get Ledger Entries" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        RecordTypes: Codeunit "WMCP Record Types";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        EntryOwner: Codeunit "WMCP Entry Owner";
        Ledger: Interface "WMCP Ledger";
        Scopes: List of [Text];
        TypeName: Text;
    begin
        Definition.Declare('bc_get_ledger_entries', 'List ledger entries',
            'Lists a record''s posted entries, newest first, with what remains to pay or the stock moved.');
        Definition.MarkAsRead();
        RecordTypes.OfferRead(Definition, Parameters, RecordTypes.NamesWithEntries());
        Definition.OfferForNamedRecords('recordType+no,recordType+scope=company,recordType+entryNo');
        foreach TypeName in RecordTypes.NamesWithEntries() do begin
            Ledger := EntryOwner.LedgerOf(TypeName);
            Definition.OfferOn(Ledger.EntryTableNo());
        end;
        Scopes.Add('company');
        Parameters.AddChoice('scope', 'All customers or vendors, by recordType.', Scopes);
        Parameters.AddInteger('entryNo', 'Gives what it settled or was settled by.', 1);
        Parameters.AddBoolean('openOnly', '');
        Parameters.AddBoolean('overdueOnly', '');
        Parameters.AddDate('dueBy', 'Open and due by then.');
        Parameters.AddBoolean('onHold', 'Open entries that are held, or are not.');
        Parameters.AddText('locationCode', '[blank] is none.', 10);
        Parameters.AddText('variantCode', '', 10);
        Parameters.AddDate('fromDate', 'Posting date.');
        Parameters.AddDate('toDate', '');
        Parameters.AddBoolean('includeTotals', 'Sums all pages.');
        Parameters.AddPaging();
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        EntryOwner: Codeunit "WMCP Entry Owner";
        Gaps: Codeunit "WMCP Gaps";
    begin
        EntryOwner.Qualify(Call);
        if Arguments.Has('scope') then
            ListCompany(Call, Arguments, Gaps, Data)
        else begin
            EntryOwner.Aim(Call, Arguments);
            if EntryOwner.GetEntryNo() = 0 then
                ListRecord(Call, Arguments, EntryOwner, Gaps, Data)
            else
                ShowEntry(Call, Arguments, EntryOwner, Gaps, Data);
        end;
        Gaps.AddTo(Data);
    end;

    local procedure ListRecord(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; EntryOwner: Codeunit "WMCP Entry Owner"; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        NewestFirst: Codeunit "WMCP Newest First";
        Pager: Codeunit "WMCP Pager";
        Entries: RecordRef;
        Entry: RecordRef;
        Owner: RecordRef;
        Ledger: Interface "WMCP Ledger";
        Position: Text;
        RunFieldNo: Integer;
    begin
        Ledger := EntryOwner.LedgerOf(EntryOwner.GetTypeName());
        RefuseFilters(Call, Arguments, Ledger, EntryOwner.GetTypeName());
        EntryOwner.GetOwner(Owner);
        RunFieldNo := Ledger.SelectEntries(Call, Arguments, Owner, Entries);
        NewestFirst.Start(Entries, RunFieldNo, Pager.Start(Call, Arguments, "WMCP Limit"::"Ledger Entries"));
        while NewestFirst.HasMore() do begin
            if Pager.IsFull() then
                break;
            Position := NewestFirst.Take(Entry);
            Pager.Add(Ledger.EntryToJson(Entry), Position);
        end;
        Pager.Finish(Data, 'entries');
        Ledger.AddLegend(Gaps, Data);
        if Arguments.GetBoolean('includeTotals') then
            Data.Add('totals', Ledger.Totals(Entries, Gaps));
    end;

    local procedure ListCompany(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        CompanyEntries: Codeunit "WMCP Company Entries";
        EntryOwner: Codeunit "WMCP Entry Owner";
        Pager: Codeunit "WMCP Pager";
        Card: Interface "WMCP Card";
        TypeName: Text;
    begin
        TypeName := Arguments.GetText('recordType');
        if TypeName = '' then
            TypeName := RecordTypes.NameOf(Call.TableNo());
        if TypeName = '' then
            TypeName := EntryOwner.TypeWithEntriesIn(Call.TableNo());
        Call.AimAtCompany();
        if Arguments.Has('no') or Arguments.Has('entryNo') or (not (TypeName in ['customer', 'vendor'])) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'scope needs the recordType customer or vendor, and takes neither no nor entryNo.',
                'Pass scope and one of those types for all of them, or leave scope out to ask about one record.');
        RefuseFilters(Call, Arguments, EntryOwner.LedgerOf(TypeName), TypeName);
        Card := RecordTypes.Named(TypeName);
        CompanyEntries.Load(Call, Arguments, Card.TableNo());
        CompanyEntries.AddRows(Pager, Pager.StartWithin(CompanyName(), Call, Arguments, "WMCP Limit"::"Ledger Entries"));
        Pager.Finish(Data, 'entries');
        CompanyEntries.AddLegend(Gaps, Data);
        if Arguments.GetBoolean('includeTotals') then
            CompanyEntries.AddTotals(Gaps, Data);
    end;

    local procedure ShowEntry(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; EntryOwner: Codeunit "WMCP Entry Owner"; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        Account: Codeunit "WMCP Party Account";
        Pager: Codeunit "WMCP Pager";
        Settlements: Codeunit "WMCP Settlements";
        Entry: RecordRef;
        Owner: RecordRef;
        Ledger: Interface "WMCP Ledger";
    begin
        EntryOwner.GetOwner(Owner);
        if Arguments.Has('entryNo') and (not Account.IsParty(Owner.Number())) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'entryNo applies only to the entries of customers and vendors.', 'Leave it out.');
        RefuseListing(Call, Arguments);
        Ledger := EntryOwner.LedgerOf(EntryOwner.GetTypeName());
        Ledger.SelectEntries(Call, Arguments, Owner, Entry);
        Entry.Field(1).SetRange(EntryOwner.GetEntryNo());
        if not Entry.FindFirst() then
            EntryOwner.FailAsMissing(Call, EntryOwner.GetEntryNo());
        Data.Add('entry', Ledger.EntryToJson(Entry));
        if Account.IsParty(Owner.Number()) then begin
            Call.Qualify('applied,appliedLocal', 'settlementRule');
            Settlements.Load(Owner, EntryOwner.GetEntryNo(), Gaps);
            Settlements.AddRows(Ledger, Pager, Pager.Start(Call, Arguments, "WMCP Limit"::"Ledger Entries"), Gaps);
            Pager.Finish(Data, 'settlements');
            Settlements.AddLegend(Data);
        end;
        Ledger.AddLegend(Gaps, Data);
        if not Arguments.Has('entryNo') then
            Gaps.NoteMissing('entries', 'Left out: agents are confined to the open record, which is this one entry.');
    end;

    local procedure RefuseFilters(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Ledger: Interface "WMCP Ledger"; TypeName: Text)
    var
        Name: Text;
    begin
        foreach Name in Asked(Arguments, '') do
            if not Ledger.Filters().Contains(Name) then
                Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Name + ' does not apply to the entries of the record type ' + TypeName + '.', 'Leave it out.');
    end;

    local procedure RefuseListing(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments")
    var
        Names: List of [Text];
    begin
        Names := Asked(Arguments, 'fromDate,toDate,includeTotals');
        if Names.Count() = 0 then
            exit;
        // Without entryNo, it is confinement that leaves the call one entry.
        if not Arguments.Has('entryNo') then
            Call.RequireWholeCompany();
        Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Names.Get(1) + ' does not apply to a call with entryNo.', 'Leave one of them out.');
    end;

    /// <summary>The filters, and those of Others, that the call asks for. False asks for nothing, except from onHold.</summary>
    local procedure Asked(Arguments: Codeunit "WMCP Arguments"; Others: Text) Names: List of [Text]
    var
        Candidates: Text;
        Name: Text;
    begin
        Candidates := 'openOnly,overdueOnly,dueBy,onHold,locationCode,variantCode,' + Others;
        foreach Name in Candidates.Split(',') do
            if Name in ['openOnly', 'overdueOnly', 'includeTotals'] then begin
                if Arguments.GetBoolean(Name) then
                    Names.Add(Name);
            end else
                if Arguments.Has(Name) then
                    Names.Add(Name);
    end;
}

namespace BCWebMCP;

/// <summary>The entries of all the customers, or all the vendors, that the user may see.</summary>
codeunit 77208 "WMCP Company Entries"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Account: Codeunit "WMCP Party Account";
        Json: Codeunit "WMCP Json";
        Ledger: Codeunit "WMCP Party Ledger";
        Pager: Codeunit "WMCP Pager";
        Wanted: Codeunit "WMCP Entry Filter";
        Parties: RecordRef;
        PartyWord: Text;

    procedure Load(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; PartyTableNo: Integer)
    begin
        Call.RequireWholeCompany();
        Call.RequireReach(PartyTableNo);
        Account.LoadEveryParty(PartyTableNo);
        Account.RequireRead(Call);
        Wanted.Load(Call, Arguments);
        Ledger.UseTableOf(PartyTableNo);
        Ledger.UseCall(Call);
        Parties.Open(PartyTableNo);
        PartyWord := LowerCase(Parties.Name());
    end;

    /// <summary>A position is an entry number, and for open entries a slash and its due date.</summary>
    procedure AddRows(NewPager: Codeunit "WMCP Pager"; Position: Text)
    var
        Parts: List of [Text];
        LastNo: Integer;
        LastDue: Date;
    begin
        Pager := NewPager;
        Parts := Position.Split('/');
        if Position <> '' then
            Evaluate(LastNo, Parts.Get(1), 9);
        if Parts.Count() > 1 then
            if Parts.Get(2) <> '' then
                Evaluate(LastDue, Parts.Get(2), 9);
        case true of
            not Wanted.IsOpenOnly():
                AddLatest(LastNo);
            Position = '':
                AddOpen('>=%1&<=%2', 0D, 0);
            else begin
                // A query cannot start from a place in its order, so the rest of that day comes first.
                AddOpen('%1&<=%2', LastDue, LastNo);
                AddOpen('>%1&<=%2', LastDue, 0);
            end;
        end;
    end;

    procedure AddLegend(Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        Details: RecordRef;
        Entries: RecordRef;
    begin
        Ledger.AddLegend(Gaps, Data);
        Wanted.Select(Account, Entries);
        Account.GetDetails(Details);
        if not NoteFilter(Parties, Gaps) then
            if not NoteFilter(Entries, Gaps) then
                NoteFilter(Details, Gaps);
        if Wanted.IsOpenOnly() then begin
            Data.Add('order', 'Open entries come by due date, the earliest first.');
            exit;
        end;
        // Deleting a party blanks its number on its entries, which are all closed by then.
        Entries.Field(Ledger.OwnerFieldNo()).SetRange('');
        if not Entries.IsEmpty() then
            Gaps.NoteIncomplete('entries, totals', 'The entries of deleted ' + PartyWord + 's are left out.');
    end;

    procedure AddTotals(Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        EntryTotals: Codeunit "WMCP Entry Totals";
        Entries: RecordRef;
    begin
        Wanted.Select(Account, Entries);
        if Entries.Count() > MostEntriesToSum() then begin
            Gaps.NoteMissing('totals', 'Left out: more than ' + Format(MostEntriesToSum(), 0, 9) +
                ' entries match. Narrow the question with openOnly, dueBy, fromDate or toDate, or ask bc_list_records for balances.');
            exit;
        end;
        EntryTotals.Calculate(Account, Wanted);
        Data.Add('totals', EntryTotals.ToJson());
    end;

    // To count the rows that are hidden would read all history.
    local procedure NoteFilter(var Rows: RecordRef; Gaps: Codeunit "WMCP Gaps"): Boolean
    var
        Visibility: Codeunit "WMCP Visibility";
    begin
        if not Visibility.IsFiltered(Rows.Number()) then
            exit(false);
        Gaps.NoteIncomplete('entries, totals', 'Only what this user may see: a security filter applies to the table ' + Rows.Name() + '.');
        exit(true);
    end;

    // Each entry costs the database four sums of its detailed entries.
    local procedure MostEntriesToSum(): Integer
    begin
        exit(50000);
    end;

    local procedure AddLatest(BelowNo: Integer)
    begin
        if Account.IsVendor() then
            AddLatestOfVendors(BelowNo)
        else
            AddLatestOfCustomers(BelowNo);
    end;

    /// <summary>In DueFilter, %1 is Day and %2 is the latest due date that the call wants.</summary>
    local procedure AddOpen(DueFilter: Text; Day: Date; AboveNo: Integer)
    begin
        if Account.IsVendor() then
            AddOpenOfVendors(DueFilter, Day, AboveNo)
        else
            AddOpenOfCustomers(DueFilter, Day, AboveNo);
    end;

    local procedure AddLatestOfCustomers(BelowNo: Integer)
    var
        Latest: Query "WMCP Latest Customer Entries";
    begin
        if BelowNo <> 0 then
            Latest.SetFilter(EntryNo, '<%1', BelowNo);
        Latest.SetRange(PostingDate, Wanted.FromDate(), Wanted.ToDate());
        Latest.TopNumberOfRows(Pager.GetPageSize() + 1);
        Latest.Open();
        while Latest.Read() do
            AddRow(Latest.EntryNo, Latest.PartyName, '');
    end;

    local procedure AddLatestOfVendors(BelowNo: Integer)
    var
        Latest: Query "WMCP Latest Vendor Entries";
    begin
        if BelowNo <> 0 then
            Latest.SetFilter(EntryNo, '<%1', BelowNo);
        Latest.SetRange(PostingDate, Wanted.FromDate(), Wanted.ToDate());
        Latest.TopNumberOfRows(Pager.GetPageSize() + 1);
        Latest.Open();
        while Latest.Read() do
            AddRow(Latest.EntryNo, Latest.PartyName, '');
    end;

    local procedure AddOpenOfCustomers(DueFilter: Text; Day: Date; AboveNo: Integer)
    var
        Unpaid: Query "WMCP Open Customer Entries";
    begin
        if AboveNo <> 0 then
            Unpaid.SetFilter(EntryNo, '>%1', AboveNo);
        Unpaid.SetFilter(DueDate, DueFilter, Day, Wanted.DueBy());
        Unpaid.SetRange(PostingDate, Wanted.FromDate(), Wanted.ToDate());
        Unpaid.SetFilter(OnHold, Wanted.HoldFilter());
        Unpaid.TopNumberOfRows(Pager.GetPageSize() + 1);
        Unpaid.Open();
        while Unpaid.Read() do
            AddRow(Unpaid.EntryNo, Unpaid.PartyName, '/' + Json.DateText(Unpaid.DueDate));
    end;

    local procedure AddOpenOfVendors(DueFilter: Text; Day: Date; AboveNo: Integer)
    var
        Unpaid: Query "WMCP Open Vendor Entries";
    begin
        if AboveNo <> 0 then
            Unpaid.SetFilter(EntryNo, '>%1', AboveNo);
        Unpaid.SetFilter(DueDate, DueFilter, Day, Wanted.DueBy());
        Unpaid.SetRange(PostingDate, Wanted.FromDate(), Wanted.ToDate());
        Unpaid.SetFilter(OnHold, Wanted.HoldFilter());
        Unpaid.TopNumberOfRows(Pager.GetPageSize() + 1);
        Unpaid.Open();
        while Unpaid.Read() do
            AddRow(Unpaid.EntryNo, Unpaid.PartyName, '/' + Json.DateText(Unpaid.DueDate));
    end;

    local procedure AddRow(EntryNo: Integer; PartyName: Text; PositionEnd: Text)
    var
        Entry: RecordRef;
        Row: JsonObject;
    begin
        if Pager.IsFull() then
            exit;
        Entry.Open(Ledger.EntryTableNo());
        Entry.SecurityFiltering(SecurityFilter::Filtered);
        Entry.Field(1).SetRange(EntryNo);
        Entry.FindFirst();
        Row := Ledger.EntryToJson(Entry);
        Json.AddField(Row, PartyWord + 'No', Entry.Field(Ledger.OwnerFieldNo()));
        Row.Add(PartyWord + 'Name', PartyName);
        Pager.Add(Row, Format(EntryNo, 0, 9) + PositionEnd);
    end;
}

namespace BCWebMCP;

using Microsoft.Sales.Receivables;

/// <summary>What was unpaid on an account at the end of a day, in buckets by one of the entries' dates.</summary>
codeunit 77178 "WMCP Aging"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Account: Codeunit "WMCP Party Account";
        Whole: Codeunit "WMCP Money Total";
        Buckets: array[5] of Codeunit "WMCP Money Total";
        Starts: List of [Date];
        DateFieldNo: Integer;

    /// <summary>
    /// NewDateFieldNo is a date field of the customer ledger entry. NewStarts holds the earliest date of up to four buckets,
    /// newest first. One more bucket takes what is older.
    /// </summary>
    procedure Calculate(NewAccount: Codeunit "WMCP Party Account"; AsOf: Date; NewDateFieldNo: Integer; NewStarts: List of [Date])
    begin
        Account := NewAccount;
        DateFieldNo := NewDateFieldNo;
        Starts := NewStarts;
        // The open entries are far fewer than all, but they lack what has been paid since, and any residue on a closed one.
        if not Account.HasPostingsAfter(AsOf) then begin
            SumEntries(AsOf, true);
            if Whole.InLocalCurrency() = Account.BalanceAt(AsOf) then
                exit;
        end;
        SumEntries(AsOf, false);
    end;

    /// <summary>Adds the card's balance and balance due, and what is overdue. They cover all that is posted, whatever its date.</summary>
    procedure AddCurrentBalances(NewAccount: Codeunit "WMCP Party Account"; var Data: JsonObject)
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
        Json: Codeunit "WMCP Json";
        Period: Codeunit "WMCP Period";
        NotDueThenDueToday: List of [Date];
    begin
        NotDueThenDueToday.Add(WorkDate() + 1);
        NotDueThenDueToday.Add(WorkDate());
        Calculate(NewAccount, Period.EndOfTime(), CustLedgerEntry.FieldNo("Due Date"), NotDueThenDueToday);
        AddBalance(Data);
        Json.AddAmount(Data, 'balanceDue', SumFrom(2), '');
        AddBucket(Data, 'overdue', 3);
        Json.AddDate(Data, 'workDate', WorkDate());
        Data.Add('overdueRule', 'overdue is due before workDate, less unapplied payments and credits. balanceDue, as on the card, includes that day.');
    end;

    procedure AddBalance(var Data: JsonObject)
    begin
        Whole.AddTo(Data, 'balance');
    end;

    procedure AddBucket(var Data: JsonObject; Name: Text; Index: Integer)
    begin
        Buckets[Index].AddTo(Data, Name);
    end;

    /// <summary>The local-currency sum of a bucket and all older ones.</summary>
    procedure SumFrom(FirstIndex: Integer) Amount: Decimal
    var
        Index: Integer;
    begin
        for Index := FirstIndex to ArrayLen(Buckets) do
            Amount += Buckets[Index].InLocalCurrency();
    end;

    local procedure SumEntries(AsOf: Date; OpenOnly: Boolean)
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
        Entries: RecordRef;
        Index: Integer;
    begin
        // Clear on an array is only known to reset values, not objects.
        for Index := 1 to ArrayLen(Buckets) do
            Buckets[Index].Reset();
        Whole.Reset();
        Account.GetEntries(OpenOnly, Entries);
        Entries.Field(CustLedgerEntry.FieldNo("Posting Date")).SetRange(0D, AsOf);
        Entries.Field(CustLedgerEntry.FieldNo("Date Filter")).SetRange(0D, AsOf);
        Entries.SetLoadFields(CustLedgerEntry.FieldNo("Currency Code"), DateFieldNo);
        Entries.SetAutoCalcFields(CustLedgerEntry.FieldNo("Remaining Amount"), CustLedgerEntry.FieldNo("Remaining Amt. (LCY)"));
        if Entries.FindSet() then
            repeat
                AddEntry(Entries);
            until Entries.Next() = 0;
    end;

    local procedure AddEntry(var Entry: RecordRef)
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
        CurrencyCode: Code[10];
        Remaining: Decimal;
        RemainingLocal: Decimal;
        Day: Date;
    begin
        CurrencyCode := Entry.Field(CustLedgerEntry.FieldNo("Currency Code")).Value();
        Day := Entry.Field(DateFieldNo).Value();
        Remaining := Account.AmountOf(Entry, CustLedgerEntry.FieldNo("Remaining Amount"));
        RemainingLocal := Account.AmountOf(Entry, CustLedgerEntry.FieldNo("Remaining Amt. (LCY)"));
        Buckets[BucketOf(Day)].Add(CurrencyCode, Remaining, RemainingLocal);
        Whole.Add(CurrencyCode, Remaining, RemainingLocal);
    end;

    local procedure BucketOf(Day: Date): Integer
    var
        Index: Integer;
    begin
        for Index := 1 to Starts.Count() do
            if Day >= Starts.Get(Index) then
                exit(Index);
        exit(Starts.Count() + 1);
    end;
}

query 1 Owed
{
    OrderBy = descending(Total);

    elements
    {
        dataitem(Entry; Entry)
        {
            DataItemTableFilter = Kind = filter(Invoice | CreditMemo);
            column(Total; Amount) { Method = Sum; }
            column(Entries) { Method = Count; }
            column(Latest; Posted) { Method = Max; }
            filter(Day; Posted) { }

            dataitem(Party; Party)
            {
                DataItemLink = "No." = Entry."Party No.";
                SqlJoinType = InnerJoin;
                column(No; "No.") { }
            }
        }
    }
}

query 2 "Parties and Entries"
{
    elements
    {
        dataitem(Party; Party)
        {
            column(No; "No.") { }
            column(Balance; "Balance (LCY)") { }
            filter(Period; "Date Filter") { }

            dataitem(Entry; Entry)
            {
                DataItemLink = "Party No." = Party."No.";
                column(Month; Posted) { Method = Month; }
                column(Credit; Amount) { ReverseSign = true; }
            }
        }
    }
}

query 3 "Grand Total"
{
    InherentPermissions = X;

    elements
    {
        dataitem(Entry; Entry)
        {
            column(Total; Amount) { Method = Sum; }
            filter(PartyNo; "Party No.") { ColumnFilter = PartyNo = const('A'); }
            filter(Kind; Kind) { }
        }
    }

    var
        InvoicesOnly: Boolean;

    trigger OnBeforeOpen()
    begin
        if InvoicesOnly then
            CurrQuery.SetRange(Kind, Kind::Invoice);
    end;

    procedure KeepInvoices()
    begin
        InvoicesOnly := true;
    end;
}

query 4 "Parties and Credits"
{
    elements
    {
        dataitem(Party; Party)
        {
            column(No; "No.") { }

            dataitem(Entry; Entry)
            {
                DataItemLink = "Party No." = Party."No.";
                DataItemTableFilter = Amount = filter(<= 0);
                column(Amount; Amount) { }
            }
        }
    }
}

codeunit 150 Queries
{
    Subtype = Test;

    var
        Assert: Codeunit Assert;

    trigger OnRun()
    begin
        Codeunit.Run(Codeunit::Seed);
    end;

    [Test]
    procedure TotalsAreGroupedFilteredSortedAndCut()
    var
        Owed: Query Owed;
    begin
        Assert.Same('A 1070.3 3 2026-03-01;B 7 1 2026-01-05;', Totals(Owed));
        Owed.SetRange(Day, 20260301D, 20261231D);
        Assert.Same('A -30.05 1 2026-03-01;', Totals(Owed));
        Owed.SetRange(Day);
        Owed.SetFilter(Total, '<%1', 1000);
        Assert.Same('B 7 1 2026-01-05;', Totals(Owed));
        Owed.SetRange(Total);
        Owed.TopNumberOfRows(1);
        Assert.Same('A 1070.3 3 2026-03-01;', Totals(Owed));
    end;

    [Test]
    procedure AnOuterJoinKeepsTheUnmatchedRow()
    var
        Rows: Query "Parties and Entries";
        Seen: Text;
    begin
        Rows.SetFilter(No, 'A|C');
        Rows.SetRange(Period, 20260101D, 20260131D);
        Rows.Open();
        while Rows.Read() do
            Seen += StrSubstNo('%1 %2 %3 %4;', Rows.No, Format(Rows.Balance, 0, 9), Rows.Month, Format(Rows.Credit, 0, 9));
        Assert.Same('A 100.1 1 -100.1;A 100.1 3 30.05;A 100.1 2 -1000.25;C 0 0 0;', Seen);
    end;

    // B has entries, none of which passes, and C has none.
    [Test]
    procedure ATableFilterAppliesAfterAnOuterJoin()
    var
        Rows: Query "Parties and Credits";
        Seen: Text;
    begin
        Rows.Open();
        while Rows.Read() do
            Seen += StrSubstNo('%1 %2;', Rows.No, Format(Rows.Amount, 0, 9));
        Assert.Same('A -30.05;C 0;', Seen);
        Rows.SetFilter(Amount, '<>0');
        Rows.Open();
        Assert.That(Rows.Read() and not Rows.Read());
    end;

    [Test]
    procedure AClosingDateFollowsItsDay()
    var
        Seed: Codeunit Seed;
        Owed: Query Owed;
    begin
        Seed.AddEntry('C', Kind::Invoice, ClosingDate(20251231D), 4);
        Owed.SetRange(Day, 0D, 20251231D);
        Assert.Same('', Totals(Owed));
        Owed.SetFilter(Day, '..%1', ClosingDate(20251231D));
        Owed.SetFilter(Day, Owed.GetFilter(Day));
        Assert.That(Totals(Owed).StartsWith('C 4 1'));
        asserterror Error('');
    end;

    [Test]
    procedure CodeReplacesAColumnFilterAndRunsBeforeOpening()
    var
        Grand: Query "Grand Total";
    begin
        Assert.Same(1070.3, Only(Grand));
        Grand.SetRange(PartyNo, 'B');
        Assert.Same(7.5, Only(Grand));
        Grand.KeepInvoices();
        Assert.Same(7, Only(Grand));
        Grand.SetRange(PartyNo, 'C');
        Assert.Same(0, Only(Grand));
    end;

    [Test]
    procedure ANewFilterTopOrModeClosesTheQuery()
    var
        Owed: Query Owed;
    begin
        Owed.Open();
        Owed.SetRange(No, 'A');
        asserterror Owed.Read();
        Assert.Failed('must be open');
        Owed.Open();
        Owed.TopNumberOfRows(1);
        asserterror Owed.Read();
        Assert.Failed('must be open');
        Owed.Open();
        Owed.SecurityFiltering(SecurityFilter::Ignored);
        asserterror Owed.Read();
        Assert.Failed('must be open');
        Owed.SecurityFiltering(SecurityFilter::Validated);
        asserterror Owed.Open();
        Assert.Failed('Validated');
    end;

    local procedure Totals(var Owed: Query Owed) Seen: Text
    begin
        Owed.Open();
        while Owed.Read() do
            Seen += StrSubstNo('%1 %2 %3 %4;', Owed.No, Format(Owed.Total, 0, 9), Owed.Entries, Format(Owed.Latest, 0, 9));
    end;

    local procedure Only(var Grand: Query "Grand Total") Total: Decimal
    begin
        Grand.Open();
        Assert.That(Grand.Read());
        Total := Grand.Total;
        Assert.That(not Grand.Read());
    end;
}

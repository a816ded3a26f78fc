table 160 Movement
{
    fields
    {
        field(1; "No."; Integer) { }
        field(2; Party; Code[10]) { }
        field(3; Currency; Integer) { }
        field(4; Day; Integer) { }
        field(5; Amount; Decimal) { }
        field(6; Quantity; Decimal) { }
        field(7; "Party Total"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum(Movement.Amount where(Party = field(Party)));
        }
        field(8; "Party Quantity"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum(Movement.Quantity where(Party = field(Party)));
        }
        field(9; "Party Name"; Text[20])
        {
            FieldClass = FlowField;
            CalcFormula = lookup(Party.Name where("No." = field(Party)));
        }
    }
    keys
    {
        key(PK; "No.") { }
        key(Sums; Party, Currency) { SumIndexFields = Amount; }
        key(Covering; Party, Day) { IncludedFields = Amount, Quantity; }
        key(Unmaintained; Currency) { SumIndexFields = Quantity; MaintainSiftIndex = false; }
        key(ByDay; Day) { }
    }
}

query 160 Ranking
{
    OrderBy = descending(Total);

    elements
    {
        dataitem(Movement; Movement)
        {
            column(No; Party) { }
            column(Total; Amount) { Method = Sum; }
            filter(Day; Day) { }
            dataitem(Party; Party)
            {
                DataItemLink = "No." = Movement.Party;
                SqlJoinType = InnerJoin;
                column(Region; Region) { }
            }
        }
    }
}

query 161 "Totals by Number"
{
    OrderBy = ascending(No);

    elements
    {
        dataitem(Movement; Movement)
        {
            column(No; Party) { }
            column(Total; Amount) { Method = Sum; }
        }
    }
}

query 162 Latest
{
    OrderBy = descending(Day, No);

    elements
    {
        dataitem(Movement; Movement)
        {
            column(No; "No.") { }
            column(Day; Day) { }
            filter(Currency; Currency) { }
        }
    }
}

query 163 Largest
{
    OrderBy = descending(Amount);

    elements
    {
        dataitem(Movement; Movement)
        {
            column(Amount; Amount) { }
            filter(Party; Party) { }
        }
    }
}

// Movements 0 to 59 go to A, B and C in turn, and to two currencies in turn. Each has its number as its day, and one more
// as its amount. So there are six rows of sums, and A has 590, B 610 and C 630.
codeunit 160 Cost
{
    Subtype = Test;

    var
        Assert: Codeunit Assert;
        RowsBefore, StatementsBefore : BigInteger;

    trigger OnRun()
    var
        Movement: Record Movement;
        i: Integer;
    begin
        for i := 0 to 59 do begin
            Movement."No." := i;
            Movement.Party := CopyStr('ABC', i mod 3 + 1, 1);
            Movement.Currency := i mod 2;
            Movement.Day := i;
            Movement.Amount := i + 1;
            Movement.Quantity := 1;
            Movement.Insert();
        end;
        Commit();
        Codeunit.Run(Codeunit::Seed);
    end;

    [Test]
    procedure ASumWithinASumIndexReadsItsTotals()
    var
        Movement: Record Movement;
    begin
        Spent();
        Movement.CalcSums(Amount);
        Assert.Same('1830 in 1/6', Format(Movement.Amount, 0, 9) + Spent());
        Movement.SetRange(Currency, 1);
        Movement.CalcSums(Amount);
        Assert.Same('930 in 1/6', Format(Movement.Amount) + Spent());
        Movement.SetRange(Party, 'A');
        Movement.CalcSums(Amount);
        Assert.Same('310 in 1/1', Format(Movement.Amount) + Spent());
        Movement.Party := 'B';
        Movement.CalcFields("Party Total");
        Assert.Same('610 in 1/2', Format(Movement."Party Total") + Spent());
    end;

    [Test]
    procedure AnyOtherSumReadsTheRows()
    var
        Movement: Record Movement;
    begin
        Spent();
        Movement.CalcSums(Quantity);
        Assert.Same('60 in 1/60', Format(Movement.Quantity) + Spent());
        Movement.SetRange(Party, 'A');
        Movement.CalcSums(Amount, Quantity);
        Assert.Same('590 in 1/20', Format(Movement.Amount) + Spent());
        Movement.SetRange(Day, 0, 9);
        Movement.CalcSums(Amount);
        Assert.Same('22 in 1/4', Format(Movement.Amount) + Spent());
    end;

    [Test]
    procedure ASetIsOneStatementWithItsCalculatedFields()
    var
        Movement: Record Movement;
    begin
        Spent();
        Movement.SetRange("No.", 0, 2);
        Movement.SetAutoCalcFields("Party Total");
        Movement.FindSet();
        while Movement.Next() <> 0 do;
        Assert.Same('630 in 1/9', Format(Movement."Party Total") + Spent());
        Movement.SetAutoCalcFields();
        Movement.SetRange("No.");
        Movement.Next();
        Assert.Same(' in 1/1', Spent());
        Movement.CalcFields("Party Total", "Party Quantity", "Party Name");
        Assert.Same(' in 2/23', Spent());
    end;

    [Test]
    procedure EachOtherAccessIsAStatementUnlessItIsInMemory()
    var
        Movement: Record Movement;
        TempMovement: Record Movement temporary;
        Numbers: Record Field;
    begin
        Spent();
        Movement.Get(1);
        Movement.Modify();
        Assert.That(not Movement.Get(-1) and not Movement.IsEmpty() and (Movement.Count() = 60));
        Assert.Same(' in 5/62', Spent());
        TempMovement.Insert();
        TempMovement.CalcSums(Amount);
        Assert.That(TempMovement.FindSet() and Numbers.FindSet());
        Assert.Same(' in 0/0', Spent());
    end;

    [Test]
    procedure ARankingReadsEverySumAndTheRowsJoinedToIt()
    var
        Ranking: Query Ranking;
    begin
        Spent();
        Ranking.TopNumberOfRows(1);
        Ranking.Open();
        Ranking.Read();
        Assert.Same('C630 in 1/12', Ranking.No + Format(Ranking.Total) + Spent());
        Ranking.SetRange(Day, 0, 3);
        Ranking.Open();
        Ranking.Read();
        Assert.Same('A5 in 1/8', Ranking.No + Format(Ranking.Total) + Spent());
    end;

    // Each reads one row more than it needs, to see that a group or a tie has ended.
    [Test]
    procedure AQueryStopsAtItsTopOnlyInTheOrderOfAKey()
    var
        Totals: Query "Totals by Number";
        Latest: Query Latest;
        Largest: Query Largest;
    begin
        Spent();
        Totals.TopNumberOfRows(1);
        Totals.SetFilter(Total, '>600');
        Totals.Open();
        Totals.Read();
        Assert.Same('B610 in 1/5', Totals.No + Format(Totals.Total) + Spent());
        Latest.TopNumberOfRows(2);
        Latest.SetRange(Currency, 0);
        Latest.Open();
        Assert.That(Latest.Read() and Latest.Read());
        Assert.Same('56 in 1/6', Format(Latest.No) + Spent());
        Assert.That(not Latest.Read());
        Largest.TopNumberOfRows(1);
        Largest.SetRange(Party, 'A');
        Largest.Open();
        Largest.Read();
        Assert.Same('58 in 1/20', Format(Largest.Amount) + Spent());
    end;

    // The statements and the rows since the last call.
    local procedure Spent() Cost: Text
    begin
        Cost := StrSubstNo(' in %1/%2', SessionInformation.SqlStatementsExecuted() - StatementsBefore, SessionInformation.SqlRowsRead() - RowsBefore);
        StatementsBefore := SessionInformation.SqlStatementsExecuted();
        RowsBefore := SessionInformation.SqlRowsRead();
    end;
}

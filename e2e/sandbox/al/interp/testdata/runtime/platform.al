table 2000000007 Date
{
    fields
    {
        field(1; "Period Type"; Option) { OptionMembers = Date,Week,Month,Quarter,Year; }
        field(2; "Period Start"; Date) { }
        field(3; "Period End"; Date) { }
        field(4; "Period No."; Integer) { }
    }
    keys { key(PK; "Period Type", "Period Start") { } }
}

table 2000000026 Integer
{
    fields { field(1; Number; Integer) { } }
}

table 150 Account
{
    fields
    {
        field(1; "No."; Code[10]) { }
        field(2; Totaling; Text[20]) { }
        field(3; Balance; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum(Entry.Amount where("Party No." = field("No."), "Party No." = field(filter(Totaling))));
        }
        field(4; Typed; Integer)
        {
            trigger OnValidate()
            begin
                Typed := CurrFieldNo;
            end;
        }
    }

    procedure ValidateAsTyped()
    begin
        CurrFieldNo := FieldNo(Typed);
        Validate(Typed);
        CurrFieldNo := 0;
    end;
}

codeunit 151 Platform
{
    Subtype = Test;

    var
        Assert: Codeunit Assert;
        Seed: Codeunit Seed;
        Notified: Text;

    trigger OnRun()
    begin
        Seed.Run();
    end;

    [Test]
    procedure ARollbackUndoesASequenceButNotItsNumbers()
    begin
        NumberSequence.Insert('Kept', 10, 5);
        Commit();
        asserterror begin
            Assert.Same(10, NumberSequence.Next('Kept'));
            NumberSequence.Insert('Undone');
            Error('stop');
        end;
        Assert.Failed('stop');
        Assert.That(not NumberSequence.Exists('Undone'));
        Assert.Same(10, NumberSequence.Current('Kept'));
        Assert.Same(15, NumberSequence.Range('Kept', 3));
        Assert.Same(30, NumberSequence.Next('Kept'));
        NumberSequence.Restart('Kept', 100);
        Assert.Same(100, NumberSequence.Next('Kept'));
        asserterror Assert.Same(0, NumberSequence.Next('Undone'));
        Assert.Failed('does not exist');
    end;

    [Test]
    procedure CollectedErrorsWaitForTheEndOfTheirScope()
    begin
        Assert.Same('2 one', Collect(true));
        asserterror Collect(false);
        Assert.Failed('the first of which is: one');
        asserterror Error(ErrorInfo.Create('at once', true));
        Assert.Failed('at once');
    end;

    [ErrorBehavior(ErrorBehavior::Collect)]
    local procedure Collect(ClearThem: Boolean): Text
    var
        Party: Record Party;
        Errors: List of [ErrorInfo];
    begin
        Error(ErrorInfo.Create('one', true));
        Party.TestField(Name, ErrorInfo.Create());
        Errors := GetCollectedErrors(ClearThem);
        exit(StrSubstNo('%1 %2', Errors.Count(), Errors.Get(1).Message()));
    end;

    [Test]
    [HandlerFunctions('Note')]
    procedure ANotificationReachesItsHandler()
    var
        Notice: Notification;
    begin
        Notice.Message := 'Over the limit';
        Notice.SetData('No', 'A');
        Notice.Send();
        Assert.Same('Over the limit A', Notified);
    end;

    [SendNotificationHandler]
    procedure Note(var Notice: Notification): Boolean
    begin
        Notified := Notice.Message() + ' ' + Notice.GetData('No');
    end;

    [Test]
    procedure AnArrayOfTemporaryRecordsHasOneTable()
    var
        TempParty: array[2] of Record Party temporary;
        TempOther: Record Party temporary;
    begin
        TempParty[2]."No." := 'X';
        TempParty[2].Insert();
        Assert.That(TempParty[1].Get('X') and TempOther.IsEmpty());
    end;

    [Test]
    procedure TheDateTableHasEveryPeriod()
    var
        Period: Record Date;
    begin
        Period.SetRange("Period Type", Period."Period Type"::Quarter);
        Period."Period Type" := Period."Period Type"::Quarter;
        Period."Period Start" := 20240229D;
        Period.Find('=<');
        Assert.That((Period."Period Start" = 20240101D) and (Period."Period End" = ClosingDate(20240331D)));
        Period.Next(5);
        Assert.That((Period."Period Start" = 20250401D) and (Period."Period No." = 2));
        Period.SetRange("Period Type", Period."Period Type"::Date);
        Period.FindLast();
        Assert.Same(99991231D, Period."Period Start");
        Period.SetRange("Period Start", 20240201D, 20240229D);
        Assert.Same(29, Period.Count());
        Assert.That(Period.Get(Period."Period Type"::Week, 20260105D) and not Period.Get(Period."Period Type"::Week, 20260106D));
    end;

    [Test]
    procedure TheIntegerTableCounts()
    var
        Counter: Record Integer;
    begin
        Counter.SetFilter(Number, '-1..3&<>2');
        Assert.Same('-1013', Seed.Walk(Counter));
        Counter.Ascending(false);
        Assert.Same('310-1', Seed.Walk(Counter));
    end;

    [Test]
    procedure AFarDateSurvivesBeingCopiedAsAFilter()
    var
        Entry: Record Entry;
    begin
        Entry.SetRange(Posted, 0D, 99991231D);
        Entry.SetFilter(Posted, Entry.GetFilter(Posted));
        Assert.Same(5, Entry.Count());
    end;

    [Test]
    procedure ATotalingFilterReplacesTheOwnNumber()
    var
        Account: Record Account;
    begin
        Account."No." := 'B';
        Account.CalcFields(Balance);
        Assert.Same(7.5, Account.Balance);
        Account.Totaling := 'A..B';
        Account.CalcFields(Balance);
        Assert.Same(1077.8, Account.Balance);
    end;

    [Test]
    procedure CurrFieldNoIsZeroUnlessTheTableSetsIt()
    var
        Account: Record Account;
    begin
        Account.Validate(Typed, 9);
        Assert.Same(0, Account.Typed);
        Account.ValidateAsTyped();
        Assert.Same(4, Account.Typed);
    end;

    [Test]
    procedure AVarParameterWorksOnWhatAVariantHolds()
    var
        Party: Record Party;
        RecRef: RecordRef;
        Held: Variant;
    begin
        Party.Get('B');
        RecRef.GetTable(Party);
        Held := RecRef;
        Shout(Held);
        Assert.Same('BETA*', RecRef.Field(2).Value());
    end;

    local procedure Shout(var Party: Record Party)
    begin
        Party.Name := UpperCase(Party.Name);
    end;

    [Test]
    procedure AProgressWindowMustBeOpen()
    var
        Window: Dialog;
    begin
        Window.Open('#1###');
        Window.Update(1, 5);
        Window.Close();
        asserterror Window.Update(1, 6);
        Assert.Failed('not open');
    end;
}

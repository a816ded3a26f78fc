// Adds the party it is run on, then fails if told to.
codeunit 10 Worker
{
    TableNo = Party;

    var
        Runs: Integer;

    trigger OnRun()
    begin
        Runs += 1;
        Rec.Insert();
        case Rec.Name of
            'commit':
                Commit();
            'ignore':
                CommitIgnored();
            'refuse':
                CommitRefused();
            '':
                exit;
        end;
        Error('stop');
    end;

    procedure Work(No: Code[10]; How: Text[20]) Outcome: Text
    var
        Party: Record Party;
    begin
        Party."No." := No;
        Party.Name := How;
        Outcome := Format(this.Run(Party));
        exit(StrSubstNo('ok:%1 kept:%2 runs:%3', Outcome, Party.Get(No), Runs));
    end;

    [CommitBehavior(CommitBehavior::Ignore)]
    local procedure CommitIgnored()
    begin
        Commit();
    end;

    [CommitBehavior(CommitBehavior::Error)]
    local procedure CommitRefused()
    begin
        CommitIgnored();
    end;
}

codeunit 11 Publisher
{
    [IntegrationEvent(true, false)]
    procedure OnPing(Amount: Integer; var Total: Integer)
    begin
    end;

    [IntegrationEvent(false, false, true)]
    procedure OnIsolated(var Total: Integer)
    begin
    end;
}

codeunit 12 "Static Listener"
{
    SingleInstance = true;

    var
        Heard: Integer;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::Publisher, 'OnPing', '', false, false)]
    local procedure Add(var Total: Integer; Amount: Integer)
    begin
        Total += Amount;
        Heard += 1;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::Publisher, 'OnIsolated', '', false, false)]
    local procedure WriteAndFail(var Total: Integer)
    var
        Seed: Codeunit Seed;
    begin
        Total += 1;
        Seed.AddParty('ISOLATED', '', '');
        Error('isolated');
    end;

    procedure Pings(): Integer
    begin
        exit(Heard);
    end;
}

codeunit 13 "Manual Listener"
{
    EventSubscriberInstance = Manual;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::Publisher, 'OnPing', '', false, false)]
    local procedure Add(sender: Codeunit Publisher; var Total: Integer)
    begin
        Total += 100;
    end;

    [EventSubscriber(ObjectType::Table, Database::Party, 'OnBeforeInsertEvent', '', false, false)]
    local procedure Before(var Rec: Record Party; RunTrigger: Boolean)
    begin
        Rec.Trail += StrSubstNo('before %1;', RunTrigger);
    end;

    [EventSubscriber(ObjectType::Table, Database::Party, 'OnAfterInsertEvent', '', false, false)]
    local procedure After(var Rec: Record Party)
    begin
        Rec.Trail += 'after;';
    end;

    [EventSubscriber(ObjectType::Table, Database::Party, 'OnAfterValidateEvent', 'Region', false, false)]
    local procedure AfterValidate(var Rec: Record Party; var xRec: Record Party)
    begin
        Rec.Trail += xRec.Region + '>' + Rec.Region + ';';
    end;
}

codeunit 103 Transactions
{
    Subtype = Test;

    var
        Assert: Codeunit Assert;
        Seed: Codeunit Seed;
        Publisher: Codeunit Publisher;

    [Test]
    procedure RunCommitsOrRollsBack()
    var
        Worker: Codeunit Worker;
    begin
        Assert.Same('ok:Yes kept:Yes runs:1', Worker.Work('1', ''));
        Assert.That(not Database.IsInWriteTransaction());
        Assert.Same('ok:No kept:No runs:2', Worker.Work('2', 'fail'));
        Assert.Same('ok:No kept:Yes runs:3', Worker.Work('3', 'commit'));
        Assert.Same('ok:No kept:No runs:4', Worker.Work('4', 'ignore'));
        Assert.Failed('stop');
        Assert.Same('ok:No kept:No runs:5', Worker.Work('5', 'refuse'));
        Assert.Failed('Commit is prohibited');
    end;

    [Test]
    procedure RunRefusesAWriteTransaction()
    var
        Party: Record Party;
        Worker: Codeunit Worker;
    begin
        Seed.AddParty('OPEN', '', '');
        asserterror Worker.Work('6', '');
        Assert.Failed('not allowed in a write transaction');
        Party.LockTable();
        asserterror Worker.Work('6', '');
        Assert.Failed('not allowed in a write transaction');
        Party.ReadIsolation(IsolationLevel::UpdLock);
        asserterror Worker.Work('6', '');
        Assert.Failed('not allowed in a write transaction');
        Party.ReadIsolation(IsolationLevel::Default);
        Assert.That(not Party.Get('OPEN'));
        Assert.That(not Party.Get('6') and not Database.IsInWriteTransaction());
    end;

    [Test]
    procedure TryMethodsMayNotWrite()
    begin
        Assert.That(not TryWrite());
        Assert.Failed('TryFunction');
        TryWrite();
    end;

    [TryFunction]
    local procedure TryWrite()
    begin
        Seed.AddParty('TRY', '', '');
    end;

    [Test]
    procedure InconsistentTablesAreNotCommitted()
    var
        Entry: Record Entry;
    begin
        Entry.Insert();
        Entry.Consistent(false);
        asserterror Commit();
        Assert.Failed('inconsistencies in the Entry table');
        Assert.That(Entry.IsEmpty());
    end;

    [Test]
    procedure BindingsEndWithTheirVariable()
    var
        Listener: Codeunit "Static Listener";
        Total: Integer;
    begin
        PingBound(Total);
        Assert.Same(101, Total);
        Publisher.OnPing(2, Total);
        Assert.Same(103, Total);
        Assert.Same(2, Listener.Pings());
    end;

    local procedure PingBound(var Total: Integer)
    var
        Listener: Codeunit "Manual Listener";
    begin
        BindSubscription(Listener);
        Assert.That(not BindSubscription(Listener));
        Publisher.OnPing(1, Total);
    end;

    [Test]
    procedure TableEventsSurroundTriggers()
    var
        Party: Record Party;
        Listener: Codeunit "Manual Listener";
    begin
        BindSubscription(Listener);
        Party.Validate(Region, 'east');
        Party.Insert(true);
        Assert.Same('NORTH>EAST;before Yes;trigger;after;', Party.Trail);
        Party.Find();
        Assert.Same('NORTH>EAST;before Yes;trigger;', Party.Trail);
    end;

    [Test]
    procedure IsolationNeedsAClosedTransaction()
    var
        Party: Record Party;
        Total: Integer;
    begin
        Publisher.OnIsolated(Total);
        Assert.That((Total = 1) and not Party.Get('ISOLATED'));
        Seed.AddParty('OPEN', '', '');
        asserterror Publisher.OnIsolated(Total);
        Assert.Failed('isolated');
    end;
}

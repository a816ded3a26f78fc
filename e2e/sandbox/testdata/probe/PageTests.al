codeunit 60010 "Page Tests"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Trace: Codeunit Trace;

    [Test]
    procedure TriggersRunInOrder()
    var
        Card: TestPage "Crate Card";
    begin
        Trace.Take();
        Card.OpenEdit();
        Same('init, open, extension open, get A, current A', Trace.Take());
        Card.Name.SetValue('Pears');
        Same('table validate Apples>Pears, control validate, table modify, get A, current A', Trace.Take());
        Card.Name.SetValue('Apples');
        Trace.Take();
        Card.Close();
        Same('close', Trace.Take());
    end;

    [Test]
    procedure FieldsShowTypedValues()
    var
        Card: TestPage "Crate Card";
    begin
        Card.OpenView();
        Same('1,200.50', Card.Weight.Value());
        Same(1200.5, Card.Weight.AsDecimal());
        Same(5, Card.Total.AsInteger());
        Same('Small one', Card.Size.Value());
        Same(false, Card.Name.Editable());
        Card.Sealed.AssertEquals(false);
        asserterror Card.Sealed.AssertEquals(true);
    end;

    [Test]
    procedure ValidationRefusesAValue()
    var
        Card: TestPage "Crate Card";
    begin
        Card.OpenEdit();
        asserterror Card.Name.SetValue('bad');
        Same(true, GetLastErrorText().Contains('That name is refused.'));
        asserterror Card.Weight.SetValue(-1);
        Same('Apples', Card.Name.Value());
    end;

    [Test]
    procedure PartFollowsItsHost()
    var
        Card: TestPage "Crate Card";
    begin
        Card.OpenEdit();
        Same('Red', Card.Lines.Contents.Value());
        Same(true, Card.Lines.Next());
        Same('Green', Card.Lines.Contents.Value());
        Same(false, Card.Lines.Next());
        Card.GoToKey('B');
        Same('Broad', Card.Lines.Contents.Value());
    end;

    [Test]
    procedure NewLineTakesTheLinkAndTheNextNumber()
    var
        CrateLine: Record "Crate Line";
        Card: TestPage "Crate Card";
    begin
        Card.OpenEdit();
        Card.GoToKey('B');
        Card.Lines.New();
        Card.Lines.Contents.SetValue('Runner');
        Same(false, CrateLine.Get('B', 20000));
        Card.Close();
        CrateLine.Get('B', 20000);
        Same('Runner', CrateLine.Contents);
    end;

    [Test]
    procedure OpenNewInserts()
    var
        Crate: Record Crate;
        Card: TestPage "Crate Card";
    begin
        Card.OpenNew();
        Card."No.".SetValue('n');
        Card.Size.SetValue(Crate.Size::Large);
        Card.Close();
        Crate.Get('N');
        Same(true, Crate.Size = Crate.Size::Large);
        Crate.Delete();
    end;

    [Test]
    procedure ListIsFilteredAndWalked()
    var
        Crate: Record Crate;
        List: TestPage Crates;
    begin
        List.OpenView();
        List.Filter.SetFilter(Weight, '>10');
        Same('>10', List.Filter.GetFilter(Weight));
        Same(true, List.Last());
        Same('CORN', List.Shout.Value());
        Same(true, List.Previous());
        Same('APPLES', List.Shout.Value());
        Crate.Get('B');
        Same(false, List.GoToRecord(Crate));
    end;

    [Test]
    procedure TrapCatchesThePageThatAnActionOpens()
    var
        List: TestPage Crates;
        Lines: TestPage "Crate Lines";
    begin
        List.OpenView();
        List.GoToKey('B');
        Lines.Trap();
        List.Lines.Invoke();
        Same('Broad', Lines.Contents.Value());
    end;

    [Test]
    [HandlerFunctions('PickCorn')]
    procedure LookupReturnsThePickedRecord()
    var
        Crate: Record Crate;
    begin
        Commit();
        Same(true, Page.RunModal(0, Crate) = Action::LookupOK);
        Same('C', Crate."No.");
    end;

    [Test]
    [HandlerFunctions('ExpectTwoLooseLines')]
    procedure PageVariableKeepsItsTemporaryRows()
    var
        LooseLines: Page "Loose Lines";
    begin
        LooseLines.Fill(2);
        LooseLines.Run();
    end;

    [Test]
    procedure CardHasNoCancel()
    var
        Card: TestPage "Crate Card";
    begin
        Card.OpenEdit();
        asserterror Card.Cancel().Invoke();
        Same(true, GetLastErrorText().Contains('hidden'));
    end;

    [Test]
    procedure UnhandledPageFails()
    begin
        asserterror Page.Run(Page::Crates);
        Same(true, GetLastErrorText().Contains('Unhandled UI'));
    end;

    [ModalPageHandler]
    procedure PickCorn(var List: TestPage Crates)
    begin
        List.GoToKey('C');
        List.OK().Invoke();
    end;

    [PageHandler]
    procedure ExpectTwoLooseLines(var LooseLines: TestPage "Loose Lines")
    begin
        LooseLines."Line No.".AssertEquals(2);
        LooseLines.Last();
        LooseLines."Line No.".AssertEquals(1);
    end;

    local procedure Same(Expected: Variant; Actual: Variant)
    begin
        if Format(Expected) <> Format(Actual) then
            Error('Expected <%1>, found <%2>.', Expected, Actual);
    end;
}

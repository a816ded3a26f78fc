codeunit 101 Reading
{
    Subtype = Test;

    var
        Assert: Codeunit Assert;
        Seed: Codeunit Seed;

    trigger OnRun()
    begin
        Seed.Run();
    end;

    local procedure Named(Expression: Text; Argument: Text): Text
    var
        Party: Record Party;
    begin
        Party.SetFilter(Name, Expression, Argument);
        exit(Seed.Walk(Party));
    end;

    [Test]
    procedure Placeholders()
    var
        Party: Record Party;
    begin
        Assert.Same('ABC', Named('', ''));
        Assert.Same('', Named('%1', ''));
        Assert.Same('A', Named('%1', 'Ångström & Co'));
        Assert.Same('C', Named('%1', 'O''Brien (UK)'));
        Assert.Same('A', Named('%1', '@*ANGSTROM*'));
        Assert.Same('', Named('@*%1*', 'beta'));
        Assert.Same('AC', Named('<>%1', 'b*'));
        Party.SetRange(Name, 'b*');
        Assert.That(Party.IsEmpty());
        asserterror Party.SetFilter(Name, 'O''Brien (UK)');
        Assert.Failed('is not valid');
    end;

    [Test]
    procedure Groups()
    var
        Entry: Record Entry;
    begin
        Entry.FilterGroup(2);
        Entry.SetFilter(Kind, '%1|Credit Memo', Kind::Invoice);
        Entry.FilterGroup(0);
        Entry.SetFilter(Kind, '<>%1', Kind::CreditMemo);
        Assert.Same('124', Seed.Walk(Entry));
        Assert.Same('Kind: <>Credit Memo', Entry.GetFilters());
        Entry.FilterGroup(-1);
        Entry.SetRange("Party No.", 'b');
        Entry.SetFilter(Amount, '>1000');
        Assert.Same('24', Seed.Walk(Entry));
        Assert.That(Entry.Get(3) and not Entry.Find());
    end;

    [Test]
    procedure SortingAndMarks()
    var
        Entry: Record Entry;
    begin
        Entry.SetCurrentKey("Party No.");
        Assert.Same('14325', Seed.Walk(Entry));
        Entry.SetAscending(Posted, false);
        Assert.Same('34125', Seed.Walk(Entry));
        Entry.SetCurrentKey(Amount);
        Entry.Ascending(false);
        Assert.Same('41253', Seed.Walk(Entry));
        Entry.FindLast();
        Assert.Same(-4, Entry.Next(-9));
        Entry.Mark(true);
        Entry.Next(2);
        Entry.Mark(true);
        Entry.MarkedOnly(true);
        Assert.Same('42', Seed.Walk(Entry));
        Entry.Reset();
        Entry."Entry No." := 99;
        Entry.Find('=><');
        Assert.Same(5, Entry."Entry No.");
    end;

    [Test]
    procedure FlowFields()
    var
        Party: Record Party;
        Entry: Record Entry;
    begin
        Party.Get('a');
        Assert.Same(0, Party."Balance (LCY)");
        Party.CalcFields("Balance (LCY)", Invoices, "Has Credit", Latest);
        Assert.Same('1,070.3 2 Yes 03/01/26', StrSubstNo('%1 %2 %3 %4', Party."Balance (LCY)", Party.Invoices, Party."Has Credit", Party.Latest));
        Party.SetRange("Date Filter", 20260201D, 20260228D);
        Party.CalcFields("Balance (LCY)", "Owed to Date");
        Assert.Same(1000.25, Party."Balance (LCY)");
        Assert.Same(-1100.35, Party."Owed to Date");
        Party.CopyFilter("Date Filter", Entry.Posted);
        Assert.Same(20260228D, Entry.GetRangeMax(Posted));
        Party.Reset();
        Party.SetCurrentKey("Balance (LCY)");
        Assert.Same('CBA', Seed.Walk(Party));
        Party.SetFilter("Balance (LCY)", '1..10');
        Party.SetAutoCalcFields(Mean);
        Party.FindFirst();
        Assert.Same(3.75, Party.Mean);
        Entry.Reset();
        Entry.SetRange("Party Name", 'beta*');
        Entry.CalcSums(Amount);
        Assert.Same(7.5, Entry.Amount);
    end;

    [Test]
    procedure ViewsAndPositions()
    var
        Entry, Other : Record Entry;
        Party: Record Party;
        Id: RecordId;
    begin
        Entry.SetView('sorting("Party No.") order(descending) where(Amount = filter(>0.5), Kind = const(Invoice))');
        Assert.Same('VERSION(1) SORTING(Field2,Field4) ORDER(1) WHERE(Field3=1(2),Field5=1(>0.5))', Entry.GetView(false));
        GlobalLanguage(1031);
        Other.SetView(Entry.GetView(false));
        Assert.Same('241', Seed.Walk(Other));
        Other.SetView(Entry.GetView());
        Assert.Same('241', Seed.Walk(Other));
        GlobalLanguage(1033);
        Party."No." := 'A,(''B';
        Party.SetPosition(Party.GetPosition());
        Evaluate(Id, Format(Party.RecordId()));
        Assert.That(Id = Party.RecordId());
        Assert.Same('A,(''B', Party."No.");
        Party.SetFilter("Balance (LCY)", '>100');
        Party.SetView(Party.GetView());
        Assert.Same('A', Seed.Walk(Party));
    end;

    [Test]
    procedure References()
    var
        Entry: Record Entry;
        Field: Record Field;
        RecRef: RecordRef;
        FldRef: FieldRef;
    begin
        asserterror RecRef.FindFirst();
        Assert.Failed('not open');
        RecRef.Open(Database::Entry);
        FldRef := RecRef.Field(3);
        FldRef.SetRange(Kind::CreditMemo);
        RecRef.FindFirst();
        Assert.That((FldRef.Type() = FieldType::Option) and (RecRef.Field(7).Class() = FieldClass::FlowField));
        Assert.Same('CreditMemo', FldRef.GetEnumValueNameFromOrdinalValue(FldRef.Value()));
        Assert.Same('Open,Shut', RecRef.Field(6).OptionMembers());
        Assert.Same('Posted', RecRef.KeyIndex(2).FieldIndex(2).Name());
        Assert.Same(7, RecRef.FieldCount());
        RecRef.Field(7).CalcField();
        RecRef.SetTable(Entry);
        Assert.Same('Ångström & Co', Entry."Party Name");
        Assert.Same('Entry: 3', Format(RecRef.RecordId()));
        Assert.That(Entry.GetBySystemId(RecRef.Field(RecRef.SystemIdNo()).Value()));
        asserterror RecRef.Field(2).Value := 'far too long for it';
        Assert.Failed('StringLengthExceeded');
        asserterror FldRef := RecRef.Field(99);
        Assert.Failed('cannot be found');
        Field.Get(Database::Party, 2);
        Assert.Same('Name Text 20', StrSubstNo('%1 %2 %3', Field.FieldName, Field.Type, Field.Len));
    end;

    [Test]
    procedure ErrorCodes()
    var
        Party: Record Party;
    begin
        asserterror Party.Get('Z');
        Assert.Failed('DB:RecordNotFound The Party does not exist. Identification fields and values: No.=''Z''');
        Party.SetRange(Region, 'WEST');
        asserterror Party.FindFirst();
        Assert.Failed('DB:NothingInsideFilter');
        Party.Get('A');
        asserterror Party.Insert();
        Assert.Failed('DB:RecordExists');
        asserterror Party.TestField(Trail);
        Assert.Failed('TestField Trail must have a value');
        asserterror Party.TestField(Region, 'south');
        Assert.Failed('must be equal to ''SOUTH''');
        asserterror Party.FieldError(Region);
        Assert.Failed('Region must not be NORTH in Party No.=''A''.');
    end;
}

codeunit 102 Writing
{
    Subtype = Test;

    var
        Assert: Codeunit Assert;
        Seed: Codeunit Seed;

    trigger OnRun()
    begin
        Seed.Run();
    end;

    [Test]
    [TransactionModel(TransactionModel::AutoRollback)]
    procedure ValidateChecksRelations()
    var
        Party: Record Party;
        Entry: Record Entry;
    begin
        Party.Validate(Name, 'one');
        Party.Validate(Name, 'two');
        Assert.Same('>one;one>two;', Party.Trail);
        Entry.Validate("Party No.", 'NOBODY');
        Entry.Kind := Kind::Invoice;
        Entry.Validate("Party No.", '');
        Entry.Validate("Party No.", 'a');
        asserterror Entry.Validate("Party No.", 'C');
        Assert.Failed('cannot be found in the related table');
    end;

    [Test]
    [TransactionModel(TransactionModel::AutoRollback)]
    procedure RenameFollowsRelations()
    var
        Party: Record Party;
        Entry: Record Entry;
        Id: Guid;
    begin
        Party.Get('B');
        Id := Party.SystemId;
        Party.Rename('D');
        Party.GetBySystemId(Id);
        Assert.Same('B>D', Party.Trail);
        Entry.SetRange("Party No.", 'D');
        Assert.Same('2', Seed.Walk(Entry));
        asserterror Party.Rename('A');
        Assert.Failed('DB:RecordExists');
    end;

    [Test]
    [TransactionModel(TransactionModel::AutoRollback)]
    procedure BulkChanges()
    var
        Entry: Record Entry;
    begin
        Entry.SetRange("Party No.", 'A');
        Entry.ModifyAll("Party No.", 'C');
        Assert.That(Entry.IsEmpty());
        Entry.SetRange("Party No.", 'C');
        Entry.SetFilter(Amount, '>0');
        Entry.DeleteAll();
        Entry.Reset();
        Assert.Same('235', Seed.Walk(Entry));
    end;

    [Test]
    procedure RollbackKeepsNumbersUsed()
    var
        Entry: Record Entry;
    begin
        Entry.Insert();
        asserterror Error('undo');
        Clear(Entry);
        Entry.Insert();
        Assert.Same('123457', Seed.Walk(Entry));
    end;

    [Test]
    procedure StaleRowsAreRefused()
    var
        Fresh, Stale, Partial : Record Party;
    begin
        Fresh.Get('C');
        Stale.Get('C');
        Partial.SetLoadFields(Name);
        Partial.Get('C');
        Fresh.Modify();
        Commit();
        Fresh.Modify();
        asserterror Stale.Modify();
        Assert.Failed('not up-to-date');
        Assert.Same(Stale.Name, Partial.Name);
        asserterror Stale.Region := Partial.Region;
        Assert.Failed('Inconsistent read');
    end;

    [Test]
    procedure TemporaryCopyOfAPartialRecordIsWhole()
    var
        Partial, Whole : Record Party;
        TempParty: Record Party temporary;
    begin
        Whole."No." := 'PARTIAL';
        Whole.Region := 'EAST';
        Whole.Insert();
        Partial.SetLoadFields(Name);
        Partial.Get('PARTIAL');
        TempParty := Partial;
        Assert.Same('EAST', TempParty.Region);
        Whole.Delete();
    end;

    [Test]
    procedure TemporaryTables()
    var
        TempParty, TempShared, TempOther : Record Party temporary;
    begin
        TempParty."No." := 'T';
        TempParty.Region := 'X';
        TempParty.Init();
        TempParty.Insert();
        Assert.That(not Database.IsInWriteTransaction() and IsNullGuid(TempParty.SystemId));
        TempShared.Copy(TempParty, true);
        TempOther.TransferFields(TempParty, false);
        Assert.Same('T||NORTH', Seed.Walk(TempShared) + '|' + Seed.Walk(TempOther) + TempOther."No." + '|' + TempOther.Region);
    end;

    [Test]
    [TransactionModel(TransactionModel::AutoRollback)]
    procedure BlobsNeedCalcFields()
    var
        Party: Record Party;
        Writer: OutStream;
        Reader: InStream;
        Line: Text;
    begin
        Party.Get('A');
        Party.Notes.CreateOutStream(Writer, TextEncoding::UTF8);
        Writer.WriteText('één');
        Writer.WriteText();
        Writer.WriteText('twee');
        Party.Modify();
        Party.Get('A');
        Party.Modify();
        Party.Notes.CreateInStream(Reader, TextEncoding::UTF8);
        Assert.That(Party.Notes.HasValue() and Reader.EOS());
        Party.CalcFields(Notes);
        Party.Notes.CreateInStream(Reader, TextEncoding::UTF8);
        Reader.ReadText(Line);
        Assert.Same('één', Line);
        Reader.ReadText(Line);
        Assert.Same('twee', Line);
        Party.Notes.CreateInStream(Reader);
        Reader.ReadText(Line);
        Assert.That(Line <> 'één');
    end;
}

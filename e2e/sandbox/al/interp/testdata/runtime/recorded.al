// Results that real servers gave, where the documentation says nothing or something else.
codeunit 140 "Recorded Values"
{
    Subtype = Test;

    var
        Assert: Codeunit Assert;

    [Test]
    procedure JsonIsReadLeniently()
    var
        Token: JsonToken;
    begin
        Assert.Same('{"a":[1,"x\"y"],"b_2":{}}', Reread('{/* why */ a: [1, ''x"y'',], ''b_2'': {}, }'));
        Assert.Same('{"a":1}', Reread('{"a":1}{"b":2}'));
        Assert.Same('{"a":1}', Reread('{"a":1} and so on'));
        Assert.That(not (Token.ReadFrom('{"a":}') or Token.ReadFrom('{"a" 1}') or Token.ReadFrom('[1 2]') or Token.ReadFrom('{"a":1 // }')));
        Assert.That(not (Token.ReadFrom('"\x"') or Token.ReadFrom('"\u12"') or Token.ReadFrom('True') or Token.ReadFrom('[+1]') or Token.ReadFrom(' ')));
    end;

    [Test]
    procedure JsonFractionsPassThroughADouble()
    begin
        Assert.Same('[2.5,1.0,1000.0,0.001,0.5,0,0.12345678901234568]', Reread('[2.50,1.0,1e3,1e-3,.5,-0,0.1234567890123456789]'));
        Assert.Same('[1E-05,1E+15,123456789012345678901234567890]', Reread('[0.00001,1e15,123456789012345678901234567890]'));
        Assert.Same(0.3, Scalar('0.30000000000000004').AsDecimal());
        Assert.Same('1000', Scalar('1e3').AsText());
    end;

    [Test]
    procedure JsonGettersCoerce()
    begin
        Assert.Same(2, Scalar('1.5').AsInteger());
        Assert.Same(42, Scalar('"42"').AsInteger());
        Assert.Same(1, Scalar('true').AsDecimal());
        Assert.Same('a', Format(Scalar('"a"').AsChar()));
        Assert.That(Scalar('42').AsBoolean() and not Scalar('0').AsBoolean());
        asserterror Assert.That(Scalar('"yes"').AsBoolean());
        Assert.Failed('Unable to convert');
    end;

    [Test]
    procedure JsonValueStoresNumbersAsNumbers()
    var
        Number: JsonValue;
    begin
        Number.SetValue(1.5);
        Assert.Same('1.5', Format(Number));
        Number.SetValue(9000000000L);
        Assert.Same('9000000000', Format(Number));
    end;

    [Test]
    procedure JsonIsWrittenWithEscapesAndSevenFractionDigits()
    var
        Items: JsonArray;
        Separator: Text[1];
    begin
        Separator[1] := 8232;
        Items.Add('é😀' + Separator);
        Items.Add(CreateDateTime(20000101D, 000000T));
        Items.Add(0DT);
        Assert.Same('["é\uD83D\uDE00\u2028","2000-01-01T00:00:00.0000000Z","0001-01-01T00:00:00.0000000"]', Format(Items));
        Assert.That(Items.GetDateTime(1) = CreateDateTime(20000101D, 000000T));
        Assert.That(Items.GetDateTime(2) = 0DT);
    end;

    [Test]
    procedure DecimalHasEighteenDigits()
    var
        Number: Decimal;
    begin
        Assert.Same('66.6666666666666667', 200 / 3);
        Assert.Same('0.000333333333333333333', 1 / 3000);
        Assert.Same('100000000000000.001', 100000000000000.0 + 0.0006);
        Evaluate(Number, '0.1234567890123456789', 9);
        Assert.Same('0.123456789012345679', Number);
    end;

    [Test]
    procedure FormatEndsAtTheRangeOfAField()
    var
        Number: Decimal;
        Spelled: Text;
    begin
        Number := -999999999999999.99;
        Assert.Same('-999,999,999,999,999.99', Format(Number));
        Number -= 0.005;
        asserterror Spelled := Format(Number, 0, 9);
        Assert.Failed('outside of the permitted range');
        asserterror Spelled := Format(Number, 0, '<Integer>');
        Assert.Failed('outside of the permitted range');
    end;

    [Test]
    procedure TextThatIsNotUtf8CannotBeRead()
    var
        Party: Record Party;
        Writer: OutStream;
        Reader: InStream;
        Line: Text;
    begin
        Party.Notes.CreateOutStream(Writer, TextEncoding::Windows);
        Writer.WriteText('Büro');
        Party.Notes.CreateInStream(Reader, TextEncoding::UTF8);
        asserterror Reader.ReadText(Line);
        Assert.Failed('InvalidStreamData');
    end;

    [Test]
    procedure BlankDateHasNoNormalDate()
    var
        Day: Date;
    begin
        asserterror Day := NormalDate(Day);
        Assert.Failed('DateInvalid');
    end;

    [Test]
    procedure HashFieldsAreFilledToTheirWidth()
    begin
        Assert.Same('xab   y', StrSubstNo('x#1###y', 'ab'));
        Assert.Same('12    |12', StrSubstNo('#####1|%1', 12));
        Assert.Same('**|a  1', StrSubstNo('#1|#2#1', 'long', 'a'));
        Assert.Same('#2 ## %01', StrSubstNo('#2 ## %01', 'a'));
    end;

    [Test]
    procedure CodesOfDigitsCompareByLengthFirst()
    var
        Nine, Ten : Code[10];
    begin
        Nine := '9';
        Ten := '10';
        Assert.That(Nine < Ten);
        Assert.That('10' < '9');
        Ten := '10A';
        Assert.That(Ten < Nine);
    end;

    local procedure Reread(Json: Text) Written: Text
    var
        Token: JsonToken;
    begin
        Token.ReadFrom(Json);
        Token.WriteTo(Written);
    end;

    local procedure Scalar(Json: Text) Result: JsonValue
    begin
        Result.ReadFrom(Json);
    end;
}

codeunit 141 "Recorded Views"
{
    Subtype = Test;

    var
        Assert: Codeunit Assert;
        Seed: Codeunit Seed;

    [Test]
    procedure DatabaseIgnoresHyphensAndSortsDigitsAsText()
    var
        Party: Record Party;
    begin
        Seed.AddParty('9', '', 'SORTED');
        Seed.AddParty('S-C', '', 'SORTED');
        Seed.AddParty('SB', '', 'SORTED');
        Seed.AddParty('S-B', '', 'SORTED');
        Seed.AddParty('10', '', 'SORTED');
        Party.SetRange(Region, 'SORTED');
        Assert.Same('10' + '9' + 'SB' + 'S-B' + 'S-C', Seed.Walk(Party));
        Party.SetFilter("No.", '>SB');
        Assert.Same('S-B' + 'S-C', Seed.Walk(Party));
        Party.SetRange("No.", '10', '9');
        Assert.Same(2, Party.Count());
    end;

    [Test]
    procedure ViewWithoutNamesSpellsBooleansAndOrderAsNumbers()
    var
        Party, Other : Record Party;
    begin
        Party.SetRange("Has Credit", false);
        Party.Ascending(false);
        Assert.Same('VERSION(1) SORTING(Field1) ORDER(1) WHERE(Field14=1(0))', Party.GetView(false));
        Other.SetView(Party.GetView(false));
        Assert.Same('VERSION(1) SORTING(No.) ORDER(Descending) WHERE(Has Credit=FILTER(No))', Other.GetView());
    end;

    [Test]
    procedure ViewWithoutOrderKeepsTheDirection()
    var
        Party: Record Party;
    begin
        Party.Ascending(false);
        Party.SetView('SORTING(Name)');
        Assert.That(not Party.Ascending());
        Party.SetView('SORTING(Name) ORDER(Ascending)');
        Assert.That(Party.Ascending());
    end;

    [Test]
    procedure ViewHasADirectionForEachField()
    var
        Entry, Other : Record Entry;
    begin
        Entry.SetCurrentKey("Party No.", Posted);
        Entry.Ascending(false);
        Entry.SetAscending("Party No.", true);
        Assert.Same('VERSION(1) SORTING(Field2,Field4) ORDER(0,1)', Entry.GetView(false));
        Other.SetView(Entry.GetView(false));
        Assert.Same('VERSION(1) SORTING(Party No.,Posted) ORDER(Ascending,Descending)', Other.GetView());
        Other.Ascending(true);
        Assert.Same('VERSION(1) SORTING(Field2,Field4)', Other.GetView(false));
        asserterror Other.SetAscending("Entry No.", false);
        Assert.Failed('not part of the current sorting');
        asserterror Other.SetView('ORDER(Descending,Ascending)');
        Assert.Failed('not valid');
    end;

    [Test]
    procedure RangeOfAWildcardIsSpelledAsALiteral()
    var
        Party, Other : Record Party;
    begin
        Seed.AddParty('W*', 'w*', '');
        Seed.AddParty('WX', 'wx', '');
        Party.SetRange(Name, 'w*');
        Assert.Same('=''w*''', Party.GetFilter(Name));
        Other.SetView(Party.GetView());
        Assert.Same('W*', Seed.Walk(Other));
        Party.FindFirst();
        Other.SetPosition(Party.GetPosition());
        Assert.Same('W*', Other."No.");
    end;
}

table 140 Relic
{
    fields
    {
        field(1; Id; Integer) { }
        field(2; Gone; Integer) { ObsoleteState = Removed; }
        field(3; Name; Code[10]) { }
        field(4; "Last Name"; Code[10])
        {
            FieldClass = FlowField;
            CalcFormula = max(Relic.Name);
        }
    }
    keys
    {
        key(PK; Id) { }
        key(ByName; Name) { }
    }
}

codeunit 142 "Recorded Records"
{
    Subtype = Test;

    var
        Assert: Codeunit Assert;

    [Test]
    procedure RemovedFieldsAreNotCounted()
    var
        RecRef: RecordRef;
    begin
        RecRef.Open(Database::Relic);
        Assert.Same(3, RecRef.FieldCount());
        Assert.Same('Name', RecRef.FieldIndex(2).Name());
        Assert.That(RecRef.FieldExist(3) and not RecRef.FieldExist(2) and not RecRef.FieldExist('Gone'));
    end;

    [Test]
    procedure SystemIdHasTheLastKey()
    var
        RecRef: RecordRef;
    begin
        RecRef.Open(Database::Relic);
        Assert.Same(3, RecRef.KeyCount());
        Assert.Same(RecRef.SystemIdNo(), RecRef.KeyIndex(3).FieldIndex(1).Number());
        Assert.That(RecRef.KeyIndex(3).Active());
        Assert.Same(3, RecRef.CurrentKeyIndex(3));
    end;

    [Test]
    procedure FilterGroupReturnsTheNewGroup()
    var
        Relic: Record Relic;
    begin
        Assert.Same(2, Relic.FilterGroup(2));
        Assert.Same(2, Relic.FilterGroup());
    end;

    [Test]
    procedure RangeHasOnlyTheBoundsThatItsFilterGives()
    var
        Relic: Record Relic;
    begin
        Relic.SetFilter(Id, '>20');
        Assert.Same(20, Relic.GetRangeMin(Id));
        asserterror Relic.Id := Relic.GetRangeMax(Id);
        Assert.Failed('has no upper bound');
        Relic.SetFilter(Id, '..4');
        Assert.Same(4, Relic.GetRangeMax(Id));
        asserterror Relic.Id := Relic.GetRangeMin(Id);
        Assert.Failed('has no lower bound');
        Relic.SetFilter(Id, '1|3');
        asserterror Relic.Id := Relic.GetRangeMin(Id);
        Assert.Failed('DB:NotIntervalFilter');
    end;

    [Test]
    procedure OneDescendingFieldMakesAViewDescend()
    var
        Entry: Record Entry;
    begin
        Entry.SetCurrentKey("Party No.", Posted);
        Entry.SetAscending(Posted, false);
        Assert.That(not Entry.Ascending() and Entry.GetAscending("Party No.") and not Entry.GetAscending(Posted));
        Entry.Ascending(false);
        Assert.That(not Entry.GetAscending("Party No."));
    end;

    [Test]
    procedure DecimalFieldHasASmallerRangeThanAVariable()
    var
        Entry: Record Entry;
        Number: Decimal;
    begin
        Entry.Amount := -999999999999999.99;
        Number := Entry.Amount - 0.005;
        asserterror Entry.Amount := Number;
        Assert.Failed('outside of the permitted range');
        asserterror Entry.Amount -= 1;
        Assert.Failed('outside of the permitted range');
        asserterror Entry.Validate(Amount, -Number);
        Assert.Failed('outside of the permitted range');
        Assert.Same('-999999999999999.99', Entry.Amount);
    end;

    [Test]
    procedure ClosedRecordRefHasNoRowBySystemId()
    var
        RecRef: RecordRef;
    begin
        Assert.That(not RecRef.GetBySystemId(CreateGuid()));
    end;

    [Test]
    procedure FieldRefValidatesTextAsTheFieldsType()
    var
        RecRef: RecordRef;
    begin
        RecRef.Open(Database::Relic);
        RecRef.Field(1).Validate('17');
        Assert.Same(17, RecRef.Field(1).Value());
        asserterror RecRef.Field(1).Validate('many');
        Assert.Failed('evaluated into type Integer');
    end;

    [Test]
    procedure TemporaryCopyOfAPartlyLoadedRecordIsWhole()
    var
        Relic: Record Relic;
        TempRelic: Record Relic temporary;
    begin
        AddRelic(1, 'URN');
        Relic.SetLoadFields(Id);
        Relic.Get(1);
        TempRelic := Relic;
        Assert.Same('URN', TempRelic.Name);
        Assert.That(Relic.AreFieldsLoaded(Name));
    end;

    [Test]
    procedure MaximumFollowsTheDatabasesOrder()
    var
        Relic: Record Relic;
    begin
        Relic.DeleteAll();
        AddRelic(1, '9');
        AddRelic(2, '10');
        Relic.CalcFields("Last Name");
        Assert.Same('9', Relic."Last Name");
    end;

    [Test]
    procedure InIgnoresTheCaseOfACodeButCaseDoesNot()
    var
        Name: Code[10];
    begin
        Name := 'urn';
        Assert.That(Name in ['urn', 'vase']);
        Assert.That(not ('URN' in ['urn', 'vase']));
        case Name of
            'urn':
                Error('a label was upper-cased');
        end;
    end;

    local procedure AddRelic(Id: Integer; Name: Code[10])
    var
        Relic: Record Relic;
    begin
        Relic.Id := Id;
        Relic.Name := Name;
        Relic.Insert();
    end;
}

codeunit 100 Language
{
    Subtype = Test;

    var
        Assert: Codeunit Assert;
        Calls: Integer;

    [Test]
    procedure DecimalsAreExact()
    var
        Sum: Decimal;
        i: Integer;
    begin
        for i := 1 to 10 do
            Sum += 0.1;
        Assert.That(Sum = 1);
        Assert.Same(10, i);
        Assert.Same('3.5 3 -1', StrSubstNo('%1 %2 %3', 7 / 2, 7 div 2, -7 mod 2));
        Assert.Same(2.68, Round(2.675));
        Assert.Same(-3, Round(-2.5, 1));
        Assert.Same(-1234.57, Round(-1234.561, 0.01, '>'));
        Assert.Same(1.05, Round(1.09, 0.05, '<'));
        Assert.Same(1024, Power(2, 10));
        Assert.Same(0.001, Power(10, -3));
        Assert.Same(4, Abs(-4));
    end;

    [Test]
    procedure NumbersOverflow()
    var
        Small: Integer;
        Big: BigInteger;
        Half: Decimal;
    begin
        Small := 2147483647;
        Big := Small;
        Assert.Same('2147483648', Big + 1);
        asserterror Small += 1;
        Assert.Failed('overflow');
        asserterror Big := Big * Big * Big;
        Assert.Failed('overflow');
        Half := 0.5;
        asserterror Small := Half;
        Assert.Failed('Overflow');
        asserterror Half := 1 / (Half - Half);
        Assert.Failed('DivideByZero');
    end;

    [Test]
    procedure TextHasALength()
    var
        Short: Text[3];
        No: Code[3];
        Long: Text;
    begin
        No := '  aé ';
        Assert.Same('AÉ', No);
        Long := 'four';
        asserterror Short := Long;
        Assert.Failed('StringLengthExceeded');
        asserterror Fill(Short);
        Assert.Failed('StringLengthExceeded');
        Assert.Same(3, Room(Short));
        Assert.Same(2, StrLen('😀'));
        Long[5] := 's';
        Long[1] := 't';
        Assert.Same('tours', Long);
        Assert.That(Long[2] in ['a' .. 'z']);
    end;

    local procedure Fill(var Target: Text)
    begin
        Target := 'four';
    end;

    local procedure Room(var Target: Text): Integer
    begin
        exit(MaxStrLen(Target));
    end;

    [Test]
    procedure TextFunctions()
    var
        Builder: TextBuilder;
        Sample: Text;
    begin
        Sample := 'één, twee;drie';
        Assert.Same('twee', CopyStr(Sample, 6, 4));
        Assert.Same('', CopyStr(Sample, 99));
        Assert.Same(6, StrPos(Sample, 'tw'));
        Assert.Same(9, Sample.IndexOf('e', 9));
        Assert.Same(14, Sample.LastIndexOf('e'));
        Assert.Same(4, Sample.IndexOfAny(';,'));
        Assert.Same('drie', Sample.Split(', ', ';').Get(3));
        Assert.Same('één', Sample.Remove(4));
        Assert.Same('a b', DelChr('  a b ', '<>'));
        Assert.Same('ac', DelChr('abcb', '=', 'b'));
        Assert.Same('SO-0100-X', IncStr('SO-0099-X'));
        Assert.Same('ab--', PadStr('ab', 4, '-'));
        Assert.Same('007', Format(7).PadLeft(3, '0'));
        Assert.Same('aXd', InsStr(DelStr('abcd', 2, 2), 'X', 2));
        Assert.Same('1b2', ConvertStr('abc', 'ac', '12'));
        Assert.Same('b', SelectStr(2, 'a,b,c'));
        Assert.Same('%2 x %3', StrSubstNo('%1 %2 %3', '%2', 'x'));
        asserterror Sample := Sample.Substring(10, 6);
        Assert.Failed('outside of the permitted range');
        Builder.Append('abc');
        Builder.Insert(1, '>');
        Builder.Replace('b', 'BB');
        Builder.Remove(2, 1);
        Assert.Same('>BBc', Builder.ToText());
    end;

    [Test]
    procedure Dates()
    var
        Undefined: Date;
    begin
        Assert.Same(20240229D, CalcDate('<1M>', 20240131D));
        Assert.Same(20260330D, CalcDate('<CM+30D>', 20260210D));
        Assert.Same(20260101D, CalcDate('<-CQ>', 20260210D));
        Assert.Same(20260315D, CalcDate('<D15>', 20260215D));
        Assert.Same(20260209D, CalcDate('<-WD1>', 20260210D));
        Assert.Same(59, 20260301D - 20260101D);
        Assert.Same(53, Date2DWY(20261231D, 2));
        Assert.Same(20261231D, DWY2Date(4, 53, 2026));
        Assert.Same(2, Date2DMY(DMY2Date(28, 2, 2026), 2));
        Assert.That((ClosingDate(20261231D) > 20261231D) and (ClosingDate(20261231D) < 20270101D) and (0D < 17530101D));
        Assert.Same('2026-01-02T00:00:00.5Z', CreateDateTime(20260101D, 235959T) + 1500);
        Assert.Same('1 day 1 hour', Format(CreateDateTime(20260102D, 010000T) - CreateDateTime(20260101D, 0T)));
        asserterror Undefined += 1;
        Assert.Failed('not valid');
        asserterror Undefined := DMY2Date(29, 2, 2026);
        Assert.Failed('not valid');
    end;

    [Test]
    procedure FormatFollowsTheLanguage()
    var
        Entry: Record Entry;
        Amount: Decimal;
        Day: Date;
    begin
        Entry.State := Entry.State::Shut;
        Assert.Same('-76,543.21|04/05/21|Yes|Credit Memo|Closed', StrSubstNo('%1|%2|%3|%4|%5', -76543.21, 20210405D, true, Kind::CreditMemo, Entry.State));
        Assert.Same('1,234.50', Format(1234.5, 0, '<Precision,2:2><Standard Format,0>'));
        Assert.Same('2021-04-05', Format(20210405D, 0, '<Year4>-<Month,2>-<Day,2>'));
        Assert.Same('0042', Format(42, 0, '<Integer,4><Filler Character,0>'));
        Assert.Same('  42|ab  |***', Format(42, 4) + '|' + Format('ab', 4) + '|' + Format(12345, 3));
        GlobalLanguage(1031);
        Assert.Same('-76.543,21|05.04.21|Ja|Gutschrift', StrSubstNo('%1|%2|%3|%4', -76543.21, 20210405D, true, Kind::CreditMemo));
        Assert.Same('7', Format(Kind::CreditMemo, 0, 9));
        Evaluate(Amount, '1.5');
        Assert.Same(15, Amount);
        Evaluate(Amount, '1.5', 9);
        Assert.Same(1.5, Amount);
        Evaluate(Day, '05.04.21');
        Assert.Same(20210405D, Day);
        Assert.That(not Evaluate(Amount, '1,5', 9) and not Evaluate(Day, '2021-02-30', 9));
        asserterror Day := CalcDate('1D', Day);
        GlobalLanguage(1033);
    end;

    [Test]
    procedure BothOperandsAreEvaluated()
    begin
        Calls := 0;
        if Counted(false) and Counted(true) or Counted(true) or Counted(true) then;
        Assert.Same(4, Calls);
        Assert.That(Counted(true) ? true : Counted(false));
        Assert.Same(5, Calls);
    end;

    local procedure Counted(Result: Boolean): Boolean
    begin
        Calls += 1;
        exit(Result);
    end;

    [Test]
    procedure ControlFlow()
    var
        Grid: array[2, 3] of Integer;
        No: Code[5];
        Trail: Text;
        i: Integer;
    begin
        for i := 9 downto 1 do
            case i of
                9, 7:
                    continue;
                5 .. 6:
                    Trail += '-';
                3:
                    break;
                else
                    Trail += Format(i);
            end;
        Assert.Same('8--4', Trail);
        while i < 5 do
            i += 1;
        Grid[2, 3] := i;
        Assert.Same('5 6 3', StrSubstNo('%1 %2 %3', Grid[2, 3], ArrayLen(Grid), ArrayLen(Grid, 2)));
        asserterror Grid[i, 1] := 0;
        Assert.Failed('out of bounds');
        No := 'a';
        case No of
            'a':
                Error('A case label is not upper-cased.');
        end;
    end;

    [Test]
    procedure CollectionsAreReferences()
    var
        Names, Alias : List of [Text];
        Totals: Dictionary of [Decimal, Text];
        Name: Text;
    begin
        Alias := Names;
        Alias.AddRange('a', 'b', 'c');
        Names.RemoveAt(1);
        Names.Insert(3, 'd');
        Names.Set(1, 'B');
        Assert.Same('B3', Alias.Get(1) + Format(Alias.IndexOf('d')));
        asserterror foreach Name in Names do
                Names.Add(Name);
        Assert.Failed('Collection was modified');
        Clear(Names);
        Assert.That((Names.Count() = 0) and (Alias.Count() = 4));
        Totals.Add(1.50, 'x');
        Assert.That(not Totals.Add(1.5, 'y') and not Totals.Get(2, Name));
        Totals.Set(1.5, 'z');
        Assert.Same('z', Totals.Values().Get(1));
        asserterror Name := Totals.Get(2);
        Assert.Failed('not present');
    end;

    [Test]
    procedure Json()
    var
        Row, Parsed : JsonObject;
        Rows: JsonArray;
        Token: JsonToken;
        Scalar: JsonValue;
        Whole: Integer;
        Written: Text;
    begin
        Row.Add('z', '<"é">\');
        Rows.Add(Row);
        Row.Add('a', 10.10);
        Row.Add('d', 20260131D);
        Scalar.SetValue(1.5);
        Rows.Add(Scalar);
        Rows.WriteTo(Written);
        Assert.Same('[{"z":"<\"é\">\\","a":10.1,"d":"2026-01-31"},1.5]', Written);
        asserterror Row.Add('a', 1);
        Assert.Failed('already exists');
        Assert.That(not Parsed.ReadFrom('[1]') and not Parsed.ReadFrom('{"a":'));
        Parsed.ReadFrom('{"a":[null,1.5,{"b c":"123456789012345.678"}],"huge":"1e999999999"}');
        Parsed.SelectToken('$.a[2][''b c'']', Token);
        Assert.Same('123456789012345.678', Token.AsValue().AsDecimal());
        asserterror Written := Parsed.GetArray('a').GetText(0);
        Assert.Failed('Unable to convert');
        asserterror Whole := Parsed.GetInteger('huge');
        Assert.Same('', Parsed.GetText('missing', true));
    end;

    [Test]
    procedure InterfacesAndVariants()
    var
        Square: Codeunit Square;
        Shape: Interface Shape;
        Anything: Variant;
        Whole: Integer;
    begin
        asserterror Whole := Shape.Corners();
        Assert.Failed('not initialized');
        Shape := Kind::Invoice;
        Assert.Same(4, Shape.Corners());
        Shape := Enum::Kind.FromInteger(7);
        Assert.Same(0, Shape.Corners());
        Assert.Same(4, Square.Self().Corners());
        Assert.Same('CreditMemo', Enum::Kind.Names().Get(Enum::Kind.Ordinals().IndexOf(7)));
        Anything := 20260101D;
        Assert.That(Anything.IsDate() and not Anything.IsText());
        asserterror Whole := Anything;
        Assert.Failed('Unable to convert from Date');
    end;

    [Test]
    procedure Errors()
    begin
        Assert.That(not TryFail());
        Assert.That(GetLastErrorCallStack().Contains('"Language".TryFail'));
        Assert.Failed('Dialog No 5');
        asserterror TryFail();
        asserterror Error(ErrorInfo.Create('alone', true));
        Assert.Failed('alone');
    end;

    [TryFunction]
    local procedure TryFail()
    begin
        Error('No %1', 5);
    end;
}

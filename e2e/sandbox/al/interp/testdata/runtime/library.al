table 3 Tag
{
    fields
    {
        field(1; Id; Integer) { }
        field(2; Name; Code[20]) { }
        field(3; Region; Integer) { }
    }
    keys
    {
        key(PK; Id) { }
        key(ByName; Name) { Unique = true; }
    }
}

codeunit 104 Library
{
    Subtype = Test;

    var
        Assert: Codeunit Assert;
        Remembered: Text;

    [Test]
    procedure Lists()
    var
        Numbers, Part : List of [Integer];
        Ages: Dictionary of [Code[5], Integer];
        Number: Integer;
    begin
        Numbers.AddRange(1, 2, 3, 2);
        Numbers.AddRange(Numbers.GetRange(1, 2));
        Numbers.RemoveRange(1, 2);
        Numbers.Remove(1);
        Numbers.Reverse();
        Numbers.GetRange(2, 2, Part);
        Numbers.Set(1, 9, Number);
        Assert.Same('2 2 3 2', StrSubstNo('%1 %2 %3 %4', Number, Numbers.LastIndexOf(2), Part.Get(2), Part.Count()));
        Assert.That(Numbers.Contains(9) and not Numbers.Get(4, Number));
        asserterror Numbers.RemoveAt(0);
        Ages.Add('a', 1);
        Ages.Add('b', 2);
        Assert.That(Ages.Remove('A') and not Ages.ContainsKey('A') and (Ages.Keys().Get(1) = 'B') and (Ages.Count() = 1));
    end;

    [Test]
    procedure ArraysAreCopied()
    var
        Names: array[3] of Text;
        Name: Text;
    begin
        Names[2] := 'b';
        Overwrite(Names);
        Assert.Same(1, CompressArray(Names));
        foreach Name in Names do
            Remembered += Name + ',';
        Assert.Same('b,,,', Remembered);
        ClearAll();
        Assert.Same('', Remembered);
    end;

    local procedure Overwrite(Names: array[3] of Text)
    begin
        Names[1] := 'a';
    end;

    [Test]
    procedure JsonEditing()
    var
        Doc, Before : JsonObject;
        Items: JsonArray;
        Token: JsonToken;
        Written: Text;
    begin
        Doc.ReadFrom('{"a":1,"b":"2026-01-31","c":true,"items":[1,2,3]}');
        Before := Doc.Clone().AsObject();
        Items := Doc.GetArray('items');
        Items.RemoveAt(0);
        Items.Set(0, 'x');
        Items.Insert(2, false);
        Doc.Replace('a', 2.0);
        Doc.Remove('c');
        Doc.WriteTo(Written);
        Assert.Same('{"a":2.0,"b":"2026-01-31","items":["x",3,false]}', Written);
        Assert.That(Before.GetBoolean('c') and (Before.GetDate('b') = 20260131D) and (Items.IndexOf(3) = 1) and not Items.Get(3, Token));
        foreach Token in Items do
            Written := Token.Path();
        Assert.Same('items[2]', Written);
        asserterror Doc := Token.AsObject();
        Assert.Failed('Unable to convert');
    end;

    [Test]
    procedure DateParts()
    var
        Moment: DateTime;
        Terms: DateFormula;
    begin
        Evaluate(Moment, '2026-03-01T00:30:15.600+01:00', 9);
        Assert.Same('2026 2 28 6 9', StrSubstNo('%1 %2 %3 %4 %5', Moment.Date().Year(), Moment.Date().Month(), DT2Date(Moment).Day(), Moment.Date().DayOfWeek(), Moment.Date().WeekNo()));
        Assert.Same('23 30 15 600', StrSubstNo('%1 %2 %3 %4', Moment.Time().Hour(), Moment.Time().Minute(), DT2Time(Moment).Second(), Moment.Time().Millisecond()));
        Assert.Same('2026-02-28T23:30:16Z', RoundDateTime(Moment).ToText(true));
        Assert.Same(000001T, 235959T + 2000);
        WorkDate(20260210D);
        Evaluate(Terms, '<CW+1W>');
        Assert.Same(20260222D, CalcDate(Terms, WorkDate()));
    end;

    [Test]
    procedure WritingThroughReferences()
    var
        Tag: Record Tag;
        Party: Record Party;
        RecRef, Alias : RecordRef;
    begin
        RecRef.Open(Database::Tag);
        Alias := RecRef;
        Alias.Field(1).Value := 1;
        Alias.Field('Name').Validate('one');
        RecRef.Insert();
        Tag.Get(1);
        Assert.Same('ONE', Tag.Name);
        asserterror Party.TransferFields(Tag, false);
        Assert.Failed('must have the same type');
        Party.TransferFields(Tag, false, true);
        Assert.Same('ONE', Party.Name);
        Tag.Insert();
        RecRef.Close();
        RecRef.Get(Tag.RecordId());
        Assert.Same(2, RecRef.CurrentKeyIndex(2));
        Assert.Same('Name', RecRef.Duplicate().CurrentKey());
        RecRef := Tag.RecordId().GetRecord();
        RecRef.Field(1).CalcSum();
        RecRef.Field(1).TestField(1);
        asserterror RecRef.Open(Database::Tag);
        Assert.Failed('already open');
        Tag.Insert();
        Tag.Id := 2;
        asserterror Tag.Insert();
        Assert.Failed('unique index ByName');
    end;

    [Test]
    procedure StreamsCopy()
    var
        Source, Target : Record Party;
        Doc: JsonObject;
        Writer: OutStream;
        Reader: InStream;
    begin
        Doc.Add('name', 'Ångström');
        Source.Notes.CreateOutStream(Writer, TextEncoding::UTF8);
        Doc.WriteTo(Writer);
        Source.Notes.CreateInStream(Reader);
        Target.Notes.CreateOutStream(Writer);
        CopyStream(Writer, Reader);
        Clear(Source.Notes);
        Target.Notes.CreateInStream(Reader, TextEncoding::UTF8);
        Doc.ReadFrom(Reader);
        Assert.Same('Ångström 21 0', StrSubstNo('%1 %2 %3', Doc.GetText('name'), Reader.Length(), Source.Notes.Length()));
    end;
}

namespace BCWebMCP;

/// <summary>Finds the customers or vendors that a new one probably repeats, however their details were typed.</summary>
codeunit 77294 "WMCP Duplicates"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        FieldIndex: Codeunit "WMCP Field Index";
        Numbers: List of [Text];
        FieldsByNumber: Dictionary of [Text, List of [Text]];
        DuplicateMsg: Label 'Warning: this may be a duplicate of %1. It is alike in: %2.', Comment = '%1 = number and name, %2 = captions of the fields that are alike';
        MoreMsg: Label 'Warning: %1 more are alike.', Comment = '%1 = a number of records';
        UnnamedMsg: Label 'Warning: this may be a duplicate. Search the list before you approve.';

    /// <summary>Warns in the dialog, and adds likelyDuplicates to Data. A confined agent learns only that there is one.</summary>
    procedure Disclose(Call: Codeunit "WMCP Call"; var Party: RecordRef; var Data: JsonObject)
    var
        Rows: JsonArray;
        Number: Text;
    begin
        // The surest signs come first, so that their records are among those named.
        Search(Party, 'VAT Registration No.');
        Search(Party, 'E-Mail');
        Search(Party, 'Phone No.');
        Search(Party, 'Address');
        Search(Party, 'Name');
        if Numbers.Count() = 0 then
            exit;
        Data.Add('mayBeDuplicate', true);
        if Call.IsConfined() then begin
            Call.Disclose(UnnamedMsg);
            exit;
        end;
        foreach Number in Numbers do
            if Rows.Count() < 5 then
                Rows.Add(DiscloseOne(Call, Party.Number(), Number));
        if Numbers.Count() > Rows.Count() then
            Call.Disclose(StrSubstNo(MoreMsg, Numbers.Count() - Rows.Count()));
        Data.Add('likelyDuplicates', Rows);
    end;

    local procedure DiscloseOne(Call: Codeunit "WMCP Call"; TableId: Integer; Number: Text) Row: JsonObject
    var
        Display: Codeunit "WMCP Display";
        Json: Codeunit "WMCP Json";
        Other: RecordRef;
        Captions: List of [Text];
        Name: Text;
    begin
        Other.Open(TableId);
        Other.SecurityFiltering(SecurityFilter::Filtered);
        FieldIndex.Named(Other, 'No.').SetRange(Number);
        Other.FindFirst();
        foreach Name in FieldsByNumber.Get(Number) do
            Captions.Add(FieldIndex.Named(Other, Name).Caption());
        Call.Disclose(StrSubstNo(DuplicateMsg, Number + ' · ' + FieldIndex.TextOf(Other, 'Name'), Display.Join(Captions, ', ')));
        Row.Add('no', Number);
        Row.Add('name', FieldIndex.TextOf(Other, 'Name'));
        Row.Add('alikeIn', Json.TextArray(FieldsByNumber.Get(Number)));
        Call.AddToken(Row, Other);
    end;

    local procedure Search(var Party: RecordRef; FieldName: Text)
    var
        Other: RecordRef;
        Essence: Text;
    begin
        Essence := EssenceOf(Party, FieldName);
        if Essence = '' then
            exit;
        Other.Open(Party.Number());
        Other.SecurityFiltering(SecurityFilter::Filtered);
        Other.SetLoadFields(FieldIndex.Named(Other, FieldName).Number(), FieldIndex.Named(Other, 'Post Code').Number());
        FieldIndex.Named(Other, FieldName).SetFilter(LooseFilter(Essence, FieldName));
        if Other.FindSet() then
            repeat
                if FieldIndex.TextOf(Other, 'No.') <> FieldIndex.TextOf(Party, 'No.') then
                    if AreAlike(Party, Other, FieldName) then
                        Note(FieldIndex.TextOf(Other, 'No.'), FieldName);
            until Other.Next() = 0;
    end;

    local procedure Note(Number: Text; FieldName: Text)
    var
        Names: List of [Text];
    begin
        if FieldsByNumber.ContainsKey(Number) then
            Names := FieldsByNumber.Get(Number)
        else
            Numbers.Add(Number);
        Names.Add(FieldName);
        FieldsByNumber.Set(Number, Names);
    end;

    local procedure AreAlike(var Party: RecordRef; var Other: RecordRef; FieldName: Text): Boolean
    var
        Ours: Text;
        Theirs: Text;
    begin
        Ours := EssenceOf(Party, FieldName);
        Theirs := EssenceOf(Other, FieldName);
        if FieldName = 'Address' then
            if EssenceOf(Party, 'Post Code') <> EssenceOf(Other, 'Post Code') then
                exit(false);
        if FieldName = 'Name' then
            if Continues(Ours, Theirs) or Continues(Theirs, Ours) then
                exit(true);
        exit(DelChr(Ours, '=', ' ') = DelChr(Theirs, '=', ' '));
    end;

    /// <summary>Whether a name is another with more words after it. A very short name begins too many.</summary>
    local procedure Continues(Longer: Text; Shorter: Text): Boolean
    begin
        exit(Longer.StartsWith(Shorter + ' ') and (StrLen(DelChr(Shorter, '=', ' ')) >= ShortestStem()));
    end;

    /// <summary>What is left of a value without its case, punctuation, legal form, or country prefix.</summary>
    local procedure EssenceOf(var Party: RecordRef; FieldName: Text) Essence: Text
    begin
        Essence := WordsOf(FieldIndex.TextOf(Party, FieldName));
        case FieldName of
            'Name':
                Essence := WithoutLegalForm(Essence);
            'VAT Registration No.':
                Essence := DelChr(DelChr(Essence, '=', ' '), '<', 'abcdefghijklmnopqrstuvwxyz');
            'Phone No.':
                begin
                    Essence := DelChr(Essence, '=', DelChr(Essence, '=', '0123456789'));
                    if StrLen(Essence) > 8 then
                        Essence := CopyStr(Essence, StrLen(Essence) - 7);
                end;
        end;
    end;

    /// <summary>In lower case, with one space for each run of punctuation. No character that filters use is left.</summary>
    local procedure WordsOf(Content: Text): Text
    var
        Words: TextBuilder;
        CharCode: Integer;
        Index: Integer;
        InWord: Boolean;
    begin
        // So that B.V. and A/S are one word each, as O'Neill is.
        Content := LowerCase(DelChr(Content, '=', './''’'));
        InWord := false;
        for Index := 1 to StrLen(Content) do begin
            CharCode := Content[Index];
            if CharCode in [48 .. 57, 97 .. 122, 192 .. 8191, 12352 .. 55295] then begin
                if not InWord then
                    Words.Append(' ');
                Words.Append(CopyStr(Content, Index, 1));
                InWord := true;
            end else
                InWord := false;
        end;
        exit(Words.ToText().Trim());
    end;

    local procedure WithoutLegalForm(Words: Text) Result: Text
    var
        Ignored: Text;
        Word: Text;
    begin
        Ignored := ' the and co company corp corporation inc incorporated limited llc llp ltd plc pty ab ag aps as bv gmbh kg nv oy sa sarl sas sl spa srl ';
        foreach Word in Words.Split(' ') do
            if not Ignored.Contains(' ' + Word + ' ') then
                Result += ' ' + Word;
        if Result = '' then
            exit(Words);
        Result := Result.Trim();
    end;

    /// <summary>Lets through whatever has these characters in order, so that the database leaves few rows to compare.</summary>
    local procedure LooseFilter(Essence: Text; FieldName: Text) Result: Text
    var
        Characters: Text;
        Index: Integer;
    begin
        Characters := CopyStr(DelChr(Essence, '=', ' '), 1, 30);
        // The other name may be the shorter.
        if FieldName = 'Name' then
            Characters := CopyStr(Characters, 1, ShortestStem());
        Result := '@*';
        for Index := 1 to StrLen(Characters) do
            Result += CopyStr(Characters, Index, 1) + '*';
    end;

    local procedure ShortestStem(): Integer
    begin
        exit(6);
    end;
}

namespace BCWebMCP;

/// <summary>
/// The text that a search is for: the filters that narrow a table to it, and how well a value matches it. The ranks are
/// 1 the whole value, 2 the start of a word, 3 any part, 4 the same words written otherwise, 5 a value with such words, and 6 none.
/// </summary>
codeunit 77129 "WMCP Search Text"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Spelling: Codeunit "WMCP Spelling";
        Typed: Text;
        Lowered: Text;
        Loose: Text;
        Words: List of [Text];

    procedure Load(NewText: Text)
    var
        Word: Text;
    begin
        Typed := WithoutSenderName(NewText.Trim());
        Lowered := LowerCase(Typed);
        Clear(Words);
        foreach Word in ConvertStr(Lowered, ',-', '  ').Split(' ') do
            if Word.TrimEnd('.') <> '' then
                Words.Add(Word.TrimEnd('.'));
        Loose := WordsFilter();
    end;

    procedure Sought(): Text
    begin
        exit(Typed);
    end;

    procedure LoosestRank(): Integer
    begin
        exit(5);
    end;

    procedure NoRank(): Integer
    begin
        exit(6);
    end;

    procedure IsLiteral(Rank: Integer): Boolean
    begin
        exit(Rank <= 3);
    end;

    procedure NameOf(Rank: Integer): Text
    begin
        if Rank = 1 then
            exit('exact');
        if IsLiteral(Rank) then
            exit('partial');
        exit('similar');
    end;

    /// <summary>A filter that lets through each value of this rank or a better one, and some others.</summary>
    procedure FilterFor(Rank: Integer): Text
    begin
        case Rank of
            1:
                exit('@' + Pattern(Typed));
            2:
                exit('@' + Pattern(Typed) + '*|@* ' + Pattern(Typed) + '*');
            3:
                exit('@*' + Pattern(Typed) + '*');
        end;
        exit(Loose);
    end;

    procedure RankOf(Content: Text): Integer
    var
        Small: Text;
    begin
        Small := LowerCase(Content);
        if Small = Lowered then
            exit(1);
        if Small.StartsWith(Lowered) or Small.Contains(' ' + Lowered) then
            exit(2);
        if Small.Contains(Lowered) then
            exit(3);
        exit(LooseRankOf(Small));
    end;

    /// <summary>Whether Content, having passed the loose filter, may differ only in accents that the database knows and we do not.</summary>
    procedure MayDifferInAccents(Content: Text): Boolean
    var
        Both: Text;
        CharCode: Integer;
        Index: Integer;
    begin
        if (Pattern(Typed) <> Typed) or (Words.Count() > FilteredWords()) then
            exit(false);
        Both := Spelling.Unaccented(Lowered + LowerCase(Content));
        for Index := 1 to StrLen(Both) do begin
            CharCode := Both[Index];
            if CharCode in [256 .. 8191] then
                exit(true);
        end;
        exit(false);
    end;

    /// <summary>Puts ? for each character that could be filter syntax.</summary>
    procedure Pattern(Content: Text) Result: Text
    var
        CharCode: Integer;
        Index: Integer;
    begin
        Result := Content;
        for Index := 1 to StrLen(Result) do begin
            CharCode := Result[Index];
            // Space, hyphen, digits, and the letters of ASCII and of the scripts after it.
            if not (CharCode in [32, 45, 48 .. 57, 65 .. 90, 97 .. 122, 192 .. 8191, 12353 .. 55203]) then
                Result[Index] := '?';
        end;
    end;

    local procedure WithoutSenderName(Given: Text): Text
    var
        Address: Text;
    begin
        if not (Given.Contains('<') and Given.EndsWith('>')) then
            exit(Given);
        Address := CopyStr(Given, Given.LastIndexOf('<') + 1).TrimEnd('>');
        if (StrPos(Address, '@') > 1) and (not Address.Contains(' ')) then
            exit(Address);
        exit(Given);
    end;

    local procedure LooseRankOf(Small: Text): Integer
    var
        Spellings: Text;
        Word: Text;
        AllWhole: Boolean;
    begin
        Spellings := ' ' + Spelling.Unaccented(Small) + ' ' + Spelling.SpelledOut(Small) + ' ';
        Spellings += Spaced(Spellings);
        AllWhole := true;
        foreach Word in Words do
            if not (HasWord(Spellings, Spelling.Unaccented(Word)) or HasWord(Spellings, Spelling.SpelledOut(Word))) then begin
                AllWhole := false;
                if not (HasPart(Spellings, Spelling.Unaccented(Word)) or HasPart(Spellings, Spelling.SpelledOut(Word))) then
                    exit(RankAsOnePiece(Small));
            end;
        if Words.Count() = 0 then
            exit(NoRank());
        if AllWhole and (CountWords(Small) = CountWords(Lowered)) then
            exit(4);
        exit(5);
    end;

    local procedure RankAsOnePiece(Small: Text): Integer
    begin
        if Spelling.Unaccented(Small).Contains(Spelling.Unaccented(Lowered)) then
            exit(5);
        exit(NoRank());
    end;

    local procedure HasWord(Spellings: Text; Word: Text): Boolean
    var
        WordForm: Text;
    begin
        foreach WordForm in Spelling.FormsOf(Word) do
            if Spellings.Contains(' ' + WordForm + ' ') then
                exit(true);
        exit(false);
    end;

    // A short word must begin one, or "oak" would find a cloak. A longer one may be part of a compound.
    local procedure HasPart(Spellings: Text; Word: Text): Boolean
    begin
        if StrLen(Word) < 4 then
            exit(Spellings.Contains(' ' + Word));
        exit(Spellings.Contains(Word));
    end;

    // The first words narrow the rows enough, and more would only slow the database.
    local procedure FilteredWords(): Integer
    begin
        exit(3);
    end;

    local procedure WordsFilter(): Text
    var
        Display: Codeunit "WMCP Display";
        Terms: List of [Text];
        Word: Text;
    begin
        foreach Word in Words do
            if Terms.Count() < FilteredWords() then
                Terms.Add('(@*' + Display.Join(Spelling.SpellingsOf(Pattern(Spelling.SpelledOut(Spelling.StemOf(Word)))), '*|@*') + '*)');
        if Terms.Count() = 0 then
            exit(FilterFor(3));
        exit(FilterFor(3) + '|(' + Display.Join(Terms, '&') + ')');
    end;

    /// <summary>With a space on each side of each word.</summary>
    local procedure Spaced(Small: Text): Text
    begin
        exit(' ' + ConvertStr(Small, ',-./()', '      ') + ' ');
    end;

    local procedure CountWords(Small: Text) Result: Integer
    var
        Word: Text;
    begin
        foreach Word in Spaced(Small).Split(' ') do
            if Word <> '' then
                Result += 1;
    end;
}

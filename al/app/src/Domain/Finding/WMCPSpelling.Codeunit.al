namespace BCWebMCP;

/// <summary>The other ways to write a word in small letters: without accents, with two letters for one, and in the plural.</summary>
codeunit 77134 "WMCP Spelling"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        AccentedTok: Label 'àáâãäåçèéêëìíîïñòóôõöùúûüýÿāăąćĉċčďēĕėęěĝğġģĥĩīĭįĵķĺļľńņňōŏőŕŗřśŝşšţťũūŭůűųŵŷźżžøđðłı', Locked = true;
        UnaccentedTok: Label 'aaaaaaceeeeiiiinooooouuuuyyaaaccccdeeeeegggghiiiijklllnnnooorrrssssttuuuuuuwyzzzoddli', Locked = true;

    /// <summary>Müller as muller.</summary>
    procedure Unaccented(Small: Text): Text
    begin
        exit(ConvertStr(Small, AccentedTok, UnaccentedTok).Replace('æ', 'ae').Replace('œ', 'oe').Replace('ß', 'ss').Replace('þ', 'th'));
    end;

    /// <summary>Müller as mueller.</summary>
    procedure SpelledOut(Small: Text): Text
    begin
        exit(Unaccented(Small.Replace('å', 'aa').Replace('ä', 'ae').Replace('ö', 'oe').Replace('ø', 'oe').Replace('ü', 'ue')));
    end;

    /// <summary>A word and its English singulars and plurals. Those that are no words do no harm.</summary>
    procedure FormsOf(Word: Text) Forms: List of [Text]
    var
        Endings: Text;
        Ending: Text;
        Pair: List of [Text];
        Side: Integer;
    begin
        Forms.Add(Word);
        if Word.EndsWith('ss') then begin
            Forms.Add(Word + 'es');
            exit;
        end;
        Endings := '/s,s/ses,x/xes,h/hes,o/oes,y/ies,f/ves,fe/ves';
        foreach Ending in Endings.Split(',') do begin
            Pair := Ending.Split('/');
            for Side := 1 to 2 do
                if (StrLen(Word) >= 2 + Side) and Word.EndsWith(Pair.Get(Side)) then
                    Forms.Add(CopyStr(Word, 1, StrLen(Word) - StrLen(Pair.Get(Side))) + Pair.Get(3 - Side));
        end;
    end;

    /// <summary>The start that all forms of a word share.</summary>
    procedure StemOf(Word: Text) Stem: Text
    var
        WordForm: Text;
    begin
        Stem := Word;
        foreach WordForm in FormsOf(Word) do
            while not WordForm.StartsWith(Stem) do
                Stem := CopyStr(Stem, 1, StrLen(Stem) - 1);
    end;

    /// <summary>The ways to write a stem that @ takes for different. Past eight, a wildcard stands for the choices.</summary>
    procedure SpellingsOf(Stem: Text) Spellings: List of [Text]
    var
        Choices: List of [Text];
        Piece: Text;
        Index: Integer;
    begin
        Spellings.Add('');
        Index := 1;
        while Index <= StrLen(Stem) do begin
            Piece := CopyStr(Stem, Index, 2);
            if ChoicesFor(Piece) = Piece then
                Piece := CopyStr(Stem, Index, 1);
            Index += StrLen(Piece);
            Choices := ChoicesFor(Piece).Split(' ');
            if Spellings.Count() * Choices.Count() > 8 then begin
                Clear(Choices);
                Choices.Add(CopyStr('?*', 1, StrLen(Piece)));
            end;
            Spellings := Extended(Spellings, Choices);
        end;
    end;

    local procedure ChoicesFor(Piece: Text): Text
    begin
        case Piece of
            'aa':
                exit('aa å');
            'ae':
                exit('ae æ ä');
            'oe':
                exit('oe ø øe œ ö');
            'ue':
                exit('ue ü');
            'ss':
                exit('ss ß');
            'th':
                exit('th þ');
            'd':
                exit('d đ ð');
            'i':
                exit('i ı');
            'l':
                exit('l ł');
            'o':
                exit('o ø');
        end;
        exit(Piece);
    end;

    local procedure Extended(Starts: List of [Text]; Choices: List of [Text]) Result: List of [Text]
    var
        Start: Text;
        Choice: Text;
    begin
        foreach Start in Starts do
            foreach Choice in Choices do
                Result.Add(Start + Choice);
    end;
}

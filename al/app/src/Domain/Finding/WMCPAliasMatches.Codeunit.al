namespace BCWebMCP;

/// <summary>Collects what the record types find by alias. Each record keeps its best matches only.</summary>
codeunit 77137 "WMCP Alias Matches" implements "WMCP Search"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        SearchText: Codeunit "WMCP Search Text";
        Ranks: Dictionary of [Text, Integer];
        Reasons: Dictionary of [Text, List of [Text]];
        RowsRead: Dictionary of [Text, Integer];
        Unread: List of [Text];
        Unfinished: List of [Text];
        CurrentType: Text;

    /// <summary>What is added from now on is of this record type.</summary>
    procedure StartType(TypeName: Text; NewSearchText: Codeunit "WMCP Search Text")
    begin
        CurrentType := TypeName;
        SearchText := NewSearchText;
        Clear(RowsRead);
    end;

    procedure Sought(): Text
    begin
        exit(SearchText.Sought());
    end;

    procedure Pattern(Content: Text): Text
    begin
        exit(SearchText.Pattern(Content));
    end;

    procedure LooseFilter(): Text
    begin
        exit(SearchText.FilterFor(SearchText.LoosestRank()));
    end;

    procedure Resembles(Content: Text): Boolean
    begin
        exit(SearchText.RankOf(Content) <> SearchText.NoRank());
    end;

    procedure CanSearch(SearchedTableNo: Integer): Boolean
    var
        Call: Codeunit "WMCP Call";
        RecRef: RecordRef;
    begin
        if Call.MayRead(SearchedTableNo) then
            exit(true);
        RecRef.Open(SearchedTableNo);
        if not Unread.Contains(RecRef.Name()) then
            Unread.Add(RecRef.Name());
        exit(false);
    end;

    procedure Affords(Alias: Text): Boolean
    begin
        if not RowsRead.ContainsKey(Alias) then
            RowsRead.Add(Alias, 0);
        RowsRead.Set(Alias, RowsRead.Get(Alias) + 1);
        if RowsRead.Get(Alias) <= 100 then
            exit(true);
        if not Unfinished.Contains(Alias) then
            Unfinished.Add(Alias);
        exit(false);
    end;

    procedure Add(RecordNo: Code[20]; Alias: Text; Content: Text; Details: JsonObject)
    var
        Kept: List of [Text];
        Reason: Text;
        Rank: Integer;
    begin
        Rank := SearchText.RankOf(Content);
        if Rank > SearchText.LoosestRank() then
            Rank := SearchText.LoosestRank();
        if Rank > RankOf(CurrentType, RecordNo) then
            exit;
        if Rank = RankOf(CurrentType, RecordNo) then
            Kept := Reasons.Get(KeyOf(CurrentType, RecordNo));
        Reason := ReasonText(Alias, Content, Details);
        if not Kept.Contains(Reason) then
            Kept.Add(Reason);
        Ranks.Set(KeyOf(CurrentType, RecordNo), Rank);
        Reasons.Set(KeyOf(CurrentType, RecordNo), Kept);
    end;

    /// <returns>A rank below all others if the record has no alias that matches.</returns>
    procedure RankOf(TypeName: Text; RecordNo: Text): Integer
    begin
        if Ranks.ContainsKey(KeyOf(TypeName, RecordNo)) then
            exit(Ranks.Get(KeyOf(TypeName, RecordNo)));
        exit(SearchText.NoRank());
    end;

    /// <summary>The records of one rank that come after a number, in AL's order of texts.</summary>
    procedure NumbersAfter(TypeName: Text; Rank: Integer; AfterNo: Text) Numbers: List of [Text]
    var
        RecordKey: Text;
        RecordNo: Text;
    begin
        foreach RecordKey in Ranks.Keys() do
            if RecordKey.StartsWith(KeyOf(TypeName, '')) and (Ranks.Get(RecordKey) = Rank) then begin
                RecordNo := CopyStr(RecordKey, StrLen(KeyOf(TypeName, '')) + 1);
                if RecordNo > AfterNo then
                    InsertInOrder(Numbers, RecordNo);
            end;
    end;

    procedure AddReasons(TypeName: Text; RecordNo: Text; var MatchedBy: JsonArray)
    var
        Parsed: JsonObject;
        Reason: Text;
    begin
        foreach Reason in Reasons.Get(KeyOf(TypeName, RecordNo)) do begin
            Clear(Parsed);
            Parsed.ReadFrom(Reason);
            MatchedBy.Add(Parsed);
        end;
    end;

    procedure NoteGaps(Gaps: Codeunit "WMCP Gaps")
    var
        Display: Codeunit "WMCP Display";
    begin
        if Unread.Count() > 0 then
            Gaps.NoteIncomplete('records', 'Not searched, because this user may not read them: ' + Display.Join(Unread, ', ') + '.');
        if Unfinished.Count() > 0 then
            Gaps.NoteIncomplete('records', 'Too many match by ' + Display.Join(Unfinished, ' or ') + ', so only some of those are listed. Give a longer text.');
    end;

    local procedure KeyOf(TypeName: Text; RecordNo: Text): Text
    begin
        exit(TypeName + ':' + RecordNo);
    end;

    local procedure ReasonText(Alias: Text; Content: Text; Details: JsonObject) Result: Text
    var
        Json: Codeunit "WMCP Json";
        Reason: JsonObject;
    begin
        Reason.Add('field', Alias);
        Reason.Add('value', Content);
        Json.AddProperties(Reason, Details);
        Reason.WriteTo(Result);
    end;

    local procedure InsertInOrder(var Numbers: List of [Text]; RecordNo: Text)
    var
        Place: Integer;
    begin
        for Place := 1 to Numbers.Count() do
            if RecordNo < Numbers.Get(Place) then begin
                Numbers.Insert(Place, RecordNo);
                exit;
            end;
        Numbers.Add(RecordNo);
    end;
}

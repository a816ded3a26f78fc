namespace BCWebMCP;

/// <summary>
/// Finds one page of records, best first. For each rank it passes over the numbers and names of each type, and then over
/// their aliases. A record appears only in the pass of its best match, so a position is a pass and a number.
/// </summary>
codeunit 77138 "WMCP Finder"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        CardMatches: Codeunit "WMCP Card Matches";
        Gaps: Codeunit "WMCP Gaps";
        Matches: Codeunit "WMCP Alias Matches";
        Pager: Codeunit "WMCP Pager";
        RecordTypes: Codeunit "WMCP Record Types";
        SearchText: Codeunit "WMCP Search Text";
        FirstNos: Dictionary of [Text, Code[20]];
        LastNos: Dictionary of [Text, Code[20]];
        Position: Text;
        RowsRead: Integer;
        Done: Boolean;
        FoundAny: Boolean;

    /// <summary>NewPosition is what Pager was started with.</summary>
    procedure Start(NewCall: Codeunit "WMCP Call"; Sought: Text; NewPager: Codeunit "WMCP Pager"; NewPosition: Text; NewGaps: Codeunit "WMCP Gaps")
    begin
        Call := NewCall;
        SearchText.Load(Sought);
        CardMatches.Start(SearchText);
        Pager := NewPager;
        Position := NewPosition;
        Gaps := NewGaps;
    end;

    procedure Include(TypeName: Text)
    var
        Card: Interface "WMCP Card";
        Aliases: Interface "WMCP Aliases";
    begin
        Card := RecordTypes.Named(TypeName);
        Bracket(TypeName, Card);
        Matches.StartType(TypeName, SearchText);
        if Call.IsConfined() or (not (Card is "WMCP Aliases")) then
            exit;
        Aliases := Card as "WMCP Aliases";
        Aliases.FindByAlias(Call, Matches);
    end;

    /// <returns>Whether there was a row for the page.</returns>
    procedure FillPage(WithDocuments: Boolean): Boolean
    var
        TypeName: Text;
        Rank: Integer;
    begin
        for Rank := 1 to SearchText.LoosestRank() do begin
            foreach TypeName in RecordTypes.Names() do
                PassOverCards(TypeName, Rank);
            foreach TypeName in RecordTypes.Names() do
                PassOverAliases(TypeName, Rank);
            if WithDocuments and (Rank = 1) then
                PassOverDocuments();
        end;
        Matches.NoteGaps(Gaps);
        exit(FoundAny);
    end;

    // No index serves these filters. One scan finds the first and the last candidate, and the passes read only between them.
    local procedure Bracket(TypeName: Text; Card: Interface "WMCP Card")
    var
        RecRef: RecordRef;
        RecordNo: Code[20];
    begin
        CardMatches.OpenCandidates(Card, SearchText.LoosestRank(), RecRef);
        if not RecRef.FindFirst() then
            exit;
        RecordNo := RecordTypes.NumberField(RecRef).Value();
        FirstNos.Add(TypeName, RecordNo);
        if RecRef.FindLast() then
            RecordNo := RecordTypes.NumberField(RecRef).Value();
        LastNos.Add(TypeName, RecordNo);
    end;

    local procedure PassOverCards(TypeName: Text; Rank: Integer)
    var
        RecRef: RecordRef;
        Card: Interface "WMCP Card";
        MatchedBy: JsonArray;
        Pass: Text;
        RecordNo: Text;
    begin
        Pass := Format(Rank, 0, 9) + 'c:' + TypeName + ':';
        if not (Enters(Pass, RecordNo) and FirstNos.ContainsKey(TypeName)) then
            exit;
        Card := RecordTypes.Named(TypeName);
        if not CardMatches.OpenCandidates(Card, Rank, RecRef) then
            exit;
        RecordTypes.NumberField(RecRef).SetRange(FirstNos.Get(TypeName), LastNos.Get(TypeName));
        RecordTypes.NumberField(RecRef).Value(CopyStr(RecordNo, 1, 20));
        if RecRef.Find('>') then
            repeat
                RecordNo := Format(RecordTypes.NumberField(RecRef).Value());
                if CardMatches.IsOfRank(Card, RecRef, Rank, MatchedBy) and (Rank < Matches.RankOf(TypeName, RecordNo)) then
                    AddCard(RecRef, Rank, MatchedBy, Pass + RecordNo);
                Spend(Pass + RecordNo);
                if Done then
                    exit;
            until RecRef.Next() = 0;
    end;

    local procedure PassOverAliases(TypeName: Text; Rank: Integer)
    var
        RecRef: RecordRef;
        Card: Interface "WMCP Card";
        MatchedBy: JsonArray;
        Pass: Text;
        AfterNo: Text;
        RecordNo: Text;
    begin
        Pass := Format(Rank, 0, 9) + 'a:' + TypeName + ':';
        if not Enters(Pass, AfterNo) then
            exit;
        Card := RecordTypes.Named(TypeName);
        foreach RecordNo in Matches.NumbersAfter(TypeName, Rank, AfterNo) do begin
            Clear(RecRef);
            RecRef.Open(Card.TableNo());
            RecRef.SecurityFiltering(SecurityFilter::Filtered);
            RecordTypes.NumberField(RecRef).SetRange(RecordNo);
            if RecRef.FindFirst() then
                if CardMatches.OwnRank(Card, RecRef, Rank, MatchedBy) >= Rank then begin
                    Matches.AddReasons(TypeName, RecordNo, MatchedBy);
                    AddCard(RecRef, Rank, MatchedBy, Pass + RecordNo);
                end;
            if Done then
                exit;
        end;
    end;

    // Only by the whole number, since any other match would read all of history.
    local procedure PassOverDocuments()
    var
        Kind: Codeunit "WMCP Document Layout";
        Header: RecordRef;
        DocumentKind: Enum "WMCP Document Kind";
        KindName: Text;
        AfterNo: Text;
    begin
        if StrLen(SearchText.Sought()) > 20 then
            exit;
        foreach KindName in DocumentKind.Names() do begin
            Kind.LoadByName(KindName);
            if Enters('1d:' + KindName + ':', AfterNo) and Call.MayReach(Kind.HeaderTableNo()) then
                if (AfterNo = '') and Matches.CanSearch(Kind.HeaderTableNo()) then
                    if Kind.FindHeader(Header, CopyStr(SearchText.Sought(), 1, 20)) then
                        AddDocument(Kind, Header, '1d:' + KindName + ':' + Kind.NumberOf(Header));
        end;
    end;

    /// <summary>False for the passes that earlier pages have finished, and once this page is.</summary>
    local procedure Enters(Pass: Text; var AfterNo: Text): Boolean
    begin
        if Done or ((Position <> '') and (not Position.StartsWith(Pass))) then
            exit(false);
        AfterNo := CopyStr(Position, StrLen(Pass) + 1);
        Position := '';
        exit(true);
    end;

    local procedure Spend(Reached: Text)
    begin
        RowsRead += 1;
        if Done or (RowsRead < 2000) then
            exit;
        Done := true;
        Pager.StopAfter(Reached);
        Gaps.NoteIncomplete('records', 'The search stopped after 2000 rows. Pass nextCursor to go on, or give a longer text or a recordType.');
    end;

    local procedure AddCard(var RecRef: RecordRef; Rank: Integer; MatchedBy: JsonArray; Reached: Text)
    var
        ListRows: Codeunit "WMCP List Rows";
    begin
        AddRow(ListRows.RowOf(RecRef, false), RecRef, Rank, MatchedBy, Reached);
    end;

    local procedure AddDocument(Kind: Codeunit "WMCP Document Layout"; var Header: RecordRef; Reached: Text)
    var
        Projection: Codeunit "WMCP Projection";
        MatchedBy: JsonArray;
    begin
        Projection.Start(Header);
        Projection.AddText('documentKind', Kind.KindName());
        Projection.Add('no', 'No.');
        Projection.Add(Kind.BySide('sellToCustomerNo', 'buyFromVendorNo'), Kind.BySide('Sell-to Customer No.', 'Buy-from Vendor No.'));
        Projection.Add(Kind.BySide('sellToName', 'buyFromName'), Kind.BySide('Sell-to Customer Name', 'Buy-from Vendor Name'));
        Projection.Add('documentDate', 'Document Date');
        MatchedBy.Add(CardMatches.Reason('no'));
        AddRow(Projection.Finish(), Header, 1, MatchedBy, Reached);
    end;

    local procedure AddRow(Row: JsonObject; var RecRef: RecordRef; Rank: Integer; MatchedBy: JsonArray; Reached: Text)
    begin
        Done := Pager.IsFull();
        if Done then
            exit;
        Row.Add('match', SearchText.NameOf(Rank));
        Row.Add('matchedBy', MatchedBy);
        Call.AddToken(Row, RecRef);
        Pager.Add(Row, Reached);
        FoundAny := true;
    end;
}

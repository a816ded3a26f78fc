namespace BCWebMCP;

codeunit 77162 "WMCP List Records" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        RecordTypes: Codeunit "WMCP Record Types";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        SortOrders: List of [Text];
    begin
        Definition.Declare('bc_list_records', 'List and rank records',
            'Lists or ranks all records of a type, with totals. Use it for whom to chase, aged debt, who is over their limit, top customers, vendors or items, and what to reorder.');
        Definition.MarkAsRead();
        Definition.OfferCompanyWide();
        Parameters.AddChoice('recordType', '', RecordTypes.Names());
        Parameters.Require('recordType');
        Parameters.AddChoice('where', '', ChoicesOf('where='));
        SortOrders.Add('no');
        SortOrders.AddRange(ChoicesOf('sortBy='));
        Parameters.AddChoice('sortBy', 'Figures sort largest first. Default: no.', SortOrders);
        Parameters.AddDate('fromDate', 'For sales or purchases. Default: 1 January of toDate''s year.');
        Parameters.AddDate('toDate', 'Default: the work date.');
        Parameters.AddDate('asOf', 'Adds aging as of this day. For toReorder, looks ahead to it.');
        Parameters.AddText('fromNo', 'Leaves out lower numbers.', 20);
        Parameters.AddPaging();
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Gaps: Codeunit "WMCP Gaps";
        Json: Codeunit "WMCP Json";
        Pager: Codeunit "WMCP Pager";
        Records: RecordRef;
        Card: Interface "WMCP Card";
        Rankings: Interface "WMCP Rankings";
        Position: Text;
    begin
        Call.RequireWholeCompany();
        Card := RecordTypes.Named(Arguments.GetText('recordType'));
        Call.RequireReach(Card.TableNo());
        RequireAnswerable(Call, Card, Asked(Arguments));
        Position := Pager.StartWithin(CompanyName() + Json.DateText(WorkDate()), Call, Arguments, "WMCP Limit"::"List Rows");
        OpenRecords(Card.TableNo(), Arguments, Gaps, Records);
        if Asked(Arguments).Count() = 0 then
            AddByNumber(Call, Pager, Card, Records, Position, Data)
        else begin
            Rankings := Card as "WMCP Rankings";
            AddByFigure(Call, Pager, Gaps, Rankings.NewListing(), Arguments, Records, Position, Data);
        end;
        Gaps.AddTo(Data);
        Pager.Finish(Data, 'records');
    end;

    /// <summary>A type that has no figures to ask about gets the columns of its list.</summary>
    local procedure AddByNumber(Call: Codeunit "WMCP Call"; Pager: Codeunit "WMCP Pager"; Card: Interface "WMCP Card"; var Records: RecordRef; AfterNo: Text; var Data: JsonObject)
    var
        Listed: RecordRef;
        NoField: FieldRef;
        Totals: JsonObject;
        WithColumns: Boolean;
        More: Boolean;
    begin
        Totals.Add('count', Records.Count());
        Data.Add('totals', Totals);
        WithColumns := not (Card is "WMCP Rankings");
        NoField := RecordTypes.NumberField(Records);
        NoField.Value(CopyStr(AfterNo, 1, NoField.Length()));
        More := Records.Find('>');
        while More do begin
            if Pager.IsFull() then
                exit;
            Listed := Records.Duplicate();
            AddRow(Call, Pager, Card.RowOf(Listed, WithColumns), Records, Format(NoField.Value()));
            More := Records.Next() <> 0;
        end;
    end;

    local procedure AddByFigure(Call: Codeunit "WMCP Call"; Pager: Codeunit "WMCP Pager"; Gaps: Codeunit "WMCP Gaps"; Listing: Interface "WMCP Listing"; Arguments: Codeunit "WMCP Arguments"; var Records: RecordRef; Position: Text; var Data: JsonObject)
    var
        TempRanked: Record "WMCP Ranked Record" temporary;
        Scan: Codeunit "WMCP Scan";
        Totals: JsonObject;
        No: Code[20];
        Figure: Decimal;
    begin
        Listing.Start(Call, Arguments, Records);
        Scan.Load(Records, RecordTypes.NumberField(Records).Number());
        if Scan.FirstNo() <> '' then
            Listing.Measure(Scan, Gaps);
        foreach No in Scan.Numbers() do begin
            Figure := 0;
            if Listing.Selects(No, Figure) then begin
                TempRanked."Negated Figure" := -Figure;
                TempRanked."No." := No;
                TempRanked.Insert(false);
            end;
        end;
        NoteEarlyEnd(Scan, Gaps);
        Totals.Add('count', TempRanked.Count());
        AddPage(Call, Pager, Listing, TempRanked, Records.Number(), Position);
        Listing.AddSummary(Totals, Data);
        Data.Add('totals', Totals);
    end;

    local procedure AddPage(Call: Codeunit "WMCP Call"; Pager: Codeunit "WMCP Pager"; Listing: Interface "WMCP Listing"; var TempRanked: Record "WMCP Ranked Record" temporary; TableNo: Integer; Position: Text)
    var
        Json: Codeunit "WMCP Json";
        Listed: RecordRef;
        More: Boolean;
    begin
        Listed.Open(TableNo);
        Listed.SecurityFiltering(SecurityFilter::Filtered);
        More := FindAfter(TempRanked, Position);
        while More do begin
            if Pager.IsFull() then
                exit;
            RecordTypes.NumberField(Listed).SetRange(TempRanked."No.");
            if Listed.FindFirst() then
                AddRow(Call, Pager, Listing.RowOf(Listed), Listed, Json.DecimalText(TempRanked."Negated Figure") + ':' + TempRanked."No.");
            More := TempRanked.Next() <> 0;
        end;
    end;

    local procedure FindAfter(var TempRanked: Record "WMCP Ranked Record" temporary; Position: Text): Boolean
    var
        Colon: Integer;
    begin
        Colon := StrPos(Position, ':');
        if Colon = 0 then
            exit(TempRanked.FindFirst());
        Evaluate(TempRanked."Negated Figure", CopyStr(Position, 1, Colon - 1), 9);
        TempRanked."No." := CopyStr(Position, Colon + 1, MaxStrLen(TempRanked."No."));
#pragma warning disable AA0181 // The caller reads on with Next.
        exit(TempRanked.Find('>'));
#pragma warning restore AA0181
    end;

    local procedure AddRow(Call: Codeunit "WMCP Call"; Pager: Codeunit "WMCP Pager"; Row: JsonObject; var Listed: RecordRef; Position: Text)
    begin
        Call.AddToken(Row, Listed);
        Pager.Add(Row, Position);
    end;

    local procedure NoteEarlyEnd(Scan: Codeunit "WMCP Scan"; Gaps: Codeunit "WMCP Gaps")
    begin
        if Scan.FirstNoLeftOut() <> '' then
            Gaps.NoteIncomplete('records, totals',
                'This is not the ranking or total of the whole company. One call could read only the numbers from ' + Scan.FirstNo() + ' to ' + Scan.LastNo() +
                '. Ask again with fromNo "' + Scan.FirstNoLeftOut() + '" and no cursor, then merge the records and add up the totals.');
    end;

    local procedure OpenRecords(TableNo: Integer; Arguments: Codeunit "WMCP Arguments"; Gaps: Codeunit "WMCP Gaps"; var Records: RecordRef)
    var
        NoField: FieldRef;
        FromNo: Code[20];
        LastNo: Code[20];
    begin
        Records.Open(TableNo);
        Records.SecurityFiltering(SecurityFilter::Filtered);
        // Asked of the whole table, so that no argument can probe for a hidden record.
        if not Gaps.CanSum('records, totals', Records) then
            exit;
        // A stray record with no number would take the entries of deleted ones, and a scan from it would pass for an empty one.
        NoField := RecordTypes.NumberField(Records);
        NoField.SetFilter('<>%1', '');
        if Arguments.GetNo('fromNo') = '' then
            exit;
        if not Records.FindLast() then
            exit;
        LastNo := NoField.Value();
        FromNo := CopyStr(CopyStr(Arguments.GetNo('fromNo'), 1, NoField.Length()), 1, MaxStrLen(FromNo));
        NoField.SetRange(FromNo, LastNo);
    end;

    /// <summary>What the call asks beyond a list by number, as "WMCP Rankings" spells it.</summary>
    local procedure Asked(Arguments: Codeunit "WMCP Arguments") Questions: List of [Text]
    var
        DateNames: List of [Text];
        Name: Text;
    begin
        if Arguments.Has('where') then
            Questions.Add('where=' + Arguments.GetText('where'));
        if not (Arguments.GetText('sortBy') in ['', 'no']) then
            Questions.Add('sortBy=' + Arguments.GetText('sortBy'));
        DateNames.AddRange('fromDate', 'toDate', 'asOf');
        foreach Name in DateNames do
            if Arguments.Has(Name) then
                Questions.Add(Name);
    end;

    local procedure RequireAnswerable(Call: Codeunit "WMCP Call"; Card: Interface "WMCP Card"; Questions: List of [Text])
    var
        Display: Codeunit "WMCP Display";
        Offered: List of [Text];
        Question: Text;
        Hint: Text;
    begin
        Offered := QuestionsOf(Card);
        Hint := 'This record type is only listed by number, so leave that argument out.';
        if Offered.Count() > 0 then
            Hint := 'This record type takes: ' + Display.Join(Offered, ', ') + '.';
        foreach Question in Questions do
            if not Offered.Contains(Question) then
                Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Question + ' does not apply to this record type.', Hint);
    end;

    local procedure ChoicesOf(Prefix: Text) Choices: List of [Text]
    var
        TypeName: Text;
        Question: Text;
        Choice: Text;
    begin
        foreach TypeName in RecordTypes.Names() do
            foreach Question in QuestionsOf(RecordTypes.Named(TypeName)) do begin
                Choice := CopyStr(Question, StrLen(Prefix) + 1);
                if Question.StartsWith(Prefix) and (not Choices.Contains(Choice)) then
                    Choices.Add(Choice);
            end;
    end;

    local procedure QuestionsOf(Card: Interface "WMCP Card") Questions: List of [Text]
    var
        Rankings: Interface "WMCP Rankings";
    begin
        if not (Card is "WMCP Rankings") then
            exit;
        Rankings := Card as "WMCP Rankings";
        Questions := Rankings.ListQuestions();
    end;
}

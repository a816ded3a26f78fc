namespace BCWebMCP;

/// <summary>Fills one page with the records of a type, by number or by a figure, and gives the totals of them all.</summary>
codeunit 77608 "WMCP Record List"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        RecordTypes: Codeunit "WMCP Record Types";

    procedure OpenRecords(TableNo: Integer; Arguments: Codeunit "WMCP Arguments"; Gaps: Codeunit "WMCP Gaps"; var Records: RecordRef)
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

    /// <summary>A type that has no figures to ask about gets the columns of its list.</summary>
    procedure AddByNumber(Call: Codeunit "WMCP Call"; Pager: Codeunit "WMCP Pager"; Card: Interface "WMCP Card"; var Records: RecordRef; AfterNo: Text; var Data: JsonObject)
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

    procedure AddByFigure(Call: Codeunit "WMCP Call"; Pager: Codeunit "WMCP Pager"; Gaps: Codeunit "WMCP Gaps"; Listing: Interface "WMCP Listing"; Arguments: Codeunit "WMCP Arguments"; var Records: RecordRef; Position: Text; var Data: JsonObject)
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
}

namespace BCWebMCP;

/// <summary>Reads ledger entries by falling entry number or date, without reading the history behind them.</summary>
codeunit 77175 "WMCP Newest First"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    // No ledger has a key on its owner and the entry number. But every key ends in the entry number, so a key such as
    // customer and currency holds a few runs that are each in that order. This merges the runs from their newest ends.
    // Where the key has a date there are too many runs, so its own order serves, backwards.

    var
        Source: RecordRef;
        Candidates: List of [Integer];
        RunFieldNo: Integer;
        ByDate: Boolean;
        HasEarlier: Boolean;

    /// <summary>
    /// NewRunFieldNo is the field of the current key whose value marks a run. With 0, all of Entries is read.
    /// Position is what Take returned for the entry to go on from, or '' to start with the newest.
    /// </summary>
    procedure Start(var Entries: RecordRef; NewRunFieldNo: Integer; Position: Text)
    var
        Below: Integer;
    begin
        RunFieldNo := NewRunFieldNo;
        Source := Entries.Duplicate();
        Source.SecurityFiltering(SecurityFilter::Filtered);
        if not Evaluate(Below, Position, 9) then
            Below := 0;
        if RunFieldNo <> 0 then
            ByDate := Source.Field(RunFieldNo).Type() = FieldType::Date;
        if ByDate then begin
            StartBefore(Below);
            exit;
        end;
        if Below > 0 then
            Source.Field(1).SetRange(0, Below - 1);
        if RunFieldNo = 0 then
            CollectAll()
        else
            CollectNewestOfEachRun();
    end;

    procedure HasMore(): Boolean
    begin
        exit(HasEarlier or (Candidates.Count() > 0));
    end;

    /// <returns>The entry's position.</returns>
    procedure Take(var Entry: RecordRef): Text
    begin
        if ByDate then begin
            Entry := Source.Duplicate();
            HasEarlier := Source.Next(-1) <> 0;
        end else
            TakeCandidate(Entry);
        exit(Format(Entry.Field(1).Value(), 0, 9));
    end;

#pragma warning disable AA0181 // Take goes on with Next.
    local procedure StartBefore(EntryNo: Integer)
    begin
        if EntryNo = 0 then begin
            HasEarlier := Source.Find('+');
            exit;
        end;
        // That entry gives the place in the key, even if it no longer passes the filters.
        Source.Field(1).Value(EntryNo);
        Source.Get(Source.RecordId());
        HasEarlier := Source.Find('<');
    end;
#pragma warning restore AA0181

    local procedure TakeCandidate(var Entry: RecordRef)
    var
        Newest: Integer;
        Candidate: Integer;
    begin
        Newest := 0;
        foreach Candidate in Candidates do
            if Candidate > Newest then
                Newest := Candidate;
        Candidates.Remove(Newest);

        Clear(Entry);
        Entry.Open(Source.Number());
        Entry.SecurityFiltering(SecurityFilter::Filtered);
        Entry.Field(1).SetRange(Newest);
        Entry.FindFirst();

        if RunFieldNo <> 0 then begin
            Source.Field(RunFieldNo).SetRange(Entry.Field(RunFieldNo).Value());
            Source.Field(1).SetRange(0, Newest - 1);
            if Source.FindLast() then
                AddCandidate();
        end;
    end;

    local procedure CollectAll()
    begin
        Source.SetLoadFields(1);
        if Source.FindSet() then
            repeat
                AddCandidate();
            until Source.Next() = 0;
    end;

    local procedure CollectNewestOfEachRun()
    var
        Found: Boolean;
    begin
#pragma warning disable AA0181 // Each Find jumps to another run, which Next cannot do.
        Found := Source.Find('+');
        while Found do begin
            AddCandidate();
            // Below entry 0 of this run lies the newest entry of the run before it.
            Source.Field(1).Value(0);
            Found := Source.Find('<');
        end;
#pragma warning restore AA0181
    end;

    local procedure AddCandidate()
    var
        EntryNo: Integer;
    begin
        EntryNo := Source.Field(1).Value();
        Candidates.Add(EntryNo);
    end;
}

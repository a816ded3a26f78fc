namespace BCWebMCP;

/// <summary>
/// Finds documents, highest number first, reading no further than one page needs. It takes numbers from "WMCP Document Keys", and
/// reads each document as the user may see it. Where no key leads through posted history, it scans within a budget.
/// </summary>
codeunit 77214 "WMCP Document Search"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        DocumentKeys: Codeunit "WMCP Document Keys";
        Kind: Codeunit "WMCP Document Layout";
        Numbers: Codeunit "WMCP Document Numbers";
        Owner: Codeunit "WMCP Document Owner";
        Progress: Codeunit "WMCP Document Progress";
        TheirNumber: Codeunit "WMCP Their Number";
        Candidates: List of [Code[20]];
        StoppedAt: Text;
        Shortfall: Text;
        Scanned: Integer;
        Rejected: Integer;
        RangeHasMore: Boolean;
        ByKeyAlone: Boolean;

    procedure Choose(NewKind: Codeunit "WMCP Document Layout"; NewOwner: Codeunit "WMCP Document Owner"; NewProgress: Codeunit "WMCP Document Progress"; NewTheirNumber: Codeunit "WMCP Their Number")
    begin
        Kind := NewKind;
        Owner := NewOwner;
        Progress := NewProgress;
        TheirNumber := NewTheirNumber;
        DocumentKeys.Choose(Kind, Owner, Progress, TheirNumber);
    end;

    /// <summary>Position is blank, the number of the last document found, or a StopPosition.</summary>
    /// <returns>False if the search cannot go on from there.</returns>
    procedure Start(Position: Text; Wanted: Integer): Boolean
    begin
        if not Numbers.Start(Kind, Position, Wanted) then
            exit(false);
        RangeHasMore := true;
        if not DocumentKeys.HasKey() then
            ScanFurther();
        exit(true);
    end;

    procedure FindNext(var Header: RecordRef): Boolean
    var
        DocumentNo: Code[20];
    begin
        while HasCandidate() do begin
            DocumentNo := Candidates.Get(1);
            Candidates.RemoveAt(1);
            Numbers.Pass(DocumentNo);
            if Admits(Header, DocumentNo) then
                exit(true);
            Rejected += 1;
            if Rejected >= RejectionBudget() then
                if Stop('The search stopped early, because most documents that it examined did not qualify.') then
                    exit(false);
        end;
        exit(false);
    end;

    /// <returns>Where a search that has spent its budget can go on, or ''.</returns>
    procedure StopPosition(): Text
    begin
        exit(StoppedAt);
    end;

    /// <returns>What a budget kept the search from, and how to get at it, or ''.</returns>
    procedure ShortfallNote(): Text
    begin
        exit(Shortfall);
    end;

    local procedure HasCandidate(): Boolean
    begin
        while Candidates.Count() = 0 do begin
            if not RangeHasMore then
                if not Widen() then
                    exit(false);
            DocumentKeys.Gather(Numbers, ByKeyAlone);
            RangeHasMore := Numbers.Take(Candidates);
        end;
        exit(true);
    end;

    local procedure Admits(var Header: RecordRef; DocumentNo: Code[20]): Boolean
    begin
        if not Kind.FindHeader(Header, DocumentNo) then
            exit(false);
        // Any other question is answered in full by the filters that gathered the number.
        if not TheirNumber.IsChosen() then
            exit(true);
        if TheirNumber.MatchesOn(Header).Count() = 0 then
            exit(false);
        if Progress.WantsLateOnly() then
            if not Progress.IsLate(Header) then
                exit(false);
        exit(Owner.Owns(Kind, Header));
    end;

    // Most pages fill from the newest documents, so the scan takes few at first.
    local procedure ScanFurther()
    var
        Stride: Integer;
    begin
        Stride := 100;
        if Scanned > 0 then
            Stride := 9 * Scanned;
        Numbers.LimitTo(Stride);
        Scanned += Stride;
    end;

    local procedure Widen(): Boolean
    var
        Searched: Text;
    begin
        if not Numbers.PassLimit() then
            exit(false);
        if Scanned < ScanBudget() then begin
            ScanFurther();
            exit(true);
        end;
        Searched := 'Only ' + Format(Scanned, 0, 9) + ' documents were searched';
        ByKeyAlone := TheirNumber.IsChosen() and (TheirNumber.KeyedName(Kind) <> '');
        if not ByKeyAlone then
            exit(not Stop(Searched + ', because Business Central has no index for this question.'));
        Shortfall := Searched + ' in every reference field, and those with lower numbers in ' + TheirNumber.KeyedName(Kind) +
            ' alone. Name the customer or vendor to search all of theirs.';
        exit(true);
    end;

    local procedure Stop(Reason: Text): Boolean
    begin
        StoppedAt := Numbers.StopPosition();
        if StoppedAt = '' then
            exit(false);
        Shortfall := Reason + ' Documents with lower numbers may match too. Go on with nextCursor';
        case true of
            Owner.IsParty():
                Shortfall += '.';
            TheirNumber.IsChosen():
                Shortfall += ', or name the customer or vendor.';
            else
                Shortfall += ', or take the numbers from the item''s entries, with bc_get_ledger_entries.';
        end;
        exit(true);
    end;

    local procedure ScanBudget(): Integer
    begin
        exit(10000);
    end;

    local procedure RejectionBudget(): Integer
    begin
        exit(200);
    end;
}

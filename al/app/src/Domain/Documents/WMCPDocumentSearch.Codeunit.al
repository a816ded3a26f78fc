namespace BCWebMCP;

using Microsoft.Purchases.History;
using Microsoft.Sales.History;

/// <summary>
/// Finds documents, highest number first, reading no further than one page needs. It gathers numbers along the best key, and
/// then reads each document as the user may see it. Where no key leads through posted history, it scans within a budget.
/// </summary>
codeunit 77214 "WMCP Document Search"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Kind: Codeunit "WMCP Document Layout";
        Numbers: Codeunit "WMCP Document Numbers";
        Owner: Codeunit "WMCP Document Owner";
        Progress: Codeunit "WMCP Document Progress";
        TheirNumber: Codeunit "WMCP Their Number";
        Candidates: List of [Code[20]];
        Variants: List of [Code[10]];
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
    end;

    /// <summary>Position is blank, the number of the last document found, or a StopPosition.</summary>
    /// <returns>False if the search cannot go on from there.</returns>
    procedure Start(Position: Text; Wanted: Integer): Boolean
    begin
        if not Numbers.Start(Kind, Position, Wanted) then
            exit(false);
        RangeHasMore := true;
        if not HasKey() then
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
            Gather();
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

    // Unposted documents do not pile up with the years, so one statement may read them all.
    local procedure HasKey(): Boolean
    begin
        if (not Kind.IsPosted()) or Owner.IsParty() then
            exit(true);
        if TheirNumber.IsChosen() then
            exit(false);
        if not Owner.IsItem() then
            exit(true);
        if Kind.LineTableNo() = Database::"Purch. Inv. Line" then
            exit(FindVariants());
        exit(Kind.LineTableNo() = Database::"Sales Invoice Line");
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

    local procedure Gather()
    var
        Role: Text;
    begin
        foreach Role in Owner.Roles() do
            case true of
                ByKeyAlone:
                    TheirNumber.GatherByKey(Kind, Numbers);
                TheirNumber.IsChosen():
                    GatherHeaders(Role);
                NeedsHeadersAndLines():
                    Progress.Gather(Numbers, Role);
                Owner.IsItem():
                    GatherItemLines();
                (Role = 'sellTo') and (Kind.HeaderTableNo() = Database::"Return Receipt Header"):
                    GatherReturnReceipts(Role);
                else
                    GatherHeaders(Role);
            end;
    end;

    local procedure NeedsHeadersAndLines(): Boolean
    begin
        if Kind.IsPosted() or (not Owner.IsItem()) then
            exit(Progress.WantsLateOnly());
        exit(Progress.WantsLateOnly() or Progress.WantsStatus() or (Kind.UsersCentre() <> ''));
    end;

    local procedure GatherHeaders(Role: Text)
    var
        Header: RecordRef;
    begin
        Kind.OpenHeaders(Header);
        Owner.FilterRole(Header, Role);
        Progress.FilterHeaders(Header);
        TheirNumber.FilterHeaders(Header);
        Numbers.AddRows(Header, 'No.');
    end;

    local procedure GatherItemLines()
    var
        FieldIndex: Codeunit "WMCP Field Index";
        Line: RecordRef;
        VariantCode: Code[10];
    begin
        Kind.OpenLines(Line);
        Owner.FilterLines(Line);
        if Variants.Count() = 0 then
            Numbers.AddRows(Line, 'Document No.');
        foreach VariantCode in Variants do begin
            FieldIndex.Named(Line, 'Variant Code').SetRange(VariantCode);
            Numbers.AddRows(Line, 'Document No.');
        end;
    end;

    // The lines have a key that gives a customer's receipts in order, and the headers do not.
    local procedure GatherReturnReceipts(Role: Text)
    var
        Call: Codeunit "WMCP Call";
        Line: RecordRef;
    begin
        if not Call.MayRead(Kind.LineTableNo()) then begin
            GatherHeaders(Role);
            exit;
        end;
        Kind.OpenLines(Line);
        // A line only points to a document, which is then read under the user's filters.
        Line.SecurityFiltering(SecurityFilter::Ignored);
        Owner.FilterRole(Line, Role);
        Numbers.AddRows(Line, 'Document No.');
    end;

    // The key of these lines has an item's documents in order only within one variant. False means too many variants.
    local procedure FindVariants(): Boolean
    var
        PurchInvLine: Record "Purch. Inv. Line";
    begin
        PurchInvLine.SecurityFiltering(SecurityFilter::Filtered);
        PurchInvLine.SetCurrentKey(Type, "No.", "Variant Code");
        PurchInvLine.SetRange(Type, PurchInvLine.Type::Item);
        PurchInvLine.SetRange("No.", Owner.Number());
        if PurchInvLine.Find('-') then
            repeat
                Variants.Add(PurchInvLine."Variant Code");
                if Variants.Count() > VariantBudget() then begin
                    Clear(Variants);
                    exit(false);
                end;
                PurchInvLine.SetRange("Variant Code", PurchInvLine."Variant Code");
                PurchInvLine.Find('+');
                PurchInvLine.SetRange("Variant Code");
            until PurchInvLine.Next() = 0;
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

    local procedure VariantBudget(): Integer
    begin
        exit(30);
    end;
}

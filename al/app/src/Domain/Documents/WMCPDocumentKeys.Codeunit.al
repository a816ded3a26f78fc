namespace BCWebMCP;

using Microsoft.Purchases.History;
using Microsoft.Sales.History;

/// <summary>Gathers the numbers of the documents that a search asks for, along the best key of their headers or lines.</summary>
codeunit 77605 "WMCP Document Keys"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Kind: Codeunit "WMCP Document Layout";
        Owner: Codeunit "WMCP Document Owner";
        Progress: Codeunit "WMCP Document Progress";
        TheirNumber: Codeunit "WMCP Their Number";
        Variants: List of [Code[10]];

    procedure Choose(NewKind: Codeunit "WMCP Document Layout"; NewOwner: Codeunit "WMCP Document Owner"; NewProgress: Codeunit "WMCP Document Progress"; NewTheirNumber: Codeunit "WMCP Their Number")
    begin
        Kind := NewKind;
        Owner := NewOwner;
        Progress := NewProgress;
        TheirNumber := NewTheirNumber;
    end;

    // Unposted documents do not pile up with the years, so one statement may read them all.
    procedure HasKey(): Boolean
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

    procedure Gather(Numbers: Codeunit "WMCP Document Numbers"; ByKeyAlone: Boolean)
    var
        Role: Text;
    begin
        foreach Role in Owner.Roles() do
            case true of
                ByKeyAlone:
                    TheirNumber.GatherByKey(Kind, Numbers);
                TheirNumber.IsChosen():
                    GatherHeaders(Numbers, Role);
                NeedsHeadersAndLines():
                    Progress.Gather(Numbers, Role);
                Owner.IsItem():
                    GatherItemLines(Numbers);
                (Role = 'sellTo') and (Kind.HeaderTableNo() = Database::"Return Receipt Header"):
                    GatherReturnReceipts(Numbers, Role);
                else
                    GatherHeaders(Numbers, Role);
            end;
    end;

    local procedure NeedsHeadersAndLines(): Boolean
    begin
        if Kind.IsPosted() or (not Owner.IsItem()) then
            exit(Progress.WantsLateOnly());
        exit(Progress.WantsLateOnly() or Progress.WantsStatus() or (Kind.UsersCentre() <> ''));
    end;

    local procedure GatherHeaders(Numbers: Codeunit "WMCP Document Numbers"; Role: Text)
    var
        Header: RecordRef;
    begin
        Kind.OpenHeaders(Header);
        Owner.FilterRole(Header, Role);
        Progress.FilterHeaders(Header);
        TheirNumber.FilterHeaders(Header);
        Numbers.AddRows(Header, 'No.');
    end;

    local procedure GatherItemLines(Numbers: Codeunit "WMCP Document Numbers")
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
    local procedure GatherReturnReceipts(Numbers: Codeunit "WMCP Document Numbers"; Role: Text)
    var
        Call: Codeunit "WMCP Call";
        Line: RecordRef;
    begin
        if not Call.MayRead(Kind.LineTableNo()) then begin
            GatherHeaders(Numbers, Role);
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

    local procedure VariantBudget(): Integer
    begin
        exit(30);
    end;
}

namespace Microsoft.Inventory.Tracking;

using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

/// A date that puts demand before its supply is refused if ForceRequest is set, and otherwise cancels the reservation.
codeunit 99000815 "Reservation-Check Date Confl."
{
    procedure SalesLineCheck(SalesLine: Record "Sales Line"; ForceRequest: Boolean)
    var
        Entry: Record "Reservation Entry";
        IsHandled: Boolean;
    begin
        if not FindReserved(Entry, Database::"Sales Line", SalesLine."Document Type".AsInteger(), SalesLine."Document No.", SalesLine."Line No.") then
            exit;
        OnSalesLineCheckOnBeforeIssueError(Entry, SalesLine, IsHandled, ForceRequest);
        Entry.SetFilter("Expected Receipt Date", '>%1', SalesLine."Shipment Date");
        Settle(Entry, ForceRequest);
    end;

    procedure PurchLineCheck(PurchaseLine: Record "Purchase Line"; ForceRequest: Boolean)
    var
        Entry: Record "Reservation Entry";
        IsHandled: Boolean;
    begin
        if not FindReserved(Entry, Database::"Purchase Line", PurchaseLine."Document Type".AsInteger(), PurchaseLine."Document No.", PurchaseLine."Line No.") then
            exit;
        OnPurchLineCheckOnBeforeIssueError(Entry, PurchaseLine, ForceRequest, IsHandled);
        Entry.SetFilter("Shipment Date", '<>%1&<%2', 0D, PurchaseLine."Expected Receipt Date");
        Settle(Entry, ForceRequest);
    end;

    local procedure FindReserved(var Entry: Record "Reservation Entry"; TableId: Integer; DocumentType: Integer; DocumentNo: Code[20]; LineNo: Integer): Boolean
    begin
        Entry.SelectSource(TableId, DocumentType, DocumentNo, LineNo);
        exit(Entry.FindFirst());
    end;

    local procedure Settle(var Conflicting: Record "Reservation Entry"; Refuse: Boolean)
    var
        Pair: Record "Reservation Entry";
    begin
        if not Conflicting.FindSet() then
            exit;
        if Refuse then
            Error('The date conflicts with existing reservations.');
        repeat
            Pair.SetRange("Entry No.", Conflicting."Entry No.");
            Pair.DeleteAll();
        until Conflicting.Next() = 0;
    end;

    [IntegrationEvent(false, false)]
    local procedure OnSalesLineCheckOnBeforeIssueError(ReservationEntry: Record "Reservation Entry"; SalesLine: Record "Sales Line"; var IsHandled: Boolean; var ForceRequest: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnPurchLineCheckOnBeforeIssueError(var ReservationEntry: Record "Reservation Entry"; PurchaseLine: Record "Purchase Line"; var ForceRequest: Boolean; var IsHandled: Boolean)
    begin
    end;
}

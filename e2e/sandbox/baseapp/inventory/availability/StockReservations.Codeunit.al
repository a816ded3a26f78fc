namespace Microsoft.Inventory.Tracking;

using Microsoft.Foundation.UOM;
using Microsoft.Inventory.Ledger;
using Microsoft.Sales.Document;

/// Reserves stock on hand for sales lines. A reservation is a pair of entries: the line's and the stock's.
codeunit 99001 "Stock Reservations"
{
    Access = Internal;

    procedure Reserve(SalesLine: Record "Sales Line")
    var
        ItemLedgerEntry: Record "Item Ledger Entry";
        Wanted: Decimal;
        Taken: Decimal;
    begin
        SalesLine.CalcFields("Reserved Qty. (Base)");
        Wanted := SalesLine."Outstanding Qty. (Base)" - SalesLine."Reserved Qty. (Base)";
        ItemLedgerEntry.SelectOpen(SalesLine."No.", SalesLine."Variant Code", SalesLine."Location Code", true);
        ItemLedgerEntry.SetAutoCalcFields("Reserved Quantity");
        if ItemLedgerEntry.FindSet() then
            repeat
                Taken := ItemLedgerEntry."Remaining Quantity" - ItemLedgerEntry."Reserved Quantity";
                if Taken > Wanted then
                    Taken := Wanted;
                if Taken > 0 then
                    InsertPair(SalesLine, ItemLedgerEntry."Entry No.", Taken);
                Wanted -= Taken;
            until (ItemLedgerEntry.Next() = 0) or (Wanted <= 0);
    end;

    /// Frees whatever the line has reserved beyond the base quantity to keep.
    procedure Trim(SalesLine: Record "Sales Line"; Keep: Decimal)
    var
        ReservationEntry: Record "Reservation Entry";
    begin
        ReservationEntry.SelectSource(Database::"Sales Line", SalesLine."Document Type".AsInteger(), SalesLine."Document No.", SalesLine."Line No.");
        if ReservationEntry.FindSet() then
            repeat
                if -ReservationEntry."Quantity (Base)" > Keep then begin
                    Shrink(ReservationEntry."Entry No.", false, -Keep);
                    Shrink(ReservationEntry."Entry No.", true, Keep);
                    Keep := 0;
                end else
                    Keep += ReservationEntry."Quantity (Base)";
            until ReservationEntry.Next() = 0;
    end;

    local procedure Shrink(EntryNo: Integer; Positive: Boolean; BaseQuantity: Decimal)
    var
        ReservationEntry: Record "Reservation Entry";
    begin
        ReservationEntry.Get(EntryNo, Positive);
        SetQuantity(ReservationEntry, BaseQuantity);
        if BaseQuantity = 0 then
            ReservationEntry.Delete()
        else
            ReservationEntry.Modify();
    end;

    local procedure InsertPair(SalesLine: Record "Sales Line"; ItemEntryNo: Integer; BaseQuantity: Decimal)
    var
        ReservationEntry: Record "Reservation Entry";
    begin
        ReservationEntry."Reservation Status" := ReservationEntry."Reservation Status"::Reservation;
        ReservationEntry."Item No." := SalesLine."No.";
        ReservationEntry."Variant Code" := SalesLine."Variant Code";
        ReservationEntry."Location Code" := SalesLine."Location Code";
        ReservationEntry."Shipment Date" := SalesLine."Shipment Date";
        ReservationEntry."Qty. per Unit of Measure" := SalesLine."Qty. per Unit of Measure";
        ReservationEntry."Source Type" := Database::"Sales Line";
        ReservationEntry."Source Subtype" := SalesLine."Document Type".AsInteger();
        ReservationEntry."Source ID" := SalesLine."Document No.";
        ReservationEntry."Source Ref. No." := SalesLine."Line No.";
        SetQuantity(ReservationEntry, -BaseQuantity);
        ReservationEntry.Insert();

        ReservationEntry.Positive := true;
        ReservationEntry."Source Type" := Database::"Item Ledger Entry";
        ReservationEntry."Source Subtype" := 0;
        ReservationEntry."Source ID" := '';
        ReservationEntry."Source Ref. No." := ItemEntryNo;
        SetQuantity(ReservationEntry, BaseQuantity);
        ReservationEntry.Insert();
    end;

    local procedure SetQuantity(var ReservationEntry: Record "Reservation Entry"; BaseQuantity: Decimal)
    var
        UOMMgt: Codeunit "Unit of Measure Management";
    begin
        ReservationEntry."Quantity (Base)" := BaseQuantity;
        ReservationEntry.Quantity := UOMMgt.CalcQtyFromBase(BaseQuantity, ReservationEntry."Qty. per Unit of Measure");
    end;
}

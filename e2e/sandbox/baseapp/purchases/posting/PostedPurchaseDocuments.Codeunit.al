namespace Microsoft.Purchases.History;

using Microsoft.Foundation.UOM;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Payables;

/// Writes the posted documents of one posting. A document that it does not make has a blank number.
codeunit 99023 "Posted Purchase Documents"
{
    Access = Internal;

    var
        Movement: Record "Purch. Rcpt. Header";
        Return: Record "Return Shipment Header";
        Invoice: Record "Purch. Inv. Header";
        CreditMemo: Record "Purch. Cr. Memo Hdr.";
        OrderNo: Code[20];

    procedure InsertHeaders(Header: Record "Purchase Header")
    var
        PreAssignedNo: Code[20];
    begin
        if Header."Document Type" in [Header."Document Type"::Order, Header."Document Type"::"Return Order"] then
            OrderNo := Header."No."
        else
            PreAssignedNo := Header."No.";
        if Header.Receive and (Header."Receiving No." <> '') then begin
            Movement.TransferFields(Header);
            Movement."No." := Header."Receiving No.";
            Movement."Order No." := OrderNo;
            Movement.Insert();
        end;
        if Header.Ship and (Header."Return Shipment No." <> '') then begin
            Return.TransferFields(Header);
            Return."No." := Header."Return Shipment No.";
            Return."Return Order No." := OrderNo;
            Return.Insert();
        end;
        if Header.Invoice and not Header.IsCreditDocType() then begin
            Invoice.TransferFields(Header);
            Invoice."No." := Header."Posting No.";
            Invoice."Order No." := OrderNo;
            Invoice."Pre-Assigned No." := PreAssignedNo;
            Invoice.Insert();
        end;
        if Header.Invoice and Header.IsCreditDocType() then begin
            CreditMemo.TransferFields(Header);
            CreditMemo."No." := Header."Posting No.";
            CreditMemo."Return Order No." := OrderNo;
            CreditMemo."Pre-Assigned No." := PreAssignedNo;
            CreditMemo.Insert();
        end;
    end;

    /// Every line is copied, even one with nothing to post this time.
    procedure InsertLines(Line: Record "Purchase Line"; InvoicedNow: Decimal; ItemEntryNo: Integer)
    begin
        if Movement."No." <> '' then
            InsertMovementLine(MovedPart(Line, InvoicedNow), ItemEntryNo);
        if Return."No." <> '' then
            InsertReturnLine(MovedPart(Line, InvoicedNow), ItemEntryNo);
        if Invoice."No." <> '' then
            InsertInvoiceLine(InvoicedPart(Line));
        if CreditMemo."No." <> '' then
            InsertCreditMemoLine(InvoicedPart(Line));
    end;

    procedure LinkToLastEntry()
    var
        VendorLedgerEntry: Record "Vendor Ledger Entry";
    begin
        VendorLedgerEntry.FindLast();
        if Invoice."No." <> '' then begin
            Invoice."Vendor Ledger Entry No." := VendorLedgerEntry."Entry No.";
            Invoice.Modify();
        end else begin
            CreditMemo."Vendor Ledger Entry No." := VendorLedgerEntry."Entry No.";
            CreditMemo.Modify();
        end;
    end;

    /// Marks up to Wanted as invoiced on the order line's oldest uninvoiced movement, and returns how much.
    procedure InvoiceOldestMovement(Line: Record "Purchase Line"; Wanted: Decimal; var ItemEntryNo: Integer) Invoiced: Decimal
    var
        MovementLine: Record "Purch. Rcpt. Line";
        ReturnLine: Record "Return Shipment Line";
    begin
        if Line.IsCreditDocType() then begin
            ReturnLine.SetRange("Return Order No.", OrderNo);
            ReturnLine.SetRange("Return Order Line No.", Line."Line No.");
            ReturnLine.SetFilter("Return Qty. Shipped Not Invd.", '<>0');
            ReturnLine.FindFirst();
            Invoiced := Take(Wanted, ReturnLine."Return Qty. Shipped Not Invd.", ReturnLine."Quantity Invoiced");
            ItemEntryNo := ReturnLine."Item Shpt. Entry No.";
            ReturnLine.Modify();
        end else begin
            MovementLine.SetRange("Order No.", OrderNo);
            MovementLine.SetRange("Order Line No.", Line."Line No.");
            MovementLine.SetFilter("Qty. Rcd. Not Invoiced", '<>0');
            MovementLine.FindFirst();
            Invoiced := Take(Wanted, MovementLine."Qty. Rcd. Not Invoiced", MovementLine."Quantity Invoiced");
            ItemEntryNo := MovementLine."Item Rcpt. Entry No.";
            MovementLine.Modify();
        end;
    end;

    /// The receipt.
    procedure MovementNo(): Code[20]
    begin
        exit(Movement."No.");
    end;

    procedure ReturnNo(): Code[20]
    begin
        exit(Return."No.");
    end;

    procedure InvoiceNo(): Code[20]
    begin
        exit(Invoice."No.");
    end;

    procedure CreditMemoNo(): Code[20]
    begin
        exit(CreditMemo."No.");
    end;

    local procedure Take(Wanted: Decimal; var NotInvoiced: Decimal; var Invoiced: Decimal): Decimal
    begin
        if Abs(Wanted) > Abs(NotInvoiced) then
            Wanted := NotInvoiced;
        NotInvoiced -= Wanted;
        Invoiced += Wanted;
        exit(Wanted);
    end;

    local procedure MovedPart(Line: Record "Purchase Line"; InvoicedNow: Decimal) Part: Record "Purchase Line"
    var
        UOMMgt: Codeunit "Unit of Measure Management";
    begin
        Part := Line;
        Part.Quantity := Line.QuantityToMove();
        Part."Quantity (Base)" := UOMMgt.CalcBaseQty(Part.Quantity, Line."Qty. per Unit of Measure");
        Part."Quantity Invoiced" := InvoicedNow;
        Part."Qty. Rcd. Not Invoiced" := Part.Quantity - InvoicedNow;
        Part."Return Qty. Shipped Not Invd." := Part.Quantity - InvoicedNow;
    end;

    local procedure InvoicedPart(Line: Record "Purchase Line") Part: Record "Purchase Line"
    var
        UOMMgt: Codeunit "Unit of Measure Management";
    begin
        Part := Line;
        Part.Quantity := Line."Qty. to Invoice";
        Part."Quantity (Base)" := UOMMgt.CalcBaseQty(Part.Quantity, Line."Qty. per Unit of Measure");
        Part."Line Discount Amount" := Line.ShareToInvoice(Line."Line Discount Amount");
        Part."Line Amount" := Line.ShareToInvoice(Line."Line Amount");
        Part."Inv. Discount Amount" := Line.ShareToInvoice(Line."Inv. Discount Amount");
        Part.Amount := Line.ShareToInvoice(Line.Amount);
        Part."VAT Base Amount" := Part.Amount;
        Part."Amount Including VAT" := Line.ShareToInvoice(Line."Amount Including VAT");
    end;

    local procedure InsertMovementLine(Part: Record "Purchase Line"; ItemEntryNo: Integer)
    var
        Posted: Record "Purch. Rcpt. Line";
    begin
        Posted.TransferFields(Part);
        Posted."Document No." := Movement."No.";
        Posted."Posting Date" := Movement."Posting Date";
        Posted."Order No." := OrderNo;
        Posted."Order Line No." := OrderLineNo(Part);
        Posted."Item Rcpt. Entry No." := ItemEntryNo;
        Posted.Insert();
    end;

    local procedure InsertReturnLine(Part: Record "Purchase Line"; ItemEntryNo: Integer)
    var
        Posted: Record "Return Shipment Line";
    begin
        Posted.TransferFields(Part);
        Posted."Document No." := Return."No.";
        Posted."Posting Date" := Return."Posting Date";
        Posted."Return Order No." := OrderNo;
        Posted."Return Order Line No." := OrderLineNo(Part);
        Posted."Item Shpt. Entry No." := ItemEntryNo;
        Posted.Insert();
    end;

    local procedure InsertInvoiceLine(Part: Record "Purchase Line")
    var
        Posted: Record "Purch. Inv. Line";
    begin
        Posted.TransferFields(Part);
        Posted."Document No." := Invoice."No.";
        Posted."Posting Date" := Invoice."Posting Date";
        Posted."Order No." := OrderNo;
        Posted."Order Line No." := OrderLineNo(Part);
        Posted.Insert();
    end;

    local procedure InsertCreditMemoLine(Part: Record "Purchase Line")
    var
        Posted: Record "Purch. Cr. Memo Line";
    begin
        Posted.TransferFields(Part);
        Posted."Document No." := CreditMemo."No.";
        Posted."Posting Date" := CreditMemo."Posting Date";
        Posted."Order No." := OrderNo;
        Posted."Order Line No." := OrderLineNo(Part);
        Posted.Insert();
    end;

    local procedure OrderLineNo(Line: Record "Purchase Line"): Integer
    begin
        if OrderNo <> '' then
            exit(Line."Line No.");
    end;
}

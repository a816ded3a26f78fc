namespace Microsoft.Utilities;

using Microsoft.Purchases.Document;
using Microsoft.Purchases.History;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;

/// Copies only posted invoices, to credit documents, with exact cost reversing. The copy has the invoice's dates.
codeunit 6620 "Copy Document Mgt."
{
    var
        Parts: Codeunit "Invoice Line Parts";

    procedure SetPropertiesForCreditMemoCorrection()
    begin
    end;

    procedure SetHideProcessWindow(NewHideProcessWindow: Boolean)
    begin
    end;

    procedure CopySalesDocForInvoiceCancelling(FromDocNo: Code[20]; var ToSalesHeader: Record "Sales Header")
    var
        Invoice: Record "Sales Invoice Header";
        InvoiceLine: Record "Sales Invoice Line";
        Description: Text[100];
        NotCopied: Integer;
        Flag: Boolean;
    begin
        Invoice.Get(FromDocNo);
        Description := ToSalesHeader."Posting Description";
        ToSalesHeader.TransferFields(Invoice, false);
        ToSalesHeader."Posting Description" := Description;
        ToSalesHeader."Applies-to Doc. No." := '';
        Invoice.CalcFields(Closed);
        if not Invoice.Closed then begin
            ToSalesHeader."Applies-to Doc. Type" := ToSalesHeader."Applies-to Doc. Type"::Invoice;
            ToSalesHeader."Applies-to Doc. No." := FromDocNo;
        end;
        ToSalesHeader.Modify();
        InvoiceLine.SetRange("Document No.", FromDocNo);
        OnBeforeCheckCreditLimit(ToSalesHeader, ToSalesHeader, Flag, Flag, true, true, "Sales Document Type From"::"Posted Invoice");
        OnCopySalesDocInvLineOnAfterSetFilters(ToSalesHeader, Invoice, InvoiceLine, Flag);
        CopySalesInvLinesToDoc(ToSalesHeader, InvoiceLine, NotCopied, Flag);
    end;

    procedure CopySalesInvLinesToDoc(ToSalesHeader: Record "Sales Header"; var FromSalesInvLine: Record "Sales Invoice Line"; var LinesNotCopied: Integer; var MissingExCostRevLink: Boolean)
    var
        Invoice: Record "Sales Invoice Header";
        Line: Record "Sales Line";
        Quantities: Dictionary of [Integer, Decimal];
        EntryNo: Integer;
        Share: Decimal;
    begin
        if not FromSalesInvLine.FindSet() then
            exit;
        Line."Document Type" := ToSalesHeader."Document Type";
        Line."Document No." := ToSalesHeader."No.";
        Line."Line No." := 10000;
        Line.Description := 'Invoice No. ' + FromSalesInvLine."Document No." + ':';
        Line.Insert();
        repeat
            Quantities := Parts.Find(FromSalesInvLine);
            if Parts.FallShort() then
                TellOfSkippedGoods(MissingExCostRevLink);
            foreach EntryNo in Quantities.Keys() do begin
                Line.TransferFields(FromSalesInvLine, false);
                Line."Line No." += 10000;
                Line."Attached to Line No." := 0;
                Line."Appl.-from Item Entry" := EntryNo;
                if Line.Quantity <> 0 then begin
                    Share := Quantities.Get(EntryNo) / Line."Quantity (Base)";
                    Line.Quantity := Round(Line.Quantity * Share, 0.00001);
                    Line."Line Discount Amount" := Round(Line."Line Discount Amount" * Share);
                    Line."Inv. Discount Amount" := Round(Line."Inv. Discount Amount" * Share);
                    Line.UpdateQuantities();
                    Line.UpdateAmounts();
                end;
                Line.Insert();
                OnAfterCopySalesLineFromSalesLineBuffer(Line, FromSalesInvLine, true, false, Line, ToSalesHeader, Line, Line, Line, true, Invoice, LinesNotCopied);
            end;
        until FromSalesInvLine.Next() = 0;
    end;

    procedure CopyPurchaseDocForInvoiceCancelling(FromDocNo: Code[20]; var ToPurchaseHeader: Record "Purchase Header")
    var
        Invoice: Record "Purch. Inv. Header";
        InvoiceLine: Record "Purch. Inv. Line";
        Description: Text[100];
        NotCopied: Integer;
        Flag: Boolean;
    begin
        Invoice.Get(FromDocNo);
        Description := ToPurchaseHeader."Posting Description";
        ToPurchaseHeader.TransferFields(Invoice, false);
        ToPurchaseHeader."Posting Description" := Description;
        ToPurchaseHeader."Applies-to Doc. No." := '';
        Invoice.CalcFields(Closed);
        if not Invoice.Closed then begin
            ToPurchaseHeader."Applies-to Doc. Type" := ToPurchaseHeader."Applies-to Doc. Type"::Invoice;
            ToPurchaseHeader."Applies-to Doc. No." := FromDocNo;
        end;
        ToPurchaseHeader.Modify();
        InvoiceLine.SetRange("Document No.", FromDocNo);
        OnCopyPurchDocInvLineOnAfterSetFilters(ToPurchaseHeader, InvoiceLine, NotCopied, Flag, false);
        CopyPurchInvLinesToDoc(ToPurchaseHeader, InvoiceLine, NotCopied, Flag);
    end;

    procedure CopyPurchInvLinesToDoc(ToPurchHeader: Record "Purchase Header"; var FromPurchInvLine: Record "Purch. Inv. Line"; var LinesNotCopied: Integer; var MissingExCostRevLink: Boolean)
    var
        Line: Record "Purchase Line";
        Quantities: Dictionary of [Integer, Decimal];
        EntryNo: Integer;
        Share: Decimal;
    begin
        if not FromPurchInvLine.FindSet() then
            exit;
        Line."Document Type" := ToPurchHeader."Document Type";
        Line."Document No." := ToPurchHeader."No.";
        Line."Line No." := 10000;
        Line.Description := 'Invoice No. ' + FromPurchInvLine."Document No." + ':';
        Line.Insert();
        repeat
            Quantities := Parts.Find(FromPurchInvLine);
            if Parts.FallShort() then
                TellOfSkippedGoods(MissingExCostRevLink);
            foreach EntryNo in Quantities.Keys() do begin
                Line.TransferFields(FromPurchInvLine, false);
                Line."Line No." += 10000;
                Line."Attached to Line No." := 0;
                Line."Appl.-to Item Entry" := EntryNo;
                if Line.Quantity <> 0 then begin
                    Share := Quantities.Get(EntryNo) / Line."Quantity (Base)";
                    Line.Quantity := Round(Line.Quantity * Share, 0.00001);
                    Line."Line Discount Amount" := Round(Line."Line Discount Amount" * Share);
                    Line."Inv. Discount Amount" := Round(Line."Inv. Discount Amount" * Share);
                    Line.UpdateQuantities();
                    Line.UpdateAmounts();
                end;
                Line.Insert();
                OnAfterCopyPurchLineFromPurchLineBuffer(Line, FromPurchInvLine, true, false, Line, ToPurchHeader, Line);
            end;
        until FromPurchInvLine.Next() = 0;
    end;

    local procedure TellOfSkippedGoods(var MissingExCostRevLink: Boolean)
    var
        WarningDone: Boolean;
        IsHandled: Boolean;
    begin
        MissingExCostRevLink := true;
        OnBeforeCheckUnappliedLines(true, MissingExCostRevLink, WarningDone, IsHandled);
        if not (WarningDone or IsHandled) then
            Message('Some goods are gone or returned, and were not copied.');
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeCheckUnappliedLines(SkippedLine: Boolean; var MissingExCostRevLink: Boolean; var WarningDone: Boolean; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnAfterCopySalesLineFromSalesLineBuffer(var ToSalesLine: Record "Sales Line"; FromSalesInvLine: Record "Sales Invoice Line"; IncludeHeader: Boolean; RecalculateLines: Boolean; var TempDocSalesLine: Record "Sales Line" temporary; ToSalesHeader: Record "Sales Header"; var FromSalesLineBuf: Record "Sales Line"; var FromSalesLine2: Record "Sales Line"; FromSalesLine: Record "Sales Line"; ExactCostRevMandatory: Boolean; FromSalesInvHeader: Record "Sales Invoice Header"; var LinesNotCopied: Integer)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnAfterCopyPurchLineFromPurchLineBuffer(var ToPurchLine: Record "Purchase Line"; FromPurchInvLine: Record "Purch. Inv. Line"; IncludeHeader: Boolean; RecalculateLines: Boolean; var TempDocPurchaseLine: Record "Purchase Line" temporary; ToPurchHeader: Record "Purchase Header"; FromPurchLineBuf: Record "Purchase Line")
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeCheckCreditLimit(var FromSalesHeader: Record "Sales Header"; var ToSalesHeader: Record "Sales Header"; var SkipTestCreditLimit: Boolean; var IsHandled: Boolean; IncludeHeader: Boolean; HideDialog: Boolean; FromDocType: Enum "Sales Document Type From")
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnCopySalesDocInvLineOnAfterSetFilters(var ToSalesHeader: Record "Sales Header"; var FromSalesInvoiceHeader: Record "Sales Invoice Header"; var FromSalesInvoiceLine: Record "Sales Invoice Line"; var RecalculateLines: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnCopyPurchDocInvLineOnAfterSetFilters(var ToPurchHeader: Record "Purchase Header"; var FromPurchInvLine: Record "Purch. Inv. Line"; var LinesNotCopied: Integer; var MissingExCostRevLink: Boolean; RecalculateLines: Boolean)
    begin
    end;
}

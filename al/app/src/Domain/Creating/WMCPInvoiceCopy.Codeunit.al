namespace BCWebMCP;

using Microsoft.Purchases.Document;
using Microsoft.Purchases.History;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;
using Microsoft.Utilities;

/// <summary>
/// Has Business Central copy a posted invoice to an empty credit document, with its prices and its links for exact cost
/// reversing. The header comes first and alone, because a new date would work the amounts of any lines out again.
/// </summary>
codeunit 77278 "WMCP Invoice Copy"
{
    Access = Internal;
    EventSubscriberInstance = Manual;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Sources: Dictionary of [Integer, Integer];

    procedure CopyHeader(InvoiceNo: Code[20]; var Header: RecordRef)
    var
        PurchaseHeader: Record "Purchase Header";
        SalesHeader: Record "Sales Header";
        CopyDocumentMgt: Codeunit "Copy Document Mgt.";
    begin
        Prepare(CopyDocumentMgt);
        BindSubscription(this);
        if Header.Number() = Database::"Sales Header" then begin
            Header.SetTable(SalesHeader);
            SalesHeader.SetHideValidationDialog(true);
            CopyDocumentMgt.CopySalesDocForInvoiceCancelling(InvoiceNo, SalesHeader);
        end else begin
            Header.SetTable(PurchaseHeader);
            PurchaseHeader.SetHideValidationDialog(true);
            CopyDocumentMgt.CopyPurchaseDocForInvoiceCancelling(InvoiceNo, PurchaseHeader);
        end;
        UnbindSubscription(this);
        Header.Get(Header.RecordId());
    end;

    /// <summary>A line can become several, one for each shipment or receipt. Goods that cannot go back to theirs are left out.</summary>
    /// <returns>The number of the invoice's line, by that of each copy.</returns>
    procedure CopyLines(InvoiceNo: Code[20]; LineNumbers: List of [Integer]; var Header: RecordRef): Dictionary of [Integer, Integer]
    begin
        BindSubscription(this);
        if Header.Number() = Database::"Sales Header" then
            CopySalesLines(InvoiceNo, LineNumbers, Header)
        else
            CopyPurchaseLines(InvoiceNo, LineNumbers, Header);
        UnbindSubscription(this);
        exit(Sources);
    end;

    local procedure CopySalesLines(InvoiceNo: Code[20]; LineNumbers: List of [Integer]; var Header: RecordRef)
    var
        SalesHeader: Record "Sales Header";
        SalesInvoiceLine: Record "Sales Invoice Line";
        CopyDocumentMgt: Codeunit "Copy Document Mgt.";
        LineNo: Integer;
        LinesNotCopied: Integer;
        MissingLink: Boolean;
    begin
        Header.SetTable(SalesHeader);
        SalesInvoiceLine.SetRange("Document No.", InvoiceNo);
        foreach LineNo in LineNumbers do begin
            SalesInvoiceLine.Get(InvoiceNo, LineNo);
            SalesInvoiceLine.Mark(true);
        end;
        SalesInvoiceLine.MarkedOnly(true);
        Prepare(CopyDocumentMgt);
        CopyDocumentMgt.CopySalesInvLinesToDoc(SalesHeader, SalesInvoiceLine, LinesNotCopied, MissingLink);
    end;

    local procedure CopyPurchaseLines(InvoiceNo: Code[20]; LineNumbers: List of [Integer]; var Header: RecordRef)
    var
        PurchaseHeader: Record "Purchase Header";
        PurchInvLine: Record "Purch. Inv. Line";
        CopyDocumentMgt: Codeunit "Copy Document Mgt.";
        LineNo: Integer;
        LinesNotCopied: Integer;
        MissingLink: Boolean;
    begin
        Header.SetTable(PurchaseHeader);
        PurchInvLine.SetRange("Document No.", InvoiceNo);
        foreach LineNo in LineNumbers do begin
            PurchInvLine.Get(InvoiceNo, LineNo);
            PurchInvLine.Mark(true);
        end;
        PurchInvLine.MarkedOnly(true);
        Prepare(CopyDocumentMgt);
        CopyDocumentMgt.CopyPurchInvLinesToDoc(PurchaseHeader, PurchInvLine, LinesNotCopied, MissingLink);
    end;

    local procedure Prepare(var CopyDocumentMgt: Codeunit "Copy Document Mgt.")
    begin
        CopyDocumentMgt.SetPropertiesForCreditMemoCorrection();
        CopyDocumentMgt.SetHideProcessWindow(true);
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Copy Document Mgt.", OnCopySalesDocInvLineOnAfterSetFilters, '', false, false)]
    local procedure LeaveSalesLinesForLater(var FromSalesInvoiceLine: Record "Sales Invoice Line")
    begin
        FromSalesInvoiceLine.SetRange("Document No.", '');
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Copy Document Mgt.", OnCopyPurchDocInvLineOnAfterSetFilters, '', false, false)]
    local procedure LeavePurchaseLinesForLater(var FromPurchInvLine: Record "Purch. Inv. Line")
    begin
        FromPurchInvLine.SetRange("Document No.", '');
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Copy Document Mgt.", OnAfterCopySalesLineFromSalesLineBuffer, '', false, false)]
    local procedure NoteSalesSource(var ToSalesLine: Record "Sales Line"; FromSalesInvLine: Record "Sales Invoice Line")
    begin
        Sources.Set(ToSalesLine."Line No.", FromSalesInvLine."Line No.");
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Copy Document Mgt.", OnAfterCopyPurchLineFromPurchLineBuffer, '', false, false)]
    local procedure NotePurchaseSource(var ToPurchLine: Record "Purchase Line"; FromPurchInvLine: Record "Purch. Inv. Line")
    begin
        Sources.Set(ToPurchLine."Line No.", FromPurchInvLine."Line No.");
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Copy Document Mgt.", OnBeforeCheckCreditLimit, '', false, false)]
    local procedure SkipCreditNotification(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    // The caller counts what was copied.
    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Copy Document Mgt.", OnBeforeCheckUnappliedLines, '', false, false)]
    local procedure SkipNotCopiedMessage(var WarningDone: Boolean)
    begin
        WarningDone := true;
    end;
}

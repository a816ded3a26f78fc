namespace Microsoft.Finance.ReceivablesPayables;

using Microsoft.Purchases.Document;
using Microsoft.Purchases.History;
using Microsoft.Purchases.Setup;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;
using Microsoft.Sales.Setup;

/// The checks only: the stand-in posts no prepayment invoices.
codeunit 441 "Prepayment Mgt."
{
    procedure TestSalesPrepayment(SalesHeader: Record "Sales Header"): Boolean
    var
        SalesLine: Record "Sales Line";
    begin
        SalesHeader.SelectLines(SalesLine);
        if SalesLine.FindSet() then
            repeat
                if SalesLine."Prepmt. Line Amount" <> SalesLine."Prepmt. Amt. Inv." then
                    exit(true);
            until SalesLine.Next() = 0;
    end;

    /// True while a prepayment invoice of the order is unpaid.
    procedure TestSalesPayment(SalesHeader: Record "Sales Header"): Boolean
    var
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
        SalesInvoiceHeader: Record "Sales Invoice Header";
    begin
        SalesReceivablesSetup.Get();
        if not SalesReceivablesSetup."Check Prepmt. when Posting" then
            exit(false);
        SalesInvoiceHeader.SetRange("Prepayment Order No.", SalesHeader."No.");
        SalesInvoiceHeader.SetRange(Closed, false);
        exit(not SalesInvoiceHeader.IsEmpty());
    end;

    procedure TestPurchasePrepayment(PurchaseHeader: Record "Purchase Header"): Boolean
    var
        PurchaseLine: Record "Purchase Line";
    begin
        PurchaseHeader.SelectLines(PurchaseLine);
        if PurchaseLine.FindSet() then
            repeat
                if PurchaseLine."Prepmt. Line Amount" <> PurchaseLine."Prepmt. Amt. Inv." then
                    exit(true);
            until PurchaseLine.Next() = 0;
    end;

    /// True while a prepayment invoice of the order is unpaid.
    procedure TestPurchasePayment(PurchaseHeader: Record "Purchase Header"): Boolean
    var
        PurchasesPayablesSetup: Record "Purchases & Payables Setup";
        PurchInvHeader: Record "Purch. Inv. Header";
    begin
        PurchasesPayablesSetup.Get();
        if not PurchasesPayablesSetup."Check Prepmt. when Posting" then
            exit(false);
        PurchInvHeader.SetRange("Prepayment Order No.", PurchaseHeader."No.");
        PurchInvHeader.SetRange(Closed, false);
        exit(not PurchInvHeader.IsEmpty());
    end;
}

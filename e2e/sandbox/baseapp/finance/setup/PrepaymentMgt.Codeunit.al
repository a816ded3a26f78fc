namespace Microsoft.Finance.ReceivablesPayables;

using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

/// The stand-in posts no prepayment invoices, so an order that asks for one cannot go further.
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
}

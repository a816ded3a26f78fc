namespace Microsoft.Purchases.Document;

using Microsoft.Finance.Currency;
using Microsoft.Purchases.Vendor;

/// Spreads the invoice discount over the lines. The stand-in knows percentages only.
codeunit 66 "Purch - Calc Disc. By Type"
{
    TableNo = "Purchase Line";

    procedure ApplyDefaultInvoiceDiscount(InvoiceDiscountAmount: Decimal; var PurchHeader: Record "Purchase Header")
    var
        Currency: Record Currency;
        Terms: Record "Vendor Invoice Disc.";
        PurchaseLine: Record "Purchase Line";
        Percent: Decimal;
        Base: Decimal;
        Given: Decimal;
    begin
        if not ShouldRedistributeInvoiceDiscountAmount(PurchHeader) then
            exit;
        Percent := DiscountPercent(PurchHeader);
        Currency.Initialize(PurchHeader."Currency Code");
        PurchHeader.SelectLines(PurchaseLine);
        PurchaseLine.FindSet();
        repeat
            if PurchaseLine."Allow Invoice Disc." then begin
                Base += PurchaseLine."Line Amount";
                PurchaseLine."Inv. Discount Amount" := Round(Base * Percent / 100, Currency."Amount Rounding Precision") - Given;
                Given += PurchaseLine."Inv. Discount Amount";
                PurchaseLine.UpdateAmounts();
            end;
            PurchaseLine."Recalculate Invoice Disc." := false;
            PurchaseLine.Modify();
        until PurchaseLine.Next() = 0;
        Terms.SetRange(Code, PurchHeader."Invoice Disc. Code");
        if Terms.IsEmpty() then
            exit;
        // The stored header is changed and read back, so the caller's unsaved changes are lost.
        PurchHeader.Get(PurchHeader."Document Type", PurchHeader."No.");
        PurchHeader."Invoice Discount Calculation" := PurchHeader."Invoice Discount Calculation"::"%";
        PurchHeader."Invoice Discount Value" := Percent;
        PurchHeader.Modify();
    end;

    procedure ShouldRedistributeInvoiceDiscountAmount(PurchHeader: Record "Purchase Header"): Boolean
    begin
        PurchHeader.CalcFields("Recalculate Invoice Disc.");
        exit(PurchHeader."Recalculate Invoice Disc.");
    end;

    local procedure DiscountPercent(Header: Record "Purchase Header"): Decimal
    var
        PurchaseLine: Record "Purchase Line";
        Terms: Record "Vendor Invoice Disc.";
    begin
        Header.SelectLines(PurchaseLine);
        PurchaseLine.SetRange("Allow Invoice Disc.", true);
        PurchaseLine.CalcSums("Line Amount");
        Terms.SetRange(Code, Header."Invoice Disc. Code");
        Terms.SetRange("Currency Code", Header."Currency Code");
        Terms.SetFilter("Minimum Amount", '<=%1', PurchaseLine."Line Amount");
        if Terms.FindLast() then
            exit(Terms."Discount %");
        Terms.SetRange("Currency Code", '');
        Terms.SetFilter("Minimum Amount", '<=%1', Round(Header.ToLCY(PurchaseLine."Line Amount")));
        if Terms.FindLast() then
            exit(Terms."Discount %");
    end;
}

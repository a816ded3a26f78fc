namespace Microsoft.Sales.Document;

using Microsoft.Finance.Currency;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Sales.Pricing;
using Microsoft.Sales.Setup;
using System.Environment.Configuration;

/// Spreads the invoice discount over the lines. The stand-in knows percentages only.
codeunit 56 "Sales - Calc Discount By Type"
{
    TableNo = "Sales Line";

    procedure ApplyDefaultInvoiceDiscount(InvoiceDiscountAmount: Decimal; var SalesHeader: Record "Sales Header")
    var
        Currency: Record Currency;
        Terms: Record "Cust. Invoice Disc.";
        SalesLine: Record "Sales Line";
        Percent: Decimal;
        Base: Decimal;
        Given: Decimal;
    begin
        if not ShouldRedistributeInvoiceDiscountAmount(SalesHeader) then
            exit;
        Percent := DiscountPercent(SalesHeader);
        Currency.Initialize(SalesHeader."Currency Code");
        SalesHeader.SelectLines(SalesLine);
        SalesLine.FindSet();
        repeat
            if SalesLine."Allow Invoice Disc." then begin
                Base += SalesLine."Line Amount";
                SalesLine."Inv. Discount Amount" := Round(Base * Percent / 100, Currency."Amount Rounding Precision") - Given;
                Given += SalesLine."Inv. Discount Amount";
                SalesLine.UpdateAmounts();
            end;
            SalesLine."Recalculate Invoice Disc." := false;
            SalesLine.Modify();
        until SalesLine.Next() = 0;
        Terms.SetRange(Code, SalesHeader."Invoice Disc. Code");
        if Terms.IsEmpty() then
            exit;
        NotifyOfMissingAccount(SalesLine);
        // The stored header is changed and read back, so the caller's unsaved changes are lost.
        SalesHeader.Get(SalesHeader."Document Type", SalesHeader."No.");
        SalesHeader."Invoice Discount Calculation" := SalesHeader."Invoice Discount Calculation"::"%";
        SalesHeader."Invoice Discount Value" := Percent;
        SalesHeader.Modify();
    end;

    procedure ShouldRedistributeInvoiceDiscountAmount(var SalesHeader: Record "Sales Header"): Boolean
    begin
        SalesHeader.CalcFields("Recalculate Invoice Disc.");
        exit(SalesHeader."Recalculate Invoice Disc.");
    end;

    local procedure DiscountPercent(Header: Record "Sales Header"): Decimal
    var
        SalesLine: Record "Sales Line";
        Terms: Record "Cust. Invoice Disc.";
    begin
        Header.SelectLines(SalesLine);
        SalesLine.SetRange("Allow Invoice Disc.", true);
        SalesLine.CalcSums("Line Amount");
        Terms.SetRange(Code, Header."Invoice Disc. Code");
        Terms.SetRange("Currency Code", Header."Currency Code");
        Terms.SetFilter("Minimum Amount", '<=%1', SalesLine."Line Amount");
        if Terms.FindLast() then
            exit(Terms."Discount %");
        Terms.SetRange("Currency Code", '');
        Terms.SetFilter("Minimum Amount", '<=%1', Round(Header.ToLCY(SalesLine."Line Amount")));
        if Terms.FindLast() then
            exit(Terms."Discount %");
    end;

    local procedure NotifyOfMissingAccount(Line: Record "Sales Line")
    var
        Accounts: Record "General Posting Setup";
        Setup: Record "Sales & Receivables Setup";
        NotificationLifecycleMgt: Codeunit "Notification Lifecycle Mgt.";
        Note: Notification;
    begin
        Setup.Get();
        if not (Setup."Discount Posting" in [Setup."Discount Posting"::"Invoice Discounts", Setup."Discount Posting"::"All Discounts"]) then
            exit;
        if not Accounts.Get(Line."Gen. Bus. Posting Group", Line."Gen. Prod. Posting Group") or (Accounts."Sales Inv. Disc. Account" <> '') then
            exit;
        Note.Message('A discount account is missing.');
        NotificationLifecycleMgt.SendNotification(Note, Setup.RecordId());
    end;
}

namespace Microsoft.Utilities;

using Microsoft.Sales.Document;

codeunit 170 "Standard Codes Mgt."
{
    var
        SkipRecurringLines: Boolean;

    procedure SetSkipRecurringLines(SkipRecurringLinesNew: Boolean)
    begin
        SkipRecurringLines := SkipRecurringLinesNew;
    end;

    /// Gives an empty quote or order its customer's automatic recurring lines.
    procedure CheckCreateSalesRecurringLines(SalesHeader: Record "Sales Header")
    var
        SalesLine: Record "Sales Line";
        StandardSalesLine: Record "Standard Sales Line";
        Recurring: Record "Standard Customer Sales Code";
    begin
        if SkipRecurringLines or SalesHeader.IsTemporary() or (SalesHeader."No." = '') then
            exit;
        Recurring.SetRange("Customer No.", SalesHeader."Sell-to Customer No.");
        Recurring.SetRange(Blocked, false);
        OfferRecurringLines(SalesHeader, Recurring);
        case SalesHeader."Document Type" of
            SalesHeader."Document Type"::Quote:
                Recurring.SetRange("Insert Rec. Lines On Quotes", Recurring."Insert Rec. Lines On Quotes"::Automatic);
            SalesHeader."Document Type"::Order:
                Recurring.SetRange("Insert Rec. Lines On Orders", Recurring."Insert Rec. Lines On Orders"::Automatic);
            else
                exit;
        end;
        if not Recurring.FindFirst() or SalesHeader.SalesLinesExist() then
            exit;
        SalesLine.SetSalesHeader(SalesHeader);
        SalesLine."Document Type" := SalesHeader."Document Type";
        SalesLine."Document No." := SalesHeader."No.";
        StandardSalesLine.SetRange("Standard Sales Code", Recurring.Code);
        if StandardSalesLine.FindSet() then
            repeat
                SalesLine."Line No." += 10000;
                SalesLine.Validate(Type, StandardSalesLine.Type);
                SalesLine.Validate("No.", StandardSalesLine."No.");
                SalesLine.Insert();
                SalesLine.Validate(Quantity, StandardSalesLine.Quantity);
                SalesLine.Modify();
            until StandardSalesLine.Next() = 0;
    end;

    local procedure OfferRecurringLines(var SalesHeader: Record "Sales Header"; var Recurring: Record "Standard Customer Sales Code")
    var
        Notifier: Codeunit Notifier;
        IsHandled: Boolean;
    begin
        Recurring.SetRange("Insert Rec. Lines On Quotes", Recurring."Insert Rec. Lines On Quotes"::"Always Ask");
        if (SalesHeader."Document Type" = SalesHeader."Document Type"::Quote) and not Recurring.IsEmpty() then begin
            OnBeforeShowGetSalesRecurringLinesNotification(SalesHeader, IsHandled);
            if not IsHandled then
                Notifier.Send('The customer has recurring lines.');
        end;
        Recurring.SetRange("Insert Rec. Lines On Quotes");
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeShowGetSalesRecurringLinesNotification(var SalesHeader: Record "Sales Header"; var IsHandled: Boolean)
    begin
    end;
}

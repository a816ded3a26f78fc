namespace Microsoft.Sales.Document;

using Microsoft.Assembly.Document;
using Microsoft.CRM.Opportunity;
using Microsoft.Foundation.NoSeries;
using Microsoft.Inventory.Item;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Setup;

/// Deletes the quote. It checks neither approval nor expiry.
codeunit 86 "Sales-Quote to Order"
{
    TableNo = "Sales Header";

    trigger OnRun()
    var
        QuoteSalesLine: Record "Sales Line";
    begin
        Rec.TestField("Document Type", Rec."Document Type"::Quote);
        Rec.CheckSalesPostRestrictions();
        CheckParty(Rec."Sell-to Customer No.");
        CheckParty(Rec."Bill-to Customer No.");
        CloseOpportunity(Rec);
        CreateHeader(Rec);
        Rec.SelectLines(QuoteSalesLine);
        if QuoteSalesLine.FindSet() then
            repeat
                CreateLine(QuoteSalesLine);
            until QuoteSalesLine.Next() = 0;
        QuoteSalesLine.DeleteAll();
        Rec.Delete();
    end;

    var
        OrderHeader: Record "Sales Header";

    procedure GetSalesOrderHeader(var SalesHeader2: Record "Sales Header")
    begin
        SalesHeader2 := OrderHeader;
    end;

    local procedure CheckParty(PartyNo: Code[20])
    var
        Customer: Record Customer;
    begin
        Customer.Get(PartyNo);
        Customer.CheckBlockedCustOnDocs(Customer, Enum::"Sales Document Type"::Order, true, false);
    end;

    local procedure CreateHeader(Quote: Record "Sales Header")
    var
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
        NoSeries: Codeunit "No. Series";
    begin
        SalesReceivablesSetup.Get();
        SalesReceivablesSetup.TestField("Order Nos.");
        if SalesReceivablesSetup."Archive Quotes" = SalesReceivablesSetup."Archive Quotes"::Question then
            if Confirm('Archive the quote?') then
                Message('The sandbox keeps no archive.');
        OrderHeader := Quote;
        OrderHeader."Document Type" := OrderHeader."Document Type"::Order;
        OrderHeader."No. Series" := SalesReceivablesSetup."Order Nos.";
        OrderHeader."No." := NoSeries.GetNextNo(OrderHeader."No. Series");
        OrderHeader."Quote No." := Quote."No.";
        OrderHeader."Posting Description" := Format(OrderHeader."Document Type") + ' ' + OrderHeader."No.";
        OrderHeader.Status := OrderHeader.Status::Open;
        OnBeforeInsertSalesOrderHeader(OrderHeader, Quote);
        OrderHeader.Insert();
        if OrderHeader."Posting Date" = 0D then
            OrderHeader."Posting Date" := WorkDate();
        // Asks about the exchange rate, if it has changed since the quote.
        OrderHeader.Validate("Posting Date");
        OrderHeader.Modify();
    end;

    local procedure CreateLine(Line: Record "Sales Line")
    var
        Item: Record Item;
        Link: Record "Assemble-to-Order Link";
    begin
        if (Line.Type = Line.Type::Item) and Item.Get(Line."No.") then begin
            Item.TestField(Blocked, false);
            Item.TestField("Sales Blocked", false);
        end;
        Line."Document Type" := OrderHeader."Document Type";
        Line."Document No." := OrderHeader."No.";
        Line.Insert();
        Link.Follow(Line);
        if Line.Reserve = Line.Reserve::Always then
            Line.AutoReserve(true);
    end;

    /// Asks, whatever dialogs are hidden, and commits.
    local procedure CloseOpportunity(Quote: Record "Sales Header")
    var
        Opportunity: Record Opportunity;
    begin
        Opportunity.SetRange("Sales Document Type", Opportunity."Sales Document Type"::Quote);
        Opportunity.SetRange("Sales Document No.", Quote."No.");
        Opportunity.SetRange(Status, Opportunity.Status::"In Progress");
        if not Opportunity.FindFirst() then
            exit;
        if not Confirm('This quote has an open opportunity. Close it as won?') then
            Error('Close opportunity %1 before you make an order.', Opportunity."No.");
        Opportunity.Status := Opportunity.Status::Won;
        Opportunity.Closed := true;
        Opportunity.Modify();
        Commit();
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeInsertSalesOrderHeader(var SalesOrderHeader: Record "Sales Header"; var SalesQuoteHeader: Record "Sales Header")
    begin
    end;
}

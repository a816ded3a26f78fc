namespace BCWebMCP;

using Microsoft.Sales.Document;
using Microsoft.Sales.Setup;

/// <summary>Lets Business Central price a line of a sales quote that exists only in memory.</summary>
codeunit 77195 "WMCP Sales Price"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        // A quote, because orders and invoices raise stock warnings. No real document may have this number.
        QuoteNoTok: Label '(WMCP PRICE)', Locked = true;

    procedure AddPrice(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Trade: Codeunit "WMCP Trade"; Request: Codeunit "WMCP Item Request"; Day: Date; var Data: JsonObject)
    var
        TempSalesHeader: Record "Sales Header" temporary;
        TempSalesLine: Record "Sales Line" temporary;
        Json: Codeunit "WMCP Json";
    begin
        StartQuote(Call, Trade, TempSalesHeader);
        TempSalesHeader."Order Date" := Day;
        TempSalesHeader."Posting Date" := Day;
        TempSalesHeader."Currency Code" := Trade.ChooseCurrency(Call, Arguments, TempSalesHeader."Currency Code");
        TempSalesHeader."Currency Factor" := Trade.CurrencyFactor(Call, TempSalesHeader."Currency Code", Day);

        // With no line number, validation leaves order tracking and planning alone.
        TempSalesLine."Document Type" := TempSalesHeader."Document Type";
        TempSalesLine."Document No." := TempSalesHeader."No.";
        TempSalesLine.SetSalesHeader(TempSalesHeader);
        TempSalesLine.SetHideValidationDialog(true);
        if Trade.GetPartyNo() = '' then
            PriceForAllCustomers(Request, TempSalesHeader, TempSalesLine)
        else
            PriceForCustomer(Request, TempSalesLine);

        Json.AddIfFilled(Data, 'customerNo', TempSalesHeader."Sell-to Customer No.");
        Json.AddIfFilled(Data, 'billToCustomerNo', TempSalesHeader."Bill-to Customer No.");
        Json.AddAmount(Data, 'unitPrice', TempSalesLine."Unit Price", TempSalesHeader."Currency Code");
        Json.AddDecimal(Data, 'lineDiscountPercent', TempSalesLine."Line Discount %");
        Json.AddAmount(Data, 'lineAmount', TempSalesLine."Line Amount", TempSalesHeader."Currency Code");
        Data.Add('pricesIncludeVat', TempSalesHeader."Prices Including VAT");
        if Trade.GetPartyNo() <> '' then
            Json.AddAmount(Data, 'amountIncludingVat', TempSalesLine."Amount Including VAT", TempSalesHeader."Currency Code");
        Data.Add('rule', 'Prices and discounts are the bill-to customer''s, or those for all customers if none is named. Invoice discounts are not included.');
    end;

    local procedure StartQuote(Call: Codeunit "WMCP Call"; Trade: Codeunit "WMCP Trade"; var TempSalesHeader: Record "Sales Header" temporary)
    var
        SalesHeader: Record "Sales Header";
        RecRef: RecordRef;
        LocationCode: Code[10];
    begin
        // An unposted document has terms of its own, such as a campaign or another price group.
        if Call.TableNo() = Database::"Sales Header" then begin
            Call.GetRecord(RecRef);
            RecRef.SetTable(SalesHeader);
            TempSalesHeader := SalesHeader;
        end;
        TempSalesHeader."Document Type" := TempSalesHeader."Document Type"::Quote;
        TempSalesHeader."No." := QuoteNoTok;
        TempSalesHeader.Status := TempSalesHeader.Status::Open;
        TempSalesHeader."Shipment Date" := WorkDate();
        if TempSalesHeader."Sell-to Customer No." = Trade.GetPartyNo() then
            exit;
        TempSalesHeader.SetHideValidationDialog(true);
        TempSalesHeader.Validate("Sell-to Customer No.", Trade.GetPartyNo());
        if TempSalesHeader."Bill-to Customer No." <> Trade.GetPayerNo() then
            TempSalesHeader.Validate("Bill-to Customer No.", Trade.GetPayerNo());
        if Trade.GetLocation(LocationCode) then
            TempSalesHeader."Location Code" := LocationCode;
    end;

    local procedure PriceForCustomer(Request: Codeunit "WMCP Item Request"; var TempSalesLine: Record "Sales Line" temporary)
    begin
        TempSalesLine.Validate(Type, TempSalesLine.Type::Item);
        TempSalesLine.Validate("No.", Request.GetItemNo());
        TempSalesLine.Validate("Variant Code", Request.GetVariantCode());
        TempSalesLine.Validate("Unit of Measure Code", Request.GetUnitCode());
        TempSalesLine.Validate(Quantity, Request.GetQuantity());
    end;

    // Validating the item needs a customer, so this line gets only the fields that prices depend on.
    local procedure PriceForAllCustomers(Request: Codeunit "WMCP Item Request"; var TempSalesHeader: Record "Sales Header" temporary; var TempSalesLine: Record "Sales Line" temporary)
    var
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
    begin
        // With no customer there is no VAT rate to include.
        TempSalesHeader."Prices Including VAT" := false;
        TempSalesHeader."Allow Line Disc." := true;
        TempSalesLine.SetSalesHeader(TempSalesHeader);
        SalesReceivablesSetup.SecurityFiltering(SecurityFilter::Filtered);
        SalesReceivablesSetup.Get();
        TempSalesLine."Price Calculation Method" := SalesReceivablesSetup."Price Calculation Method";
        TempSalesLine."Currency Code" := TempSalesHeader."Currency Code";
        TempSalesLine."Allow Line Disc." := TempSalesHeader."Allow Line Disc.";
        TempSalesLine.Type := TempSalesLine.Type::Item;
        TempSalesLine."No." := Request.GetItemNo();
        TempSalesLine."Variant Code" := Request.GetVariantCode();
        TempSalesLine."Unit of Measure Code" := Request.GetUnitCode();
        TempSalesLine."Qty. per Unit of Measure" := Request.GetBaseUnitsPerUnit();
        TempSalesLine.Quantity := Request.GetQuantity();
        TempSalesLine."Quantity (Base)" := Request.GetQuantity() * Request.GetBaseUnitsPerUnit();
        TempSalesLine.UpdateUnitPrice(TempSalesLine.FieldNo("No."));
    end;
}

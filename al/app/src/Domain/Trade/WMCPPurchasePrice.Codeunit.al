namespace BCWebMCP;

using Microsoft.Pricing.Calculation;
using Microsoft.Purchases.Document;

/// <summary>Lets Business Central price a line of a purchase quote that exists only in memory, as "WMCP Sales Price" does for sales.</summary>
codeunit 77196 "WMCP Purchase Price"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        QuoteNoTok: Label '(WMCP PRICE)', Locked = true;

    procedure AddPrice(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Trade: Codeunit "WMCP Trade"; Request: Codeunit "WMCP Item Request"; Day: Date; var Data: JsonObject)
    var
        TempPurchaseHeader: Record "Purchase Header" temporary;
        TempPurchaseLine: Record "Purchase Line" temporary;
        Json: Codeunit "WMCP Json";
    begin
        if Trade.GetPartyNo() = '' then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The document has no vendor yet.', 'Ask the person to choose the vendor.');
        StartQuote(Call, Trade, TempPurchaseHeader);
        TempPurchaseHeader."Order Date" := Day;
        TempPurchaseHeader."Posting Date" := Day;
        TempPurchaseHeader."Currency Code" := Trade.ChooseCurrency(Call, Arguments, TempPurchaseHeader."Currency Code");
        TempPurchaseHeader."Currency Factor" := Trade.CurrencyFactor(Call, TempPurchaseHeader."Currency Code", Day);
        PriceLine(Request, TempPurchaseHeader, TempPurchaseLine);

        Data.Add('vendorNo', TempPurchaseHeader."Buy-from Vendor No.");
        Data.Add('payToVendorNo', TempPurchaseHeader."Pay-to Vendor No.");
        Json.AddAmount(Data, 'unitPrice', TempPurchaseLine."Direct Unit Cost", TempPurchaseHeader."Currency Code");
        Json.AddDecimal(Data, 'lineDiscountPercent', TempPurchaseLine."Line Discount %");
        Json.AddAmount(Data, 'lineAmount', TempPurchaseLine."Line Amount", TempPurchaseHeader."Currency Code");
        Data.Add('pricesIncludeVat', TempPurchaseHeader."Prices Including VAT");
        Json.AddAmount(Data, 'amountIncludingVat', TempPurchaseLine."Amount Including VAT", TempPurchaseHeader."Currency Code");
        Data.Add('rule', 'Prices and discounts are the ' + PriceSource() + ' vendor''s. Where it has none, unitPrice is the last direct cost, from any vendor. Invoice discounts are not included.');
    end;

    // Price lists and the older purchase prices look to different vendors.
    local procedure PriceSource(): Text
    var
        PriceCalculationMgt: Codeunit "Price Calculation Mgt.";
    begin
        if PriceCalculationMgt.IsExtendedPriceCalculationEnabled() then
            exit('buy-from');
        exit('pay-to');
    end;

    local procedure StartQuote(Call: Codeunit "WMCP Call"; Trade: Codeunit "WMCP Trade"; var TempPurchaseHeader: Record "Purchase Header" temporary)
    var
        PurchaseHeader: Record "Purchase Header";
        RecRef: RecordRef;
        LocationCode: Code[10];
    begin
        if Call.TableNo() = Database::"Purchase Header" then begin
            Call.GetRecord(RecRef);
            RecRef.SetTable(PurchaseHeader);
            TempPurchaseHeader := PurchaseHeader;
        end;
        TempPurchaseHeader."Document Type" := TempPurchaseHeader."Document Type"::Quote;
        TempPurchaseHeader."No." := QuoteNoTok;
        TempPurchaseHeader.Status := TempPurchaseHeader.Status::Open;
        if TempPurchaseHeader."Buy-from Vendor No." = Trade.GetPartyNo() then
            exit;
        TempPurchaseHeader.SetHideValidationDialog(true);
        TempPurchaseHeader.Validate("Buy-from Vendor No.", Trade.GetPartyNo());
        if TempPurchaseHeader."Pay-to Vendor No." <> Trade.GetPayerNo() then
            TempPurchaseHeader.Validate("Pay-to Vendor No.", Trade.GetPayerNo());
        if Trade.GetLocation(LocationCode) then
            TempPurchaseHeader."Location Code" := LocationCode;
    end;

    local procedure PriceLine(Request: Codeunit "WMCP Item Request"; var TempPurchaseHeader: Record "Purchase Header" temporary; var TempPurchaseLine: Record "Purchase Line" temporary)
    begin
        // With no line number, validation leaves order tracking and planning alone.
        TempPurchaseLine."Document Type" := TempPurchaseHeader."Document Type";
        TempPurchaseLine."Document No." := TempPurchaseHeader."No.";
        TempPurchaseLine.SetPurchHeader(TempPurchaseHeader);
        TempPurchaseLine.Validate(Type, TempPurchaseLine.Type::Item);
        TempPurchaseLine.Validate("No.", Request.GetItemNo());
        TempPurchaseLine.Validate("Variant Code", Request.GetVariantCode());
        TempPurchaseLine.Validate("Unit of Measure Code", Request.GetUnitCode());
        TempPurchaseLine.Validate(Quantity, Request.GetQuantity());
    end;
}

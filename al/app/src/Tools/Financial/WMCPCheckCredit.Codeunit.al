namespace BCWebMCP;

using Microsoft.Finance.Currency;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

codeunit 77188 "WMCP Check Credit" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";
        Visibility: Codeunit "WMCP Visibility";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Trade: Codeunit "WMCP Trade";
    begin
        Definition.Declare('bc_check_credit', 'Check credit',
            'Compares the bill-to customer''s exposure (balance, orders and unposted invoices) with the credit limit. Use it for "can they take this much more?".');
        Definition.MarkAsRead();
        Trade.OfferOnSales(Definition);
        Parameters.AddDecimal('amount', 'A further amount, including VAT. Existing orders and invoices are already counted. Default: the open quote''s total, else 0.');
        Parameters.AddText('currency', 'The currency of amount. Default: the open document''s, else the local currency.', 10);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Customer: Record Customer;
        Credit: Codeunit "WMCP Credit";
        Trade: Codeunit "WMCP Trade";
        Exposure: Decimal;
    begin
        Trade.Load(Call, Arguments);
        GetBillTo(Call, Trade.GetPayerNo(), Customer);
        Data.Add('billToCustomerNo', Customer."No.");
        Data.Add('name', Customer.Name);
        Data.Add('blocked', Json.OptionName(Customer, Customer.FieldNo(Blocked)));
        if Trade.GetPartyNo() <> Customer."No." then
            AddSellTo(Trade.GetPartyNo(), Data);

        Credit.AddLimit(Customer, Data);
        Exposure := Credit.AddExposure(Call, Customer, Data);
        Credit.AddIfLimited(Customer, Data, 'availableCredit', Customer."Credit Limit (LCY)" - Exposure);
        Exposure += AddProposal(Call, Arguments, Trade, Data);
        Json.AddAmount(Data, 'exposureAfter', Exposure, '');
        Credit.AddIfLimited(Customer, Data, 'availableCreditAfter', Customer."Credit Limit (LCY)" - Exposure);
        Data.Add('withinLimit', (Customer."Credit Limit (LCY)" = 0) or (Exposure <= Customer."Credit Limit (LCY)"));
    end;

    local procedure GetBillTo(Call: Codeunit "WMCP Call"; No: Code[20]; var Customer: Record Customer)
    var
        Lookup: Codeunit "WMCP Lookup";
    begin
        if No = '' then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The document has no customer yet.', 'Ask the person to choose the customer.');
        Customer.SetRange("No.", No);
        Visibility.RequireAll(Call, Customer);
        Customer.SetRange("No.");
        Lookup.GetCustomer(Call, No, Customer);
    end;

    // A block on either customer stops the sale, whatever the limit.
    local procedure AddSellTo(No: Code[20]; var Data: JsonObject)
    var
        Customer: Record Customer;
    begin
        Json.AddIfFilled(Data, 'sellToCustomerNo', No);
        Customer.SecurityFiltering(SecurityFilter::Filtered);
        if Customer.Get(No) then
            Data.Add('sellToBlocked', Json.OptionName(Customer, Customer.FieldNo(Blocked)));
    end;

    /// <returns>The proposed amount in local currency.</returns>
    local procedure AddProposal(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Trade: Codeunit "WMCP Trade"; var Data: JsonObject) LocalAmount: Decimal
    var
        CurrencyExchangeRate: Record "Currency Exchange Rate";
        CurrencyCode: Code[10];
        Amount: Decimal;
    begin
        CurrencyCode := Trade.ChooseCurrency(Call, Arguments, '');
        Amount := Arguments.GetDecimal('amount', 0);
        if not Arguments.Has('amount') then
            GetQuoteTotal(Call, Amount, CurrencyCode);
        Json.AddAmount(Data, 'proposed', Amount, CurrencyCode);
        if (CurrencyCode = '') or (Amount = 0) then
            exit(Amount);
        LocalAmount := Round(CurrencyExchangeRate.ExchangeAmtFCYToLCY(WorkDate(), CurrencyCode, Amount, Trade.CurrencyFactor(Call, CurrencyCode, WorkDate())));
        Json.AddAmount(Data, 'proposedLocal', LocalAmount, '');
    end;

    /// <summary>Changes nothing unless the page shows a quote, which is not yet part of the exposure.</summary>
    local procedure GetQuoteTotal(Call: Codeunit "WMCP Call"; var Amount: Decimal; var CurrencyCode: Code[10])
    var
        SalesHeader: Record "Sales Header";
        SalesLine: Record "Sales Line";
        RecRef: RecordRef;
    begin
        if Call.TableNo() <> Database::"Sales Header" then
            exit;
        Call.GetRecord(RecRef);
        RecRef.SetTable(SalesHeader);
        if SalesHeader."Document Type" <> SalesHeader."Document Type"::Quote then
            exit;
        SalesLine.SecurityFiltering(SecurityFilter::Filtered);
        SalesLine.SetRange("Document Type", SalesHeader."Document Type");
        SalesLine.SetRange("Document No.", SalesHeader."No.");
        Visibility.RequireAll(Call, SalesLine);
        SalesLine.CalcSums("Amount Including VAT");
        Amount := SalesLine."Amount Including VAT";
        CurrencyCode := SalesHeader."Currency Code";
    end;
}

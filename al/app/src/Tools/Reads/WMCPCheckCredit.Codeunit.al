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
            'Tells whether a customer can be sold to, and this much more, given blocks and the bill-to customer''s credit limit and exposure.');
        Definition.MarkAsRead();
        Trade.OfferOnSales(Definition, Parameters);
        Parameters.AddDecimal('amount', 'A further amount, including VAT. Existing orders and invoices are already counted. Default: the open quote''s total, else 0.');
        Parameters.AddText('currency', 'The currency of amount. Default: the open document''s, else local.', 10);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Customer: Record Customer;
        Credit: Codeunit "WMCP Credit";
        Trade: Codeunit "WMCP Trade";
        Obstacles: List of [Text];
        Exposure: Decimal;
        KnowsSellTo: Boolean;
        WithinLimit: Boolean;
    begin
        Call.Qualify('*', 'canSell,cannotSellBecause,billToCustomerNo,unlimitedCredit,proposed');
        Trade.LoadSale(Call, Arguments);
        GetBillTo(Call, Trade.GetPayerNo(), Customer);
        Trade.NoteRecord(Call, Customer);
        Data.Add('billToCustomerNo', Customer."No.");
        Data.Add('name', Customer.Name);
        Data.Add('blocked', Json.OptionName(Customer, Customer.FieldNo(Blocked)));
        NoteBlock(Customer, Obstacles);
        KnowsSellTo := true;
        if Trade.GetPartyNo() <> Customer."No." then
            KnowsSellTo := AddSellTo(Trade.GetPartyNo(), Obstacles, Data);

        Credit.AddLimit(Customer, Data);
        Exposure := Credit.AddExposure(Call, Customer, Data);
        Credit.AddIfLimited(Customer, Data, 'availableCredit', Customer."Credit Limit (LCY)" - Exposure);
        Exposure += AddProposal(Call, Arguments, Trade, Data);
        Json.AddAmount(Data, 'exposureAfter', Exposure, '');
        Credit.AddIfLimited(Customer, Data, 'availableCreditAfter', Customer."Credit Limit (LCY)" - Exposure);
        WithinLimit := (Customer."Credit Limit (LCY)" = 0) or (Exposure <= Customer."Credit Limit (LCY)");
        Data.Add('withinLimit', WithinLimit);
        if not WithinLimit then
            Obstacles.Add('Customer ' + Customer."No." + ' would be over its credit limit.');
        AddVerdict(Obstacles, KnowsSellTo, Data);
    end;

    local procedure AddVerdict(Obstacles: List of [Text]; KnowsSellTo: Boolean; var Data: JsonObject)
    var
        Gaps: Codeunit "WMCP Gaps";
    begin
        if Obstacles.Count() > 0 then begin
            Data.Add('canSell', false);
            Data.Add('cannotSellBecause', Json.TextArray(Obstacles));
            exit;
        end;
        if KnowsSellTo then
            Data.Add('canSell', true)
        else
            Gaps.NoteMissing('canSell, sellToBlocked', 'Left out: this user sees no sell-to customer, who may be blocked.');
        Gaps.AddTo(Data);
    end;

    // Every kind of block stops a new quote or order.
    local procedure NoteBlock(Customer: Record Customer; var Obstacles: List of [Text])
    begin
        if Customer."Privacy Blocked" then
            Obstacles.Add('Customer ' + Customer."No." + ' is blocked for privacy.')
        else
            if Customer.Blocked <> Customer.Blocked::" " then
                Obstacles.Add('Customer ' + Customer."No." + ' is blocked: ' + Json.OptionName(Customer, Customer.FieldNo(Blocked)) + '.');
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

    /// <returns>Whether the user sees that customer.</returns>
    local procedure AddSellTo(No: Code[20]; var Obstacles: List of [Text]; var Data: JsonObject): Boolean
    var
        Customer: Record Customer;
    begin
        Json.AddIfFilled(Data, 'sellToCustomerNo', No);
        Customer.SecurityFiltering(SecurityFilter::Filtered);
        if not Customer.Get(No) then
            exit(false);
        Data.Add('sellToBlocked', Json.OptionName(Customer, Customer.FieldNo(Blocked)));
        NoteBlock(Customer, Obstacles);
        exit(true);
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

    /// <summary>Changes nothing unless the record is a quote, which is not yet part of the exposure.</summary>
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

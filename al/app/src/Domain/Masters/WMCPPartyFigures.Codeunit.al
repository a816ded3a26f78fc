namespace BCWebMCP;

using Microsoft.Sales.Customer;

/// <summary>The figures that customers and vendors share. The customer table names the fields, which have the same numbers in both.</summary>
codeunit 77186 "WMCP Party Figures"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";

    procedure StartRow(Projection: Codeunit "WMCP Projection"; var Party: RecordRef; WithFigures: Boolean)
    var
        Customer: Record Customer;
        CurrencyCode: Code[10];
    begin
        // The lists set this filter themselves. Without it, the whole balance would count as due.
        if Party.Field(Customer.FieldNo("Date Filter")).GetFilter() = '' then
            Party.Field(Customer.FieldNo("Date Filter")).SetRange(0D, WorkDate());
        Projection.Start(Party);
        Projection.Add('no', Customer.FieldName("No."));
        Projection.Add('name', Customer.FieldName(Name));
        Projection.Add('city', Customer.FieldName(City));
        Projection.Add('countryCode', Customer.FieldName("Country/Region Code"));
        Projection.Add('blocked', Customer.FieldName(Blocked));
        if not WithFigures then
            exit;
        Projection.Add('contact', Customer.FieldName(Contact));
        Projection.Add('phone', Customer.FieldName("Phone No."));
        Projection.Add('locationCode', Customer.FieldName("Location Code"));
        CurrencyCode := Party.Field(Customer.FieldNo("Currency Code")).Value();
        Projection.AddText('currency', Json.CurrencyName(CurrencyCode));
        Projection.AddAmount('balance', Customer.FieldName("Balance (LCY)"), '');
        Projection.AddAmount('balanceDue', Customer.FieldName("Balance Due (LCY)"), '');
    end;

    /// <summary>TurnoverName is the name for the period's sales or purchases.</summary>
    procedure AddLedgerFigures(var Party: RecordRef; TurnoverName: Text; Period: Codeunit "WMCP Period"; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        Customer: Record Customer;
        Account: Codeunit "WMCP Party Account";
        Aging: Codeunit "WMCP Aging";
        PaymentBehaviour: Codeunit "WMCP Payment Behaviour";
        Turnover: Decimal;
    begin
        Account.Load(Party);
        if not Account.CanSum('balance, balanceDue, overdue, paymentBehaviour, ' + TurnoverName, Gaps) then
            exit;
        Aging.AddCurrentBalances(Account, Data);
        Data.Add('signs', Account.SignRule());
        Party.SecurityFiltering(SecurityFilter::Filtered);
        Party.Field(Customer.FieldNo("Date Filter")).SetRange(Period.FromDate(), Period.ToDate());
        Party.Field(Customer.FieldNo("Sales (LCY)")).CalcField();
        Turnover := Party.Field(Customer.FieldNo("Sales (LCY)")).Value();
        Json.AddAmount(Data, TurnoverName, Turnover, '');
        PaymentBehaviour.AddTo(Data, Account, Period, Gaps);
    end;

    procedure AddTerms(var Party: RecordRef; var Data: JsonObject)
    var
        Customer: Record Customer;
        PostingGroups: JsonObject;
        CurrencyCode: Code[10];
    begin
        CurrencyCode := Party.Field(Customer.FieldNo("Currency Code")).Value();
        Data.Add('currency', Json.CurrencyName(CurrencyCode));
        Json.AddField(Data, 'paymentTermsCode', Party.Field(Customer.FieldNo("Payment Terms Code")));
        Json.AddField(Data, 'paymentMethodCode', Party.Field(Customer.FieldNo("Payment Method Code")));
        Json.AddField(Data, 'prepaymentPercent', Party.Field(Customer.FieldNo("Prepayment %")));
        Json.AddField(Data, 'pricesIncludeVat', Party.Field(Customer.FieldNo("Prices Including VAT")));
        Json.AddField(Data, 'blocked', Party.Field(Customer.FieldNo(Blocked)));
        Json.AddField(PostingGroups, 'account', Party.Field(Customer.FieldNo("Customer Posting Group")));
        Json.AddField(PostingGroups, 'generalBusiness', Party.Field(Customer.FieldNo("Gen. Bus. Posting Group")));
        Json.AddField(PostingGroups, 'vatBusiness', Party.Field(Customer.FieldNo("VAT Bus. Posting Group")));
        Data.Add('postingGroups', PostingGroups);
    end;
}

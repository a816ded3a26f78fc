namespace Microsoft.Finance.Currency;

table 330 "Currency Exchange Rate"
{
    fields
    {
        field(1; "Currency Code"; Code[10])
        {
            NotBlank = true;
            Editable = false;
            TableRelation = Currency;
        }
        field(2; "Starting Date"; Date) { NotBlank = true; }
        field(3; "Exchange Rate Amount"; Decimal)
        {
            MinValue = 0;
            DecimalPlaces = 1 : 6;
        }
        field(4; "Adjustment Exch. Rate Amount"; Decimal)
        {
            MinValue = 0;
            DecimalPlaces = 1 : 6;
        }
        field(6; "Relational Exch. Rate Amount"; Decimal)
        {
            MinValue = 0;
            DecimalPlaces = 1 : 6;
        }
        field(8; "Relational Adjmt Exch Rate Amt"; Decimal)
        {
            MinValue = 0;
            DecimalPlaces = 1 : 6;
        }
    }

    keys
    {
        key(Key1; "Currency Code", "Starting Date") { Clustered = true; }
    }

    /// Units of the currency for one local unit. The local currency's own code has no rate.
    procedure ExchangeRate(Date: Date; CurrencyCode: Code[10]): Decimal
    var
        CurrencyExchangeRate: Record "Currency Exchange Rate";
    begin
        if CurrencyCode = '' then
            exit(1);
        if not FindRate(CurrencyExchangeRate, CurrencyCode, Date) then
            Error('Currency %1 has no exchange rate on %2.', CurrencyCode, Date);
        CurrencyExchangeRate.TestField("Exchange Rate Amount");
        CurrencyExchangeRate.TestField("Relational Exch. Rate Amount");
        exit(CurrencyExchangeRate."Exchange Rate Amount" / CurrencyExchangeRate."Relational Exch. Rate Amount");
    end;

    /// The result is not rounded.
    procedure ExchangeAmtFCYToLCY(Date: Date; CurrencyCode: Code[10]; Amount: Decimal; Factor: Decimal): Decimal
    begin
        if CurrencyCode = '' then
            exit(Amount);
        ExchangeRate(Date, CurrencyCode); // Demands a rate, though the caller's factor is used.
        exit(Amount / Factor);
    end;

    /// The result is not rounded.
    procedure ExchangeAmtLCYToFCY(Date: Date; CurrencyCode: Code[10]; Amount: Decimal; Factor: Decimal): Decimal
    begin
        if CurrencyCode = '' then
            exit(Amount);
        ExchangeRate(Date, CurrencyCode);
        exit(Amount * Factor);
    end;

    procedure CurrencyExchangeRateExist(CurrencyCode: Code[10]; Date: Date): Boolean
    var
        CurrencyExchangeRate: Record "Currency Exchange Rate";
    begin
        exit(FindRate(CurrencyExchangeRate, CurrencyCode, Date));
    end;

    local procedure FindRate(var Rate: Record "Currency Exchange Rate"; CurrencyCode: Code[10]; OnDate: Date): Boolean
    begin
        if OnDate = 0D then
            OnDate := WorkDate();
        Rate.SetRange("Currency Code", CurrencyCode);
        Rate.SetRange("Starting Date", 0D, OnDate);
        exit(Rate.FindLast());
    end;
}

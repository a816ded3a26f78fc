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
}

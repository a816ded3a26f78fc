namespace Microsoft.Purchases.Vendor;

using Microsoft.Finance.Currency;

table 24 "Vendor Invoice Disc."
{
    fields
    {
        field(1; Code; Code[20]) { NotBlank = true; }
        field(2; "Minimum Amount"; Decimal) { MinValue = 0; }
        field(3; "Discount %"; Decimal)
        {
            MinValue = 0;
            MaxValue = 100;
            DecimalPlaces = 0 : 5;
        }
        field(5; "Currency Code"; Code[10]) { TableRelation = Currency; }
    }

    keys
    {
        key(Key1; Code, "Currency Code", "Minimum Amount") { Clustered = true; }
    }
}

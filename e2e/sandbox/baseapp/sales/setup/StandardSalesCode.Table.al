namespace Microsoft.Sales.Document;

using Microsoft.Finance.Currency;

table 170 "Standard Sales Code"
{
    fields
    {
        field(1; Code; Code[10]) { NotBlank = true; }
        field(2; Description; Text[100]) { }
        field(3; "Currency Code"; Code[10]) { TableRelation = Currency; }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }
}

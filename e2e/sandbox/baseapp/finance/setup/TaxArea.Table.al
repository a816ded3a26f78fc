namespace Microsoft.Finance.SalesTax;

table 318 "Tax Area"
{
    fields
    {
        field(1; Code; Code[20]) { }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }
}

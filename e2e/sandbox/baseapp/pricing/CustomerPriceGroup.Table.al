namespace Microsoft.Sales.Pricing;

table 6 "Customer Price Group"
{
    fields
    {
        field(1; Code; Code[10]) { NotBlank = true; }
        field(5; "Allow Invoice Disc."; Boolean) { InitValue = true; }
        field(10; Description; Text[100]) { }
        field(7001; "Allow Line Disc."; Boolean) { InitValue = true; }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }
}

namespace Microsoft.Sales.Customer;

table 142 "Dispute Status"
{
    fields
    {
        field(1; Code; Code[10]) { }
        field(10; "Overwrite on hold"; Boolean) { }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }
}

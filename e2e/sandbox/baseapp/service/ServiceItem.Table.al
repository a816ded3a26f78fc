namespace Microsoft.Service.Item;

table 5940 "Service Item"
{
    fields
    {
        field(1; "No."; Code[20]) { }
        field(8; "Customer No."; Code[20]) { }
        field(10; "Item No."; Code[20]) { }
    }

    keys
    {
        key(Key1; "No.") { Clustered = true; }
    }
}

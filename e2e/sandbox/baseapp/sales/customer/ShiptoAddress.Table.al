namespace Microsoft.Sales.Customer;

table 222 "Ship-to Address"
{
    fields
    {
        field(1; "Customer No."; Code[20]) { }
        field(2; Code; Code[10]) { }
        field(3; Name; Text[100]) { }
        field(5; Address; Text[100]) { }
        field(108; "Tax Area Code"; Code[20]) { }
    }

    keys
    {
        key(Key1; "Customer No.", Code) { Clustered = true; }
    }
}

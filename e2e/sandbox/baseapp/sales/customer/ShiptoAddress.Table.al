namespace Microsoft.Sales.Customer;

table 222 "Ship-to Address"
{
    fields
    {
        field(1; "Customer No."; Code[20]) { }
        field(2; Code; Code[10]) { }
        field(3; Name; Text[100]) { }
        field(4; "Name 2"; Text[50]) { }
        field(5; Address; Text[100]) { }
        field(6; "Address 2"; Text[50]) { }
        field(7; City; Text[30]) { }
        field(8; Contact; Text[100]) { }
        field(9; "Phone No."; Text[30]) { }
        field(35; "Country/Region Code"; Code[10]) { }
        field(83; "Location Code"; Code[10]) { }
        field(91; "Post Code"; Code[20]) { }
        field(92; County; Text[30]) { }
        field(108; "Tax Area Code"; Code[20]) { }
    }

    keys
    {
        key(Key1; "Customer No.", Code) { Clustered = true; }
    }
}

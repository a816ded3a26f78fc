namespace Microsoft.Foundation.Company;

using Microsoft.Foundation.Address;
using Microsoft.Foundation.Enums;

table 79 "Company Information"
{
    fields
    {
        field(1; "Primary Key"; Code[10]) { }
        field(2; Name; Text[100]) { }
        field(4; Address; Text[100]) { }
        field(6; City; Text[30]) { }
        field(30; "Post Code"; Code[20]) { }
        field(36; "Country/Region Code"; Code[10]) { TableRelation = "Country/Region"; }
    }

    keys
    {
        key(Key1; "Primary Key") { Clustered = true; }
    }
}

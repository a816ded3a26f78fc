namespace Microsoft.Sales.Document;

using Microsoft.Sales.Customer;

table 172 "Standard Customer Sales Code"
{
    fields
    {
        field(1; "Customer No."; Code[20])
        {
            NotBlank = true;
            TableRelation = Customer;
        }
        field(2; Code; Code[10])
        {
            NotBlank = true;
            TableRelation = "Standard Sales Code";
        }
        field(9; Blocked; Boolean) { }
        field(15; "Insert Rec. Lines On Quotes"; Option) { OptionMembers = Manual, Automatic, "Always Ask"; }
        field(16; "Insert Rec. Lines On Orders"; Option) { OptionMembers = Manual, Automatic, "Always Ask"; }
    }

    keys
    {
        key(Key1; "Customer No.", Code) { Clustered = true; }
    }
}

namespace Microsoft.Pricing.PriceList;

using Microsoft.Pricing.Source;

table 7000 "Price List Header"
{
    fields
    {
        field(1; Code; Code[20]) { }
        field(2; Description; Text[250]) { }
        field(3; "Source Group"; Enum "Price Source Group") { }
        field(4; "Source Type"; Enum "Price Source Type") { }
        field(5; "Source No."; Code[20]) { }
        field(8; "Price Type"; Enum "Price Type") { }
        field(9; "Amount Type"; Enum "Price Amount Type") { }
        field(10; "Currency Code"; Code[10]) { }
        field(18; Status; Enum "Price Status") { }
        field(20; "Allow Updating Defaults"; Boolean) { }
    }

    keys
    {
        key(PK; Code) { Clustered = true; }
    }
}

namespace Microsoft.Foundation.Address;

table 225 "Post Code"
{
    InherentPermissions = R;

    fields
    {
        field(1; Code; Code[20]) { }
        field(2; City; Text[30]) { }
        field(3; "Search City"; Code[30]) { }
        field(4; "Country/Region Code"; Code[10]) { }
        field(5; County; Text[30]) { }
    }

    keys
    {
        key(Key1; Code, City) { Clustered = true; }
    }

    /// A known code brings its own city, county and country, even if the address was in another.
    procedure ValidatePostCode(var CityTxt: Text[30]; var PostCode: Code[20]; var CountyTxt: Text[30]; var CountryCode: Code[10]; UseDialog: Boolean)
    begin
        SetRange(Code, PostCode);
        if not FindFirst() then
            exit;
        CityTxt := City;
        CountyTxt := County;
        CountryCode := "Country/Region Code";
    end;
}

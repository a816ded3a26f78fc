namespace BCWebMCP;

using Microsoft.Sales.Customer;

codeunit 77151 "WMCP Customer Provider" implements "WMCP Provider"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure TableNo(): Integer
    begin
        exit(Database::Customer);
    end;

    procedure AddRecordInfo(var RecRef: RecordRef; var Data: JsonObject)
    var
        Customer: Record Customer;
        Json: Codeunit "WMCP Json";
    begin
        RecRef.SetTable(Customer);
        Json.AddIfFilled(Data, 'no', Customer."No.");
        Data.Add('name', Customer.Name);
        Json.AddIfFilled(Data, 'name2', Customer."Name 2");
        Json.AddIfFilled(Data, 'address', Customer.Address);
        Json.AddIfFilled(Data, 'address2', Customer."Address 2");
        Json.AddIfFilled(Data, 'postCode', Customer."Post Code");
        Json.AddIfFilled(Data, 'city', Customer.City);
        Json.AddIfFilled(Data, 'county', Customer.County);
        Json.AddIfFilled(Data, 'countryCode', Customer."Country/Region Code");
        Json.AddIfFilled(Data, 'contact', Customer.Contact);
        Json.AddIfFilled(Data, 'phone', Customer."Phone No.");
        Json.AddIfFilled(Data, 'email', Customer."E-Mail");
        Json.AddIfFilled(Data, 'vatRegistrationNo', Customer."VAT Registration No.");
        Json.AddIfFilled(Data, 'billToCustomerNo', Customer."Bill-to Customer No.");
        Json.AddIfFilled(Data, 'salespersonCode', Customer."Salesperson Code");
        Json.AddIfFilled(Data, 'locationCode', Customer."Location Code");
        Data.Add('currency', Json.CurrencyName(Customer."Currency Code"));
        Data.Add('blocked', Json.OptionName(Customer, Customer.FieldNo(Blocked)));
        Data.Add('privacyBlocked', Customer."Privacy Blocked");
    end;
}

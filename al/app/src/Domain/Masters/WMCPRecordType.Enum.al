namespace BCWebMCP;

/// <summary>The master records that tools know. A value's name is what agents see, and its provider is all that the type needs.</summary>
enum 77104 "WMCP Record Type" implements "WMCP Card"
{
    Extensible = true;

    value(0; customer)
    {
        Caption = 'Customers';
        Implementation = "WMCP Card" = "WMCP Customer Provider";
    }
    value(1; vendor)
    {
        Caption = 'Vendors';
        Implementation = "WMCP Card" = "WMCP Vendor Provider";
    }
    value(2; item)
    {
        Caption = 'Items';
        Implementation = "WMCP Card" = "WMCP Item Provider";
    }
    value(3; glAccount)
    {
        Caption = 'G/L Accounts';
        Implementation = "WMCP Card" = "WMCP G/L Account Provider";
    }
    value(4; bankAccount)
    {
        Caption = 'Bank Accounts';
        Implementation = "WMCP Card" = "WMCP Bank Account Provider";
    }
}

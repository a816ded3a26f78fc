namespace BCWebMCP;

/// <summary>The master records that tools know. A value's name is what agents see.</summary>
enum 77104 "WMCP Entity" implements "WMCP Provider"
{
    Access = Internal;
    Extensible = false;

    value(0; customer)
    {
        Implementation = "WMCP Provider" = "WMCP Customer Provider";
    }
    value(1; vendor)
    {
        Implementation = "WMCP Provider" = "WMCP Vendor Provider";
    }
    value(2; item)
    {
        Implementation = "WMCP Provider" = "WMCP Item Provider";
    }
}

namespace BCWebMCP;

/// <summary>Which of the setup page's default and maximum counts a list obeys.</summary>
enum 77101 "WMCP Limit"
{
    Extensible = false;

    value(0; "List Rows") { }
    value(1; "Ledger Entries") { }
    value(2; Documents) { }
    value(3; "Document Lines") { }
}

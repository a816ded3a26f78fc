namespace BCWebMCP;

using Microsoft.Sales.Receivables;

/// <summary>Each customer's sales, net of credit memos.</summary>
query 77102 "WMCP Customer Sales"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = ascending(PartyNo);
    QueryType = Normal;

    elements
    {
        dataitem(Posted; "Cust. Ledger Entry")
        {
            column(PartyNo; "Customer No.") { }
            column(Total; "Sales (LCY)") { Method = Sum; }
            filter(PostingDate; "Posting Date") { }
        }
    }
}

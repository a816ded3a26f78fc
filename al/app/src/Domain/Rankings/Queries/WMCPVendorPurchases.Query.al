namespace BCWebMCP;

using Microsoft.Purchases.Payables;

/// <summary>Each vendor's purchases, net of credit memos, in the ledger's sign.</summary>
query 77105 "WMCP Vendor Purchases"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = ascending(PartyNo);
    QueryType = Normal;

    elements
    {
        dataitem(Posted; "Vendor Ledger Entry")
        {
            column(PartyNo; "Vendor No.") { }
            column(Total; "Purchase (LCY)") { Method = Sum; }
            filter(PostingDate; "Posting Date") { }
        }
    }
}

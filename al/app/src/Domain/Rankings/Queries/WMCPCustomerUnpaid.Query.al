namespace BCWebMCP;

using Microsoft.Sales.Receivables;

/// <summary>What is unpaid for each customer and due date. It starts from the entries, so that their security filter applies.</summary>
query 77101 "WMCP Customer Unpaid"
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
            column(DueDate; "Due Date") { }
            filter(IsOpen; Open) { }
            filter(EntryDate; "Posting Date") { }
            // The FlowField leaves out the same details as the card, by a field that not every supported version has.
            column(Total; "Remaining Amt. (LCY)") { Method = Sum; }
            filter(DetailDate; "Date Filter") { }
        }
    }
}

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

            dataitem(Detail; "Detailed Cust. Ledg. Entry")
            {
                DataItemLink = "Cust. Ledger Entry No." = Posted."Entry No.";
                DataItemTableFilter = "Excluded from calculation" = const(false);
                SqlJoinType = InnerJoin;

                column(Total; "Amount (LCY)") { Method = Sum; }
                filter(DetailDate; "Posting Date") { }
            }
        }
    }
}

namespace BCWebMCP;

using Microsoft.Sales.Customer;
using Microsoft.Sales.Receivables;

/// <summary>The sum of each customer's detailed entries. It starts from the customer, as the keys do.</summary>
query 77100 "WMCP Customer Details"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = ascending(PartyNo);
    QueryType = Normal;

    elements
    {
        dataitem(Party; Customer)
        {
            column(PartyNo; "No.") { }

            dataitem(Detail; "Detailed Cust. Ledg. Entry")
            {
                DataItemLink = "Customer No." = Party."No.";
                SqlJoinType = InnerJoin;

                column(Total; "Amount (LCY)") { Method = Sum; }
                filter(EntryType; "Entry Type") { }
                filter(PostingDate; "Posting Date") { }
            }
        }
    }
}

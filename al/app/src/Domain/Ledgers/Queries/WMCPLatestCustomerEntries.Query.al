namespace BCWebMCP;

using Microsoft.Sales.Customer;
using Microsoft.Sales.Receivables;

/// <summary>Entries, newest first. The join brings in a security filter on customers.</summary>
query 77122 "WMCP Latest Customer Entries"
{
    QueryType = Normal;
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = descending(EntryNo);

    elements
    {
        dataitem(Posted; "Cust. Ledger Entry")
        {
            column(EntryNo; "Entry No.") { }
            filter(PostingDate; "Posting Date") { }

            dataitem(Party; Customer)
            {
                DataItemLink = "No." = Posted."Customer No.";
                SqlJoinType = InnerJoin;

                column(PartyName; Name) { }
            }
        }
    }
}

namespace BCWebMCP;

using Microsoft.Sales.Customer;
using Microsoft.Sales.Receivables;

/// <summary>Open entries, the earliest due first. The join brings in a security filter on customers.</summary>
query 77120 "WMCP Open Customer Entries"
{
    QueryType = Normal;
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = ascending(DueDate), ascending(EntryNo);

    elements
    {
        dataitem(Posted; "Cust. Ledger Entry")
        {
            DataItemTableFilter = Open = const(true);

            column(DueDate; "Due Date") { }
            column(EntryNo; "Entry No.") { }
            filter(PostingDate; "Posting Date") { }
            filter(OnHold; "On Hold") { }

            dataitem(Party; Customer)
            {
                DataItemLink = "No." = Posted."Customer No.";
                SqlJoinType = InnerJoin;

                column(PartyName; Name) { }
            }
        }
    }
}

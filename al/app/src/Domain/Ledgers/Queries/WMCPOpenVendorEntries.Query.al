namespace BCWebMCP;

using Microsoft.Purchases.Payables;
using Microsoft.Purchases.Vendor;

/// <summary>Open entries, the earliest due first. The join brings in a security filter on vendors.</summary>
query 77121 "WMCP Open Vendor Entries"
{
    QueryType = Normal;
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = ascending(DueDate), ascending(EntryNo);

    elements
    {
        dataitem(Posted; "Vendor Ledger Entry")
        {
            DataItemTableFilter = Open = const(true);

            column(DueDate; "Due Date") { }
            column(EntryNo; "Entry No.") { }
            filter(PostingDate; "Posting Date") { }
            filter(OnHold; "On Hold") { }

            dataitem(Party; Vendor)
            {
                DataItemLink = "No." = Posted."Vendor No.";
                SqlJoinType = InnerJoin;

                column(PartyName; Name) { }
            }
        }
    }
}

namespace BCWebMCP;

using Microsoft.Purchases.Payables;
using Microsoft.Purchases.Vendor;

/// <summary>Entries, newest first. The join brings in a security filter on vendors.</summary>
query 77123 "WMCP Latest Vendor Entries"
{
    QueryType = Normal;
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = descending(EntryNo);

    elements
    {
        dataitem(Posted; "Vendor Ledger Entry")
        {
            column(EntryNo; "Entry No.") { }
            filter(PostingDate; "Posting Date") { }

            dataitem(Party; Vendor)
            {
                DataItemLink = "No." = Posted."Vendor No.";
                SqlJoinType = InnerJoin;

                column(PartyName; Name) { }
            }
        }
    }
}

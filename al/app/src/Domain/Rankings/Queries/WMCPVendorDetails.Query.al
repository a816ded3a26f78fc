namespace BCWebMCP;

using Microsoft.Purchases.Payables;
using Microsoft.Purchases.Vendor;

/// <summary>The sum of each vendor's detailed entries, in the ledger's sign. It starts from the vendor, as the keys do.</summary>
query 77103 "WMCP Vendor Details"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = ascending(PartyNo);
    QueryType = Normal;

    elements
    {
        dataitem(Party; Vendor)
        {
            column(PartyNo; "No.") { }

            dataitem(Detail; "Detailed Vendor Ledg. Entry")
            {
                DataItemLink = "Vendor No." = Party."No.";
                SqlJoinType = InnerJoin;

                column(Total; "Amount (LCY)") { Method = Sum; }
                filter(EntryType; "Entry Type") { }
                filter(PostingDate; "Posting Date") { }
            }
        }
    }
}

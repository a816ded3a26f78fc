namespace BCWebMCP;

using Microsoft.Purchases.Payables;
using Microsoft.Purchases.Vendor;

/// <summary>Entries summed by currency and hold. The join brings in a security filter on vendors.</summary>
query 77125 "WMCP Vendor Entry Sums"
{
    QueryType = Normal;
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = ascending(CurrencyCode);

    elements
    {
        dataitem(Posted; "Vendor Ledger Entry")
        {
            column(CurrencyCode; "Currency Code") { }
            column(OnHold; "On Hold") { }
            column(EntryCount) { Method = Count; }
            column(Total; Amount) { Method = Sum; }
            column(TotalLocal; "Amount (LCY)") { Method = Sum; }
            column(Remaining; "Remaining Amount") { Method = Sum; }
            column(RemainingLocal; "Remaining Amt. (LCY)") { Method = Sum; }
            filter(PartyNo; "Vendor No.") { }
            filter(IsOpen; Open) { }
            filter(PostingDate; "Posting Date") { }
            filter(DueDate; "Due Date") { }

            dataitem(Party; Vendor)
            {
                DataItemLink = "No." = Posted."Vendor No.";
                SqlJoinType = InnerJoin;

                filter(PartyName; Name) { }
            }
        }
    }
}

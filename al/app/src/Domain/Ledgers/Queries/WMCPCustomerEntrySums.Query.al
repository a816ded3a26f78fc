namespace BCWebMCP;

using Microsoft.Sales.Customer;
using Microsoft.Sales.Receivables;

/// <summary>Entries summed by currency and hold. The join brings in a security filter on customers.</summary>
query 77124 "WMCP Customer Entry Sums"
{
    QueryType = Normal;
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = ascending(CurrencyCode);

    elements
    {
        dataitem(Posted; "Cust. Ledger Entry")
        {
            column(CurrencyCode; "Currency Code") { }
            column(OnHold; "On Hold") { }
            column(EntryCount) { Method = Count; }
            column(Total; Amount) { Method = Sum; }
            column(TotalLocal; "Amount (LCY)") { Method = Sum; }
            column(Remaining; "Remaining Amount") { Method = Sum; }
            column(RemainingLocal; "Remaining Amt. (LCY)") { Method = Sum; }
            filter(PartyNo; "Customer No.") { }
            filter(IsOpen; Open) { }
            filter(PostingDate; "Posting Date") { }
            filter(DueDate; "Due Date") { }

            dataitem(Party; Customer)
            {
                DataItemLink = "No." = Posted."Customer No.";
                SqlJoinType = InnerJoin;

                filter(PartyName; Name) { }
            }
        }
    }
}

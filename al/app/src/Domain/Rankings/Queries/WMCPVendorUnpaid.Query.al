namespace BCWebMCP;

using Microsoft.Purchases.Payables;

/// <summary>What is unpaid for each vendor and due date, in the ledger's sign. It starts from the entries, so that their security filter applies.</summary>
query 77104 "WMCP Vendor Unpaid"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = ascending(PartyNo);
    QueryType = Normal;

    elements
    {
        dataitem(Posted; "Vendor Ledger Entry")
        {
            column(PartyNo; "Vendor No.") { }
            column(DueDate; "Due Date") { }
            filter(IsOpen; Open) { }
            filter(EntryDate; "Posting Date") { }
            // The FlowField leaves out the same details as the card, by a field that not every supported version has.
            column(Total; "Remaining Amt. (LCY)") { Method = Sum; }
            filter(DetailDate; "Date Filter") { }
        }
    }
}

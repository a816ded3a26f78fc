namespace BCWebMCP;

using Microsoft.Inventory.Ledger;

/// <summary>Each item's invoiced sales. The quantity and cost are negative.</summary>
query 77108 "WMCP Item Sales"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = ascending(ItemNo);
    QueryType = Normal;

    elements
    {
        dataitem(Posted; "Value Entry")
        {
            DataItemTableFilter = "Item Ledger Entry Type" = const(Sale);

            column(ItemNo; "Item No.") { }
            column(SalesAmount; "Sales Amount (Actual)") { Method = Sum; }
            column(CostAmount; "Cost Amount (Actual)") { Method = Sum; }
            column(InvoicedQuantity; "Invoiced Quantity") { Method = Sum; }
            filter(PostingDate; "Posting Date") { }
        }
    }
}

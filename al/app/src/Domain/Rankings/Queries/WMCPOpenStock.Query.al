namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;

/// <summary>Stock by item, location and variant. It starts from the item, as the keys do.</summary>
query 77109 "WMCP Open Stock"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = ascending(ItemNo);
    QueryType = Normal;

    elements
    {
        dataitem(Product; Item)
        {
            column(ItemNo; "No.") { }

            dataitem(Posted; "Item Ledger Entry")
            {
                DataItemLink = "Item No." = Product."No.";
                DataItemTableFilter = Open = const(true);
                SqlJoinType = InnerJoin;

                column(LocationCode; "Location Code") { }
                column(VariantCode; "Variant Code") { }
                column(Total; "Remaining Quantity") { Method = Sum; }
            }
        }
    }
}

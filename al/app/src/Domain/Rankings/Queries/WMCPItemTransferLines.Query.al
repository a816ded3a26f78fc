namespace BCWebMCP;

using Microsoft.Inventory.Transfer;

/// <summary>What is still to ship or in transit on transfer orders, by item, variant, route and days.</summary>
query 77112 "WMCP Item Transfer Lines"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = ascending(ItemNo);
    QueryType = Normal;

    elements
    {
        dataitem(OpenLine; "Transfer Line")
        {
            DataItemTableFilter = "Derived From Line No." = const(0);

            column(ItemNo; "Item No.") { }
            column(VariantCode; "Variant Code") { }
            column(FromCode; "Transfer-from Code") { }
            column(ToCode; "Transfer-to Code") { }
            column(ShippedOn; "Shipment Date") { }
            column(ReceivedOn; "Receipt Date") { }
            column(Outstanding; "Outstanding Qty. (Base)") { Method = Sum; }
            column(InTransit; "Qty. in Transit (Base)") { Method = Sum; }
        }
    }
}

namespace BCWebMCP;

using Microsoft.Purchases.Document;

/// <summary>What is outstanding on purchase orders and return orders, by item, location, variant and day.</summary>
query 77111 "WMCP Item Purchase Lines"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = ascending(ItemNo);
    QueryType = Normal;

    elements
    {
        dataitem(OpenLine; "Purchase Line")
        {
            DataItemTableFilter = "Document Type" = filter(Order | "Return Order"), Type = const(Item), "Drop Shipment" = const(false);

            column(ItemNo; "No.") { }
            column(LocationCode; "Location Code") { }
            column(VariantCode; "Variant Code") { }
            column(DocumentType; "Document Type") { }
            column(DueOn; "Expected Receipt Date") { }
            column(Total; "Outstanding Qty. (Base)") { Method = Sum; }
        }
    }
}

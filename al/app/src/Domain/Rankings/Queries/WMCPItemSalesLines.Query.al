namespace BCWebMCP;

using Microsoft.Sales.Document;

/// <summary>What is outstanding on sales orders and return orders, by item, location, variant and day.</summary>
query 77110 "WMCP Item Sales Lines"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = ascending(ItemNo);
    QueryType = Normal;

    elements
    {
        dataitem(OpenLine; "Sales Line")
        {
            DataItemTableFilter = "Document Type" = filter(Order | "Return Order"), Type = const(Item), "Drop Shipment" = const(false);

            column(ItemNo; "No.") { }
            column(LocationCode; "Location Code") { }
            column(VariantCode; "Variant Code") { }
            column(DocumentType; "Document Type") { }
            column(DueOn; "Shipment Date") { }
            column(Total; "Outstanding Qty. (Base)") { Method = Sum; }
        }
    }
}

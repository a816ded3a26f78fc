namespace BCWebMCP;

using Microsoft.Sales.Document;

/// <summary>Invoice lines that are drawn from shipments. Business Central takes them off the sell-to customer's exposure.</summary>
query 77107 "WMCP Drawn Invoice Lines"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = ascending(PartyNo);
    QueryType = Normal;

    elements
    {
        dataitem(OpenLine; "Sales Line")
        {
            DataItemTableFilter = "Document Type" = const(Invoice);

            column(PartyNo; "Sell-to Customer No.") { }
            column(Outstanding; "Outstanding Amount (LCY)") { Method = Sum; }
            filter(ShipmentNo; "Shipment No.") { }
        }
    }
}

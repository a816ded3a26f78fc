namespace BCWebMCP;

using Microsoft.Sales.Document;

/// <summary>The unposted sales documents that have a line within the filters, each once, highest number first.</summary>
query 77140 "WMCP Sales Numbers"
{
    QueryType = Normal;
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = descending(DocumentNo);

    elements
    {
        dataitem(DocumentLine; "Sales Line")
        {
            column(DocumentNo; "Document No.") { }
            filter(DocumentType; "Document Type") { }
            filter(LineType; Type) { }
            filter(ItemNo; "No.") { }
            filter(DueOn; "Shipment Date") { }
            filter(Outstanding; "Outstanding Quantity") { }

            dataitem(DocumentHeader; "Sales Header")
            {
                DataItemLink = "Document Type" = DocumentLine."Document Type", "No." = DocumentLine."Document No.";
                SqlJoinType = InnerJoin;

                filter(DocumentStatus; Status) { }
                filter(Centre; "Responsibility Center") { }
                filter(SellTo; "Sell-to Customer No.") { }
                filter(BillTo; "Bill-to Customer No.") { }
                column(LineCount)
                {
                    Method = Count;
                }
            }
        }
    }
}

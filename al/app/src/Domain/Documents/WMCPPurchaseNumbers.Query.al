namespace BCWebMCP;

using Microsoft.Purchases.Document;

/// <summary>The unposted purchase documents that have a line within the filters, each once, highest number first.</summary>
query 77141 "WMCP Purchase Numbers"
{
    QueryType = Normal;
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    OrderBy = descending(DocumentNo);

    elements
    {
        dataitem(DocumentLine; "Purchase Line")
        {
            column(DocumentNo; "Document No.") { }
            filter(DocumentType; "Document Type") { }
            filter(LineType; Type) { }
            filter(ItemNo; "No.") { }
            filter(DueOn; "Expected Receipt Date") { }
            filter(Outstanding; "Outstanding Quantity") { }

            dataitem(DocumentHeader; "Purchase Header")
            {
                DataItemLink = "Document Type" = DocumentLine."Document Type", "No." = DocumentLine."Document No.";
                SqlJoinType = InnerJoin;

                filter(DocumentStatus; Status) { }
                filter(Centre; "Responsibility Center") { }
                filter(BuyFrom; "Buy-from Vendor No.") { }
                filter(PayTo; "Pay-to Vendor No.") { }
                column(LineCount)
                {
                    Method = Count;
                }
            }
        }
    }
}

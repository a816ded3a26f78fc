namespace BCWebMCP;

using Microsoft.Sales.Document;

/// <summary>The amounts on sales lines that count towards each bill-to customer's exposure.</summary>
query 77106 "WMCP Billed Sales Lines"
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
            DataItemTableFilter = "Document Type" = filter(Order | Invoice | "Return Order");

            column(PartyNo; "Bill-to Customer No.") { }
            column(DocumentType; "Document Type") { }
            column(Outstanding; "Outstanding Amount (LCY)") { Method = Sum; }
            column(ShippedNotInvoiced; "Shipped Not Invoiced (LCY)") { Method = Sum; }
            column(Prepaid; "Prepmt. Amount Inv. (LCY)") { Method = Sum; }
            column(PrepaidVat; "Prepmt. VAT Amount Inv. (LCY)") { Method = Sum; }
            column(ReturnedNotCredited; "Return Rcd. Not Invd. (LCY)") { Method = Sum; }
        }
    }
}

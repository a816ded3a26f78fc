namespace Microsoft.Sales.Document;

enum 5809 "Sales Applies-to Document Type"
{
    value(0; Quote) { }
    value(1; Order) { }
    value(2; Invoice) { }
    value(3; "Credit Memo") { }
    value(4; "Blanket Order") { }
    value(5; "Return Order") { }
    value(6; Shipment) { }
    value(7; "Return Receipt") { }
}

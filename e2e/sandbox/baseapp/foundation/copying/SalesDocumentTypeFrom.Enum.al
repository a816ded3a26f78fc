namespace Microsoft.Sales.Document;

enum 6236 "Sales Document Type From"
{
    value(0; Quote) { }
    value(1; "Blanket Order") { }
    value(2; Order) { }
    value(3; Invoice) { }
    value(4; "Return Order") { }
    value(5; "Credit Memo") { }
    value(6; "Posted Shipment") { }
    value(7; "Posted Invoice") { }
    value(8; "Posted Return Receipt") { }
    value(9; "Posted Credit Memo") { }
    value(10; "Arch. Quote") { }
    value(11; "Arch. Order") { }
    value(12; "Arch. Blanket Order") { }
    value(13; "Arch. Return Order") { }
}

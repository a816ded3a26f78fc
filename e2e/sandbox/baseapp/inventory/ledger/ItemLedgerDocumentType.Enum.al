namespace Microsoft.Inventory.Ledger;

enum 79 "Item Ledger Document Type"
{
    Extensible = true;
    AssignmentCompatibility = true;

    value(0; " ") { }
    value(1; "Sales Shipment") { }
    value(2; "Sales Invoice") { }
    value(3; "Sales Return Receipt") { }
    value(4; "Sales Credit Memo") { }
    value(5; "Purchase Receipt") { }
    value(6; "Purchase Invoice") { }
    value(7; "Purchase Return Shipment") { }
    value(8; "Purchase Credit Memo") { }
    value(9; "Transfer Shipment") { }
    value(10; "Transfer Receipt") { }
    value(11; "Service Shipment") { }
    value(12; "Service Invoice") { }
    value(13; "Service Credit Memo") { }
    value(14; "Posted Assembly") { }
    value(19; "Inventory Receipt") { }
    value(20; "Inventory Shipment") { }
    value(21; "Direct Transfer") { }
}

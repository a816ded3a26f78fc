namespace BCWebMCP;

/// <summary>A value's name is what agents see. "WMCP Document Layout" says where each kind is stored and shown.</summary>
enum 77110 "WMCP Document Kind"
{
    Access = Internal;
    Extensible = false;

    value(0; salesQuote) { }
    value(1; salesOrder) { }
    value(2; salesInvoice) { }
    value(3; salesCreditMemo) { }
    value(4; salesBlanketOrder) { }
    value(5; salesReturnOrder) { }
    value(6; purchaseQuote) { }
    value(7; purchaseOrder) { }
    value(8; purchaseInvoice) { }
    value(9; purchaseCreditMemo) { }
    value(10; purchaseBlanketOrder) { }
    value(11; purchaseReturnOrder) { }
    value(12; postedSalesInvoice) { }
    value(13; postedSalesCreditMemo) { }
    value(14; postedSalesShipment) { }
    value(15; postedSalesReturnReceipt) { }
    value(16; postedPurchaseInvoice) { }
    value(17; postedPurchaseCreditMemo) { }
    value(18; postedPurchaseReceipt) { }
    value(19; postedPurchaseReturnShipment) { }
}

namespace Microsoft.Purchases.Posting;

using Microsoft.Inventory.Ledger;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.History;

/// Takes a credit memo's quantities off what the orders of its invoices count as received and invoiced.
codeunit 99085 "Purchase Order Reopening"
{
    Access = Internal;

    /// Goes by the first credit memo within the filters.
    procedure Reopen(var CreditMemo: Record "Purch. Cr. Memo Hdr.")
    var
        Credited: Record "Purch. Cr. Memo Line";
        Invoiced: Record "Purch. Inv. Line";
        Ordered: Record "Purchase Line";
        Value: Record "Value Entry";
    begin
        if not CreditMemo.FindFirst() then
            exit;
        Credited.SetRange("Document No.", CreditMemo."No.");
        Credited.SetFilter("Appl.-to Item Entry", '<>0');
        Value.SetRange("Document Type", Value."Document Type"::"Purchase Invoice");
        if Credited.FindSet() then
            repeat
                Value.SetRange("Item Ledger Entry No.", Credited."Appl.-to Item Entry");
                if Value.FindFirst() then
                    if Invoiced.Get(Value."Document No.", Value."Document Line No.") then
                        if Ordered.Get(Ordered."Document Type"::Order, Invoiced."Order No.", Invoiced."Order Line No.") then begin
                            Ordered."Quantity Received" -= Credited.Quantity;
                            Ordered."Quantity Invoiced" -= Credited.Quantity;
                            Ordered.UpdateQuantities();
                            Ordered.Modify();
                        end;
            until Credited.Next() = 0;
    end;
}

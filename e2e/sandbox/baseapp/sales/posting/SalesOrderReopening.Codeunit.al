namespace Microsoft.Sales.Posting;

using Microsoft.Inventory.Ledger;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;

/// Takes a credit memo's quantities off what the orders of its invoices count as shipped and invoiced.
codeunit 99084 "Sales Order Reopening"
{
    Access = Internal;

    /// Goes by the first credit memo within the filters.
    procedure Reopen(var CreditMemo: Record "Sales Cr.Memo Header")
    var
        Credited: Record "Sales Cr.Memo Line";
        Invoiced: Record "Sales Invoice Line";
        Ordered: Record "Sales Line";
        Value: Record "Value Entry";
    begin
        if not CreditMemo.FindFirst() then
            exit;
        Credited.SetRange("Document No.", CreditMemo."No.");
        Credited.SetFilter("Appl.-from Item Entry", '<>0');
        Value.SetRange("Document Type", Value."Document Type"::"Sales Invoice");
        if Credited.FindSet() then
            repeat
                Value.SetRange("Item Ledger Entry No.", Credited."Appl.-from Item Entry");
                if Value.FindFirst() then
                    if Invoiced.Get(Value."Document No.", Value."Document Line No.") then
                        if Ordered.Get(Ordered."Document Type"::Order, Invoiced."Order No.", Invoiced."Order Line No.") then begin
                            Ordered."Quantity Shipped" -= Credited.Quantity;
                            Ordered."Quantity Invoiced" -= Credited.Quantity;
                            Ordered.UpdateQuantities();
                            Ordered.Modify();
                        end;
            until Credited.Next() = 0;
    end;
}

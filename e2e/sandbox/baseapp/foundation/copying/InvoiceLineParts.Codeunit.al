namespace Microsoft.Utilities;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;
using Microsoft.Purchases.History;
using Microsoft.Sales.History;

/// Splits a posted invoice line by its item entries, into what is not yet returned or, for a purchase, is still in stock.
codeunit 99060 "Invoice Line Parts"
{
    Access = Internal;

    var
        Missing: Decimal;

    /// Base quantities by entry. A line with no entries is one part, numbered 0.
    procedure Find(Line: Record "Sales Invoice Line") Quantities: Dictionary of [Integer, Decimal]
    begin
        exit(Find("Item Ledger Document Type"::"Sales Invoice", Line."Document No.", Line."Line No.", Line."Quantity (Base)"));
    end;

    procedure Find(Line: Record "Purch. Inv. Line") Quantities: Dictionary of [Integer, Decimal]
    begin
        exit(Find("Item Ledger Document Type"::"Purchase Invoice", Line."Document No.", Line."Line No.", Line."Quantity (Base)"));
    end;

    procedure FallShort(): Boolean
    begin
        exit(Missing <> 0);
    end;

    local procedure Find(DocumentType: Enum "Item Ledger Document Type"; DocumentNo: Code[20]; LineNo: Integer; Whole: Decimal) Quantities: Dictionary of [Integer, Decimal]
    var
        Item: Record Item;
        Entry: Record "Item Ledger Entry";
        ValueEntry: Record "Value Entry";
        Left: Decimal;
    begin
        Missing := 0;
        ValueEntry.SetRange("Document No.", DocumentNo);
        ValueEntry.SetRange("Document Type", DocumentType);
        ValueEntry.SetRange("Document Line No.", LineNo);
        ValueEntry.SetFilter("Invoiced Quantity", '<>0');
        if ValueEntry.FindSet() then begin
            Item.Get(ValueEntry."Item No.");
            Item.TestField(Blocked, false);
        end;
        if (Item."No." = '') or (Whole < 0) or not Item.IsInventoriableType() then begin
            Quantities.Add(0, Whole);
            exit;
        end;
        Missing := Whole;
        repeat
            Entry.Get(ValueEntry."Item Ledger Entry No.");
            Left := -Entry."Shipped Qty. Not Returned";
            if Entry.Positive then
                Left := Entry."Remaining Quantity";
            if Left > Abs(ValueEntry."Invoiced Quantity") then
                Left := Abs(ValueEntry."Invoiced Quantity");
            if Left > 0 then
                Quantities.Add(Entry."Entry No.", Left);
            Missing -= Left;
        until ValueEntry.Next() = 0;
    end;
}

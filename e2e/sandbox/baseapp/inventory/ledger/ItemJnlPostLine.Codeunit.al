namespace Microsoft.Inventory.Posting;

using Microsoft.Foundation.UOM;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Journal;
using Microsoft.Inventory.Ledger;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Setup;
using System.Security.User;

/// Quantities are applied first in, first out, but cost is the line's own until it is adjusted.
codeunit 22 "Item Jnl.-Post Line"
{
    TableNo = "Item Journal Line";

    trigger OnRun()
    begin
        RunWithCheck(Rec);
    end;

    /// A line with no quantity invoices its "Item Shpt. Entry No.". Any other gets its new entry's number there.
    procedure RunWithCheck(var ItemJnlLine2: Record "Item Journal Line"): Boolean
    var
        Item: Record Item;
        Line: Record "Item Journal Line";
    begin
        Line := ItemJnlLine2;
        Item.Get(Line."Item No.");
        Check(Line, Item);
        if Line."Entry Type" in [Line."Entry Type"::Sale, Line."Entry Type"::"Negative Adjmt.", Line."Entry Type"::Transfer] then
            Reverse(Line);
        ItemJnlLine2."Item Shpt. Entry No." := Post(Line, Item);
        if Line."Entry Type" = Line."Entry Type"::Transfer then begin
            Reverse(Line);
            Line."Location Code" := Line."New Location Code";
            Post(Line, Item);
        end;
        exit(true);
    end;

    local procedure Check(Line: Record "Item Journal Line"; Item: Record Item)
    var
        ItemVariant: Record "Item Variant";
        InventorySetup: Record "Inventory Setup";
        UserSetupManagement: Codeunit "User Setup Management";
    begin
        Line.TestField("Posting Date");
        Line.TestField("Document No.");
        Line.TestField("Gen. Prod. Posting Group");
        if Line."Item Shpt. Entry No." = 0 then
            Line.TestField(Quantity);
        UserSetupManagement.CheckAllowedPostingDate(Line."Posting Date");
        Item.TestField(Blocked, false);
        Item.TestField("Base Unit of Measure");
        if Item.IsVariantMandatory() then
            Line.TestField("Variant Code");
        if ItemVariant.Get(Item."No.", Line."Variant Code") then
            ItemVariant.TestField(Blocked, false);
        InventorySetup.Get();
        if InventorySetup."Location Mandatory" and Item.IsInventoriableType() then
            Line.TestField("Location Code");
        if (Line."Entry Type" <> Line."Entry Type"::Transfer) or (Line."Order Type" <> Line."Order Type"::Transfer) then begin
            RefuseTransit(Line."Location Code");
            RefuseTransit(Line."New Location Code");
        end;
    end;

    local procedure RefuseTransit(LocationCode: Code[10])
    var
        Location: Record Location;
    begin
        if Location.Get(LocationCode) and Location."Use As In-Transit" then
            Error('Only a transfer order can post to location %1.', LocationCode);
    end;

    local procedure Reverse(var Line: Record "Item Journal Line")
    begin
        Line.Quantity := -Line.Quantity;
        Line."Invoiced Quantity" := -Line."Invoiced Quantity";
    end;

    /// The line's quantities are signed as the ledger's by now.
    local procedure Post(Line: Record "Item Journal Line"; Item: Record Item): Integer
    var
        ItemValuePosting: Codeunit "Item Value Posting";
        Entry: Record "Item Ledger Entry";
    begin
        if Line.Quantity = 0 then begin
            Entry.Get(Line."Item Shpt. Entry No.");
            AddInvoiced(Entry, Line);
            Entry.Modify();
        end else
            InsertEntry(Entry, Line, Item);
        ItemValuePosting.Post(Line, Entry, Item);
        exit(Entry."Entry No.");
    end;

    local procedure InsertEntry(var Entry: Record "Item Ledger Entry"; Line: Record "Item Journal Line"; Item: Record Item)
    var
        LastItemLedgerEntry: Record "Item Ledger Entry";
        UOMMgt: Codeunit "Unit of Measure Management";
    begin
        Entry."Entry No." := 1;
        if LastItemLedgerEntry.FindLast() then
            Entry."Entry No." += LastItemLedgerEntry."Entry No.";
        Entry."Item No." := Line."Item No.";
        Entry."Variant Code" := Line."Variant Code";
        Entry."Location Code" := Line."Location Code";
        Entry."Entry Type" := Line."Entry Type";
        Entry."Posting Date" := Line."Posting Date";
        Entry."Document Date" := Line."Document Date";
        Entry."Document Type" := Line."Document Type";
        Entry."Document No." := Line."Document No.";
        Entry."Document Line No." := Line."Document Line No.";
        Entry."External Document No." := Line."External Document No.";
        Entry."Source Type" := Line."Source Type";
        Entry."Source No." := Line."Source No.";
        if Line.Description <> Item.Description then
            Entry.Description := Line.Description;
        // The quantity is in base units, whatever unit the entry names.
        Entry."Unit of Measure Code" := Line."Unit of Measure Code";
        Entry."Qty. per Unit of Measure" := Line."Qty. per Unit of Measure";
        Entry.Quantity := UOMMgt.CalcBaseQty(Line.Quantity, Line."Qty. per Unit of Measure");
        Entry.Positive := Entry.Quantity > 0;
        AddInvoiced(Entry, Line);
        CountReturn(Entry, Line."Applies-from Entry");
        if Item.IsInventoriableType() then
            Apply(Entry, Item, Line."Applies-to Entry");
        Entry.Insert(true);
    end;

    local procedure AddInvoiced(var Entry: Record "Item Ledger Entry"; Line: Record "Item Journal Line")
    var
        UOMMgt: Codeunit "Unit of Measure Management";
    begin
        Entry."Invoiced Quantity" += UOMMgt.CalcBaseQty(Line."Invoiced Quantity", Line."Qty. per Unit of Measure");
        Entry."Completely Invoiced" := Entry."Invoiced Quantity" = Entry.Quantity;
    end;

    local procedure CountReturn(var Entry: Record "Item Ledger Entry"; ShipmentEntryNo: Integer)
    var
        Shipment: Record "Item Ledger Entry";
    begin
        if not Entry.Positive then
            Entry."Shipped Qty. Not Returned" := Entry.Quantity;
        if Shipment.Get(ShipmentEntryNo) then begin
            Shipment."Shipped Qty. Not Returned" += Entry.Quantity;
            Shipment.Modify();
        end;
    end;

    local procedure Apply(var Entry: Record "Item Ledger Entry"; Item: Record Item; FixedEntryNo: Integer)
    var
        Other: Record "Item Ledger Entry";
        Applied: Decimal;
    begin
        Entry."Remaining Quantity" := Entry.Quantity;
        Other.SelectOpen(Entry."Item No.", Entry."Variant Code", Entry."Location Code", not Entry.Positive);
        if FixedEntryNo <> 0 then
            Other.SetRange("Entry No.", FixedEntryNo);
        while (Entry."Remaining Quantity" <> 0) and Other.FindFirst() do begin
            Applied := Other."Remaining Quantity";
            if Abs(Applied) > Abs(Entry."Remaining Quantity") then
                Applied := -Entry."Remaining Quantity";
            Entry."Remaining Quantity" += Applied;
            Other."Remaining Quantity" -= Applied;
            Other.Open := Other."Remaining Quantity" <> 0;
            Other.Modify();
        end;
        Entry.Open := Entry."Remaining Quantity" <> 0;
        if (Entry."Remaining Quantity" < 0) and Item.PreventNegativeInventory() then
            Error('There is too little of item %1 in stock.', Item."No.");
    end;
}

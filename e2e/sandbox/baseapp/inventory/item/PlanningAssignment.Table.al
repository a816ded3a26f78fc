namespace Microsoft.Inventory.Planning;

using Microsoft.Inventory.Item;

table 99000850 "Planning Assignment"
{
    fields
    {
        field(1; "Item No."; Code[20]) { }
        field(2; "Variant Code"; Code[10]) { }
        field(3; "Location Code"; Code[10]) { }
        field(14; "Net Change Planning"; Boolean) { }
    }

    keys
    {
        key(Key1; "Item No.", "Variant Code", "Location Code") { Clustered = true; }
    }

    /// Of the item's planning fields, the stand-in watches only the reorder point.
    procedure ItemChange(var NewItem: Record Item; var OldItem: Record Item)
    begin
        if (NewItem."Reordering Policy" = NewItem."Reordering Policy"::" ") or (NewItem."Reorder Point" = OldItem."Reorder Point") then
            exit;
        "Item No." := NewItem."No.";
        "Net Change Planning" := true;
        if not Insert() then
            Modify();
    end;
}

namespace Microsoft.Inventory.Location;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Vendor;

table 5700 "Stockkeeping Unit"
{
    fields
    {
        field(1; "Item No."; Code[20])
        {
            NotBlank = true;
            TableRelation = Item where(Type = const(Inventory));
        }
        field(2; "Variant Code"; Code[10]) { TableRelation = "Item Variant".Code where("Item No." = field("Item No.")); }
        field(3; "Location Code"; Code[10]) { TableRelation = Location where("Use As In-Transit" = const(false)); }
        field(22; "Unit Cost"; Decimal) { MinValue = 0; }
        field(25; "Last Direct Cost"; Decimal) { MinValue = 0; }
        field(31; "Vendor No."; Code[20]) { TableRelation = Vendor; }
        field(32; "Vendor Item No."; Text[50]) { }
        field(33; "Lead Time Calculation"; DateFormula) { }
        field(34; "Reorder Point"; Decimal) { DecimalPlaces = 0 : 5; }
        field(35; "Maximum Inventory"; Decimal) { DecimalPlaces = 0 : 5; }
        field(36; "Reorder Quantity"; Decimal) { DecimalPlaces = 0 : 5; }
        field(5413; "Safety Stock Quantity"; Decimal)
        {
            MinValue = 0;
            DecimalPlaces = 0 : 5;
        }
        field(5419; "Replenishment System"; Enum "Replenishment System") { }
        field(5440; "Reordering Policy"; Enum "Reordering Policy") { }
    }

    keys
    {
        key(Key1; "Location Code", "Item No.", "Variant Code") { Clustered = true; }
    }

    procedure CopyFromItem(Item: Record Item)
    begin
        "Vendor No." := Item."Vendor No.";
        "Lead Time Calculation" := Item."Lead Time Calculation";
        "Replenishment System" := Item."Replenishment System";
        "Reordering Policy" := Item."Reordering Policy";
        "Reorder Point" := Item."Reorder Point";
        "Reorder Quantity" := Item."Reorder Quantity";
        "Maximum Inventory" := Item."Maximum Inventory";
        "Safety Stock Quantity" := Item."Safety Stock Quantity";
    end;
}

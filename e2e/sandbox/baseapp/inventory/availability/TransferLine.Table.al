namespace Microsoft.Inventory.Transfer;

table 5741 "Transfer Line"
{
    fields
    {
        field(1; "Document No."; Code[20]) { }
        field(2; "Line No."; Integer) { }
        field(3; "Item No."; Code[20]) { }
        field(4; Quantity; Decimal)
        {
            MinValue = 0;
            DecimalPlaces = 0 : 5;
        }
        field(11; "Shortcut Dimension 1 Code"; Code[20]) { }
        field(12; "Shortcut Dimension 2 Code"; Code[20]) { }
        field(16; "Quantity (Base)"; Decimal)
        {
            MinValue = 0;
            DecimalPlaces = 0 : 5;
        }
        field(17; "Outstanding Qty. (Base)"; Decimal) { DecimalPlaces = 0 : 5; }
        field(19; "Qty. Shipped (Base)"; Decimal) { DecimalPlaces = 0 : 5; }
        field(23; "Unit of Measure Code"; Code[10]) { }
        field(30; "Variant Code"; Code[10]) { }
        field(33; "In-Transit Code"; Code[10]) { }
        field(35; "Qty. in Transit (Base)"; Decimal) { DecimalPlaces = 0 : 5; }
        field(36; "Transfer-from Code"; Code[10]) { }
        field(37; "Transfer-to Code"; Code[10]) { }
        field(38; "Shipment Date"; Date) { }
        field(39; "Receipt Date"; Date) { }
        field(40; "Derived From Line No."; Integer) { }
    }

    keys
    {
        key(Key1; "Document No.", "Line No.") { Clustered = true; }
    }
}

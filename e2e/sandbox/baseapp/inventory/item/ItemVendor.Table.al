namespace Microsoft.Inventory.Item.Catalog;

table 99 "Item Vendor"
{
    fields
    {
        field(1; "Item No."; Code[20]) { }
        field(2; "Vendor No."; Code[20]) { }
        field(6; "Lead Time Calculation"; DateFormula) { }
        field(7; "Vendor Item No."; Text[50]) { }
        field(5700; "Variant Code"; Code[10]) { }
    }

    keys
    {
        key(Key1; "Vendor No.", "Item No.", "Variant Code") { Clustered = true; }
        key(Key2; "Item No.", "Variant Code", "Vendor No.") { }
    }
}

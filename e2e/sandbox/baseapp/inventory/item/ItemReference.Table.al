namespace Microsoft.Inventory.Item.Catalog;

table 5777 "Item Reference"
{
    fields
    {
        field(1; "Item No."; Code[20]) { }
        field(2; "Variant Code"; Code[10]) { }
        field(3; "Unit of Measure"; Code[10]) { }
        field(4; "Reference Type"; Enum "Item Reference Type") { }
        field(5; "Reference Type No."; Code[20]) { }
        field(6; "Reference No."; Code[50]) { }
        field(7; Description; Text[100]) { }
        field(9; "Description 2"; Text[50]) { }
        field(10; "Starting Date"; Date) { }
        field(11; "Ending Date"; Date) { }
    }

    keys
    {
        key(Key1; "Item No.", "Variant Code", "Unit of Measure", "Reference Type", "Reference Type No.", "Reference No.") { Clustered = true; }
        key(Key2; "Reference No.") { }
        key(Key3; "Reference No.", "Reference Type", "Reference Type No.") { }
    }
}

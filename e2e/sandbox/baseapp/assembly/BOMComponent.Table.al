namespace Microsoft.Inventory.BOM;

table 90 "BOM Component"
{
    fields
    {
        field(1; "Parent Item No."; Code[20]) { }
        field(2; "Line No."; Integer) { }
        field(3; Type; Enum "BOM Component Type") { }
        field(4; "No."; Code[20]) { }
        field(7; "Unit of Measure Code"; Code[10]) { }
        field(8; "Quantity per"; Decimal) { }
    }

    keys
    {
        key(Key1; "Parent Item No.", "Line No.") { Clustered = true; }
    }
}

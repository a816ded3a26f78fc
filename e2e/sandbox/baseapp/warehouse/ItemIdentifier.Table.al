namespace Microsoft.Warehouse.ADCS;

table 7704 "Item Identifier"
{
    fields
    {
        field(1; Code; Code[20]) { }
        field(2; "Item No."; Code[20]) { }
        field(3; "Variant Code"; Code[10]) { }
        field(4; "Unit of Measure Code"; Code[10]) { }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }
}

namespace Microsoft.Inventory.Item.Substitution;

table 5715 "Item Substitution"
{
    fields
    {
        field(1; "No."; Code[20]) { }
        field(2; "Variant Code"; Code[10]) { }
        field(3; "Substitute No."; Code[20]) { }
        field(4; "Substitute Variant Code"; Code[10]) { }
        field(5; Description; Text[100]) { }
        field(7; Interchangeable; Boolean) { }
        field(100; Type; Enum "Item Substitution Type") { }
        field(101; "Substitute Type"; Enum "Item Substitute Type") { }
    }

    keys
    {
        key(Key1; Type, "No.", "Variant Code", "Substitute Type", "Substitute No.", "Substitute Variant Code") { Clustered = true; }
    }
}

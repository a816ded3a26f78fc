namespace Microsoft.Inventory.Location;

table 5714 "Responsibility Center"
{
    fields
    {
        field(1; Code; Code[10]) { NotBlank = true; }
        field(2; Name; Text[100]) { }
        field(14; "Location Code"; Code[10]) { TableRelation = Location where("Use As In-Transit" = const(false)); }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }
}

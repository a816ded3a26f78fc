namespace Microsoft.Inventory.Location;

table 14 Location
{
    fields
    {
        field(1; Code; Code[10]) { NotBlank = true; }
        field(2; Name; Text[100]) { }
        field(5724; "Use As In-Transit"; Boolean) { }
        field(5730; "Require Receive"; Boolean) { }
        field(5731; "Require Shipment"; Boolean) { }
        field(5732; "Bin Mandatory"; Boolean) { }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }
}

namespace Microsoft.Inventory.Location;

using Microsoft.Warehouse.Setup;

table 14 Location
{
    fields
    {
        field(1; Code; Code[10]) { NotBlank = true; }
        field(2; Name; Text[100]) { }
        field(5724; "Use As In-Transit"; Boolean) { }
        field(5727; "Require Pick"; Boolean) { }
        field(5730; "Require Receive"; Boolean) { }
        field(5731; "Require Shipment"; Boolean) { }
        field(5732; "Bin Mandatory"; Boolean) { }
        field(5733; "Directed Put-away and Pick"; Boolean) { }
        field(7309; "Bin Capacity Policy"; Option) { OptionMembers = "Never Check Capacity", "Allow More Than Max. Capacity", "Prohibit More Than Max. Cap."; }
        field(7350; "Missing SKU Planning Policy"; Enum "Missing SKU Planning Policy") { }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }

    procedure RequireShipment(LocationCode: Code[10]): Boolean
    var
        Location: Record Location;
        WarehouseSetup: Record "Warehouse Setup";
    begin
        if Location.Get(LocationCode) then
            exit(Location."Require Shipment");
        if WarehouseSetup.Get() then
            exit(WarehouseSetup."Require Shipment");
    end;

    procedure RequireReceive(LocationCode: Code[10]): Boolean
    var
        Location: Record Location;
        WarehouseSetup: Record "Warehouse Setup";
    begin
        if Location.Get(LocationCode) then
            exit(Location."Require Receive");
        if WarehouseSetup.Get() then
            exit(WarehouseSetup."Require Receive");
    end;

    internal procedure RefuseIfDirected(LocationCode: Code[10])
    begin
        if Get(LocationCode) and "Directed Put-away and Pick" then
            Error('Warehouse handling is required at %1.', LocationCode);
    end;
}

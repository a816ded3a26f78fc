namespace Microsoft.Warehouse.Setup;

table 5769 "Warehouse Setup"
{
    fields
    {
        field(1; "Primary Key"; Code[10]) { }
        field(13; "Require Receive"; Boolean) { }
        field(16; "Require Shipment"; Boolean) { }
    }

    keys
    {
        key(Key1; "Primary Key") { Clustered = true; }
    }
}

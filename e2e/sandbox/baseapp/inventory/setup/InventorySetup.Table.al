namespace Microsoft.Inventory.Setup;

using Microsoft.Foundation.NoSeries;
using Microsoft.Inventory.Costing;

table 313 "Inventory Setup"
{
    fields
    {
        field(1; "Primary Key"; Code[10]) { }
        field(2; "Automatic Cost Posting"; Boolean) { }
        field(3; "Location Mandatory"; Boolean) { }
        field(4; "Item Nos."; Code[20]) { TableRelation = "No. Series"; }
        field(30; "Automatic Cost Adjustment"; Enum "Automatic Cost Adjustment Type") { }
        field(40; "Prevent Negative Inventory"; Boolean) { }
        field(45; "Variant Mandatory if Exists"; Boolean) { }
    }

    keys
    {
        key(Key1; "Primary Key") { Clustered = true; }
    }

    /// The stand-in has no production, and so no location for components.
    procedure GetComponentsAtLocation() LocationCode: Code[10]
    begin
        LocationCode := '';
    end;
}

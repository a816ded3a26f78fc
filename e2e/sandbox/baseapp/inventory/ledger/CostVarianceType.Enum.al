namespace Microsoft.Inventory.Costing;

enum 106 "Cost Variance Type"
{
    Extensible = true;
    AssignmentCompatibility = true;

    value(0; " ") { }
    value(1; Purchase) { }
    value(2; Material) { }
    value(3; Capacity) { }
    value(4; "Capacity Overhead") { }
    value(5; "Manufacturing Overhead") { }
    value(6; Subcontracted) { }
    value(7; "Material - Non Inventory") { }
}

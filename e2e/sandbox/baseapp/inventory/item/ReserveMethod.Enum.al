namespace Microsoft.Inventory.Tracking;

enum 100 "Reserve Method"
{
    Extensible = true;
    AssignmentCompatibility = true;

    value(0; Never) { }
    value(1; Optional) { }
    value(2; Always) { }
}

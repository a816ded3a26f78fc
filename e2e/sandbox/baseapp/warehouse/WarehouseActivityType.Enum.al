namespace Microsoft.Warehouse.Activity;

enum 5767 "Warehouse Activity Type"
{
    value(0; " ") { }
    value(1; "Put-away") { }
    value(2; Pick) { }
    value(3; Movement) { }
    value(4; "Invt. Put-away") { }
    value(5; "Invt. Pick") { }
    value(6; "Invt. Movement") { }
}

namespace Microsoft.Projects.Project.Planning;

table 1003 "Job Planning Line"
{
    fields
    {
        field(1; "Line No."; Integer) { }
        field(2; "Job No."; Code[20]) { }
        field(7; "No."; Code[20]) { }
        field(20; "Location Code"; Code[10]) { }
        field(1000; "Job Task No."; Code[20]) { }
        field(1030; "Job Contract Entry No."; Integer) { }
        field(1061; "Remaining Qty. (Base)"; Decimal) { DecimalPlaces = 0 : 5; }
        field(5402; "Variant Code"; Code[10]) { }
    }

    keys
    {
        key(Key1; "Job No.", "Job Task No.", "Line No.") { Clustered = true; }
    }
}

namespace Microsoft.Projects.Project.Planning;

table 1003 "Job Planning Line"
{
    fields
    {
        field(1; "Line No."; Integer) { }
        field(2; "Job No."; Code[20]) { }
        field(1000; "Job Task No."; Code[20]) { }
        field(1030; "Job Contract Entry No."; Integer) { }
    }

    keys
    {
        key(Key1; "Job No.", "Job Task No.", "Line No.") { Clustered = true; }
    }
}

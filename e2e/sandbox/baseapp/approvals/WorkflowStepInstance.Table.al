namespace System.Automation;

table 1504 "Workflow Step Instance"
{
    fields
    {
        field(1; ID; Guid) { }
        field(2; "Workflow Code"; Code[20]) { }
        field(3; "Workflow Step ID"; Integer) { }
    }

    keys
    {
        key(Key1; ID, "Workflow Code", "Workflow Step ID") { Clustered = true; }
    }
}

namespace Microsoft.Projects.Project.Job;

table 1001 "Job Task"
{
    fields
    {
        field(1; "Job No."; Code[20]) { }
        field(2; "Job Task No."; Code[20]) { }
    }

    keys
    {
        key(Key1; "Job No.", "Job Task No.") { Clustered = true; }
    }
}

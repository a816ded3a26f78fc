namespace Microsoft.Projects.Project.Job;

table 167 Job
{
    fields
    {
        field(1; "No."; Code[20]) { }
        field(5; "Bill-to Customer No."; Code[20]) { }
        field(1025; "Apply Usage Link"; Boolean) { }
    }

    keys
    {
        key(Key1; "No.") { Clustered = true; }
    }
}

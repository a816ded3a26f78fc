namespace Microsoft.Projects.Project.Ledger;

table 169 "Job Ledger Entry"
{
    fields
    {
        field(1; "Entry No."; Integer) { }
    }

    keys
    {
        key(Key1; "Entry No.") { Clustered = true; }
    }
}

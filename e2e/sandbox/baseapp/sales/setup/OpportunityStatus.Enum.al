namespace Microsoft.CRM.Opportunity;

enum 5092 "Opportunity Status"
{
    Extensible = true;
    AssignmentCompatibility = true;

    value(0; "Not Started") { }
    value(1; "In Progress") { }
    value(2; Won) { }
    value(3; Lost) { }
}

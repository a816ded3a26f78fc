namespace Microsoft.CRM.Opportunity;

enum 5096 "Opportunity Document Type"
{
    Extensible = true;
    AssignmentCompatibility = true;

    value(0; " ") { }
    value(1; Quote) { }
    value(2; Order) { }
    value(3; "Posted Invoice") { }
}

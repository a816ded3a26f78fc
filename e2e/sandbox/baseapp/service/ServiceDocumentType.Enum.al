namespace Microsoft.Service.Document;

enum 5900 "Service Document Type"
{
    Extensible = true;
    AssignmentCompatibility = true;

    value(0; Quote) { }
    value(1; Order) { }
    value(2; Invoice) { }
    value(3; "Credit Memo") { }
}

namespace Microsoft.Sales.Customer;

enum 139 "Customer Blocked"
{
    Extensible = true;
    AssignmentCompatibility = true;

    value(0; " ") { }
    value(1; Ship) { }
    value(2; Invoice) { }
    value(3; All) { }
}

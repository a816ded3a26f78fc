namespace System.Automation;

enum 455 "Approval Status"
{
    Extensible = true;
    AssignmentCompatibility = true;

    value(0; Created) { }
    value(1; Open) { }
    value(2; Canceled) { }
    value(3; Rejected) { }
    value(4; Approved) { }
    value(5; " ") { }
}

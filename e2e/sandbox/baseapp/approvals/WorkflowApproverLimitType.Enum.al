namespace System.Automation;

enum 465 "Workflow Approver Limit Type"
{
    Extensible = true;

    value(0; "Approver Chain") { }
    value(1; "Direct Approver") { }
    value(2; "First Qualified Approver") { }
    value(3; "Specific Approver") { }
}

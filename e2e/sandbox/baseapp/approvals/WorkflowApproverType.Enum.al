namespace System.Automation;

enum 460 "Workflow Approver Type"
{
    Extensible = true;

    value(0; "Salesperson/Purchaser") { }
    value(1; Approver) { }
    value(2; "Workflow User Group") { }
}

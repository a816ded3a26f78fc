namespace System.Automation;

codeunit 1520 "Workflow Event Handling"
{
    procedure RunWorkflowOnCustomerChangedCode(): Code[128]
    begin
        exit('CUSTOMERCHANGED');
    end;

    procedure RunWorkflowOnVendorChangedCode(): Code[128]
    begin
        exit('VENDORCHANGED');
    end;

    procedure RunWorkflowOnItemChangedCode(): Code[128]
    begin
        exit('ITEMCHANGED');
    end;
}

namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using System.Automation;

/// <summary>What stands between an allowed field and its new value, beyond Business Central's validation.</summary>
codeunit 77261 "WMCP Field Guards"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    /// <summary>Refuses a value that Business Central would ask about, or would refuse only if it were typed.</summary>
    procedure CheckValue(Call: Codeunit "WMCP Call"; var Target: RecordRef; Wanted: FieldRef)
    var
        FieldIndex: Codeunit "WMCP Field Index";
        Json: Codeunit "WMCP Json";
        Percent: Decimal;
    begin
        if Wanted.Name() in ['IC Partner Code', 'Opportunity No.', 'Sell-to Contact No.', 'Indirect Cost %', 'Overhead Rate'] then
            RefuseQuestion(Call, 'Business Central may stop to ask about a change of ' + Wanted.Name() + '.');
        if (Wanted.Name() = 'Blocked') and FieldIndex.Has(Target, 'Privacy Blocked') then
            if (Json.FieldText(Wanted) <> 'All') and (Json.FieldText(FieldIndex.Named(Target, 'Privacy Blocked')) = 'true') then
                RefuseQuestion(Call, 'The record is privacy blocked, and Business Central would ask whether to lift that too.');
        if (Wanted.Type() = FieldType::Decimal) and (Wanted.Name().EndsWith('Discount %') or Wanted.Name().EndsWith('Prepayment %')) then begin
            Percent := Wanted.Value();
            if (Percent < 0) or (Percent > 100) then
                Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Wanted.Name() + ' must be between 0 and 100.', 'Correct the value.');
        end;
    end;

    /// <summary>Refuses a change that validation made to a field which policy keeps from the agent.</summary>
    procedure CheckSideEffect(Call: Codeunit "WMCP Call"; TableId: Integer; Changed: FieldRef)
    var
        FieldRules: Codeunit "WMCP Field Rules";
    begin
        // An agent may not choose a rate, but Business Central takes the day's own after a change of date or currency.
        if Changed.Name() = 'Currency Factor' then
            exit;
        if (Changed.Name() = 'Blocked') or (FieldRules.Objection(TableId, Changed.Number()) <> '') then
            Call.Fail("WMCP Error Code"::BLOCKED_BY_POLICY, 'This would also change ' + Changed.Name() + ', which this user''s agents may not update.',
                'The person can make the change in Business Central.');
    end;

    /// <summary>Refuses a change that is under approval or would need it. A change made by code need not start its workflow.</summary>
    procedure CheckApproval(Call: Codeunit "WMCP Call"; var Changed: RecordRef; var Original: RecordRef)
    var
        ApprovalsMgmt: Codeunit "Approvals Mgmt.";
    begin
        if ApprovalsMgmt.HasOpenOrPendingApprovalEntries(Changed.RecordId()) then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The record is waiting for approval.', 'Tell the person. It must finish or be cancelled first.');
        if StartsWorkflow(Changed, Original) then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'A workflow, such as an approval, watches this change.',
                'The person can make the change in Business Central, which starts the workflow.');
    end;

    local procedure StartsWorkflow(var Changed: RecordRef; var Original: RecordRef): Boolean
    var
        Customer: Record Customer;
        OldCustomer: Record Customer;
        Vendor: Record Vendor;
        OldVendor: Record Vendor;
        Item: Record Item;
        OldItem: Record Item;
        WorkflowStepInstance: Record "Workflow Step Instance";
        WorkflowEventHandling: Codeunit "Workflow Event Handling";
        WorkflowManagement: Codeunit "Workflow Management";
    begin
        case Changed.Number() of
            Database::Customer:
                begin
                    Changed.SetTable(Customer);
                    Original.SetTable(OldCustomer);
                    exit(WorkflowManagement.FindWorkflowStepInstance(Customer, OldCustomer, WorkflowStepInstance, WorkflowEventHandling.RunWorkflowOnCustomerChangedCode()));
                end;
            Database::Vendor:
                begin
                    Changed.SetTable(Vendor);
                    Original.SetTable(OldVendor);
                    exit(WorkflowManagement.FindWorkflowStepInstance(Vendor, OldVendor, WorkflowStepInstance, WorkflowEventHandling.RunWorkflowOnVendorChangedCode()));
                end;
            Database::Item:
                begin
                    Changed.SetTable(Item);
                    Original.SetTable(OldItem);
                    exit(WorkflowManagement.FindWorkflowStepInstance(Item, OldItem, WorkflowStepInstance, WorkflowEventHandling.RunWorkflowOnItemChangedCode()));
                end;
        end;
        exit(false);
    end;

    local procedure RefuseQuestion(Call: Codeunit "WMCP Call"; Reason: Text)
    begin
        Call.Fail("WMCP Error Code"::BUSINESS_RULE, Reason, 'The person can make the change in Business Central, and answer there.');
    end;
}

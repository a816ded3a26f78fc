namespace BCWebMCP;

using Microsoft.Finance.VAT.Registration;
using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using System.Automation;

/// <summary>What stands between an allowed field and its new value, beyond Business Central's validation.</summary>
codeunit 77261 "WMCP Field Guards"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        FieldIndex: Codeunit "WMCP Field Index";
        Json: Codeunit "WMCP Json";

    /// <summary>Refuses a value that Business Central would ask about, or would refuse only if it were typed.</summary>
    procedure CheckValue(Call: Codeunit "WMCP Call"; var Target: RecordRef; Wanted: FieldRef)
    begin
        if Wanted.Type() = FieldType::Decimal then
            CheckNumber(Call, Wanted);
        if Wanted.Name() in ['City', 'Post Code', 'Ship-to City', 'Ship-to Post Code'] then
            if Json.FieldText(Wanted).EndsWith('*') then
                Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Wanted.Name() + ' ends with *, which Business Central takes for a search.', 'Pass the whole value.');
        case Target.Number() of
            Database::Customer, Database::Vendor:
                CheckParty(Call, Target, Wanted);
            Database::"Sales Header", Database::"Purchase Header":
                CheckHeader(Call, Target, Wanted);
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
        if (Changed.Name() = 'Blocked') or (FieldRules.Prohibition(TableId, Changed.Number()) <> '') then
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

    local procedure CheckNumber(Call: Codeunit "WMCP Call"; Wanted: FieldRef)
    var
        DecimalPlaces: Codeunit "WMCP Decimal Places";
        Number: Decimal;
    begin
        Number := Wanted.Value();
        if Wanted.Name().EndsWith('Discount %') or Wanted.Name().EndsWith('Prepayment %') then
            if (Number < 0) or (Number > 100) then
                Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Wanted.Name() + ' must be between 0 and 100.', 'Correct the value.');
        if Wanted.Name() = 'Credit Limit (LCY)' then
            DecimalPlaces.CheckAmount(Call, Wanted.Name(), Number);
        case Wanted.Name() of
            'Unit Price':
                DecimalPlaces.CheckPrice(Call, Wanted.Name(), Number, '');
            'Prepayment %', 'Payment Discount %', 'Reorder Point', 'Reorder Quantity', 'Maximum Inventory', 'Safety Stock Quantity':
                DecimalPlaces.CheckQuantity(Call, Wanted.Name(), Number);
            else
                exit;
        end;
        if Number < 0 then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Wanted.Name() + ' must be 0 or more.', 'Correct the value.');
    end;

    local procedure CheckParty(Call: Codeunit "WMCP Call"; var Party: RecordRef; Wanted: FieldRef)
    begin
        case Wanted.Name() of
            'Blocked':
                if (Json.FieldText(Wanted) <> 'All') and (FieldIndex.TextOf(Party, 'Privacy Blocked') = 'true') then
                    RefuseQuestion(Call, 'The record is privacy blocked, and Business Central would ask whether to lift that too.');
            'City', 'Post Code':
                if Party.Number() = Database::Customer then
                    RefuseWithAlternativeVat(Call, FieldIndex.TextOf(Party, 'No.'));
        end;
    end;

    local procedure CheckHeader(Call: Codeunit "WMCP Call"; var Header: RecordRef; Wanted: FieldRef)
    var
        Lookup: Codeunit "WMCP Lookup";
        CurrencyCode: Code[10];
        Day: Date;
    begin
        case Wanted.Name() of
            'Payment Terms Code', 'Payment Discount %':
                if FieldIndex.TextOf(Header, 'Status') <> 'Open' then
                    Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The document''s status is ' + FieldIndex.TextOf(Header, 'Status') + ', so ' + Wanted.Name() + ' is fixed.',
                        'If the person wants it changed, reopen it first with bc_run_document_action.');
            'Posting Date':
                begin
                    CurrencyCode := FieldIndex.Named(Header, 'Currency Code').Value();
                    Day := Wanted.Value();
                    // A missing rate only sends a notification, and leaves the old one.
                    if Day <> 0D then
                        Lookup.CurrencyFactor(Call, CurrencyCode, Day);
                end;
            'Ship-to Code', 'Ship-to Country/Region Code':
                if Header.Number() = Database::"Sales Header" then begin
                    RefuseWithAlternativeVat(Call, FieldIndex.TextOf(Header, 'Sell-to Customer No.'));
                    RefuseWithAlternativeVat(Call, FieldIndex.TextOf(Header, 'Bill-to Customer No.'));
                end;
        end;
    end;

    local procedure RefuseWithAlternativeVat(Call: Codeunit "WMCP Call"; CustomerNo: Text)
    var
        AltCustVATReg: Record "Alt. Cust. VAT Reg.";
    begin
        AltCustVATReg.SetRange("Customer No.", CopyStr(CustomerNo, 1, MaxStrLen(AltCustVATReg."Customer No.")));
        if not AltCustVATReg.IsEmpty() then
            RefuseQuestion(Call, 'Customer ' + CustomerNo + ' has alternative VAT registrations, which Business Central may ask about if this changes the country.');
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

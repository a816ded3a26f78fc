namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Foundation.PaymentTerms;
using Microsoft.Inventory.Item;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using System.Automation;
using System.Security.User;

codeunit 77522 "WMCP Approval List Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        ApprovalEntry: Record "Approval Entry";
        Configuration: Record "WMCP Configuration";
        Customer: Record Customer;
        SalesHeader: Record "Sales Header";
        Vendor: Record Vendor;
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Configurations: Codeunit "WMCP Configurations";

    [Test]
    procedure MineAreThoseOpenForThisUserOldestFirst()
    var
        Token: Text;
    begin
        Start();
        Configuration."Allow Edits" := true;
        Configuration.Modify(true);
        Request(SalesHeader.RecordId(), 'ANN', Me(), "Approval Status"::Open);
        ApprovalEntry.Amount := 100;
        ApprovalEntry."Due Date" := Today() - 1;
        ApprovalEntry."Date-Time Sent for Approval" := CurrentDateTime();
        ApprovalEntry.Modify(false);
        Request(SalesHeader.RecordId(), Me(), 'BOB', "Approval Status"::Open);
        Request(Customer.RecordId(), 'ANN', Me(), "Approval Status"::Created);
        Request(Customer.RecordId(), 'ANN', Me(), "Approval Status"::Approved);
        Request(Vendor.RecordId(), 'ANN', Me(), "Approval Status"::Open);

        Ask('{"scope":"mine","count":1}');
        Agent.Expect('data.total', '2');
        Agent.Expect('data.requests.0.documentKind', 'salesOrder');
        Agent.Expect('data.requests.0.no', SalesHeader."No.");
        Agent.Expect('data.requests.0.sender', 'ANN');
        Agent.Expect('data.requests.0.overdue', 'true');
        Agent.ExpectAmount('data.requests.0.amountRequested', 100);
        Agent.ExpectAbsent('data.incomplete');
        Token := Agent.Read('data.requests.0.record');
        Ask('{"scope":"mine","cursor":"' + Agent.Read('data.nextCursor') + '"}');
        Agent.ExpectCount('data.requests', 1);
        Agent.Expect('data.requests.0.recordType', 'vendor');
        Agent.Expect('data.requests.0.no', Vendor."No.");
        Ask(AboutOrder());
        Agent.Expect('context.record', Token);
    end;

    [Test]
    procedure RequestsAboutATypeThatIsOffAreCounted()
    begin
        Start();
        Request(SalesHeader.RecordId(), 'ANN', Me(), "Approval Status"::Open);
        Request(Customer.RecordId(), 'ANN', Me(), "Approval Status"::Open);
        Request(Vendor.RecordId(), 'ANN', Me(), "Approval Status"::Open);
        Configurations.SwitchTool(Configuration."Code", 'recordType.customer', false);
        Ask('{"scope":"mine"}');
        Agent.ExpectCount('data.requests', 1);
        Agent.Expect('data.requests.0.recordType', 'vendor');
        Agent.Expect('data.total', '1');
        Agent.Expect('data.leftOut', '2');
        Assert.Contains(Agent.Read('data.incomplete.0.reason'), 'turned off');
        Ask(AboutOrder());
        Agent.ExpectError('BLOCKED_BY_POLICY');
    end;

    [Test]
    procedure RequestAboutAnotherTableOrADeletedRecordIsStillListed()
    var
        PaymentTerms: Record "Payment Terms";
    begin
        Start();
        PaymentTerms."Code" := 'WMCP-APPR';
        PaymentTerms.Insert(false);
        Request(PaymentTerms.RecordId(), 'ANN', Me(), "Approval Status"::Open);
        Vendor.Delete(false);
        Request(Vendor.RecordId(), 'ANN', Me(), "Approval Status"::Open);
        Ask('{"scope":"mine"}');
        Agent.Expect('data.requests.0.about', 'Payment Terms WMCP-APPR');
        Agent.ExpectAbsent('data.requests.0.recordUnavailable');
        Assert.Contains(Agent.Read('data.requests.1.about'), Vendor."No.");
        Agent.Expect('data.requests.1.recordUnavailable', 'true');
    end;

    [Test]
    procedure SenderSeesWhoHoldsUpADocumentAndWhoFollows()
    begin
        Start();
        Request(SalesHeader.RecordId(), Me(), 'ANN', "Approval Status"::Approved);
        Request(SalesHeader.RecordId(), Me(), 'BOB', "Approval Status"::Open);
        Request(SalesHeader.RecordId(), Me(), 'CAI', "Approval Status"::Created);
        Request(Customer.RecordId(), Me(), 'DEE', "Approval Status"::Open);
        Ask(AboutOrder());
        Agent.ExpectCount('data.requests', 2);
        Agent.Expect('data.requests.0.approver', 'BOB');
        Agent.Expect('data.requests.0.state', 'waiting');
        Agent.Expect('data.requests.1.approver', 'CAI');
        Agent.Expect('data.requests.1.state', 'queued');
        Agent.Expect('data.documentStatus', 'Open');
        Agent.Expect('data.waitsInPowerAutomate', 'false');
        Agent.ExpectAbsent('data.incomplete');

        Agent.OpenCard(Page::"Customer Card", Customer);
        Ask('');
        Agent.ExpectCount('data.requests', 1);
        Agent.Expect('data.requests.0.approver', 'DEE');
    end;

    [Test]
    procedure OnlyAnAdministratorSeesRequestsBetweenOthers()
    var
        UserSetup: Record "User Setup";
    begin
        Start();
        Request(SalesHeader.RecordId(), 'ANN', 'BOB', "Approval Status"::Open);
        Request(SalesHeader.RecordId(), 'ANN', Me(), "Approval Status"::Created);
        Ask(AboutOrder());
        Agent.ExpectCount('data.requests', 1);
        Agent.Expect('data.requests.0.approver', Me());
        Assert.Contains(Agent.Read('data.incomplete.0.reason'), 'may not see');

        UserSetup."User ID" := Me();
        UserSetup."Approval Administrator" := true;
        if not UserSetup.Insert(false) then
            UserSetup.Modify(false);
        Ask(AboutOrder());
        Agent.ExpectCount('data.requests', 2);
        Agent.Expect('data.requests.0.approver', 'BOB');
        Agent.ExpectAbsent('data.incomplete');
    end;

    [Test]
    procedure FlowInPowerAutomateIsNamed()
    var
        WorkflowWebhookEntry: Record "Workflow Webhook Entry";
    begin
        Start();
        WorkflowWebhookEntry."Record ID" := SalesHeader.RecordId();
        WorkflowWebhookEntry.Response := WorkflowWebhookEntry.Response::Pending;
        WorkflowWebhookEntry.Insert(false);
        Ask(AboutOrder());
        Agent.Expect('data.waitsInPowerAutomate', 'true');
        Ask('{"scope":"mine"}');
        Assert.Contains(Agent.Read('data.incomplete.0.reason'), 'Power Automate');
    end;

    [Test]
    procedure ConfinedAgentGetsOnlyTheOpenRecords()
    begin
        Start();
        Request(SalesHeader.RecordId(), 'ANN', Me(), "Approval Status"::Open);
        Configurations.Confine(Configuration, true);
        Configuration.Modify(true);
        Agent.OpenCard(Page::"Sales Order", SalesHeader);
        Ask(AboutOrder());
        Agent.ExpectCount('data.requests', 1);
        Ask('{"scope":"mine"}');
        Agent.ExpectError('BLOCKED_BY_POLICY');
        Ask('{"no":"NO SUCH NUMBER"}');
        Agent.ExpectError('BLOCKED_BY_POLICY');
        Agent.OpenCard(Page::"Customer Card", Customer);
        Ask(AboutOrder());
        Agent.ExpectError('BLOCKED_BY_POLICY');
    end;

    [Test]
    procedure CallThatNamesNothingIsAboutTheOpenRecordOrElseTheUser()
    begin
        Start();
        Ask('');
        Agent.Expect('data.scope', 'mine');
        Agent.OpenCard(Page::"Customer Card", Customer);
        Ask('');
        Agent.ExpectAbsent('data.scope');
        Assert.Contains(Agent.Read('data.hint'), 'mine');
    end;

    [Test]
    procedure DocumentMustBeNamedInFull()
    begin
        Start();
        Ask('{"scope":"mine","no":"1"}');
        Agent.ExpectError('INVALID_ARGUMENTS');
        Ask('{"documentKind":"salesOrder"}');
        Agent.ExpectError('INVALID_ARGUMENTS');
        Ask('{"documentKind":"salesOrder","no":"NO SUCH NUMBER"}');
        Agent.ExpectError('RECORD_NOT_FOUND');
    end;

    local procedure Start()
    var
        Item: Record Item;
        UserSetup: Record "User Setup";
        WorkflowWebhookEntry: Record "Workflow Webhook Entry";
        Masters: Codeunit "WMCP Test Masters";
        Policy: Codeunit "WMCP Test Policy";
        Sales: Codeunit "WMCP Test Sales";
    begin
        Policy.UseFresh(Configuration);
        Masters.CreateCustomer(Customer);
        Masters.CreateVendor(Vendor);
        Masters.CreateItem(Item);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Order, Customer."No.", Item."No.", 1);
        ApprovalEntry.DeleteAll(false);
        WorkflowWebhookEntry.DeleteAll(false);
        if UserSetup.Get(Me()) then
            UserSetup.Delete(false);
        Clear(Agent);
        Agent.OpenWorkspace();
    end;

    local procedure Request(Subject: RecordId; Sender: Code[50]; Approver: Code[50]; NewStatus: Enum "Approval Status")
    begin
        Clear(ApprovalEntry);
        ApprovalEntry."Table ID" := Subject.TableNo();
        ApprovalEntry."Record ID to Approve" := Subject;
        ApprovalEntry."Sender ID" := Sender;
        ApprovalEntry."Approver ID" := Approver;
        ApprovalEntry.Status := NewStatus;
        ApprovalEntry.Insert(false);
    end;

    local procedure Me(): Code[50]
    begin
        exit(CopyStr(UserId(), 1, 50));
    end;

    local procedure AboutOrder(): Text
    begin
        exit('{"documentKind":"salesOrder","no":"' + SalesHeader."No." + '"}');
    end;

    local procedure Ask(Arguments: Text)
    begin
        Agent.Call('bc_get_approvals', Arguments);
    end;
}

namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using System.Automation;
using System.Security.User;

/// <summary>The sender may approve 500, MANAGER 1,000 and DIRECTOR any amount. An item sells at 100.</summary>
codeunit 77562 "WMCP Approval Actions Test"
{
    Subtype = Test;
    TestPermissions = Disabled;
    EventSubscriberInstance = Manual;

    var
        Customer: Record Customer;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Masters: Codeunit "WMCP Test Masters";
        Scene: Codeunit "WMCP Test Actions";
        Sales: Codeunit "WMCP Test Sales";
        Posts: Boolean;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure RequestNamesItsApproversAndIgnoresTheCeiling()
    begin
        Start(20);
        Scene.Limit(100, false);
        Scene.Switch('bc_run_document_action.release', false);
        Act('requestApproval');
        Agent.Expect('data.status', 'Pending Approval');
        Agent.Expect('data.approvedAtOnce', 'false');
        Agent.ExpectCount('data.approvers', 2);
        Agent.Expect('data.approvers.0.user', 'MANAGER');
        Agent.Expect('data.approvers.1.askedNow', 'false');
        Scene.ExpectShown('Approver: MANAGER');
        Scene.ExpectShown('Later approver: DIRECTOR');
        Scene.ExpectShown('Your own step');
        Scene.ExpectShown('2,500.00');
        ExpectStored("Sales Document Status"::"Pending Approval", 1);
        Act('requestApproval');
        Scene.ExpectRefusal(Agent, 'BUSINESS_RULE', 'waiting for approval');
        Stop();
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure CancelledRequestCanBeSentAgain()
    begin
        Start(8);
        Act('cancelApproval');
        Scene.ExpectRefusal(Agent, 'BUSINESS_RULE', 'no approval request');
        Act('requestApproval');
        Act('cancelApproval');
        Scene.ExpectShown('Withdraw the request from MANAGER');
        Scene.ExpectNotShown('Warning');
        ExpectStored("Sales Document Status"::Open, 0);
        Act('requestApproval');
        Agent.ExpectCount('data.approvers', 1);
        ExpectStored("Sales Document Status"::"Pending Approval", 1);
        Stop();
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure SendersOwnApprovalIsGovernedAsARelease()
    begin
        Start(2);
        Scene.Switch('bc_run_document_action.release', false);
        Act('requestApproval');
        Scene.ExpectRefusal(Agent, 'BLOCKED_BY_POLICY', 'release');
        Scene.Switch('bc_run_document_action.release', true);
        Scene.Limit(249, false);
        Act('requestApproval');
        Scene.ExpectRefusal(Agent, 'BLOCKED_BY_POLICY', 'ceiling');
        ExpectStored("Sales Document Status"::Open, 0);

        Scene.Limit(250, false);
        Act('requestApproval');
        Scene.ExpectShown('releases it at once');
        Agent.Expect('data.approvedAtOnce', 'true');
        ExpectStored("Sales Document Status"::Released, 0);
        Act('requestApproval');
        Scene.ExpectRefusal(Agent, 'BUSINESS_RULE', 'only an open document');
        Stop();
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure OnlyAnAdministratorCancelsAnothersRequest()
    var
        ApprovalEntry: Record "Approval Entry";
        UserSetup: Record "User Setup";
    begin
        Start(20);
        Act('requestApproval');
        ApprovalEntry.SetRange("Record ID to Approve", SalesHeader.RecordId());
        ApprovalEntry.ModifyAll("Sender ID", 'MANAGER', false);
        Act('cancelApproval');
        Scene.ExpectRefusal(Agent, 'PERMISSION_DENIED', 'sender');
        ExpectStored("Sales Document Status"::"Pending Approval", 1);
        UserSetup.Get(UserId());
        UserSetup."Approval Administrator" := true;
        UserSetup.Modify(false);
        Act('cancelApproval');
        Scene.ExpectShown('sent by MANAGER');
        Scene.ExpectShown('has already given');
        ExpectStored("Sales Document Status"::Open, 0);
        Stop();
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure AnotherApproverInBetweenStopsTheRequest()
    begin
        Start(8);
        Agent.Ask('bc_run_document_action', 'other approver', '"action":"requestApproval"');
        AddUser(UserId(), 500, 'DIRECTOR');
        Agent.Finish('execute', 'other approver');
        Agent.ExpectError('RECORD_CHANGED');
        ExpectStored("Sales Document Status"::Open, 0);
        Stop();
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PurchaseIsSentAndCancelled()
    var
        PurchaseHeader: Record "Purchase Header";
        Vendor: Record Vendor;
        Workflow: Record Workflow;
        Purchases: Codeunit "WMCP Test Purchases";
        WorkflowSetup: Codeunit "Workflow Setup";
        NoDueDate: DateFormula;
    begin
        Start(1);
        Masters.CreateVendor(Vendor);
        Purchases.CreateDocument(PurchaseHeader, "Purchase Document Type"::Order, Vendor."No.", Item."No.", 10);
        Scene.Open(Agent, Page::"Purchase Order", PurchaseHeader);
        Act('requestApproval');
        Scene.ExpectRefusal(Agent, 'BUSINESS_RULE', 'No approval workflow');
        WorkflowSetup.InsertPurchaseDocumentApprovalWorkflowSteps(Workflow, "Purchase Document Type"::Order,
            "Workflow Approver Type"::Approver, "Workflow Approver Limit Type"::"Approver Chain", '', NoDueDate);
        Enable(Workflow);
        Act('requestApproval');
        Agent.Expect('data.approvers.0.user', 'MANAGER');
        Act('cancelApproval');
        Agent.Expect('data.status', 'Open');
        Stop();
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure RequestThatIsWithAFlowIsNotSentTwice()
    var
        WorkflowWebhookEntry: Record "Workflow Webhook Entry";
    begin
        Start(8);
        WorkflowWebhookEntry."Record ID" := SalesHeader.RecordId();
        WorkflowWebhookEntry."Initiated By User ID" := CopyStr(UserId(), 1, MaxStrLen(WorkflowWebhookEntry."Initiated By User ID"));
        WorkflowWebhookEntry.Response := WorkflowWebhookEntry.Response::Pending;
        WorkflowWebhookEntry.Insert(false);
        Act('requestApproval');
        Scene.ExpectRefusal(Agent, 'BUSINESS_RULE', 'already');
        Act('cancelApproval');
        Scene.ExpectShown('Power Automate');
        WorkflowWebhookEntry.Get(WorkflowWebhookEntry."Entry No.");
        Assert.IsTrue(WorkflowWebhookEntry.Response = WorkflowWebhookEntry.Response::Cancel, 'the flow is cancelled');
        Stop();
    end;

    [Test]
    procedure WorkflowThatReleasesOrPostsWhileOthersAreAskedIsGovernedToo()
    begin
        Start(8);
        Scene.Switch('bc_run_document_action.release', false);
        BindSubscription(this);
        Act('requestApproval');
        Scene.ExpectRefusal(Agent, 'BLOCKED_BY_POLICY', 'release');
        Posts := true;
        Act('requestApproval');
        UnbindSubscription(this);
        Scene.ExpectRefusal(Agent, 'BUSINESS_RULE', 'go on to post');
        ExpectStored("Sales Document Status"::Open, 0);
        Stop();
    end;

    [Test]
    procedure WorkflowForOrdersDoesNotTakeAQuote()
    begin
        Start(8);
        Sales.CreateDocument(SalesHeader, "Sales Document Type"::Quote, Customer."No.", Item."No.", 8);
        Scene.Open(Agent, Page::"Sales Quote", SalesHeader);
        Act('requestApproval');
        Scene.ExpectRefusal(Agent, 'BUSINESS_RULE', 'No approval workflow');
        Stop();
    end;

    [Test]
    procedure ToolsEarlierSwitchTurnsNeitherActionOn()
    var
        Writes: Codeunit "WMCP Test Writes";
    begin
        Start(8);
        Writes.Open(Agent, Page::"Sales Order", SalesHeader);
        Act('requestApproval');
        Scene.ExpectRefusal(Agent, 'BLOCKED_BY_POLICY', 'requestApproval is turned off');
        Act('cancelApproval');
        Scene.ExpectRefusal(Agent, 'BLOCKED_BY_POLICY', 'cancelApproval is turned off');
        Stop();
    end;

    local procedure Start(Quantity: Decimal)
    var
        Workflow: Record Workflow;
        WorkflowSetup: Codeunit "Workflow Setup";
        NoDueDate: DateFormula;
    begin
        Stop();
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Sales.CreateDocument(SalesHeader, "Sales Document Type"::Order, Customer."No.", Item."No.", Quantity);
        AddUser('DIRECTOR', 0, '');
        AddUser('MANAGER', 1000, 'DIRECTOR');
        AddUser(UserId(), 500, 'MANAGER');
        WorkflowSetup.InitWorkflow();
        WorkflowSetup.InsertSalesDocumentApprovalWorkflowSteps(Workflow, "Sales Document Type"::Order,
            "Workflow Approver Type"::Approver, "Workflow Approver Limit Type"::"Approver Chain", '', NoDueDate);
        Enable(Workflow);
        Scene.Open(Agent, Page::"Sales Order", SalesHeader);
    end;

    local procedure Enable(var Workflow: Record Workflow)
    begin
        Workflow.Validate(Enabled, true);
        Workflow.Modify(true);
    end;

    local procedure Stop()
    var
        Workflow: Record Workflow;
    begin
        Workflow.ModifyAll(Enabled, false, false);
    end;

    // A limit of 0 means none.
    local procedure AddUser(UserName: Text; Limit: Integer; Approver: Code[50])
    var
        UserSetup: Record "User Setup";
    begin
        Scene.ResetUser(UserSetup, UserName);
        UserSetup."Approver ID" := Approver;
        UserSetup."Sales Amount Approval Limit" := Limit;
        UserSetup."Purchase Amount Approval Limit" := Limit;
        UserSetup."Unlimited Sales Approval" := Limit = 0;
        UserSetup."Unlimited Purchase Approval" := Limit = 0;
        UserSetup.Modify(false);
    end;

    local procedure Act(ActionName: Text)
    begin
        Agent.Write('bc_run_document_action', '"action":"' + ActionName + '"');
    end;

    local procedure ExpectStored(Status: Enum "Sales Document Status"; OpenEntries: Integer)
    var
        ApprovalEntry: Record "Approval Entry";
    begin
        SalesHeader.Get(SalesHeader.RecordId());
        Assert.AreEqual(Status, SalesHeader.Status, 'the status ' + Agent.Read('error'));
        ApprovalEntry.SetRange("Record ID to Approve", SalesHeader.RecordId());
        ApprovalEntry.SetRange(Status, ApprovalEntry.Status::Open);
        Assert.AreEqual(OpenEntries, ApprovalEntry.Count(), 'open approval entries');
    end;

    // Plays a further step of the workflow, which comes once the approvers have their entries.
    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Approvals Mgmt.", OnBeforeCreateApprovalEntryNotification, '', false, false)]
    local procedure GoFurther(ApprovalEntry: Record "Approval Entry")
    var
        SentSalesHeader: Record "Sales Header";
    begin
        SentSalesHeader.Get(ApprovalEntry."Record ID to Approve");
        if Posts then
            Sales.Post(SentSalesHeader, false);
        SentSalesHeader.Status := SentSalesHeader.Status::Released;
        SentSalesHeader.Modify(false);
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text[1024]; var Reply: Boolean)
    begin
        Reply := Scene.Approve(Question);
    end;
}

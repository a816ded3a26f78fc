namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Inventory.Item;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

/// <summary>
/// Each kind of call, as a holder of "WMCP User" who is no administrator. That takes the preprocessor symbol WMCP_USER_TESTS
/// in app.json. Without it, these run as SUPER.
/// </summary>
codeunit 77374 "WMCP User Permissions Test"
{
    Subtype = Test;
#if WMCP_USER_TESTS
    TestPermissions = NonRestrictive;
#else
    TestPermissions = Disabled;
#endif

    // The runner lowers permissions only for the tests, so an administrator's part is done here.
    trigger OnRun()
    var
        Masters: Codeunit "WMCP Test Masters";
        Sales: Codeunit "WMCP Test Sales";
        Writes: Codeunit "WMCP Test Writes";
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Sales.CreateDocument(SalesHeader, "Sales Document Type"::Order, Customer."No.", Item."No.", 2);
        Writes.Open(Agent, Page::"Customer Card", Customer);
    end;

    var
        Customer: Record Customer;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";

#if WMCP_USER_TESTS
    // It fails under a runner that lowers nothing, where the other tests would prove nothing.
    [Test]
    procedure UserCannotChangePolicyOrAudit()
    var
        AuditEntry: Record "WMCP Audit Entry";
        Configuration: Record "WMCP Configuration";
    begin
        Assert.IsTrue(Configuration.ReadPermission(), 'the user may read configurations');
        Assert.IsTrue(not Configuration.WritePermission(), 'the user may not write configurations');
        Assert.IsTrue(not AuditEntry.WritePermission(), 'the user may not write audit entries');
    end;
#endif

    [Test]
    procedure ReadIsAnsweredAndShownInTheUsersAudit()
    var
        AuditEntries: TestPage "WMCP Audit Entries";
    begin
        Open(Page::"Customer Card", Customer);

        Agent.Call('bc_get_record_info', '');

        Agent.Expect('data.no', Customer."No.");
        AuditEntries.OpenView();
        AuditEntries.First();
        AuditEntries."Tool Name".AssertEquals('bc_get_record_info');
        AuditEntries.Close();
    end;

    [Test]
    procedure StampIsStoredAndReadBack()
    var
        FirstStamp: Text;
    begin
        Open(Page::"Customer Card", Customer);
        Agent.Call('bc_set_last_accessed_by_webmcp', '');
        Agent.Expect('ok', 'true');
        FirstStamp := Agent.Read('data.lastAccessedAt');

        Agent.Call('bc_set_last_accessed_by_webmcp', '');

        Agent.Expect('data.previouslyAccessedAt', FirstStamp);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure ApprovedWriteIsDoneAndCanBeLookedUp()
    begin
        Open(Page::"Customer Card", Customer);

        Agent.Ask('bc_create_sales_quote', Customer."No.", '"lines":[{"itemNo":"' + Item."No." + '","quantity":"3"}]');
        Agent.Finish('execute', Customer."No.");

        Agent.ExpectAmount('data.totalIncludingVat', 375);
        Agent.Call('bc_get_request', '{"requestId":"' + Customer."No." + '"}');
        Agent.Expect('data.status', 'done');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure OrderIsPosted()
    begin
        Open(Page::"Sales Order", SalesHeader);

        Agent.Write('bc_run_document_action', '"action":"post"');

        Agent.Expect('ok', 'true');
        Customer.CalcFields("Balance (LCY)");
        Assert.AreEqual(250, Customer."Balance (LCY)", 'the balance');
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text[1024]; var Reply: Boolean)
    begin
        Assert.Contains(Question, Customer.Name);
        Reply := true;
    end;

    local procedure Open(PageId: Integer; Current: Variant)
    begin
        Clear(Agent);
        Agent.OpenCard(PageId, Current);
    end;
}

namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

codeunit 77520 "WMCP Named Document Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Configuration: Record "WMCP Configuration";
        Customer: Record Customer;
        Item: Record Item;
        OwnOrder: Record "Sales Header";
        OtherOrder: Record "Sales Header";
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Masters: Codeunit "WMCP Test Masters";
        Sales: Codeunit "WMCP Test Sales";

    [Test]
    procedure NamedDocumentAnswersOnAnyPageWithItsOwnToken()
    var
        AuditEntry: Record "WMCP Audit Entry";
        Token: Text;
    begin
        Start();
        Agent.OpenCard(Page::"Sales Order", OtherOrder);
        Token := Agent.RecordToken();

        Clear(Agent);
        Agent.OpenWorkspace();
        ReadNamed('salesOrder', OtherOrder."No.");
        Agent.ExpectQuantity('data.lines.0.quantity', 2);
        Agent.Expect('context.record', Token);
        AuditEntry.FindLast();
        Assert.AreEqual(Token, AuditEntry."Record Token", 'audited record');
        Agent.Call('bc_get_document', '');
        Agent.ExpectError('INVALID_ARGUMENTS');

        Clear(Agent);
        Agent.OpenCard(Page::"Sales Order", OwnOrder);
        Agent.Call('bc_get_document', '{"no":"' + OtherOrder."No." + '"}');
        Agent.Expect('context.record', Token);
    end;

    [Test]
    procedure ConfinedAgentReadsOnlyTheOpenPartysDocuments()
    var
        AuditEntry: Record "WMCP Audit Entry";
        Branch: Record Customer;
        BranchOrder: Record "Sales Header";
    begin
        Start();
        Masters.CreateCustomerBilledTo(Branch, Customer."No.");
        Sales.CreateDocument(BranchOrder, BranchOrder."Document Type"::Order, Branch."No.", Item."No.", 3);
        Confine();
        Agent.OpenCard(Page::"Customer Card", Customer);
        ReadNamed('salesOrder', BranchOrder."No.");
        Agent.Expect('data.no', BranchOrder."No.");
        Agent.Expect('context.record', Agent.RecordToken());
        AuditEntry.FindLast();
        Assert.Contains(AuditEntry."Record Name", BranchOrder."No.");
        ExpectHiddenAsIfMissing('salesOrder', OtherOrder."No.");

        Agent.OpenCard(Page::"Sales Order", BranchOrder);
        ReadNamed('salesOrder', BranchOrder."No.");
        Agent.Expect('data.no', BranchOrder."No.");
        ExpectHiddenAsIfMissing('salesOrder', OwnOrder."No.");
        Agent.Call('bc_get_document', '{"no":"' + OwnOrder."No." + '"}');
        Agent.ExpectError('BLOCKED_BY_POLICY');
    end;

    [Test]
    procedure ConfinedAgentReadsOnlyTheOpenItemsDocuments()
    begin
        Start();
        Confine();
        Agent.OpenCard(Page::"Item Card", Item);
        ReadNamed('salesOrder', OwnOrder."No.");
        Agent.Expect('data.no', OwnOrder."No.");
        ExpectHiddenAsIfMissing('salesOrder', OtherOrder."No.");
    end;

    [Test]
    procedure VendorWithTheCustomersNumberIsAnotherParty()
    var
        Vendor: Record Vendor;
        PurchaseHeader: Record "Purchase Header";
    begin
        Start();
        Vendor."No." := Customer."No.";
        Vendor.Insert(false);
        PurchaseHeader."No." := Customer."No.";
        PurchaseHeader."Buy-from Vendor No." := Vendor."No.";
        PurchaseHeader.Insert(false);
        Confine();
        Agent.OpenCard(Page::"Customer Card", Customer);
        ExpectHiddenAsIfMissing('purchaseQuote', PurchaseHeader."No.");
    end;

    [Test]
    procedure DocumentsWithNoPartyDoNotBelongTogether()
    var
        FirstQuote: Record "Sales Header";
        SecondQuote: Record "Sales Header";
    begin
        Start();
        FirstQuote.Insert(true);
        SecondQuote.Insert(true);
        Confine();
        Agent.OpenCard(Page::"Sales Quote", FirstQuote);
        ReadNamed('salesQuote', FirstQuote."No.");
        Agent.Expect('data.no', FirstQuote."No.");
        ExpectHiddenAsIfMissing('salesQuote', SecondQuote."No.");
    end;

    local procedure Start()
    var
        OtherCustomer: Record Customer;
        OtherItem: Record Item;
        Policy: Codeunit "WMCP Test Policy";
    begin
        Policy.UseFresh(Configuration);
        Clear(Agent);
        Masters.CreateCustomer(Customer);
        Masters.CreateCustomer(OtherCustomer);
        Masters.CreateItem(Item);
        Masters.CreateItem(OtherItem);
        Sales.CreateDocument(OwnOrder, OwnOrder."Document Type"::Order, Customer."No.", Item."No.", 1);
        Sales.CreateDocument(OtherOrder, OtherOrder."Document Type"::Order, OtherCustomer."No.", OtherItem."No.", 2);
    end;

    local procedure Confine()
    var
        Configurations: Codeunit "WMCP Configurations";
    begin
        Configurations.Confine(Configuration, true);
        Configuration.Modify(true);
    end;

    local procedure ReadNamed(KindName: Text; DocumentNo: Text)
    begin
        Agent.Call('bc_get_document', '{"documentKind":"' + KindName + '","no":"' + DocumentNo + '"}');
    end;

    local procedure ExpectHiddenAsIfMissing(KindName: Text; DocumentNo: Text)
    var
        Refusal: Text;
    begin
        ReadNamed(KindName, 'NO SUCH NUMBER');
        Refusal := Agent.Read('error');
        ReadNamed(KindName, DocumentNo);
        Agent.ExpectError('BLOCKED_BY_POLICY');
        Agent.Expect('error', Refusal);
    end;
}

namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Inventory.Item;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

codeunit 77391 "WMCP Audit Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        AuditEntry: Record "WMCP Audit Entry";
        Customer: Record Customer;
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Cards: Codeunit "WMCP Test Cards";
        Writes: Codeunit "WMCP Test Writes";
        LastQuestion: Text;

    [Test]
    procedure ReadIsLoggedAgainstTheRecordThatItRead()
    var
        SalesHeader: Record "Sales Header";
        EntryPage: TestPage "WMCP Audit Entry";
    begin
        SalesHeader."Document Type" := SalesHeader."Document Type"::Order;
        SalesHeader."No." := Cards.NewNo();
        SalesHeader."Sell-to Customer Name" := 'Someone Else';
        SalesHeader.Insert(false);
        Start();
        Agent.Call('bc_get_document', '{"documentKind":"salesOrder","no":"' + SalesHeader."No." + '"}');
        Agent.Expect('ok', 'true');
        OpenLastEntry(EntryPage);
        EntryPage."Action Name".AssertEquals('Read a document');
        EntryPage."Record Name".AssertEquals('Sales Order ' + SalesHeader."No." + ' · Someone Else');
        Assert.Contains(EntryPage."Open Page".Value(), Customer."No.");
        EntryPage.Close();

        Agent.Call('bc_get_document', '{"documentKind":"salesOrder","no":"NO SUCH ORDER"}');
        ExpectRecord('');
        Agent.Call('bc_get_request', '{"requestId":"none"}');
        ExpectRecord('');
        Agent.Call('bc_get_record_info', '');
        ExpectRecord('Customer ' + Customer."No." + ' · Alder');
    end;

    [Test]
    procedure LongArgumentsAreKeptWhole()
    var
        EntryPage: TestPage "WMCP Audit Entry";
    begin
        Start();
        Agent.Call('no_tool', '{"text":"' + PadStr('', 5000, 'ü') + '","last":1}');
        OpenLastEntry(EntryPage);
        Assert.Contains(EntryPage.WholeArguments.Value(), '"text": "' + PadStr('', 5000, 'ü') + '",');
        Assert.Contains(EntryPage.WholeArguments.Value(), '"last": 1');
        EntryPage.Close();
    end;

    [Test]
    procedure IbansAreLeftOutHoweverTheyAreWritten()
    begin
        Start();
        ExpectLogged('GB82WEST12345698765432', '***');
        ExpectLogged('Pay gb82 west 1234 5698 7654 32 by Friday', 'Pay *** by Friday');
        ExpectLogged('IBANDE89-3704-0044-0532-0130-00, or NO9386011117947.', 'IBAN***, or ***.');
        ExpectLogged('MT84MALT011000012345MTLCAST001S', '***');
        ExpectLogged('Mistyped: DE89370400440532013001', 'Mistyped: ***');
        ExpectLogged('SO1001 is for 10 of the desks in stock', 'SO1001 is for 10 of the desks in stock');
        ExpectLogged('VAT DE123456789 and GB123456789', 'VAT DE123456789 and GB123456789');
    end;

    [Test]
    procedure ValuesOfASecretFieldAreLeftOut()
    begin
        Start();
        Agent.Call('no_tool', '{"changes":[{"field":"Portal Password","expected":"old one","value":"hunter2"},{"field":"City","value":"York"}],"note":"is HUNTER2"}');
        AuditEntry.FindLast();
        Assert.AreEqual('{"changes":[{"field":"Portal Password","expected":"***","value":"***"},{"field":"City","value":"York"}],"note":"is ***"}',
            AuditEntry.Arguments, 'arguments');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PersonSeesTheSecretsButNothingStoresThem()
    var
        EntryPage: TestPage "WMCP Audit Entry";
        Changes: Text;
        Stored: Text;
    begin
        Start();
        Writes.Allow(Database::Customer, 'Address');
        Writes.Allow(Database::Customer, 'WMCP Test Password');
        Changes := '"changes":[{"field":"Address","expected":"[blank]","value":"GB82 WEST 1234 5698 7654 32"},' +
            '{"field":"WMCP Test Password","expected":"[blank]","value":"hunter2"}]';
        Agent.Ask('bc_update_fields', 'secrets', Changes);
        Assert.Contains(LastQuestion, 'GB82 WEST');
        Agent.Finish('execute', 'secrets');
        Agent.Expect('data.changes.1.after', 'HUNTER2');

        AuditEntry.SetRange("Request ID", 'secrets');
        Assert.AreEqual(3, AuditEntry.Count(), 'rows');
        AuditEntry.FindSet();
        repeat
            EntryPage.OpenView();
            EntryPage.GoToRecord(AuditEntry);
            Assert.Contains(DialogIn(EntryPage), 'Address: (blank) → ***');
            Assert.Contains(DialogIn(EntryPage), 'Test Password: (blank) → ***');
            Stored += DialogIn(EntryPage) + EntryPage.WholeArguments.Value();
            EntryPage.Close();
        until AuditEntry.Next() = 0;
        AuditEntry.Reset();
        Agent.Ask('bc_update_fields', 'secrets', Changes);
        Agent.Expect('data.changes.1.after', '***');
        ExpectRecord('');
        Agent.Call('bc_get_request', '{"requestId":"secrets"}');
        Agent.Expect('data.result.data.changes.0.after', '***');
        Stored := UpperCase(Stored + Agent.Read('data'));
        Assert.IsTrue(not (Stored.Contains('HUNTER2') or Stored.Contains('WEST')), 'no secret is in ' + Stored);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure WriteNamesItsActionAndTheDocumentsMade()
    var
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        Journals: Codeunit "WMCP Test Journals";
        Masters: Codeunit "WMCP Test Masters";
        QuoteNo: Text;
        OrderNo: Text;
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Journals.AddStock(Item."No.", '', '', -1, 10);
        Writes.Open(Agent, Page::"Customer Card", Customer);
        Agent.Write('bc_create_sales_quote', '"dryRun":true,"lines":[{"itemNo":"' + Item."No." + '","quantity":"2"}]');
        ExpectWrite('Create a sales quote', Customer."No.", '');
        Agent.Write('bc_create_sales_quote', '"lines":[{"itemNo":"' + Item."No." + '","quantity":"2"}]');
        QuoteNo := Agent.Read('data.no');
        ExpectWrite('Create a sales quote', Customer."No.", 'Sales Quote ' + QuoteNo + ' · ' + Customer.Name);

        SalesHeader.Get(SalesHeader."Document Type"::Quote, QuoteNo);
        Writes.Open(Agent, Page::"Sales Quote", SalesHeader);
        Agent.Write('bc_run_document_action', '"action":"makeOrder"');
        OrderNo := Agent.Read('data.no');
        ExpectWrite('Make an order', QuoteNo, 'Sales Order ' + OrderNo + ' · ' + Customer.Name);

        SalesHeader.Get(SalesHeader."Document Type"::Order, OrderNo);
        Writes.Open(Agent, Page::"Sales Order", SalesHeader);
        Agent.Write('bc_run_document_action', '"action":"reopen"');
        Agent.ExpectError('BUSINESS_RULE');
        ExpectWrite('Reopen the document', OrderNo, '');
        Agent.Write('bc_run_document_action', '"action":"post"');
        ExpectWrite('Post and invoice', OrderNo,
            'Posted Sales Shipment ' + Agent.Read('data.posted.0.no') + '; Posted Sales Invoice ' + Agent.Read('data.posted.1.no'));
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text[1024]; var Reply: Boolean)
    begin
        LastQuestion := Question;
        Reply := true;
    end;

    local procedure Start()
    begin
        Cards.NewCustomer(Customer, Cards.NewNo(), 'Alder');
        Writes.Open(Agent, Page::"Customer Card", Customer);
    end;

    local procedure OpenLastEntry(var EntryPage: TestPage "WMCP Audit Entry")
    begin
        AuditEntry.FindLast();
        EntryPage.OpenView();
        EntryPage.GoToRecord(AuditEntry);
    end;

    local procedure DialogIn(var EntryPage: TestPage "WMCP Audit Entry") Result: Text
    begin
        if EntryPage.ShownDialog.First() then
            repeat
                Result += EntryPage.ShownDialog."Line Text".Value() + '|';
            until not EntryPage.ShownDialog.Next();
    end;

    local procedure ExpectRecord(Name: Text)
    begin
        AuditEntry.FindLast();
        Assert.AreEqual(Name, AuditEntry."Record Name", 'record of ' + AuditEntry."Tool Name");
    end;

    local procedure ExpectWrite(ActionName: Text; RecordNo: Text; Made: Text)
    begin
        AuditEntry.FindLast();
        Assert.AreEqual(ActionName, AuditEntry."Action Name", 'action');
        Assert.Contains(AuditEntry."Record Name", RecordNo);
        Assert.AreEqual(Made, AuditEntry."Documents Made", 'documents made');
    end;

    local procedure ExpectLogged(Sent: Text; Logged: Text)
    begin
        Agent.Call('no_tool', '{"value":"' + Sent + '"}');
        AuditEntry.FindLast();
        Assert.AreEqual('{"value":"' + Logged + '"}', AuditEntry.Arguments, 'arguments');
    end;
}

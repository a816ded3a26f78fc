namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Foundation.Reporting;
using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.History;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;
using System.Email;

/// <summary>No test here has a confirm handler, so a dialog would fail it.</summary>
codeunit 77571 "WMCP Draft Email Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Configuration: Record "WMCP Configuration";
        Customer: Record Customer;
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Configurations: Codeunit "WMCP Configurations";
        Mail: Codeunit "WMCP Test Mail";
        Masters: Codeunit "WMCP Test Masters";
        Writes: Codeunit "WMCP Test Writes";

    [Test]
    procedure DraftHasTheTextAndOnlyTheNamedInvoices()
    var
        First: Code[20];
        Second: Code[20];
        Unnamed: Code[20];
    begin
        Start();
        First := Invoice(Customer."No.");
        Unnamed := Invoice(Customer."No.");
        Second := Invoice(Customer."No.");
        Agent.Write('bc_draft_email', '"subject":"Overdue <b>","body":"Dear Zoë,\n\n<a href=x>Pay</a> & thanks","documents":[' + Named(First) + ',' + Named(Second) + ',' + Named(First) + ']');
        Agent.Expect('data.sent', 'false');
        Agent.Expect('data.to', '["card@buyer.example"]');
        Agent.Expect('data.attachments', '["Invoice ' + First + '.pdf","Invoice ' + Second + '.pdf"]');
        Assert.Contains(Agent.Read('data.note'), 'Email Outbox');
        Mail.ExpectDraft('card@buyer.example', 'Invoice ' + First + '.pdf;Invoice ' + Second + '.pdf');
        Mail.ExpectPlainText('Overdue <b>', 'Dear Zoë,||<a href=x>Pay</a> & thanks');
        Mail.ExpectPdf(1, First, Unnamed);
        Mail.ExpectPdf(2, Second, First);
        Assert.IsTrue(Mail.IsRelatedTo(Database::Customer, Customer.SystemId), 'the draft is listed on the customer');
    end;

    [Test]
    procedure PrintingLeavesNoTrace()
    var
        Other: Record Customer;
        SalesInvoiceHeader: Record "Sales Invoice Header";
        Days: Codeunit "WMCP Test Days";
    begin
        Start();
        Masters.CreateCustomer(Other);
        Invoice(Other."No.");
        SalesInvoiceHeader.Get(Invoice(Customer."No."));
        Draft(',"statementFrom":"' + Days.Iso(-30) + '","documents":[' + Named(SalesInvoiceHeader."No.") + ']');
        Mail.ExpectDraft('card@buyer.example', 'Invoice ' + SalesInvoiceHeader."No." + '.pdf;Statement ' + Days.Iso(-30) + ' to ' + Days.Iso(0) + '.pdf');
        Mail.ExpectPdf(2, Days.Iso(-30) + ' to ' + Days.Iso(0), Other."No.");
        SalesInvoiceHeader.Get(SalesInvoiceHeader."No.");
        SalesInvoiceHeader.TestField("No. Printed", 0);
        Customer.Get(Customer."No.");
        Customer.TestField("Last Statement No.", 0);
    end;

    [Test]
    procedure DryRunAndWithdrawalLeaveNoDraft()
    begin
        Start();
        Draft(',"dryRun":true,"documents":[' + Named(Invoice(Customer."No.")) + ']');
        Agent.ExpectCount('data.attachments', 1);
        Agent.ExpectAbsent('opens');
        Agent.Ask('bc_draft_email', 'withdrawn', '"subject":"S","body":"B"');
        Agent.Finish('withdraw', 'withdrawn');
        Agent.ExpectError('CANCELLED');
        Mail.ExpectNoDraft();
    end;

    [Test]
    procedure RetryMakesNoSecondDraftAndTheAuditClaimsNoApproval()
    var
        AuditEntry: Record "WMCP Audit Entry";
        Trail: Text;
    begin
        Start();
        Agent.Ask('bc_draft_email', 'retried', '"subject":"S","body":"B"');
        Agent.Finish('execute', 'retried');
        Agent.Ask('bc_draft_email', 'retried', '"subject":"S","body":"B"');
        Agent.Expect('data.sent', 'false');
        Mail.ExpectDraft('card@buyer.example', '');
        AuditEntry.SetRange("Request ID", 'retried');
        AuditEntry.FindSet();
        repeat
            Trail += AuditEntry.Outcome + ':' + Format(AuditEntry.Approval = AuditEntry.Approval::"Unsent Draft", 0, 9) + ' ';
        until AuditEntry.Next() = 0;
        Assert.AreEqual('PREPARED:true OK:true REPLAYED:false ', Trail, 'the outcomes, and whether each is marked as a draft');
    end;

    [Test]
    procedure PaymentOrNewAddressInBetweenLeavesNoDraft()
    var
        Days: Codeunit "WMCP Test Days";
        Journals: Codeunit "WMCP Test Journals";
        InvoiceNo: Code[20];
    begin
        Start();
        InvoiceNo := Invoice(Customer."No.");
        Agent.Ask('bc_draft_email', 'paid', '"subject":"S","body":"B","statementFrom":"' + Days.Iso(-30) + '"');
        Journals.UseCustomer(Customer);
        Journals.Pay(0, 50, InvoiceNo);
        Agent.Finish('execute', 'paid');
        Writes.ExpectRefusal(Agent, 'RECORD_CHANGED', 'while the draft was being prepared');
        Assert.AreEqual('', Agent.WhyYesFailed(), 'what the person, who approved nothing, is told');

        Agent.Ask('bc_draft_email', 'moved', '"subject":"S","body":"B","documents":[' + Named(InvoiceNo) + ']');
        Mail.AddLayout(Customer."No.", Enum::"Report Selection Usage"::"S.Invoice", Report::"Standard Sales - Invoice", 'new@buyer.example');
        Agent.Finish('execute', 'moved');
        Agent.ExpectError('RECORD_CHANGED');
        Mail.ExpectNoDraft();
    end;

    [Test]
    procedure DocumentLayoutsGiveTheAddressesAndReports()
    var
        InvoiceNo: Code[20];
    begin
        Start();
        InvoiceNo := Invoice(Customer."No.");
        Mail.AddLayout(Customer."No.", Enum::"Report Selection Usage"::"S.Invoice", Report::"Standard Sales - Invoice", 'ap@buyer.example; boss@buyer.example');
        Mail.AddLayout(Customer."No.", Enum::"Report Selection Usage"::"S.Invoice", Report::"Standard Sales - Invoice", '');
        Draft(',"documents":[' + Named(InvoiceNo) + ']');
        Mail.ExpectDraft('ap@buyer.example;boss@buyer.example', 'Invoice ' + InvoiceNo + '.pdf;Invoice ' + InvoiceNo + ' (2).pdf');
    end;

    [Test]
    procedure InvoicesOwnAddressGetsNoOtherDocument()
    var
        SalesInvoiceHeader: Record "Sales Invoice Header";
        OtherNo: Code[20];
    begin
        Start();
        OtherNo := Invoice(Customer."No.");
        SalesInvoiceHeader.Get(Invoice(Customer."No."));
        Mail.SetSellToAddress(SalesInvoiceHeader, 'branch@buyer.example');
        Agent.OpenCard(Page::"Posted Sales Invoice", SalesInvoiceHeader);
        Draft('');
        Mail.ExpectDraft('branch@buyer.example', 'Invoice ' + SalesInvoiceHeader."No." + '.pdf');
        Draft(',"documents":[' + Named(OtherNo) + ']');
        Mail.ExpectDraft('card@buyer.example', 'Invoice ' + SalesInvoiceHeader."No." + '.pdf;Invoice ' + OtherNo + '.pdf');
    end;

    [Test]
    procedure AnotherPartysDocumentIsRefusedAsAMissingOneIs()
    var
        Other: Record Customer;
    begin
        Start();
        Masters.CreateCustomer(Other);
        Draft(',"documents":[' + Named(Invoice(Other."No.")) + ']');
        Writes.ExpectRefusal(Agent, 'RECORD_NOT_FOUND', 'has no postedSalesInvoice numbered');
        Draft(',"documents":[' + Named('*') + ']');
        Writes.ExpectRefusal(Agent, 'RECORD_NOT_FOUND', 'has no postedSalesInvoice numbered');
        Mail.ExpectNoDraft();
    end;

    [Test]
    procedure VendorGetsTheirInvoiceAndACustomerWithTheirNumberDoesNot()
    var
        Item: Record Item;
        PurchaseHeader: Record "Purchase Header";
        Vendor: Record Vendor;
        Purchases: Codeunit "WMCP Test Purchases";
        Documents: Text;
    begin
        Start();
        Masters.CreateVendor(Vendor);
        Vendor."No." := Customer."No.";
        Vendor."E-Mail" := 'sales@supplier.example';
        Vendor.Insert(false);
        Masters.CreateService(Item);
        Purchases.CreateDocument(PurchaseHeader, PurchaseHeader."Document Type"::Invoice, Vendor."No.", Item."No.", 1);
        Purchases.Post(PurchaseHeader, true);
        Mail.SelectReport(Enum::"Report Selection Usage"::"P.Invoice", Report::"Purchase - Invoice");
        Documents := ',"documents":[{"documentKind":"postedPurchaseInvoice","no":"' + PurchaseHeader."Last Posting No." + '"}]';
        Draft(Documents);
        Agent.ExpectError('RECORD_NOT_FOUND');

        Agent.OpenCard(Page::"Vendor Card", Vendor);
        Draft(',"statementFrom":"2026-01-01"');
        Writes.ExpectRefusal(Agent, 'INVALID_ARGUMENTS', 'Only a customer');
        Draft(Documents);
        Mail.ExpectDraft('sales@supplier.example', 'Invoice ' + PurchaseHeader."Last Posting No." + '.pdf');
    end;

    [Test]
    procedure CreditMemoIsPrintedWithItsOwnReport()
    var
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        Sales: Codeunit "WMCP Test Sales";
    begin
        Start();
        Masters.CreateService(Item);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::"Credit Memo", Customer."No.", Item."No.", 1);
        Sales.Post(SalesHeader, true);
        Mail.SelectReport(Enum::"Report Selection Usage"::"S.Cr.Memo", Report::"Standard Sales - Credit Memo");
        Draft(',"documents":[{"documentKind":"postedSalesCreditMemo","no":"' + SalesHeader."Last Posting No." + '"}]');
        Mail.ExpectDraft('card@buyer.example', 'Credit Memo ' + SalesHeader."Last Posting No." + '.pdf');
        Mail.ExpectPdf(1, SalesHeader."Last Posting No.", 'Invoice');
    end;

    [Test]
    procedure BadTextAndDatesAreRefused()
    begin
        Start();
        Agent.Write('bc_draft_email', '"subject":"S\r\nBcc: x@y.example","body":"B"');
        Writes.ExpectRefusal(Agent, 'INVALID_ARGUMENTS', 'subject has a line break');
        Agent.Write('bc_draft_email', '"subject":"S","body":"B\u0000hidden"');
        Writes.ExpectRefusal(Agent, 'INVALID_ARGUMENTS', 'control character');
        Agent.Write('bc_draft_email', '"subject":"S","body":" "');
        Agent.ExpectError('INVALID_ARGUMENTS');
        Draft(',"to":"x@y.example"');
        Agent.ExpectError('INVALID_ARGUMENTS');
        Draft(',"statementTo":"2026-01-31"');
        Writes.ExpectRefusal(Agent, 'INVALID_ARGUMENTS', 'needs a statementFrom');
        Draft(',"statementFrom":"2026-02-01","statementTo":"2026-01-31"');
        Writes.ExpectRefusal(Agent, 'INVALID_ARGUMENTS', 'needs a statementFrom');
        Mail.ExpectNoDraft();
    end;

    [Test]
    procedure WhatBusinessCentralLacksIsNamed()
    var
        EmailScenario: Codeunit "Email Scenario";
    begin
        Start();
        Draft(',"statementFrom":"2000-01-01"');
        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', 'empty');
        Mail.SelectReport(Enum::"Report Selection Usage"::"C.Statement", Report::"Standard Sales - Invoice");
        Draft(',"statementFrom":"2000-01-01"');
        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', 'not the standard report');
        Mail.AddLayout(Customer."No.", Enum::"Report Selection Usage"::"S.Invoice", 0, '');
        Draft(',"documents":[' + Named(Invoice(Customer."No.")) + ']');
        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', 'No report is selected');
        Customer.Get(Customer."No.");
        Customer."E-Mail" := '';
        Customer.Modify(false);
        Draft('');
        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', 'has no e-mail address');
        EmailScenario.UnassignScenario(Enum::"Email Scenario"::Default);
        Draft('');
        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', 'no e-mail account');
        Customer."Privacy Blocked" := true;
        Customer.Modify(false);
        Draft('');
        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', 'privacy');
        Mail.ExpectNoDraft();
    end;

    [Test]
    procedure InvoiceOfAnotherResponsibilityCentreIsNotAttached()
    var
        SalesInvoiceHeader: Record "Sales Invoice Header";
        Scene: Codeunit "WMCP Test Actions";
    begin
        Start();
        SalesInvoiceHeader.Get(Invoice(Customer."No."));
        Scene.JoinNewSalesCentre();
        Agent.WriteTo(Scene.TokenOf(Page::"Posted Sales Invoice", SalesInvoiceHeader), 'bc_draft_email', '"subject":"S","body":"B"');
        Scene.LeaveCentre();
        Writes.ExpectRefusal(Agent, 'RECORD_NOT_FOUND', 'responsibility centre');
        Mail.ExpectNoDraft();
    end;

    [Test]
    procedure PolicyGovernsItAsAnyWrite()
    var
        SalesInvoiceHeader: Record "Sales Invoice Header";
        Policy: Codeunit "WMCP Test Policy";
    begin
        Start();
        SalesInvoiceHeader.Get(Invoice(Customer."No."));
        Configurations.Confine(Configuration, true);
        Configuration.Modify(true);
        Agent.OpenCard(Page::"Posted Sales Invoice", SalesInvoiceHeader);
        Draft(',"statementFrom":"2000-01-01"');
        Writes.ExpectRefusal(Agent, 'BLOCKED_BY_POLICY', 'confines');
        Configuration."Allow Edits" := false;
        Configuration.Modify(true);
        Draft('');
        Writes.ExpectRefusal(Agent, 'BLOCKED_BY_POLICY', 'does not allow edits');
        Policy.UseWithTool(Configuration, 'bc_update_fields');
        Draft('');
        Writes.ExpectRefusal(Agent, 'BLOCKED_BY_POLICY', 'turned off');
        Mail.ExpectNoDraft();
    end;

    [Test]
    procedure EditorOpensFromTheWorkspaceOnlyWhenTheBridgeSaysSo()
    var
        EmailEditor: TestPage "Email Editor";
        Token: Text;
    begin
        Start();
        Token := Agent.RecordToken();
        Clear(Agent);
        Agent.OpenWorkspace();
        Agent.WriteTo(Token, 'bc_draft_email', '"subject":"From afar","body":"B"');
        Agent.Expect('opens.page', 'Email Editor');
        EmailEditor.Trap();
        Agent.OpenPage(false);
        Assert.AreEqual('From afar', EmailEditor.SubjectField.Value(), 'the subject');
        Assert.AreEqual('card@buyer.example', EmailEditor.ToField.Value(), 'the recipient');
        Mail.ExpectDraft('card@buyer.example', '');
    end;

    local procedure Start()
    var
        Policy: Codeunit "WMCP Test Policy";
    begin
        Mail.Initialize();
        Masters.CreateCustomer(Customer);
        Customer."E-Mail" := 'card@buyer.example';
        Customer.Modify(false);
        Policy.UseWithTool(Configuration, 'bc_draft_email');
        Clear(Agent);
        Agent.OpenCard(Page::"Customer Card", Customer);
    end;

    local procedure Draft(Members: Text)
    begin
        Agent.Write('bc_draft_email', '"subject":"S","body":"B"' + Members);
    end;

    local procedure Named(InvoiceNo: Code[20]): Text
    begin
        exit('{"documentKind":"postedSalesInvoice","no":"' + InvoiceNo + '"}');
    end;

    local procedure Invoice(CustomerNo: Code[20]): Code[20]
    var
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        Sales: Codeunit "WMCP Test Sales";
    begin
        Masters.CreateService(Item);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Invoice, CustomerNo, Item."No.", 1);
        Sales.Post(SalesHeader, true);
        exit(SalesHeader."Last Posting No.");
    end;
}

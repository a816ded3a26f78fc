namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Bank.BankAccount;
using Microsoft.Bank.Ledger;
using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Finance.GeneralLedger.Ledger;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;
using Microsoft.Purchases.Payables;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;
using Microsoft.Sales.Receivables;
using System.Automation;

/// <summary>The lists of documents, entries and accounts.</summary>
codeunit 77540 "WMCP Host Lists Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Configuration: Record "WMCP Configuration";
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Books: Codeunit "WMCP Test Books";
        Configurations: Codeunit "WMCP Configurations";
        Journals: Codeunit "WMCP Test Journals";
        Masters: Codeunit "WMCP Test Masters";
        Policy: Codeunit "WMCP Test Policy";
        Sales: Codeunit "WMCP Test Sales";
        Setup: Codeunit "WMCP Test Setup";

    [Test]
    procedure DocumentsKeepToThePagesOwnFiltersAndGiveTheirTotals()
    var
        SalesHeader: Record "Sales Header";
    begin
        Start();
        OpenOrders(SalesHeader);
        AskList();
        Agent.ExpectCount('data.rows', 1);
        Agent.Expect('data.rows.0.documentKind', 'salesOrder');
        Agent.Expect('data.rows.0.no', SalesHeader."No.");
        Agent.ExpectAmount('data.rows.0.totalExcludingVat', 120);
        Agent.ExpectAmount('data.rows.0.totalIncludingVat', 150);
        Agent.Expect('data.rows.0.completelyShipped', 'false');
        Agent.Expect('data.filters.1', '{"field":"Document Type","filter":"''Order''"}');
        Agent.ExpectAbsent('data.rows.0.record');
        Agent.Call('bc_get_document', '');
        Agent.ExpectQuantity('data.lines.0.quantity', 3);
    end;

    [Test]
    procedure OrdersSayWhatIsShippedAndNotInvoiced()
    var
        SalesHeader: Record "Sales Header";
        Shipped: Record "Sales Header";
    begin
        Start();
        OpenOrders(SalesHeader);
        Shipped := SalesHeader;
        Sales.Post(Shipped, false);
        AskList();
        Agent.Expect('data.rows.0.completelyShipped', 'true');
        Agent.ExpectAmount('data.rows.0.shippedNotInvoicedExcludingVat', 120);
        Agent.ExpectAmount('data.rows.0.shippedNotInvoicedIncludingVat', 150);
    end;

    [Test]
    procedure PostedInvoicesSayWhatRemains()
    var
        SalesHeader: Record "Sales Header";
        SalesInvoiceHeader: Record "Sales Invoice Header";
    begin
        Start();
        OpenOrders(SalesHeader);
        SalesInvoiceHeader.SetRange("Order No.", SalesHeader."No.");
        SalesHeader.Reset();
        Sales.Post(SalesHeader, true);
        SalesInvoiceHeader.FindFirst();
        Agent.OpenList(Page::"Posted Sales Invoices", SalesInvoiceHeader, SalesInvoiceHeader);
        AskList();
        Agent.Expect('data.rows.0.documentKind', 'postedSalesInvoice');
        Agent.ExpectAmount('data.rows.0.remaining', 150);
        Agent.Expect('data.rows.0.timesPrinted', '0');
    end;

    [Test]
    procedure RowsHaveTokensOnlyWhereAWriteCouldUseThem()
    var
        Customer: Record Customer;
        GLAccount: Record "G/L Account";
        SalesHeader: Record "Sales Header";
    begin
        Policy.UseWithTool(Configuration, 'recordType.glAccount');
        OpenOrders(SalesHeader);
        AskList();
        Agent.Expect('data.rows.0.record', Agent.RecordToken());
        Customer.Get(SalesHeader."Sell-to Customer No.");
        Customer.SetRecFilter();
        Agent.OpenList(Page::"Customer List", Customer, Customer);
        AskList();
        Agent.Expect('data.rows.0.record', Agent.RecordToken());
        OpenChart(GLAccount);
        AskList();
        Agent.ExpectAmount('data.rows.0.balance', -70);
        Agent.ExpectAbsent('data.rows.0.record');
    end;

    [Test]
    procedure EntriesComeInThePagesOrderWithTheirCustomers()
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
        First: Record Customer;
        Second: Record Customer;
    begin
        Start();
        Masters.CreateCustomer(First);
        Masters.CreateCustomer(Second);
        Journals.UseCustomer(First);
        Journals.Pay(-5, 30, Journals.Invoice(-20, -10, 100));
        Journals.UseCustomer(Second);
        Journals.Invoice(-10, 5, 40);
        CustLedgerEntry.SetFilter("Customer No.", '%1|%2', First."No.", Second."No.");
        CustLedgerEntry.SetCurrentKey("Posting Date");
        CustLedgerEntry.Ascending(false);
        CustLedgerEntry.FindFirst();
        Agent.OpenList(Page::"Customer Ledger Entries", CustLedgerEntry, CustLedgerEntry);

        Agent.Call('bc_get_current_list', '{"count":2}');
        Agent.ExpectAmount('data.rows.0.amount', -30);
        Agent.Expect('data.rows.0.customerNo', First."No.");
        Agent.Expect('data.rows.1.customerNo', Second."No.");
        Agent.Expect('data.rows.1.customerName', Second.Name);
        Agent.Call('bc_get_current_list', '{"cursor":"' + Agent.Read('data.nextCursor') + '"}');
        Agent.ExpectCount('data.rows', 1);
        Agent.ExpectAmount('data.rows.0.remaining', 70);
        Agent.Expect('data.rows.0.daysOverdue', '10');
        Agent.ExpectAbsent('data.incomplete');
    end;

    [Test]
    procedure VendorEntriesUnderADateFilterAreAsOnScreenAndSaySo()
    var
        Vendor: Record Vendor;
        VendorLedgerEntry: Record "Vendor Ledger Entry";
    begin
        Start();
        Masters.CreateVendor(Vendor);
        Journals.UseVendor(Vendor);
        Journals.Pay(-5, 30, Journals.Invoice(-20, -10, 100));
        VendorLedgerEntry.SetRange("Vendor No.", Vendor."No.");
        VendorLedgerEntry.SetRange("Date Filter", 0D, WorkDate() - 6);
        VendorLedgerEntry.FindFirst();
        Agent.OpenList(Page::"Vendor Ledger Entries", VendorLedgerEntry, VendorLedgerEntry);
        AskList();
        Agent.Expect('data.rows.0.vendorNo', Vendor."No.");
        Agent.ExpectAmount('data.rows.0.remaining', 100);
        Agent.Expect('data.incomplete.0.figures', 'amount, remaining');
        Assert.IsTrue(Agent.Read('data.signs').Contains('opposite sign'), 'the page has the other sign');
    end;

    [Test]
    procedure EachItemEntryIsInTheUnitOfItsOwnItem()
    var
        Boxed: Record Item;
        Item: Record Item;
        ItemLedgerEntry: Record "Item Ledger Entry";
    begin
        Start();
        Masters.CreateItem(Item);
        Masters.CreateItem(Boxed);
        Journals.AddStock(Item."No.", '', '', 0, 5);
        Journals.AddStock(Boxed."No.", '', '', 0, 7);
        Boxed.Get(Boxed."No.");
        Boxed."Base Unit of Measure" := 'CRATE';
        Boxed.Modify(false);
        ItemLedgerEntry.SetFilter("Item No.", '%1|%2', Item."No.", Boxed."No.");
        ItemLedgerEntry.FindFirst();
        Agent.OpenList(Page::"Item Ledger Entries", ItemLedgerEntry, ItemLedgerEntry);
        AskList();
        Agent.Expect('data.rows.0.quantity', '{"quantity":"5","unit":"' + Item."Base Unit of Measure" + '"}');
        Agent.Expect('data.rows.1.quantity', '{"quantity":"7","unit":"CRATE"}');
        Agent.Expect('data.rows.1.itemNo', Boxed."No.");
    end;

    [Test]
    procedure EachBankEntryIsInTheCurrencyOfItsOwnAccountOrHasNoAmount()
    var
        BankAccountLedgerEntry: Record "Bank Account Ledger Entry";
        Deleted: Record "Bank Account";
        Foreign: Record "Bank Account";
        Home: Record "Bank Account";
    begin
        Policy.UseWithRead(Configuration, 'recordType.bankAccount');
        Books.CreateBank(Foreign, Setup.CreateCurrency(2));
        Books.CreateBank(Deleted, Foreign."Currency Code");
        Books.CreateBank(Home, '');
        Books.PostToBank(Foreign."No.", 0, 10);
        Books.PostToBank(Deleted."No.", 0, 20);
        Books.PostToBank(Home."No.", 0, 30);
        BankAccountLedgerEntry.SetFilter("Bank Account No.", '%1|%2|%3', Foreign."No.", Deleted."No.", Home."No.");
        BankAccountLedgerEntry.FindFirst();
        Deleted.Get(Deleted."No.");
        Deleted.Delete(false);
        Agent.OpenList(Page::"Bank Account Ledger Entries", BankAccountLedgerEntry, BankAccountLedgerEntry);
        AskList();
        Agent.Expect('data.rows.0.amount', '{"amount":"10","currency":"' + Foreign."Currency Code" + '"}');
        Agent.Expect('data.rows.1', '{"entryNo":' + Format(BankAccountLedgerEntry."Entry No." + 2, 0, 9) + '}');
        Agent.Expect('data.rows.2.amount', '{"amount":"30","currency":"' + Setup.LocalCurrency() + '"}');
        Agent.Expect('data.incomplete.0.figures', 'rows');
        Agent.ExpectAbsent('data.order');
    end;

    [Test]
    procedure NothingOfATypeThatIsOffLeavesItsPages()
    var
        GLAccount: Record "G/L Account";
        GLEntry: Record "G/L Entry";
    begin
        Start();
        OpenChart(GLAccount);
        ExpectClosed('G/L Account', GLAccount."No.");
        GLEntry.SetRange("G/L Account No.", GLAccount."No.");
        GLEntry.FindFirst();
        Agent.OpenList(Page::"General Ledger Entries", GLEntry, GLEntry);
        ExpectClosed('G/L Entry', Format(GLEntry."Entry No.", 0, 9) + ')');

        Configurations.SwitchTool(Configuration."Code", 'recordType.glAccount', true);
        AskList();
        Agent.ExpectAmount('data.rows.0.amount', -70);
        Agent.Expect('data.rows.0.glAccountNo', GLAccount."No.");
        Agent.Expect('context.recordName', 'G/L Entry ' + Format(GLEntry."Entry No.", 0, 9));
        Assert.AreEqual(Agent.Read('context.recordName'), Agent.ReadState('context.recordName'), 'name in the state');
    end;

    [Test]
    procedure RequestsGiveTheirOutcomeAndTheirDocumentUnlessItsTypeIsOff()
    var
        ApprovalEntry: Record "Approval Entry";
        SalesHeader: Record "Sales Header";
    begin
        Start();
        OpenOrders(SalesHeader);
        ApprovalEntry.Init();
        ApprovalEntry."Table ID" := Database::"Sales Header";
        ApprovalEntry."Record ID to Approve" := SalesHeader.RecordId();
        ApprovalEntry."Due Date" := Today() - 1;
        ApprovalEntry.Status := ApprovalEntry.Status::Rejected;
        ApprovalEntry.Insert(false);
        ApprovalEntry.SetRecFilter();
        Agent.OpenList(Page::"Requests to Approve", ApprovalEntry, ApprovalEntry);
        AskList();
        Agent.Expect('data.rows.0.no', SalesHeader."No.");
        Agent.Expect('data.rows.0.state', 'rejected');
        Agent.ExpectAbsent('data.rows.0.overdue');

        Configurations.SwitchTool(Configuration."Code", 'recordType.customer', false);
        AskList();
        Agent.Expect('data.rows', '[{"entryNo":' + Format(ApprovalEntry."Entry No.", 0, 9) + ',"recordTypeOff":true}]');
        Configurations.SwitchTool(Configuration."Code", 'bc_get_approvals', false);
        AskList();
        Agent.ExpectError('BLOCKED_BY_POLICY');
        ApprovalEntry.Delete(false);
    end;

    [Test]
    procedure ListGivesNothingThatTheSwitchOfAnotherReadKeepsBack()
    var
        GLAccount: Record "G/L Account";
        GLEntry: Record "G/L Entry";
        SalesHeader: Record "Sales Header";
    begin
        Policy.UseWithRead(Configuration, 'recordType.glAccount');
        Configurations.SwitchTool(Configuration."Code", 'bc_get_documents', false);
        Configurations.SwitchTool(Configuration."Code", 'bc_get_ledger_entries', false);
        OpenOrders(SalesHeader);
        AskList();
        Agent.ExpectError('BLOCKED_BY_POLICY');
        OpenChart(GLAccount);
        AskList();
        Agent.Expect('ok', 'true');
        GLEntry.FindLast();
        Agent.OpenList(Page::"General Ledger Entries", GLEntry, GLEntry);
        AskList();
        Agent.ExpectError('BLOCKED_BY_POLICY');
    end;

    local procedure Start()
    begin
        Policy.UseFresh(Configuration);
    end;

    // The customer also has a quote, which the page's own filter keeps out.
    local procedure OpenOrders(var SalesHeader: Record "Sales Header")
    var
        Customer: Record Customer;
        Item: Record Item;
        Quote: Record "Sales Header";
        SalesLine: Record "Sales Line";
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Sales.CreateDocument(Quote, Quote."Document Type"::Quote, Customer."No.", Item."No.", 1);
        Sales.CreateHeader(SalesHeader, SalesHeader."Document Type"::Order, Customer."No.", 0);
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", 3);
        SalesLine.Validate("Unit Price", 40);
        SalesLine.Modify(true);
        SalesHeader.FilterGroup(2);
        SalesHeader.SetRange("Document Type", SalesHeader."Document Type"::Order);
        SalesHeader.FilterGroup(0);
        SalesHeader.SetRange("Sell-to Customer No.", Customer."No.");
        SalesHeader.FindFirst();
        Agent.OpenList(Page::"Sales Order List", SalesHeader, SalesHeader);
    end;

    local procedure OpenChart(var GLAccount: Record "G/L Account")
    begin
        Books.CreateAccount(GLAccount, Setup.NewCode(), GLAccount."Income/Balance"::"Income Statement");
        Books.PostToAccount(GLAccount."No.", WorkDate(), -70);
        GLAccount.SetRecFilter();
        Agent.OpenList(Page::"Chart of Accounts", GLAccount, GLAccount);
    end;

    local procedure ExpectClosed(TableName: Text; Secret: Text)
    begin
        Assert.AreEqual(TableName + ' · turned off for agents', Agent.ReadState('context.recordName'), 'name in the state');
        AskList();
        Agent.ExpectError('BLOCKED_BY_POLICY');
        Agent.Call('bc_get_current_record_primary_key', '');
        Agent.ExpectError('BLOCKED_BY_POLICY');
        Agent.Call('bc_find_records', '{"text":"nothing at all"}');
        Agent.Expect('context.recordName', TableName + ' · turned off for agents');
        Agent.Call('bc_no_such_tool', '');
        Assert.IsTrue(not Agent.Read('error.message').Contains(Secret), Agent.Read('error.message'));
    end;

    local procedure AskList()
    begin
        Agent.Call('bc_get_current_list', '');
    end;
}

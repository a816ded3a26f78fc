namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;

codeunit 77333 "WMCP Credit Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Agent: Codeunit "WMCP Test Agent";
        Masters: Codeunit "WMCP Test Masters";
        Assert: Codeunit "WMCP Assert";
        Sales: Codeunit "WMCP Test Sales";
        Setup: Codeunit "WMCP Test Setup";

    [Test]
    procedure ExposureIsMoreThanTheBalance()
    var
        Customer: Record Customer;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        Journals: Codeunit "WMCP Test Journals";
    begin
        CreateCustomer(Customer, 5000);
        Masters.CreateItem(Item);
        Journals.AddStock(Item."No.", '', '', -1, 10);
        Journals.UseCustomer(Customer);
        Journals.Invoice(-40, -10, 1000);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Order, Customer."No.", Item."No.", 8);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Order, Customer."No.", Item."No.", 4);
        Sales.Post(SalesHeader, false);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Invoice, Customer."No.", Item."No.", 2);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::"Return Order", Customer."No.", Item."No.", 1);
        Sales.Post(SalesHeader, false);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Quote, Customer."No.", Item."No.", 99);

        Ask(Page::"Customer Card", Customer, '{"amount":"2375"}');

        Agent.ExpectAmount('data.outstandingOrders', 1000);
        Agent.ExpectAmount('data.shippedNotInvoiced', 500);
        Agent.ExpectAmount('data.outstandingInvoices', 250);
        Agent.ExpectAmount('data.adjustments', -125);
        Agent.ExpectAmount('data.exposure', 2625);
        Agent.ExpectAmount('data.overdue', 1000);
        Agent.ExpectAmount('data.availableCredit', 2375);
        Agent.ExpectAmount('data.availableCreditAfter', 0);
        Agent.Expect('data.withinLimit', 'true');
        Agent.Call('bc_check_credit', '{"amount":"2375.01"}');
        Agent.Expect('data.withinLimit', 'false');
    end;

    [Test]
    procedure LimitOfZeroIsUnlimited()
    var
        Customer: Record Customer;
    begin
        CreateCustomer(Customer, 0);
        Ask(Page::"Customer Card", Customer, '{"amount":"9000000"}');
        Agent.Expect('data.unlimitedCredit', 'true');
        Agent.Expect('data.availableCredit', 'null');
        Agent.Expect('data.withinLimit', 'true');
    end;

    [Test]
    procedure BillToCarriesTheRiskAndSellToItsBlock()
    var
        BillTo: Record Customer;
        SellTo: Record Customer;
    begin
        CreateCustomer(BillTo, 100);
        Masters.CreateCustomerBilledTo(SellTo, BillTo."No.");
        SellTo.Blocked := SellTo.Blocked::Ship;
        SellTo.Modify(true);

        Ask(Page::"Customer Card", SellTo, '{"amount":"101"}');

        Agent.Expect('data.billToCustomerNo', BillTo."No.");
        Agent.Expect('data.withinLimit', 'false');
        Agent.Expect('data.blocked', '');
        Agent.Expect('data.sellToBlocked', 'Ship');
    end;

    [Test]
    procedure OrderCountsOnceAgainstItsOwnBillTo()
    var
        BillTo: Record Customer;
        SellTo: Record Customer;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        SalesInvoiceHeader: Record "Sales Invoice Header";
        SalesLine: Record "Sales Line";
    begin
        CreateCustomer(BillTo, 600);
        CreateCustomer(SellTo, 1);
        Masters.CreateService(Item);
        Sales.CreateHeader(SalesHeader, SalesHeader."Document Type"::Order, SellTo."No.", 0);
        SalesHeader.Validate("Bill-to Customer No.", BillTo."No.");
        SalesHeader.Modify(true);
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", 4);

        Ask(Page::"Sales Order", SalesHeader, '');
        Agent.Expect('data.billToCustomerNo', BillTo."No.");
        Agent.ExpectAmount('data.exposureAfter', 500);
        Agent.Expect('data.withinLimit', 'true');

        Sales.Post(SalesHeader, true);
        SalesInvoiceHeader.Get(SalesHeader."Last Posting No.");
        Ask(Page::"Posted Sales Invoice", SalesInvoiceHeader, '');
        Agent.ExpectAmount('data.balance', 500);
        Agent.ExpectAmount('data.exposureAfter', 500);
    end;

    [Test]
    procedure QuoteIsProposedAtItsOwnRate()
    var
        Customer: Record Customer;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
    begin
        CreateCustomer(Customer, 400);
        Customer."Currency Code" := Setup.CreateCurrency(2);
        Customer.Modify(true);
        Masters.CreateService(Item);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Quote, Customer."No.", Item."No.", 4);
        Setup.AddRate(Customer."Currency Code", 0, 10);

        Ask(Page::"Sales Quote", SalesHeader, '');

        Agent.ExpectAmount('data.exposure', 0);
        Agent.ExpectAmount('data.proposed', 250);
        Agent.Expect('data.proposed.currency', Customer."Currency Code");
        Agent.ExpectAmount('data.exposureAfter', 500);
        Agent.Expect('data.withinLimit', 'false');
        Agent.Call('bc_check_credit', '{"amount":"100"}');
        Agent.ExpectAmount('data.exposureAfter', 200);
    end;

    [Test]
    procedure AmountIsConvertedAtTheWorkDatesRate()
    var
        Customer: Record Customer;
        CurrencyCode: Code[10];
    begin
        CreateCustomer(Customer, 1000);
        CurrencyCode := Setup.CreateCurrency(2);
        Setup.AddRate(CurrencyCode, -1, 3);
        Setup.AddRate(CurrencyCode, 1, 5);

        Ask(Page::"Customer Card", Customer, '{"amount":"100","currency":"' + CurrencyCode + '"}');
        Agent.ExpectAmount('data.proposedLocal', 300);
        Agent.Call('bc_check_credit', '{"amount":"100","currency":"' + Agent.Read('data.exposure.currency') + '"}');
        Agent.ExpectAmount('data.exposureAfter', 100);
        Agent.Call('bc_check_credit', '{"amount":"100","currency":"' + Setup.CreateCurrency(0) + '"}');
        Agent.ExpectError('BUSINESS_RULE');
        Agent.Call('bc_check_credit', '{"amount":"100","currency":"W*"}');
        Agent.ExpectError('INVALID_ARGUMENTS');
        Assert.Contains(Agent.Read('error.hint'), Setup.LocalCurrency());
    end;

    [Test]
    procedure DocumentWithNoCustomerIsRefused()
    var
        SalesHeader: Record "Sales Header";
    begin
        Setup.Initialize();
        SalesHeader."Document Type" := SalesHeader."Document Type"::Quote;
        SalesHeader.Insert(true);
        Ask(Page::"Sales Quote", SalesHeader, '');
        Agent.ExpectError('BUSINESS_RULE');
    end;

    [Test]
    procedure AnyBlockOnEitherCustomerStopsTheSale()
    var
        BillTo: Record Customer;
        SellTo: Record Customer;
    begin
        CreateCustomer(BillTo, 100);
        Masters.CreateCustomerBilledTo(SellTo, BillTo."No.");
        Ask(Page::"Customer Card", SellTo, '{"amount":"100"}');
        Agent.Expect('data.canSell', 'true');
        Agent.ExpectAbsent('data.cannotSellBecause');
        Agent.Call('bc_check_credit', '{"amount":"101"}');
        ExpectNoSale(BillTo."No." + ' would be over its credit limit');

        SetBlock(BillTo, BillTo.Blocked::Invoice, false);
        ExpectNoSale(BillTo."No." + ' is blocked: Invoice');
        SetBlock(BillTo, BillTo.Blocked::" ", true);
        ExpectNoSale(BillTo."No." + ' is blocked for privacy');
        SetBlock(BillTo, BillTo.Blocked::" ", false);
        SetBlock(SellTo, SellTo.Blocked::Ship, false);
        ExpectNoSale(SellTo."No." + ' is blocked: Ship');
        SetBlock(SellTo, SellTo.Blocked::" ", true);
        ExpectNoSale(SellTo."No." + ' is blocked for privacy');
    end;

    local procedure CreateCustomer(var Customer: Record Customer; CreditLimit: Decimal)
    begin
        Masters.CreateCustomer(Customer);
        Customer."Credit Limit (LCY)" := CreditLimit;
        Customer.Modify(true);
    end;

    local procedure SetBlock(var Customer: Record Customer; Block: Enum "Customer Blocked"; ForPrivacy: Boolean)
    begin
        Customer.Blocked := Block;
        Customer."Privacy Blocked" := ForPrivacy;
        Customer.Modify(false);
        Agent.Call('bc_check_credit', '');
    end;

    local procedure ExpectNoSale(Reason: Text)
    begin
        Agent.Expect('data.canSell', 'false');
        Agent.ExpectCount('data.cannotSellBecause', 1);
        Assert.Contains(Agent.Read('data.cannotSellBecause.0'), Reason);
    end;

    local procedure Ask(PageId: Integer; Current: Variant; Arguments: Text)
    begin
        Agent.OpenCard(PageId, Current);
        Agent.Call('bc_check_credit', Arguments);
    end;
}

namespace BCWebMCP.Test;

using Microsoft.Finance.Dimension;
using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

codeunit 77330 "WMCP Financial Info Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Agent: Codeunit "WMCP Test Agent";
        Masters: Codeunit "WMCP Test Masters";
        Days: Codeunit "WMCP Test Days";
        Purchases: Codeunit "WMCP Test Purchases";
        Sales: Codeunit "WMCP Test Sales";
        Setup: Codeunit "WMCP Test Setup";

    [Test]
    procedure OverdueIsDueBeforeTheWorkDate()
    var
        Customer: Record Customer;
        Journals: Codeunit "WMCP Test Journals";
    begin
        Masters.CreateCustomer(Customer);
        Journals.UseCustomer(Customer);
        Journals.Pay(-20, 300, Journals.Invoice(-40, -1, 1000));
        Journals.Invoice(-30, 0, 200);
        Journals.Invoice(-5, 1, 40);
        Journals.Invoice(3, 30, 8);
        Journals.Pay(-2, 50, '');

        Ask(Page::"Customer Card", Customer, '');

        Agent.ExpectAmount('data.balance', 700 + 200 + 40 + 8 - 50);
        Agent.ExpectAmount('data.balanceDue', 700 + 200 - 50);
        Agent.ExpectAmount('data.overdue', 700 - 50);
        Agent.Expect('data.balance.currency', Setup.LocalCurrency());
        Agent.Expect('data.workDate', Days.Iso(0));
        Agent.ExpectAbsent('data.balanceByCurrency');
        Agent.ExpectAbsent('data.missing');
        Agent.ExpectAbsent('data.incomplete');
    end;

    [Test]
    procedure CurrenciesAreKeptApartAndPageFiltersIgnored()
    var
        Customer: Record Customer;
        Journals: Codeunit "WMCP Test Journals";
        CurrencyCode: Code[10];
    begin
        Masters.CreateCustomer(Customer);
        CurrencyCode := Setup.CreateCurrency(0.5);
        Journals.UseCustomer(Customer);
        Journals.Invoice(-10, 20, 100);
        Journals.UseCurrency(CurrencyCode);
        Journals.Invoice(-10, -5, 1000.5);
        Customer.SetRange("Currency Filter", CurrencyCode);
        Customer.SetRange("Global Dimension 1 Filter", 'NOWHERE');

        Ask(Page::"Customer Card", Customer, '');

        Agent.ExpectAmount('data.balance', 600.25);
        Agent.ExpectCount('data.balanceByCurrency', 2);
        Agent.ExpectAmount('data.overdue', 500.25);
        Agent.ExpectCount('data.overdueByCurrency', 1);
        Agent.ExpectAmount('data.overdueByCurrency.0', 1000.5);
        Agent.Expect('data.overdueByCurrency.0.currency', CurrencyCode);
    end;

    [Test]
    procedure OrdersAndSalesFollowBillTo()
    var
        BillTo: Record Customer;
        SellTo: Record Customer;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        SalesLine: Record "Sales Line";
    begin
        Masters.CreateCustomer(BillTo);
        Masters.CreateCustomerBilledTo(SellTo, BillTo."No.");
        Masters.CreateService(Item);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Order, SellTo."No.", Item."No.", 4);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Invoice, SellTo."No.", Item."No.", 2);
        Sales.Post(SalesHeader, true);
        Sales.CreateHeader(SalesHeader, SalesHeader."Document Type"::Invoice, SellTo."No.", -400);
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", 7);
        Sales.Post(SalesHeader, true);

        Ask(Page::"Customer Card", SellTo, '');
        Agent.Expect('data.billToCustomerNo', BillTo."No.");
        Agent.ExpectAmount('data.outstandingOrders', 0);
        Agent.ExpectAmount('data.balance', 0);

        Ask(Page::"Customer Card", BillTo, '');
        Agent.ExpectAmount('data.outstandingOrders', 500);
        Agent.ExpectAmount('data.balance', 250 + 875);
        Agent.ExpectAmount('data.salesExcludingVat', 200);

        Agent.Call('bc_get_financial_info', '{"toDate":"' + Days.Iso(-400) + '"}');
        Agent.ExpectAmount('data.salesExcludingVat', 700);
        Agent.ExpectAmount('data.balance', 250 + 875);
    end;

    [Test]
    procedure TermsGroupsAndDimensionsAreShown()
    var
        Customer: Record Customer;
        DefaultDimension: Record "Default Dimension";
    begin
        Masters.CreateCustomer(Customer);
        Customer.Blocked := Customer.Blocked::Invoice;
        Customer.Modify(true);
        DefaultDimension."Table ID" := Database::Customer;
        DefaultDimension."No." := Customer."No.";
        DefaultDimension."Dimension Code" := 'REGION';
        DefaultDimension."Dimension Value Code" := 'WEST';
        DefaultDimension.Insert(false);

        Ask(Page::"Customer Card", Customer, '');

        Agent.Expect('data.unlimitedCredit', 'true');
        Agent.Expect('data.creditLimit', 'null');
        Agent.Expect('data.blocked', 'Invoice');
        Agent.Expect('data.paymentTermsCode', 'WMCP');
        Agent.Expect('data.postingGroups.account', 'WMCP');
        Agent.Expect('data.dimensions.REGION', 'WEST');
    end;

    [Test]
    procedure VendorSignsAreTheCards()
    var
        Item: Record Item;
        PurchaseHeader: Record "Purchase Header";
        Vendor: Record Vendor;
        Journals: Codeunit "WMCP Test Journals";
    begin
        Masters.CreateVendor(Vendor);
        Masters.CreateItem(Item);
        Journals.UseVendor(Vendor);
        Journals.Pay(-420, 100, Journals.Invoice(-450, -420, 900));
        Purchases.CreateDocument(PurchaseHeader, PurchaseHeader."Document Type"::Invoice, Vendor."No.", Item."No.", 10);
        Purchases.Post(PurchaseHeader, true);
        Purchases.CreateDocument(PurchaseHeader, PurchaseHeader."Document Type"::Order, Vendor."No.", Item."No.", 2);
        Purchases.Post(PurchaseHeader, false);
        Purchases.CreateDocument(PurchaseHeader, PurchaseHeader."Document Type"::Order, Vendor."No.", Item."No.", 4);

        Ask(Page::"Vendor Card", Vendor, '');

        Agent.ExpectAmount('data.balance', 800 + 750);
        Agent.ExpectAmount('data.overdue', 800);
        Agent.ExpectAmount('data.purchasesExcludingVat', 600);
        Agent.ExpectAmount('data.receivedNotInvoiced', 150);
        Agent.ExpectAmount('data.outstandingOrders', 300);
        Agent.Expect('data.postingGroups.account', 'WMCP');
        Agent.Expect('data.paymentTermsCode', 'WMCP');
        Agent.ExpectAbsent('data.creditLimit');
    end;

    [Test]
    procedure ItemSalesAreInvoicedNotShipped()
    var
        Customer: Record Customer;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        Journals: Codeunit "WMCP Test Journals";
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Journals.AddStock(Item."No.", '', '', -1, 20);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Order, Customer."No.", Item."No.", 3);
        Sales.Post(SalesHeader, true);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Order, Customer."No.", Item."No.", 5);
        Sales.Post(SalesHeader, false);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Order, Customer."No.", Item."No.", 2);

        Ask(Page::"Item Card", Item, '');

        Agent.ExpectQuantity('data.inventory', 12);
        Agent.Expect('data.inventory.unit', 'PCS');
        Agent.ExpectQuantity('data.onSalesOrders', 2);
        Agent.ExpectQuantity('data.invoicedSales', 3);
        Agent.ExpectAmount('data.salesExcludingVat', 300);
        Agent.ExpectAmount('data.costOfSales', 180);
        Agent.ExpectAmount('data.inventoryValue', 720);
        Agent.ExpectAmount('data.unitCost', 60);
    end;

    [Test]
    procedure ServiceHasNoStock()
    var
        Item: Record Item;
    begin
        Masters.CreateService(Item);
        Ask(Page::"Item Card", Item, '');
        Agent.Expect('data.keepsStock', 'false');
        Agent.ExpectAbsent('data.inventory');
        Agent.ExpectAbsent('data.inventoryValue');
    end;

    [Test]
    procedure BackwardPeriodIsRefused()
    var
        Item: Record Item;
    begin
        Masters.CreateItem(Item);
        Ask(Page::"Item Card", Item, '{"fromDate":"2024-02-01","toDate":"2024-01-31"}');
        Agent.ExpectError('INVALID_ARGUMENTS');
    end;

    local procedure Ask(PageId: Integer; Current: Variant; Arguments: Text)
    begin
        Agent.OpenCard(PageId, Current);
        Agent.Call('bc_get_financial_info', Arguments);
    end;
}

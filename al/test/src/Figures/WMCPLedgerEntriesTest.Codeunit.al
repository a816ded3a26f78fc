namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

codeunit 77331 "WMCP Ledger Entries Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Agent: Codeunit "WMCP Test Agent";
        Masters: Codeunit "WMCP Test Masters";
        Assert: Codeunit "WMCP Assert";
        Days: Codeunit "WMCP Test Days";
        Purchases: Codeunit "WMCP Test Purchases";
        Sales: Codeunit "WMCP Test Sales";
        Setup: Codeunit "WMCP Test Setup";

    [Test]
    procedure EntryShowsWhatRemainsAndHowLate()
    var
        Customer: Record Customer;
        Journals: Codeunit "WMCP Test Journals";
    begin
        Masters.CreateCustomer(Customer);
        Journals.UseCustomer(Customer);
        Journals.HoldNext();
        Journals.Pay(-3, 300, Journals.Invoice(-40, -10, 1000));

        Ask(Page::"Customer Card", Customer, '');

        Agent.ExpectCount('data.entries', 2);
        Agent.Expect('data.entries.0.documentType', 'Payment');
        Agent.ExpectAmount('data.entries.0.amount', -300);
        Agent.Expect('data.entries.0.open', 'false');
        Agent.ExpectAbsent('data.entries.0.daysOverdue');
        Agent.ExpectAmount('data.entries.1.amount', 1000);
        Agent.ExpectAmount('data.entries.1.remaining', 700);
        Agent.Expect('data.entries.1.remaining.currency', Setup.LocalCurrency());
        Agent.Expect('data.entries.1.daysOverdue', '10');
        Agent.Expect('data.entries.1.onHold', 'QRY');
        Agent.Expect('data.hasMore', 'false');
        Agent.ExpectAbsent('data.totals');
    end;

    [Test]
    procedure PagesRunNewestFirstAcrossCurrencies()
    var
        Customer: Record Customer;
        Journals: Codeunit "WMCP Test Journals";
        Currencies: array[3] of Code[10];
        Index: Integer;
    begin
        Masters.CreateCustomer(Customer);
        Currencies[2] := Setup.CreateCurrency(2);
        Currencies[3] := Setup.CreateCurrency(3);
        Journals.UseCustomer(Customer);
        // The later an invoice is entered, the earlier it is dated.
        for Index := 1 to 7 do begin
            Journals.UseCurrency(Currencies[Index mod 3 + 1]);
            Journals.Invoice(-Index, 30, Index);
        end;

        Ask(Page::"Customer Card", Customer, '{"count":4}');
        Agent.ExpectEntryAmounts('7,6,5,4');
        Agent.ExpectAmount('data.entries.0.amountLocal', 14);
        Journals.Invoice(0, 30, 99);
        Agent.Call('bc_get_ledger_entries', '{"count":4,"cursor":"' + Agent.Read('data.nextCursor') + '"}');
        Agent.ExpectEntryAmounts('3,2,1');
        Agent.Expect('data.hasMore', 'false');
    end;

    [Test]
    procedure FiltersNarrowRowsAndTotals()
    var
        Customer: Record Customer;
        Journals: Codeunit "WMCP Test Journals";
    begin
        Masters.CreateCustomer(Customer);
        Journals.UseCustomer(Customer);
        Journals.Pay(-50, 10, Journals.Invoice(-60, -30, 10));
        Journals.Pay(-20, 5, Journals.Invoice(-31, -1, 20));
        Journals.Invoice(-30, 0, 40);
        Journals.UseCurrency(Setup.CreateCurrency(2));
        Journals.Invoice(-10, -2, 80);

        Ask(Page::"Customer Card", Customer, '{"openOnly":true}');
        Agent.ExpectEntryAmounts('80,40,20');
        Agent.Call('bc_get_ledger_entries', '{"fromDate":"' + Days.Iso(-50) + '","toDate":"' + Days.Iso(-30) + '"}');
        Agent.ExpectEntryAmounts('40,20,-10');

        Agent.Call('bc_get_ledger_entries', '{"overdueOnly":true,"count":1,"includeTotals":true}');
        Agent.ExpectEntryAmounts('80');
        Agent.Expect('data.totals.count', '2');
        Agent.ExpectAmount('data.totals.amount', 160 + 20);
        Agent.ExpectAmount('data.totals.remaining', 160 + 15);
        Agent.ExpectCount('data.totals.remainingByCurrency', 2);
        Agent.Call('bc_get_ledger_entries', '{"overdueOnly":true,"includeTotals":true,"cursor":"' + Agent.Read('data.nextCursor') + '"}');
        Agent.ExpectEntryAmounts('20');
        Agent.Expect('data.totals.count', '2');
    end;

    [Test]
    procedure EntryBelongsToBillToAndNamesSellTo()
    var
        BillTo: Record Customer;
        SellTo: Record Customer;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
    begin
        Masters.CreateCustomer(BillTo);
        Masters.CreateCustomerBilledTo(SellTo, BillTo."No.");
        Masters.CreateService(Item);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Invoice, SellTo."No.", Item."No.", 1);
        Sales.Post(SalesHeader, true);

        Ask(Page::"Customer Card", SellTo, '');
        Agent.ExpectCount('data.entries', 0);
        Ask(Page::"Customer Card", BillTo, '');
        Agent.Expect('data.entries.0.sellToCustomerNo', SellTo."No.");
    end;

    [Test]
    procedure VendorInvoiceIsPositive()
    var
        BuyFrom: Record Vendor;
        PayTo: Record Vendor;
        Item: Record Item;
        PurchaseHeader: Record "Purchase Header";
        Journals: Codeunit "WMCP Test Journals";
    begin
        Masters.CreateVendor(PayTo);
        Masters.CreateVendorPaidThrough(BuyFrom, PayTo."No.");
        Masters.CreateItem(Item);
        Purchases.CreateDocument(PurchaseHeader, PurchaseHeader."Document Type"::Invoice, BuyFrom."No.", Item."No.", 4);
        Purchases.Post(PurchaseHeader, true);
        Journals.UseVendor(PayTo);
        Journals.HoldNext();
        Journals.Invoice(-9, -4, 50);
        Journals.Pay(0, 20, '');

        Ask(Page::"Vendor Card", PayTo, '{"includeTotals":true}');

        Agent.ExpectEntryAmounts('-20,50,300');
        Agent.Expect('data.entries.1.onHold', 'QRY');
        Agent.Expect('data.entries.1.daysOverdue', '4');
        Agent.Expect('data.entries.2.buyFromVendorNo', BuyFrom."No.");
        Agent.Expect('data.entries.2.externalDocumentNo', PurchaseHeader."No.");
        Agent.ExpectAmount('data.totals.remaining', 330);
        Assert.Contains(Agent.Read('data.signs'), 'owed to the vendor');
    end;

    [Test]
    procedure ItemQuantityIsInBaseUnitsAndCostsAreApart()
    var
        Customer: Record Customer;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        Journals: Codeunit "WMCP Test Journals";
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Masters.AddUnit(Item."No.", 'BOX', 6);
        Item."Sales Unit of Measure" := 'BOX';
        Item.Modify(true);
        Journals.AddStock(Item."No.", '', '', -1, 30);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Order, Customer."No.", Item."No.", 1);
        Sales.Post(SalesHeader, true);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Order, Customer."No.", Item."No.", 2);
        Sales.Post(SalesHeader, false);

        Ask(Page::"Item Card", Item, '{"includeTotals":true}');

        Agent.Expect('data.entries.0.entryType', 'Sale');
        Agent.ExpectQuantity('data.entries.0.quantity', -12);
        Agent.Expect('data.entries.0.quantity.unit', 'PCS');
        Agent.ExpectQuantity('data.entries.0.invoiced', 0);
        Agent.ExpectAmount('data.entries.0.costActual', 0);
        Agent.ExpectAmount('data.entries.0.costExpected', -720);
        Agent.ExpectAmount('data.entries.1.costActual', -360);
        Agent.ExpectAmount('data.entries.1.salesActual', 600);
        Agent.ExpectQuantity('data.totals.quantity', 12);
        Agent.Call('bc_get_ledger_entries', '{"openOnly":true}');
        Agent.ExpectCount('data.entries', 1);
        Agent.ExpectQuantity('data.entries.0.remaining', 12);
    end;

    [Test]
    procedure ItemEntriesFilterByLocationVariantAndDate()
    var
        Item: Record Item;
        Journals: Codeunit "WMCP Test Journals";
        LocationCode: Code[10];
    begin
        Masters.CreateItem(Item);
        Masters.AddVariant(Item."No.", 'RED', false);
        LocationCode := Setup.CreateLocation(false);
        Journals.AddStock(Item."No.", '', '', -3, 1);
        Journals.AddStock(Item."No.", 'RED', LocationCode, -2, 2);
        Journals.AddStock(Item."No.", '', LocationCode, -1, 4);

        Ask(Page::"Item Card", Item, '{"includeTotals":true,"locationCode":"' + LocationCode + '"}');
        Agent.ExpectQuantity('data.totals.quantity', 6);
        Agent.Call('bc_get_ledger_entries', '{"includeTotals":true,"locationCode":"[blank]"}');
        Agent.ExpectQuantity('data.totals.quantity', 1);
        Agent.Call('bc_get_ledger_entries', '{"includeTotals":true,"variantCode":"red"}');
        Agent.ExpectQuantity('data.totals.quantity', 2);
        Agent.Call('bc_get_ledger_entries', '{"includeTotals":true,"toDate":"' + Days.Iso(-2) + '"}');
        Agent.ExpectQuantity('data.totals.quantity', 3);
        Agent.Call('bc_get_ledger_entries', '{"locationCode":"*"}');
        Agent.ExpectError('INVALID_ARGUMENTS');
    end;

    local procedure Ask(PageId: Integer; Current: Variant; Arguments: Text)
    begin
        Agent.OpenCard(PageId, Current);
        Agent.Call('bc_get_ledger_entries', Arguments);
    end;
}

namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.Receivables;
using Microsoft.Service.Document;

codeunit 77501 "WMCP Party Ranking Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Agent: Codeunit "WMCP Test Agent";
        Days: Codeunit "WMCP Test Days";
        Journals: Codeunit "WMCP Test Journals";
        Masters: Codeunit "WMCP Test Masters";
        Rankings: Codeunit "WMCP Test Rankings";
        Sales: Codeunit "WMCP Test Sales";

    [Test]
    procedure OverdueMeansAPositiveAmountDueBeforeToday()
    begin
        Rankings.Start();
        UseNewCustomer('A', 0);
        Journals.Invoice(-40, -1, 100);
        Journals.Invoice(-40, 0, 5000);
        UseNewCustomer('B', 0);
        Journals.Pay(-5, 50, Journals.Invoice(-40, -10, 350));
        UseNewCustomer('C', 0);
        Journals.Invoice(-40, -10, 70);
        Journals.Pay(-5, 90, '');
        UseNewCustomer('D', 0);

        Rankings.Ask(Agent, 'customer', '"where":"overdue","sortBy":"overdue"');
        Rankings.ExpectOrder(Agent, 'BA');
        Agent.ExpectAmount('data.records.0.overdue', 300);
        Agent.ExpectAmount('data.records.1.balance', 5100);
        Agent.ExpectAmount('data.totals.overdue', 400);
        Agent.ExpectAbsent('data.incomplete');

        Rankings.Ask(Agent, 'customer', '"sortBy":"balance"');
        Rankings.ExpectOrder(Agent, 'ABC');
        Agent.ExpectAmount('data.totals.balance', 5380);
    end;

    [Test]
    procedure PagesNeitherSkipNorRepeatTies()
    var
        Index: Integer;
    begin
        Rankings.Start();
        for Index := 1 to 5 do begin
            UseNewCustomer(CopyStr('ABCDE', Index, 1), 0);
            Journals.Invoice(-1, 9, 10.25);
        end;
        Journals.Invoice(-1, 9, 1);

        Rankings.Ask(Agent, 'customer', '"sortBy":"balance","count":2');
        Rankings.ExpectOrder(Agent, 'EA');
        AskNext('"sortBy":"balance","count":2');
        Rankings.ExpectOrder(Agent, 'BC');
        Agent.ExpectAmount('data.totals.balance', 52.25);
        AskNext('"sortBy":"balance","count":2');
        Rankings.ExpectOrder(Agent, 'D');
        Agent.Expect('data.hasMore', 'false');

        Rankings.Ask(Agent, 'customer', '"count":3');
        Rankings.ExpectOrder(Agent, 'ABC');
        AskNext('"count":3');
        Rankings.ExpectOrder(Agent, 'DE');
        Agent.Expect('data.totals.count', '5');
    end;

    [Test]
    procedure AgingKeepsWhatWasPaidSinceAndLeavesOutWhatCameLater()
    begin
        Rankings.Start();
        UseNewCustomer('A', 0);
        Journals.Pay(-10, 1000, Journals.Invoice(-90, -51, 1000));
        Journals.Invoice(-19, 11, 7);
        UseNewCustomer('B', 0);
        Journals.Invoice(-200, -20, 1);
        Journals.Invoice(-200, -50, 2);
        Journals.Invoice(-200, -110, 4);
        Journals.Invoice(-200, -111, 8);

        Rankings.Ask(Agent, 'customer', '"asOf":"' + Days.Iso(-20) + '"');

        Rankings.ExpectOrder(Agent, 'AB');
        Agent.ExpectAmount('data.records.0.balance', 1000);
        Agent.ExpectAmount('data.records.1.overdue', 14);
        Agent.ExpectAmount('data.totals.buckets.0.balance', 1);
        Agent.ExpectAmount('data.totals.buckets.1.balance', 2);
        Agent.ExpectAmount('data.totals.buckets.2.balance', 1000);
        Agent.ExpectAmount('data.totals.buckets.3.balance', 4);
        Agent.ExpectAmount('data.totals.buckets.4.balance', 8);
    end;

    [Test]
    procedure VendorsRankByWhatIsOwedAndByPurchasesNetOfCredits()
    var
        Item: Record Item;
        PurchaseHeader: Record "Purchase Header";
        Vendor: Record Vendor;
        Purchases: Codeunit "WMCP Test Purchases";
    begin
        Rankings.Start();
        Masters.CreateItem(Item);
        Rankings.NewVendor(Vendor, 'A');
        Purchases.CreateDocument(PurchaseHeader, "Purchase Document Type"::Invoice, Vendor."No.", Item."No.", 5);
        Purchases.Post(PurchaseHeader, true);
        Purchases.CreateDocument(PurchaseHeader, "Purchase Document Type"::"Credit Memo", Vendor."No.", Item."No.", 4);
        Purchases.Post(PurchaseHeader, true);
        Rankings.NewVendor(Vendor, 'B');
        Purchases.CreateDocument(PurchaseHeader, "Purchase Document Type"::Invoice, Vendor."No.", Item."No.", 2);
        Purchases.Post(PurchaseHeader, true);
        Rankings.NewVendor(Vendor, 'C');
        Journals.UseVendor(Vendor);
        Journals.Pay(-380, 900, Journals.Invoice(-500, -400, 900));
        Journals.Invoice(-500, -400, 30);

        Rankings.Ask(Agent, 'vendor', '"sortBy":"purchases"');
        Rankings.ExpectOrder(Agent, 'BA');
        Agent.ExpectAmount('data.records.1.purchasesExcludingVat', 60);
        Agent.ExpectAmount('data.totals.purchasesExcludingVat', 180);

        Rankings.Ask(Agent, 'vendor', '"where":"overdue"');
        Rankings.ExpectOrder(Agent, 'C');
        Agent.ExpectAmount('data.totals.overdue', 30);
        Rankings.Ask(Agent, 'vendor', '"asOf":"' + Days.Iso(-381) + '"');
        Agent.ExpectAmount('data.totals.buckets.1.balance', 930);
    end;

    [Test]
    procedure CustomersAndItemsRankByTheSalesOfThePeriod()
    var
        Customer: Record Customer;
        Item: Record Item;
    begin
        Rankings.Start();
        Rankings.NewCustomer(Customer, 'A', 0);
        Rankings.NewItem(Item, 'A');
        Sell(Customer, Item, "Sales Document Type"::Invoice, 5);
        Sell(Customer, Item, "Sales Document Type"::"Credit Memo", 4);
        Rankings.NewCustomer(Customer, 'B', 0);
        Rankings.NewItem(Item, 'B');
        Sell(Customer, Item, "Sales Document Type"::Invoice, 2);

        Rankings.Ask(Agent, 'customer', '"sortBy":"sales"');
        Rankings.ExpectOrder(Agent, 'BA');
        Agent.ExpectAmount('data.records.1.salesExcludingVat', 100);
        Rankings.Ask(Agent, 'item', '"sortBy":"sales"');
        Rankings.ExpectOrder(Agent, 'BA');
        Agent.ExpectQuantity('data.records.1.invoicedSales', 1);
        Agent.ExpectAmount('data.totals.salesExcludingVat', 300);

        Rankings.Ask(Agent, 'customer', '"sortBy":"sales","toDate":"' + Days.Iso(-1) + '"');
        Rankings.ExpectOrder(Agent, '');
    end;

    [Test]
    procedure OverLimitCountsOrdersButNoQuoteAndNotTheLimitItself()
    var
        Item: Record Item;
        SalesHeader: Record "Sales Header";
    begin
        Rankings.Start();
        Masters.CreateItem(Item);
        UseNewCustomer('A', 500);
        Journals.Invoice(-1, 9, 500);
        Sales.CreateDocument(SalesHeader, "Sales Document Type"::Quote, Rankings.NumberOf('A'), Item."No.", 9);
        UseNewCustomer('B', 0);
        Journals.Invoice(-1, 9, 9000);
        UseNewCustomer('C', 500);
        Journals.Invoice(-1, 9, 201);
        Sales.CreateDocument(SalesHeader, "Sales Document Type"::Order, Rankings.NumberOf('C'), Item."No.", 1);
        Sales.CreateDocument(SalesHeader, "Sales Document Type"::Invoice, Rankings.NumberOf('C'), Item."No.", 1);
        Sales.CreateDocument(SalesHeader, "Sales Document Type"::Order, Rankings.NumberOf('C'), Item."No.", 3);
        Sales.Post(SalesHeader, false);
        Sales.CreateDocument(SalesHeader, "Sales Document Type"::"Return Order", Rankings.NumberOf('C'), Item."No.", 2);
        Sales.Post(SalesHeader, false);

        Rankings.Ask(Agent, 'customer', '"where":"overLimit"');

        Rankings.ExpectOrder(Agent, 'C');
        // 201, and three pieces at 100 with a quarter of VAT.
        Agent.ExpectAmount('data.records.0.exposure', 576);
        Agent.ExpectAmount('data.records.0.availableCredit', -76);
        Agent.ExpectAmount('data.totals.exposure', 576);
        Agent.ExpectAbsent('data.incomplete');
    end;

    [Test]
    procedure PrepaymentsAndLinesDrawnFromShipmentsAreNotCountedTwice()
    var
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        SalesLine: Record "Sales Line";
    begin
        Rankings.Start();
        Masters.CreateItem(Item);
        UseNewCustomer('A', 100);
        Sales.CreateHeader(SalesHeader, "Sales Document Type"::Order, Rankings.NumberOf('A'), 0);
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", 4);
        SalesLine."Prepmt. Amount Inv. (LCY)" := 40;
        SalesLine."Prepmt. VAT Amount Inv. (LCY)" := 10;
        SalesLine.Modify(false);
        Sales.CreateHeader(SalesHeader, "Sales Document Type"::Invoice, Rankings.NumberOf('A'), 0);
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", 1);
        SalesLine."Shipment No." := 'SHIPPED';
        SalesLine.Modify(false);

        Rankings.Ask(Agent, 'customer', '"where":"overLimit"');

        Agent.ExpectAmount('data.records.0.exposure', 450);
        Agent.ExpectAmount('data.totals.exposure', 450);
    end;

    [Test]
    procedure AServiceOrderAloneCanPassTheLimit()
    var
        ServiceLine: Record "Service Line";
    begin
        Rankings.Start();
        UseNewCustomer('A', 500);
        ServiceLine."Document Type" := ServiceLine."Document Type"::Order;
        ServiceLine."Document No." := Rankings.NumberOf('A');
        ServiceLine."Bill-to Customer No." := Rankings.NumberOf('A');
        ServiceLine."Outstanding Amount (LCY)" := 501;
        ServiceLine.Insert(false);

        Rankings.Ask(Agent, 'customer', '"where":"overLimit"');

        Rankings.ExpectOrder(Agent, 'A');
        Agent.ExpectAmount('data.totals.exposure', 501);
        Agent.ExpectAbsent('data.incomplete');
    end;

    [Test]
    procedure BlockedMeansAnyKindOfBlock()
    var
        Customer: Record Customer;
        Item: Record Item;
    begin
        Rankings.Start();
        Rankings.NewCustomer(Customer, 'A', 0);
        Rankings.NewCustomer(Customer, 'B', 0);
        Customer.Blocked := Customer.Blocked::Ship;
        Customer.Modify(false);
        Rankings.NewItem(Item, 'A');
        Item."Purchasing Blocked" := true;
        Item.Modify(false);
        Rankings.NewItem(Item, 'B');
        Rankings.NewItem(Item, 'C');
        Item.Blocked := true;
        Item.Modify(false);

        Rankings.Ask(Agent, 'customer', '"where":"blocked"');
        Rankings.ExpectOrder(Agent, 'B');
        Agent.Expect('data.records.0.blocked', 'Ship');
        Rankings.Ask(Agent, 'item', '"where":"blocked"');
        Rankings.ExpectOrder(Agent, 'AC');
        Agent.Expect('data.records.0.purchasingBlocked', 'true');
    end;

    [Test]
    procedure ADetailThatTheCardLeavesOutIsNotRanked()
    var
        Detail: Record "Detailed Cust. Ledg. Entry";
        Details: RecordRef;
    begin
        Rankings.Start();
        UseNewCustomer('A', 0);
        Journals.Invoice(-40, -10, 100);
        Journals.Invoice(-40, -10, 30);
        Detail.FindLast();
        Details.GetTable(Detail);
        // Excluded from calculation, which version 28 has in Spain alone.
        if not Details.FieldExist(7000004) then
            exit;
        Details.Field(7000004).Value(true);
        Details.Modify(false);

        Rankings.Ask(Agent, 'customer', '"where":"overdue"');
        Agent.ExpectAmount('data.totals.overdue', 100);
        Rankings.Ask(Agent, 'customer', '"asOf":"' + Days.Iso(-20) + '"');
        Agent.ExpectAmount('data.totals.balance', 100);
    end;

    [Test]
    procedure AStrayRecordWithNoNumberChangesNoFigure()
    var
        Customer: Record Customer;
        Stray: Record Customer;
        Overdue: Text;
        Listed: Text;
    begin
        Rankings.Start();
        UseNewCustomer('A', 0);
        Journals.Invoice(-40, -10, 100);
        Agent.OpenWorkspace();
        Agent.Call('bc_list_records', '{"recordType":"customer","where":"overdue"}');
        Overdue := Agent.Read('data.totals.overdue.amount');
        Listed := Format(Customer.Count(), 0, 9);
        Stray.Insert(false);

        Agent.Call('bc_list_records', '{"recordType":"customer","where":"overdue"}');
        Agent.Expect('data.totals.overdue.amount', Overdue);
        Agent.Call('bc_list_records', '{"recordType":"customer"}');
        Agent.Expect('data.totals.count', Listed);
        Agent.OpenCard(Page::"Customer Card", Stray);
        Agent.Call('bc_get_ledger_entries', '{"openOnly":true,"includeTotals":true}');
        Agent.ExpectAmount('data.totals.remaining', 0);
        Stray.Delete(false);
    end;

    [Test]
    procedure AQuestionThatDoesNotFitIsRefused()
    begin
        Rankings.Start();
        ExpectRefusal('vendor', '"where":"overLimit"');
        ExpectRefusal('customer', '"sortBy":"purchases"');
        ExpectRefusal('customer', '"where":"overLimit","asOf":"' + Days.Iso(0) + '"');
        ExpectRefusal('item', '"sortBy":"sales","asOf":"' + Days.Iso(0) + '"');
        ExpectRefusal('item', '"where":"toReorder","asOf":"' + Days.Iso(-1) + '"');
    end;

    local procedure ExpectRefusal(RecordType: Text; Members: Text)
    begin
        Rankings.Ask(Agent, RecordType, Members);
        Agent.ExpectError('INVALID_ARGUMENTS');
    end;

    local procedure AskNext(Members: Text)
    begin
        Rankings.Ask(Agent, 'customer', Members + ',"cursor":"' + Agent.Read('data.nextCursor') + '"');
    end;

    local procedure UseNewCustomer(Letter: Text; CreditLimit: Decimal)
    var
        Customer: Record Customer;
    begin
        Rankings.NewCustomer(Customer, Letter, CreditLimit);
        Journals.UseCustomer(Customer);
    end;

    local procedure Sell(Customer: Record Customer; Item: Record Item; DocumentType: Enum "Sales Document Type"; Quantity: Decimal)
    var
        SalesHeader: Record "Sales Header";
    begin
        Sales.CreateDocument(SalesHeader, DocumentType, Customer."No.", Item."No.", Quantity);
        Sales.Post(SalesHeader, true);
    end;
}

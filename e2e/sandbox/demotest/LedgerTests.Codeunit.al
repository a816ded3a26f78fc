namespace Demo.Tests;

using Demo;
using Microsoft.Finance.GeneralLedger.Ledger;
using Microsoft.Finance.VAT.Ledger;
using Microsoft.Foundation.Enums;
using Microsoft.Inventory.Availability;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;
using Microsoft.Purchases.Payables;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.Receivables;

/// The seeded figures. docs/sandbox.md states those of customer 10000.
codeunit 50051 "Ledger Tests"
{
    Subtype = Test;

    [Test]
    procedure LedgersAgreeWithTheGeneralLedger()
    var
        GLEntry: Record "G/L Entry";
        DetailedCustLedgEntry: Record "Detailed Cust. Ledg. Entry";
        DetailedVendorLedgEntry: Record "Detailed Vendor Ledg. Entry";
        ValueEntry: Record "Value Entry";
        VATEntry: Record "VAT Entry";
        Expect: Codeunit Expect;
    begin
        GLEntry.CalcSums(Amount);
        Expect.Equal(0, GLEntry.Amount, 'General ledger');

        // 4,244 + 800 + 2,508 + 4,800 + 500
        DetailedCustLedgEntry.CalcSums("Amount (LCY)");
        Expect.Equal(12852, DetailedCustLedgEntry."Amount (LCY)", 'Customer ledger');
        Expect.AccountBalance(12852, '1200');

        // 17,100 - 10,000 - 180 + 600, and EUR 4,800 at 0.80
        DetailedVendorLedgEntry.CalcSums("Amount (LCY)");
        Expect.Equal(-11360, DetailedVendorLedgEntry."Amount (LCY)", 'Vendor ledger');
        Expect.AccountBalance(-11360, '2100');

        // In: 2,950 opening + 14,250 + 3,840 + 1,950 - 150. Out: 52 desks, 4 chairs and 24 lamps.
        ValueEntry.CalcSums("Cost Amount (Actual)");
        Expect.Equal(22840 - 7800 - 280 - 384, ValueEntry."Cost Amount (Actual)", 'Value entries');
        Expect.AccountBalance(14376, '1300');

        // A fifth of 2,000 + 2,300 + 600 + 2,090 + 720 + 4,000 + 1,120 - 120
        VATEntry.SetRange(Type, VATEntry.Type::Sale);
        VATEntry.CalcSums(Amount);
        Expect.Equal(-2542, VATEntry.Amount, 'VAT entries');
        Expect.AccountBalance(-2542, '2200');
        Expect.AccountBalance(110, '4100');
    end;

    [Test]
    procedure BalanceDueDependsOnTheDateFilter()
    var
        Customer: Record Customer;
        Expect: Codeunit Expect;
    begin
        Customer.Get('10000');
        Customer.CalcFields("Balance (LCY)", "Balance Due (LCY)");
        Expect.Equal(1760 + 720 + 864 + 1344 - 144 - 300, Customer."Balance (LCY)", 'Balance');
        Expect.Equal(4244, Customer."Balance Due (LCY)", 'Due with no filter');
        Customer.SetRange("Date Filter", 0D, WorkDate());
        Customer.CalcFields("Balance Due (LCY)");
        Expect.Equal(4244 - 1344, Customer."Balance Due (LCY)", 'Due by the work date');
        Expect.Equal(4244 - 1344 - 864, Customer.CalcOverdueBalance(), 'Due before today');
        Customer.SetRange("Date Filter", 0D, WorkDate() - 71);
        Customer.CalcFields("Balance (LCY)", "Net Change (LCY)");
        Expect.Equal(4244, Customer."Balance (LCY)", 'Balance under a date filter');
        Expect.Equal(2400 + 2760, Customer."Net Change (LCY)", 'Balance before the first payment');
    end;

    [Test]
    procedure BalanceMixesCurrenciesAndAPaymentRealisesAGain()
    var
        Customer: Record Customer;
        Expect: Codeunit Expect;
    begin
        Customer.Get('20000');
        Customer.CalcFields(Balance, "Balance (LCY)");
        Expect.Equal(750 + 200, Customer.Balance, 'Euros added to pounds');
        Expect.Equal(600 + 200, Customer."Balance (LCY)", 'Balance');
        Expect.AccountBalance(-25, '7000'); // EUR 500, invoiced at 0.80 and paid at 0.85
    end;

    [Test]
    procedure VendorCardNegatesTheLedger()
    var
        Vendor: Record Vendor;
        Expect: Codeunit Expect;
    begin
        Vendor.Get('10000');
        Vendor.CalcFields("Balance (LCY)");
        Expect.Equal(7520, Vendor."Balance (LCY)", 'Balance');
        Expect.Equal(7520 - 600, Vendor.CalcOverDueBalance(), 'Overdue, without what is due today');
    end;

    [Test]
    procedure ExposureIsMoreThanTheBalance()
    var
        Customer: Record Customer;
        Expect: Codeunit Expect;
    begin
        Customer.Get('10000');
        Expect.Equal(4244 + 2208 + 1104, Customer.GetTotalAmountLCY(), 'Balance, to ship and shipped');
        Customer.Get('30000');
        Expect.Equal(2508 + 2592 - 264, Customer.GetTotalAmountLCY(), 'Balance and order, less a received return');
        Customer.Get('40000');
        Expect.Equal(5000 - 4800 - 144, Customer.CalcAvailableCredit(), 'Room');
        Customer.Get('20000');
        Expect.Equal(0, Customer.CalcAvailableCredit(), 'Room with no limit');
    end;

    [Test]
    procedure LookAheadDecidesWhatCanBePromised()
    var
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        Expect: Codeunit Expect;
        DemoSalesDocument: Codeunit "Demo Sales Document";
        AvailableToPromise: Codeunit "Available to Promise";
        Lookahead: DateFormula;
        Demand: Decimal;
        Supply: Decimal;
    begin
        GetDesksAtMain(Item);
        Evaluate(Lookahead, '<0D>');
        Expect.Equal(34 - 8, Promise(Item, Lookahead), 'Stock less reserved');
        DemoSalesDocument.Start(Enum::"Sales Document Type"::Order, '10000', 0);
        DemoSalesDocument.DeliverOn(2);
        DemoSalesDocument.AddItem('1000', '', 6);
        Expect.Equal(26, Promise(Item, Lookahead), 'With no look-ahead');
        Clear(Lookahead);
        Expect.Equal(20, Promise(Item, Lookahead), 'With an open look-ahead');
        Expect.That(
            AvailableToPromise.CalcEarliestAvailabilityDate(Item, 40, WorkDate(), 0, 0D, Supply, Enum::"Analysis Period Type"::Day, Lookahead) = WorkDate() + 14,
            'forty wait for the purchase order');
        Expect.That(
            AvailableToPromise.CalcEarliestAvailabilityDate(Item, 71, WorkDate(), 0, 0D, Demand, Enum::"Analysis Period Type"::Day, Lookahead) = 0D,
            'seventy-one never come');
        DemoSalesDocument.GetHeader(SalesHeader);
        SalesHeader.Delete(true);
    end;

    [Test]
    procedure ALinesAvailabilityIsInItsOwnUnit()
    var
        SalesLine: Record "Sales Line";
        Expect: Codeunit Expect;
        SalesInfoPaneManagement: Codeunit "Sales Info-Pane Management";
    begin
        SalesLine.Get(SalesLine."Document Type"::Order, 'SO-1003', 10000);
        Expect.Equal((240 - 24 - 12 - 6) / 12, SalesInfoPaneManagement.CalcAvailability(SalesLine), 'Bought, less sold, ordered and to return');
    end;

    [Test]
    procedure AvailabilityIsCachedPerInstance()
    var
        Item: Record Item;
        OtherItem: Record Item;
        Expect: Codeunit Expect;
        AvailableToPromise: Codeunit "Available to Promise";
    begin
        GetDesksAtMain(Item);
        Expect.Equal(26, AvailableToPromise.CalcAvailableInventory(Item), 'First call');
        GetDesksAtMain(OtherItem);
        Expect.Equal(0, AvailableToPromise.CalcAvailableInventory(OtherItem), 'A fresh record on a used instance');
        AvailableToPromise.SetRecalculateFields();
        Expect.Equal(26, AvailableToPromise.CalcAvailableInventory(OtherItem), 'Once told to recalculate');
    end;

    local procedure GetDesksAtMain(var Item: Record Item)
    begin
        Item.Get('1000');
        Item.SetRange("Location Filter", 'MAIN');
        Item.SetRange("Date Filter", 0D, WorkDate());
    end;

    local procedure Promise(var Item: Record Item; Lookahead: DateFormula): Decimal
    var
        AvailableToPromise: Codeunit "Available to Promise";
        Demand: Decimal;
        Supply: Decimal;
    begin
        exit(AvailableToPromise.CalcQtyAvailableToPromise(Item, Demand, Supply, WorkDate(), Enum::"Analysis Period Type"::Day, Lookahead));
    end;
}

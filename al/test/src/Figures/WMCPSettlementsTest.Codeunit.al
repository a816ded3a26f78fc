namespace BCWebMCP.Test;

using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Receivables;

/// <summary>What settled an entry, and how late that was.</summary>
codeunit 77513 "WMCP Settlements Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        Agent: Codeunit "WMCP Test Agent";
        Books: Codeunit "WMCP Test Books";
        Days: Codeunit "WMCP Test Days";
        Journals: Codeunit "WMCP Test Journals";
        Masters: Codeunit "WMCP Test Masters";
        Setup: Codeunit "WMCP Test Setup";

    [Test]
    procedure InvoiceShowsEachPaymentAndPaymentItsInvoice()
    begin
        StartWithCustomer();
        PayInTwoParts();
        ExpectTwoParts();
    end;

    [Test]
    procedure VendorsSettlementsHaveTheCardsSigns()
    begin
        StartWithVendor();
        PayInTwoParts();
        ExpectTwoParts();
    end;

    [Test]
    procedure InvoiceAppliedToAnEarlierPaymentIsSettledByIt()
    begin
        StartWithCustomer();
        Journals.Pay(-30, 500, '');
        Books.PostApplied(Customer."No.", "Gen. Journal Document Type"::Invoice, -20, 200, "Gen. Journal Document Type"::Payment, LatestDocumentNo());

        AskAboutRow(0);
        Agent.ExpectCount('data.settlements', 1);
        Agent.ExpectAmount('data.settlements.0.amount', -500);
        Agent.ExpectAmount('data.settlements.0.applied', -200);
        Agent.Expect('data.settlements.0.appliedOn', Days.Iso(-20));
        AskAboutRow(1);
        Agent.ExpectAmount('data.settlements.0.applied', 200);

        AskBehaviour(-30, -30);
        Agent.Expect('data.paymentBehaviour.averageDaysLate', '-10');
        Agent.ExpectAmount('data.paymentBehaviour.settled', 200);
        Agent.ExpectAmount('data.paymentBehaviour.settledLate', 0);
        AskBehaviour(-29, 0);
        Agent.ExpectAmount('data.paymentBehaviour.settled', 0);
    end;

    [Test]
    procedure CreditMemoSettlesButIsNoPayment()
    begin
        StartWithCustomer();
        Books.PostApplied(Customer."No.", "Gen. Journal Document Type"::"Credit Memo", -30, -100, "Gen. Journal Document Type"::Invoice, Journals.Invoice(-100, -70, 100));

        AskAboutRow(1);
        Agent.Expect('data.settlements.0.documentType', 'Credit Memo');
        AskBehaviour(-100, 0);
        Agent.Expect('data.paymentBehaviour.averageDaysLate', 'null');
        Agent.Expect('data.paymentBehaviour.invoices', '0');
    end;

    [Test]
    procedure UnappliedPaymentSettlesNothing()
    var
        DetailedCustLedgEntry: Record "Detailed Cust. Ledg. Entry";
    begin
        StartWithCustomer();
        PayInTwoParts();
        DetailedCustLedgEntry.SetRange("Customer No.", Customer."No.");
        DetailedCustLedgEntry.SetRange("Entry Type", DetailedCustLedgEntry."Entry Type"::Application);
        DetailedCustLedgEntry.SetRange("Posting Date", WorkDate() - 20);
        DetailedCustLedgEntry.ModifyAll(Unapplied, true);

        AskAboutRow(2);
        Agent.ExpectCount('data.settlements', 1);
        AskBehaviour(-100, 0);
        Agent.Expect('data.paymentBehaviour.averageDaysLate', '0');

        DetailedCustLedgEntry.ModifyAll(Unapplied, false);
        DetailedCustLedgEntry.ModifyAll("Applied Cust. Ledger Entry No.", 0);
        AskAboutRow(2);
        Agent.ExpectCount('data.settlements', 1);
        Agent.Expect('data.incomplete.0.figures', 'settlements');
    end;

    [Test]
    procedure ExchangeDifferenceIsAnAdjustment()
    var
        CurrencyCode: Code[10];
    begin
        StartWithCustomer();
        CurrencyCode := Setup.CreateCurrency(2);
        Setup.AddRate(CurrencyCode, -15, 3);
        Journals.UseCurrency(CurrencyCode);
        Journals.Pay(-10, 100, Journals.Invoice(-20, -12, 100));

        AskAboutRow(0);
        Agent.ExpectAmount('data.settlements.0.applied', 100);
        Agent.Expect('data.settlements.0.applied.currency', CurrencyCode);
        Agent.ExpectAmount('data.settlements.0.appliedLocal', 200);
        Agent.ExpectCount('data.adjustments', 1);
        Agent.Expect('data.adjustments.0.type', 'Realized Gain');
        Agent.ExpectAmount('data.adjustments.0.amountLocal', 100);
    end;

    local procedure PayInTwoParts()
    var
        InvoiceNo: Code[20];
    begin
        InvoiceNo := Journals.Invoice(-100, -70, 1000);
        Journals.Pay(-70, 900, InvoiceNo);
        Journals.Pay(-20, 150, InvoiceNo);
    end;

    local procedure ExpectTwoParts()
    var
        EntryNo: Text;
    begin
        AskAboutRow(2);
        EntryNo := Agent.Read('data.entry.entryNo');
        Agent.ExpectAmount('data.entry.remaining', 0);
        Agent.ExpectCount('data.settlements', 2);
        Agent.ExpectAmount('data.settlements.0.applied', -900);
        Agent.ExpectAbsent('data.adjustments');
        Agent.Call('bc_get_ledger_entries', '{"count":1,"entryNo":' + EntryNo + '}');
        Agent.Call('bc_get_ledger_entries', '{"entryNo":' + EntryNo + ',"cursor":"' + Agent.Read('data.nextCursor') + '"}');
        Agent.ExpectCount('data.settlements', 1);
        Agent.ExpectAmount('data.settlements.0.applied', -100);
        Agent.ExpectAmount('data.settlements.0.remaining', -50);

        AskAboutRow(0);
        Agent.ExpectCount('data.settlements', 1);
        Agent.Expect('data.settlements.0.entryNo', EntryNo);
        Agent.ExpectAmount('data.settlements.0.applied', 100);

        // 90% came on time, and 10% came 50 days late.
        AskBehaviour(-70, -20);
        Agent.Expect('data.paymentBehaviour.averageDaysLate', '5');
        Agent.Expect('data.paymentBehaviour.invoices', '1');
        Agent.ExpectAmount('data.paymentBehaviour.settled', 1000);
        Agent.ExpectAmount('data.paymentBehaviour.settledLate', 100);
        AskBehaviour(-69, 0);
        Agent.Expect('data.paymentBehaviour.averageDaysLate', '50');
        AskBehaviour(-100, -21);
        Agent.Expect('data.paymentBehaviour.averageDaysLate', '0');
    end;

    local procedure StartWithCustomer()
    begin
        Clear(Customer);
        Masters.CreateCustomer(Customer);
        Journals.UseCustomer(Customer);
        Journals.UseCurrency('');
        Agent.OpenCard(Page::"Customer Card", Customer);
    end;

    local procedure StartWithVendor()
    var
        Vendor: Record Vendor;
    begin
        Masters.CreateVendor(Vendor);
        Journals.UseVendor(Vendor);
        Journals.UseCurrency('');
        Agent.OpenCard(Page::"Vendor Card", Vendor);
    end;

    local procedure LatestDocumentNo(): Code[20]
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
    begin
        CustLedgerEntry.FindLast();
        exit(CustLedgerEntry."Document No.");
    end;

    /// <summary>Index counts the party's entries from the newest.</summary>
    local procedure AskAboutRow(Index: Integer)
    begin
        Agent.Call('bc_get_ledger_entries', '');
        Agent.Call('bc_get_ledger_entries', '{"entryNo":' + Agent.Read('data.entries.' + Format(Index) + '.entryNo') + '}');
    end;

    local procedure AskBehaviour(FirstDay: Integer; LastDay: Integer)
    begin
        Agent.Call('bc_get_financial_info', '{"fromDate":"' + Days.Iso(FirstDay) + '","toDate":"' + Days.Iso(LastDay) + '"}');
    end;
}

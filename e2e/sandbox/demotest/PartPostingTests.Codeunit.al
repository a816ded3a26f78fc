namespace Demo.Tests;

using Demo;
using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.GeneralLedger.Ledger;
using Microsoft.Finance.GeneralLedger.Posting;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Posting;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.Posting;

codeunit 50054 "Part Posting Tests"
{
    Subtype = Test;

    [Test]
    procedure ReceiptsAreInvoicedLater()
    var
        PurchaseHeader: Record "Purchase Header";
        Vendor: Record Vendor;
        PurchPost: Codeunit "Purch.-Post";
        Expect: Codeunit Expect;
    begin
        PurchaseHeader.Get(PurchaseHeader."Document Type"::Order, 'PO-1002');
        PurchaseHeader.Receive := false;
        PurchaseHeader.Invoice := true;
        PurchPost.Run(PurchaseHeader);
        Vendor.Get('30000');
        Vendor.CalcFields("Balance (LCY)", "Outstanding Orders (LCY)", "Amt. Rcd. Not Invoiced (LCY)");
        Expect.Equal(1170, Vendor."Balance (LCY)", '15 at 65, with VAT');
        Expect.Equal(1950, Vendor."Outstanding Orders (LCY)", '25 to come');
        Expect.Equal(0, Vendor."Amt. Rcd. Not Invoiced (LCY)", 'Received and not invoiced');
    end;

    [Test]
    procedure AReturnIsCreditedLater()
    var
        SalesHeader: Record "Sales Header";
        Customer: Record Customer;
        SalesPost: Codeunit "Sales-Post";
        Expect: Codeunit Expect;
    begin
        SalesHeader.Get(SalesHeader."Document Type"::"Return Order", 'SR-1001');
        SalesHeader.Invoice := true;
        SalesPost.Run(SalesHeader);
        Customer.Get('30000');
        Customer.CalcFields("Balance (LCY)");
        Expect.Equal(2508 - 264, Customer."Balance (LCY)", 'Balance');
        Expect.Equal(0, Customer.GetReturnRcdNotInvAmountLCY(), 'Received and not credited');
    end;

    [Test]
    procedure PartInvoicesAddUpToTheOrder()
    var
        Customer: Record Customer;
        GLEntry: Record "G/L Entry";
        DemoSalesDocument: Codeunit "Demo Sales Document";
        Expect: Codeunit Expect;
    begin
        // Three brackets at EUR 9.41176 are 28.24, which does not divide by three.
        DemoSalesDocument.Start(Enum::"Sales Document Type"::Order, '20000', 0);
        DemoSalesDocument.AddItem('1500-A', '', 3);
        DemoSalesDocument.ShipOnly(1);
        DemoSalesDocument.Post(true, true);
        DemoSalesDocument.Post(true, true);
        Customer.Get('20000');
        Customer.SetRange("Currency Filter", 'EUR');
        Customer.CalcFields(Balance);
        Expect.Equal(750 + 28.24, Customer.Balance, 'Euros owed');
        GLEntry.CalcSums(Amount);
        Expect.Equal(0, GLEntry.Amount, 'General ledger');
    end;

    [Test]
    procedure BothDiscountsGetTheirOwnEntries()
    var
        SalesHeader: Record "Sales Header";
        GLEntry: Record "G/L Entry";
        SalesPost: Codeunit "Sales-Post";
        Expect: Codeunit Expect;
    begin
        SalesHeader.Get(SalesHeader."Document Type"::Order, 'SO-1002');
        SalesHeader.Ship := true;
        SalesHeader.Invoice := true;
        SalesPost.Run(SalesHeader);
        GLEntry.SetRange("Document No.", SalesHeader."Last Posting No.");
        GLEntry.SetRange("G/L Account No.", '4100');
        GLEntry.CalcSums(Amount);
        Expect.Equal(240 + 108, GLEntry.Amount, '10% of 2,400, and 5% of the rest');
        GLEntry.SetRange("G/L Account No.", '1200');
        GLEntry.CalcSums(Amount);
        Expect.Equal(2462.4, GLEntry.Amount, '2,052 with VAT');
    end;

    [Test]
    procedure HalfAJournalCannotBeCommitted()
    var
        GenJournalLine: Record "Gen. Journal Line";
        GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line";
        Expect: Codeunit Expect;
    begin
        GenJournalLine.Validate("Posting Date", WorkDate());
        GenJournalLine."Document No." := 'HALF';
        GenJournalLine.Validate("Account No.", '1100');
        GenJournalLine.Validate(Amount, 1);
        GenJnlPostLine.RunWithCheck(GenJournalLine);
        asserterror Commit();
        Expect.LastError('G/L Entry');
    end;
}

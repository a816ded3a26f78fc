namespace Demo.Tests;

using Demo;
using Microsoft.Finance.GeneralLedger.Ledger;
using Microsoft.Finance.GeneralLedger.Preview;
using Microsoft.Foundation.ExtendedText;
using Microsoft.Inventory.Ledger;
using Microsoft.Inventory.Tracking;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Payables;
using Microsoft.Purchases.Posting;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;
using Microsoft.Sales.Posting;
using Microsoft.Sales.Receivables;
using Microsoft.Utilities;
using System.Utilities;

codeunit 50052 "Document Tests"
{
    Subtype = Test;

    var
        Sale: Codeunit "Demo Sales Document";
        Kind: Enum "Sales Document Type";

    [Test]
    procedure ALineTakesANearMiss()
    var
        TempSalesLine: Record "Sales Line" temporary;
        Expect: Codeunit Expect;
    begin
        Price(TempSalesLine, '10000', '1500', 1);
        Expect.Same('1500-A', TempSalesLine."No.", 'A prefix');
        Price(TempSalesLine, '10000', 'lamp', 1);
        Expect.Same('1200', TempSalesLine."No.", 'Part of a description');
        Expect.Equal(12, TempSalesLine."Quantity (Base)", 'One of the sales unit');
        Expect.Equal(360, TempSalesLine."Unit Price", 'A box');
    end;

    [Test]
    procedure PricesFollowTheBillToCustomer()
    var
        TempSalesLine: Record "Sales Line" temporary;
        Expect: Codeunit Expect;
    begin
        Price(TempSalesLine, '10000', '1000', 9);
        Expect.Equal(250, TempSalesLine."Unit Price", 'Below the break');
        Price(TempSalesLine, '10000', '1000', 50);
        Expect.Equal(210, TempSalesLine."Unit Price", 'At the second break');
        Price(TempSalesLine, '31000', '1000', 1);
        Expect.Equal(220, TempSalesLine."Unit Price", 'The head office''s group');
        Price(TempSalesLine, '21000', '1000', 1);
        Expect.Equal(294.11765, TempSalesLine."Unit Price", '250 / 0.85, in the head office''s euros');
        Price(TempSalesLine, '70000', '1000', 1);
        Expect.Equal(300, TempSalesLine."Unit Price", 'Including VAT');
        Expect.Equal(250, TempSalesLine.Amount, 'Its amount');
        Price(TempSalesLine, '10000', '1100', 20);
        Expect.Equal(2160, TempSalesLine."Line Amount", 'Less 10%');
    end;

    [Test]
    procedure AShippingBlockStopsQuotesButNotInvoices()
    var
        Expect: Codeunit Expect;
    begin
        asserterror Sale.Start(Kind::Quote, '61000', 0);
        Expect.LastError('blocked');
        Sale.Start(Kind::Invoice, '61000', 0);
    end;

    [Test]
    procedure ChoosingACustomerCanAddLines()
    var
        SalesHeader: Record "Sales Header";
        NewSalesHeader: Record "Sales Header";
        Expect: Codeunit Expect;
        StandardCodesMgt: Codeunit "Standard Codes Mgt.";
    begin
        Sale.Start(Kind::Quote, '70000', 0);
        Sale.GetHeader(SalesHeader);
        Expect.That(SalesHeader.SalesLinesExist(), 'a recurring line is added');

        StandardCodesMgt.SetSkipRecurringLines(true);
        NewSalesHeader.SetStandardCodesMgt(StandardCodesMgt);
        NewSalesHeader.Insert(true);
        NewSalesHeader.Validate("Sell-to Customer No.", '70000');
        Expect.That(not NewSalesHeader.SalesLinesExist(), 'it can be skipped');
    end;

    [Test]
    procedure ExtendedTextsComeOnlyWhenAskedFor()
    var
        SalesHeader: Record "Sales Header";
        SalesLine: Record "Sales Line";
        Expect: Codeunit Expect;
        TransferExtendedText: Codeunit "Transfer Extended Text";
    begin
        Sale.Start(Kind::Quote, '10000', 0);
        Sale.AddItem('1500-AX', '', 1);
        Sale.GetHeader(SalesHeader);
        SalesLine.SetRange("Document No.", SalesHeader."No.");
        SalesLine.FindLast();
        Expect.That(TransferExtendedText.SalesCheckIfAnyExtText(SalesLine, false), 'the last line is the item, and has a text');
        TransferExtendedText.InsertSalesExtText(SalesLine);
        SalesLine.FindLast();
        Expect.Same('For solid walls only', SalesLine.Description, 'The added line');
    end;

    [Test]
    procedure OnlyReleaseDemandsAVariant()
    var
        SalesHeader: Record "Sales Header";
        ReleaseSalesDocument: Codeunit "Release Sales Document";
        Expect: Codeunit Expect;
    begin
        Sale.Start(Kind::Order, '10000', 0);
        Sale.AddItem('1100', '', 1);
        Sale.GetHeader(SalesHeader);
        asserterror ReleaseSalesDocument.PerformManualRelease(SalesHeader);
        Expect.LastError('Variant Code');
    end;

    [Test]
    procedure MakingAnOrderDeletesEvenAnExpiredQuote()
    var
        SalesHeader: Record "Sales Header";
        OrderSalesHeader: Record "Sales Header";
        SalesQuoteToOrder: Codeunit "Sales-Quote to Order";
        Expect: Codeunit Expect;
    begin
        SalesHeader.Get(Kind::Quote, 'SQ-1002');
        SalesQuoteToOrder.Run(SalesHeader);
        SalesQuoteToOrder.GetSalesOrderHeader(OrderSalesHeader);
        OrderSalesHeader.CalcFields(Amount);
        Expect.Equal(440, OrderSalesHeader.Amount, 'The order');
        Expect.That(not SalesHeader.Get(Kind::Quote, 'SQ-1002'), 'the quote is gone');
    end;

    [Test]
    procedure InvoicingTheRestOfAnOrderDeletesIt()
    var
        SalesHeader: Record "Sales Header";
        OrderSalesHeader: Record "Sales Header";
        SalesInvoiceHeader: Record "Sales Invoice Header";
        ValueEntry: Record "Value Entry";
        ReservationEntry: Record "Reservation Entry";
        SalesPost: Codeunit "Sales-Post";
        Expect: Codeunit Expect;
    begin
        SalesHeader.Get(Kind::Order, 'SO-1001');
        SalesHeader.Ship := true;
        SalesHeader.Invoice := true;
        SalesPost.Run(SalesHeader);
        Expect.That(not OrderSalesHeader.Get(Kind::Order, 'SO-1001'), 'the order is gone');
        SalesInvoiceHeader.Get(SalesHeader."Last Posting No.");
        SalesInvoiceHeader.CalcFields("Amount Including VAT", "Remaining Amount");
        Expect.Equal(3312, SalesInvoiceHeader."Amount Including VAT", 'Twelve at 230');
        Expect.Equal(3312, SalesInvoiceHeader."Remaining Amount", 'Owed');
        ValueEntry.SetRange("Item No.", '1000');
        ValueEntry.SetRange("Source No.", '10000');
        ValueEntry.CalcSums("Cost Amount (Expected)");
        Expect.Equal(0, ValueEntry."Cost Amount (Expected)", 'Expected cost');
        Expect.That(ReservationEntry.IsEmpty(), 'the reservation is used up');
    end;

    [Test]
    procedure AVendorInvoiceIsPostedOnce()
    var
        PurchaseHeader: Record "Purchase Header";
        VendorLedgerEntry: Record "Vendor Ledger Entry";
        Expect: Codeunit Expect;
        PurchPost: Codeunit "Purch.-Post";
    begin
        PurchaseHeader.Get(PurchaseHeader."Document Type"::Invoice, 'PI-1005');
        PurchaseHeader."Vendor Invoice No." := 'THEIR-PI-1001';
        Expect.That(PurchaseHeader.FindPostedDocumentWithSameExternalDocNo(VendorLedgerEntry, 'THEIR-PI-1001'), 'the first is found');
        asserterror PurchPost.Run(PurchaseHeader);
        Expect.LastError('already posted');
        PurchaseHeader.Find();
        Expect.Same('PINV-1005', PurchaseHeader."Posting No.", 'The number that outlives the failure');
    end;

    [Test]
    procedure APreviewLeavesNothingAndSkipsRestrictions()
    var
        GLEntry: Record "G/L Entry";
        SalesHeader: Record "Sales Header";
        DetailedCustLedgEntry: Record "Detailed Cust. Ledg. Entry";
        Expect: Codeunit Expect;
        GenJnlPostPreview: Codeunit "Gen. Jnl.-Post Preview";
        PostingPreviewEventHandler: Codeunit "Posting Preview Event Handler";
        SalesPost: Codeunit "Sales-Post";
        Copies: RecordRef;
        Before: Integer;
    begin
        Before := GLEntry.Count();
        SalesHeader.Get(Kind::Order, 'SO-1004');
        Expect.That(Preview(SalesHeader, GenJnlPostPreview), 'the preview succeeds');
        GenJnlPostPreview.GetPreviewHandler(PostingPreviewEventHandler);
        PostingPreviewEventHandler.GetEntries(Database::"Detailed Cust. Ledg. Entry", Copies);
        Copies.FindFirst();
        Copies.SetTable(DetailedCustLedgEntry);
        Expect.Equal(96, DetailedCustLedgEntry.Amount, 'Ten at 8, with VAT');
        Expect.Same('***', DetailedCustLedgEntry."Document No.", 'Number');
        Expect.That(PostingPreviewEventHandler.IsTransactionConsistent(), 'it balances');
        Expect.Equal(Before, GLEntry.Count(), 'G/L entries');

        SalesHeader.Ship := true;
        asserterror SalesPost.Run(SalesHeader);
        Expect.LastError('waiting for approval');
    end;

    [Test]
    procedure APreviewsCollectedErrorsNeedAHandler()
    var
        SalesHeader: Record "Sales Header";
        TempErrorMessage: Record "Error Message" temporary;
        Expect: Codeunit Expect;
        GenJnlPostPreview: Codeunit "Gen. Jnl.-Post Preview";
        ErrorMessageManagement: Codeunit "Error Message Management";
        ErrorMessageHandler: Codeunit "Error Message Handler";
    begin
        Sale.Start(Kind::Order, '10000', 0);
        Sale.GetHeader(SalesHeader);
        Expect.That(not Preview(SalesHeader, GenJnlPostPreview), 'an empty order fails');
        Expect.Same('', GetLastErrorText(), 'The error, with no handler');

        ErrorMessageManagement.Activate(ErrorMessageHandler);
        Preview(SalesHeader, GenJnlPostPreview);
        UnbindSubscription(ErrorMessageHandler);
        Expect.That(ErrorMessageHandler.AppendTo(TempErrorMessage), 'a handler gets the reason');
    end;

    local procedure Preview(SalesHeader: Record "Sales Header"; var GenJnlPostPreview: Codeunit "Gen. Jnl.-Post Preview"): Boolean
    var
        SalesPostYesNo: Codeunit "Sales-Post (Yes/No)";
        Expect: Codeunit Expect;
    begin
        Commit();
        BindSubscription(SalesPostYesNo);
        GenJnlPostPreview.SetContext(SalesPostYesNo, SalesHeader);
        Expect.That(not GenJnlPostPreview.Run(), 'Run fails even on success');
        UnbindSubscription(SalesPostYesNo);
        exit(GenJnlPostPreview.IsSuccess());
    end;

    local procedure Price(var TempSalesLine: Record "Sales Line" temporary; CustomerNo: Code[20]; ItemNo: Code[20]; Quantity: Decimal)
    var
        TempSalesHeader: Record "Sales Header" temporary;
    begin
        TempSalesHeader."No." := 'PRICE';
        TempSalesHeader.InitRecord();
        TempSalesHeader.Validate("Sell-to Customer No.", CustomerNo);
        Clear(TempSalesLine);
        TempSalesLine."Document No." := TempSalesHeader."No.";
        TempSalesLine.SetSalesHeader(TempSalesHeader);
        TempSalesLine.Validate(Type, TempSalesLine.Type::Item);
        TempSalesLine.Validate("No.", ItemNo);
        TempSalesLine.Validate(Quantity, Quantity);
    end;
}

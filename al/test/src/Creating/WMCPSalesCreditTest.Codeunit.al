namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;
using Microsoft.Pricing.PriceList;
using Microsoft.Pricing.Source;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;
using Microsoft.Sales.Pricing;

codeunit 77553 "WMCP Sales Credit Test"
{
    Subtype = Test;
    Permissions = tabledata "Sales Cr.Memo Line" = rm;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        Item: Record Item;
        Sale: Record "Sales Header";
        SalesHeader: Record "Sales Header";
        SalesInvoiceHeader: Record "Sales Invoice Header";
        SalesLine: Record "Sales Line";
        Assert: Codeunit "WMCP Assert";
        Clerk: Codeunit "WMCP Test Clerk";
        Days: Codeunit "WMCP Test Days";
        Journals: Codeunit "WMCP Test Journals";
        Masters: Codeunit "WMCP Test Masters";
        Sales: Codeunit "WMCP Test Sales";
        Setup: Codeunit "WMCP Test Setup";

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PartIsCreditedAtTheInvoicesPriceAndCostAndApplied()
    var
        ItemLedgerEntry: Record "Item Ledger Entry";
        PriceListLine: Record "Price List Line";
    begin
        Start();
        Sell(5, 230);
        PostAndOpen();
        Masters.AddPrice(PriceListLine, "Price Source Type"::Customer, Customer."No.", Item."No.", 0, 250);
        Item.Get(Item."No.");
        Item."Unit Cost" := 99;
        Item.Modify(false);

        Credit(Clerk.Part(10000, 2));

        GetCredit();
        SalesHeader.TestField("Amount Including VAT", 575);
        SalesHeader.TestField("Posting Date", WorkDate());
        SalesHeader.TestField("Document Date", WorkDate());
        Clerk.ExpectShown('1,437.50');
        Clerk.ExpectNotShown('Warning');
        Sales.Post(SalesHeader, true);
        SalesInvoiceHeader.CalcFields("Remaining Amount");
        SalesInvoiceHeader.TestField("Remaining Amount", 862.5);
        ItemLedgerEntry.SetRange("Item No.", Item."No.");
        ItemLedgerEntry.FindLast();
        ItemLedgerEntry.CalcFields("Cost Amount (Actual)");
        ItemLedgerEntry.TestField("Cost Amount (Actual)", 120);
        ItemLedgerEntry.Get(SalesLine."Appl.-from Item Entry");
        ItemLedgerEntry.TestField("Shipped Qty. Not Returned", -3);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PartOnAReturnOrderComesBackAtItsOriginalCost()
    var
        ItemLedgerEntry: Record "Item Ledger Entry";
    begin
        Start();
        Sell(5, 230);
        PostAndOpen();
        Item.Get(Item."No.");
        Item."Unit Cost" := 99;
        Item.Modify(false);

        Clerk.Create('salesReturnOrder', Clerk.Part(10000, 2), '');

        Clerk.GetSale(SalesHeader."Document Type"::"Return Order", SalesHeader, SalesLine);
        SalesLine.TestField("Appl.-from Item Entry");
        Sales.Post(SalesHeader, true);
        ItemLedgerEntry.SetRange("Item No.", Item."No.");
        ItemLedgerEntry.FindLast();
        ItemLedgerEntry.CalcFields("Cost Amount (Actual)");
        ItemLedgerEntry.TestField("Cost Amount (Actual)", 120);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PostedAndUnpostedCreditsCountAgainstWhatIsLeft()
    begin
        Start();
        Sell(5, 230);
        PostAndOpen();
        Credit(Clerk.Part(10000, 1));
        GetCredit();
        Sales.Post(SalesHeader, true);
        Clerk.Create('salesReturnOrder', Clerk.Part(10000, 2), '');
        Clerk.ExpectShown('on other credits');

        Credit(Clerk.Part(10000, 3));
        Clerk.ExpectError('BUSINESS_RULE', 'has 2 left');
        Credit('');
        GetCredit();
        SalesLine.TestField(Quantity, 2);
        Credit('');
        Clerk.ExpectError('BUSINESS_RULE', 'whole invoice');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure AccountLinesOfAPaidInvoiceAreNotCreditedTwice()
    begin
        Start();
        Charge(Sale, 2, 100);
        Charge(Sale, 1, 40);
        PostAndOpen();
        Journals.UseCustomer(Customer);
        Journals.Pay(0, 300, SalesInvoiceHeader."No.");

        Credit('{"lineNo":20000}');
        Clerk.ExpectShown('settled');
        GetCredit();
        SalesHeader.TestField("Applies-to Doc. No.", '');
        Credit('{"lineNo":20000}');
        Clerk.ExpectError('BUSINESS_RULE', 'lineNo 10000 has 2 of');
        Sales.Post(SalesHeader, true);
        Credit('');
        GetCredit();
        SalesHeader.TestField(Amount, 200);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure CreditThatWasPostedBeforeTheInvoicesDateCounts()
    begin
        Start();
        Charge(Sale, 1, 100);
        PostAndOpen();
        Journals.UseCustomer(Customer);
        Journals.Pay(0, 125, SalesInvoiceHeader."No.");
        Credit('');
        GetCredit();
        SalesHeader."Posting Date" := SalesInvoiceHeader."Posting Date" - 1;
        SalesHeader."Posting No." := Setup.NewCode();
        SalesHeader.Modify(false);
        Sales.Post(SalesHeader, true);

        Credit('');

        Clerk.ExpectError('BUSINESS_RULE', 'whole invoice');
    end;

    [Test]
    procedure InvoiceOfAnotherResponsibilityCentreIsNotCredited()
    var
        Scene: Codeunit "WMCP Test Actions";
    begin
        Start();
        Charge(Sale, 1, 100);
        PostAndOpen();

        Scene.JoinNewSalesCentre();
        Clerk.Create('salesCreditMemo', '', '"dryRun":true');
        Scene.LeaveCentre();

        Clerk.ExpectError('RECORD_NOT_FOUND', 'responsibility centre');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure CreditThatWasDrawnFromAReturnReceiptCounts()
    var
        Drawn: Record "Sales Header";
        SalesCrMemoLine: Record "Sales Cr.Memo Line";
    begin
        Start();
        Charge(Sale, 5, 100);
        PostAndOpen();
        Clerk.Create('salesReturnOrder', Clerk.Part(10000, 2), '');
        Clerk.GetSale(SalesHeader."Document Type"::"Return Order", SalesHeader, SalesLine);
        Sales.Post(SalesHeader, false);
        // Get Return Receipt Lines leaves a posted line that names only the receipt, and no return order.
        Sales.CreateHeader(Drawn, Drawn."Document Type"::"Credit Memo", Customer."No.", 0);
        Charge(Drawn, 2, 100);
        Sales.Post(Drawn, true);
        SalesCrMemoLine.Get(Drawn."Last Posting No.", 10000);
        SalesCrMemoLine."Return Receipt No." := SalesHeader."Last Return Receipt No.";
        SalesCrMemoLine.Modify(false);
        SalesHeader.Delete(false);

        Credit('');

        GetCredit();
        SalesHeader.TestField(Amount, 300);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure CreditOfAnotherInvoiceDoesNotCount()
    begin
        Start();
        Charge(Sale, 1, 100);
        PostAndOpen();
        Credit('');
        Clerk.ExpectMade();
        Sales.CreateHeader(Sale, Sale."Document Type"::Order, Customer."No.", -10);
        Charge(Sale, 1, 100);
        PostAndOpen();

        Credit('');

        Clerk.ExpectNotShown('Warning');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure AllowanceThatWasTypedCountsByItsAmount()
    var
        Typed: Record "Sales Header";
    begin
        Start();
        Charge(Sale, 1, 500);
        PostAndOpen();
        StartTypedCredit(Typed);
        Charge(Typed, 1, 100);

        Credit('');

        GetCredit();
        SalesHeader.TestField(Amount, 400);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure GoodsAreNotCreditedInFullAfterAnAllowance()
    var
        Typed: Record "Sales Header";
    begin
        Start();
        Sell(2, 100);
        PostAndOpen();
        StartTypedCredit(Typed);
        Charge(Typed, 1, 30);
        Sales.Post(Typed, true);

        Credit('');
        Clerk.ExpectError('BUSINESS_RULE', 'only 170');
        Credit(Clerk.Part(10000, 1));
        Clerk.ExpectMade();
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PartsShareTheInvoiceDiscountToTheCent()
    var
        CustInvoiceDisc: Record "Cust. Invoice Disc.";
        SalesCalcDiscountByType: Codeunit "Sales - Calc Discount By Type";
    begin
        Start();
        CustInvoiceDisc.Code := Customer."No.";
        CustInvoiceDisc."Minimum Amount" := 250;
        CustInvoiceDisc."Discount %" := 3.33333;
        CustInvoiceDisc.Insert(false);
        Sale."Invoice Disc. Code" := Customer."No.";
        Sale."Invoice Discount Calculation" := Sale."Invoice Discount Calculation"::"%";
        Sale.Modify(false);
        Sell(3, 100);
        SalesCalcDiscountByType.ApplyDefaultInvoiceDiscount(0, Sale);
        PostAndOpen();

        Credit(Clerk.Part(10000, 1));
        GetCredit();
        SalesCalcDiscountByType.ApplyDefaultInvoiceDiscount(SalesHeader."Invoice Discount Value", SalesHeader);
        SalesHeader.CalcFields(Amount);
        SalesHeader.TestField(Amount, 96.67);
        Credit(Clerk.Part(10000, 1));
        GetCredit();
        SalesHeader.TestField(Amount, 96.66);
        Credit('');
        GetCredit();
        SalesHeader.TestField(Amount, 96.67);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PartsOfADiscountedLineAddUpToIt()
    var
        Net: Decimal;
        Index: Integer;
    begin
        Start();
        Sell(3, 10.03);
        SalesLine.Validate("Line Discount %", 10);
        SalesLine.Modify(true);
        PostAndOpen();

        Net := 0;
        for Index := 1 to 3 do begin
            Credit(Clerk.Part(10000, 1));
            GetCredit();
            Net += SalesHeader.Amount;
        end;

        Assert.AreEqual(27.08, Net, '30.09 less 3.01');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure LineOfTwoShipmentsGoesBackToEach()
    var
        FirstEntryNo: Integer;
    begin
        Start();
        Sell(5, 100);
        SalesLine.Validate("Qty. to Ship", 2);
        SalesLine.Modify(true);
        Sales.Post(Sale, false);
        PostAndOpen();
        Credit(Clerk.Part(10000, 1));
        GetCredit();
        Assert.AreEqual(1, SalesLine.Count(), 'lines');
        FirstEntryNo := SalesLine."Appl.-from Item Entry";

        Credit(Clerk.Part(10000, 3));

        GetCredit();
        SalesHeader.TestField(Amount, 300);
        SalesLine.TestField(Quantity, 1);
        SalesLine.TestField("Appl.-from Item Entry", FirstEntryNo);
        SalesLine.Next();
        SalesLine.TestField(Quantity, 2);
        Assert.IsTrue(SalesLine."Appl.-from Item Entry" > FirstEntryNo, 'the rest goes to the second shipment');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure ShipmentOnTwoInvoicesIsCreditedOnEach()
    var
        First: Record "Sales Invoice Header";
    begin
        Start();
        Sell(5, 100);
        Sales.Post(Sale, false);
        SalesLine.Get(Sale."Document Type", Sale."No.", 10000);
        SalesLine.Validate("Qty. to Invoice", 2);
        SalesLine.Modify(true);
        PostAndOpen();
        First := SalesInvoiceHeader;
        Credit('');
        Clerk.ExpectShown('order of this invoice still exists');
        PostAndOpen();

        Credit('');

        GetCredit();
        SalesHeader.TestField(Amount, 300);
        Clerk.Open(Page::"Posted Sales Invoice", First);
        Credit('');
        Clerk.ExpectError('BUSINESS_RULE', 'whole invoice');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure CreditKeepsTheInvoicesRateAndWarnsBeyondWhatIsUnpaid()
    var
        CurrencyCode: Code[10];
    begin
        Start();
        CurrencyCode := Setup.CreateCurrency(2);
        Sale.Validate("Currency Code", CurrencyCode);
        Sale.Modify(true);
        Sell(2, 40);
        PostAndOpen();
        Journals.UseCustomer(Customer);
        Journals.UseCurrency(CurrencyCode);
        Journals.Pay(-9, 60, SalesInvoiceHeader."No.");
        Journals.UseCurrency('');
        Setup.AddRate(CurrencyCode, -5, 4);

        Clerk.Create('salesCreditMemo', Clerk.Part(10000, 1), '"postingDate":"' + Days.Iso(-1) + '"');

        GetCredit();
        SalesHeader.TestField("Currency Factor", 0.5);
        SalesHeader.TestField("Posting Date", WorkDate() - 1);
        SalesHeader.TestField("Amount Including VAT", 50);
        Clerk.ExpectShown('more than is unpaid');
        Clerk.Restrict(99, false);
        Credit('');
        Clerk.ExpectError('BLOCKED_BY_POLICY', '100');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure BlockedItemOnAnotherLineIsNoObstacle()
    begin
        Start();
        Sell(1, 100);
        Charge(Sale, 1, 40);
        PostAndOpen();
        Item.Get(Item."No.");
        Item.Blocked := true;
        Item.Modify(false);

        Credit('');
        Clerk.ExpectError('BUSINESS_RULE', 'locked');
        Credit('{"lineNo":20000}');
        Clerk.ExpectShown('50.00');
    end;

    [Test]
    procedure BadInputIsRefusedWithWhatIsLeft()
    begin
        Start();
        Sell(2, 100);
        PostAndOpen();

        Credit(Clerk.Part(1000, 1));
        Clerk.ExpectError('RECORD_NOT_FOUND', 'lineNo 10000 has 2 of ' + Item."No.");
        Credit(Clerk.ItemLine(Item."No.", 1));
        Clerk.ExpectError('INVALID_ARGUMENTS', 'has a lineNo');
        Credit('{"lineNo":10000,"unitPrice":500}');
        Clerk.ExpectError('INVALID_ARGUMENTS', 'nothing else');
        Credit(Clerk.Part(10000, 2) + ',' + Clerk.Part(10000, 2));
        Clerk.ExpectError('INVALID_ARGUMENTS', 'twice');
        Credit(Clerk.Part(10000, -1));
        Clerk.ExpectError('INVALID_ARGUMENTS', 'above 0');
        Clerk.Create('salesOrder', '', '');
        Clerk.ExpectError('INVALID_ARGUMENTS', 'Only a credit memo');
        Clerk.Create('salesCreditMemo', '', '"postingDate":"' + Days.Iso(-11) + '"');
        Clerk.ExpectError('INVALID_ARGUMENTS', 'when the invoice was posted');
        Item.Get(Item."No.");
        Item."Item Tracking Code" := 'SERIAL';
        Item.Modify(false);
        Credit(Clerk.Part(10000, 1));
        Clerk.ExpectError('BUSINESS_RULE', 'tracked');
    end;

    local procedure Start()
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Journals.AddStock(Item."No.", '', '', -20, 10);
        Sales.CreateHeader(Sale, Sale."Document Type"::Order, Customer."No.", -10);
    end;

    local procedure Sell(Quantity: Decimal; Price: Decimal)
    begin
        Sales.AddItem(Sale, SalesLine, Item."No.", Quantity);
        SalesLine.Validate("Unit Price", Price);
        SalesLine.Modify(true);
    end;

    local procedure Charge(Header: Record "Sales Header"; Quantity: Decimal; Price: Decimal)
    begin
        Sales.AddItem(Header, SalesLine, Item."No.", 0);
        SalesLine.Validate(Type, SalesLine.Type::"G/L Account");
        SalesLine.Validate("No.", Setup.IncomeAccount());
        SalesLine.Validate(Quantity, Quantity);
        SalesLine.Validate("Unit Price", Price);
        SalesLine.Modify(true);
    end;

    local procedure StartTypedCredit(var Typed: Record "Sales Header")
    begin
        Sales.CreateHeader(Typed, Typed."Document Type"::"Credit Memo", Customer."No.", 0);
        Typed."Applies-to Doc. Type" := Typed."Applies-to Doc. Type"::Invoice;
        Typed."Applies-to Doc. No." := SalesInvoiceHeader."No.";
        Typed.Modify(false);
    end;

    local procedure PostAndOpen()
    begin
        Sales.Post(Sale, true);
        SalesInvoiceHeader.Get(Sale."Last Posting No.");
        Clerk.Open(Page::"Posted Sales Invoice", SalesInvoiceHeader);
    end;

    local procedure Credit(Lines: Text)
    begin
        Clerk.Create('salesCreditMemo', Lines, '');
    end;

    local procedure GetCredit()
    begin
        Clerk.GetSale(SalesHeader."Document Type"::"Credit Memo", SalesHeader, SalesLine);
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text[1024]; var Reply: Boolean)
    begin
        Reply := Clerk.Approve(Question);
    end;
}

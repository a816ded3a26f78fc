namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.Pricing;

/// <summary>A person can check each dialog with a calculator. Items sell at 100 and cost 60, and VAT is 25%.</summary>
codeunit 77370 "WMCP Dialog Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        SalesLine: Record "Sales Line";
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Masters: Codeunit "WMCP Test Masters";
        Sales: Codeunit "WMCP Test Sales";
        Setup: Codeunit "WMCP Test Setup";
        Writes: Codeunit "WMCP Test Writes";
        LastQuestion: Text;
        NextRow: Integer;

    [Test]
    procedure NewLineShowsItsInvoiceDiscountAndVat()
    begin
        CreateCustomerAndItem();
        Sales.CreateHeader(SalesHeader, "Sales Document Type"::Quote, Customer."No.", 0);
        GiveInvoiceDiscount(5);
        Writes.Open(Agent, Page::"Sales Quote", SalesHeader);

        DryRun('bc_edit_document_lines', '"lines":[{"action":"add","itemNo":"' + Item."No." + '","quantity":"8"}]');

        ExpectRow('Add: ' + Priced(8, 100, 800));
        ExpectAmountRow('Sum of the lines', 800);
        ExpectRow('Invoice discount: ' + Money(-40) + ' (was ' + Money(0) + ')');
        ExpectTotals(760, 190);
        ExpectRow('Document total with VAT: ' + Money(950) + ' (was ' + Money(0) + ')');
    end;

    [Test]
    procedure ChangedLineIsNamedAndAddsUpWithTheOthers()
    begin
        StartOrder(2);
        Masters.AddVariant(Item."No.", 'RED', false);
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", 1);
        SalesLine.Validate("Variant Code", 'RED');
        SalesLine.Description := 'Red desk';
        SalesLine.Modify(true);

        DryRun('bc_edit_document_lines', '"lines":[{"action":"change","lineNo":20000,"lineDiscountPercent":"20"}]');

        ExpectRow('Change: 1 PCS of ' + Item."No." + ' RED at ' + Money(100) + ' less 20% = ' + Money(80) + '; Red desk');
        ExpectRow('· Line Discount %: 0 → 20; Line Amount: ' + Plain(100) + ' → ' + Plain(80));
        ExpectAmountRow('Other lines', 200);
        ExpectTotals(280, 70);
        ExpectRow('Document total with VAT: ' + Money(350) + ' (was ' + Money(375) + ')');
    end;

    [Test]
    procedure CommentThatRenewsTheInvoiceDiscountSaysSo()
    begin
        StartOrder(8);
        GiveInvoiceDiscount(5);

        DryRun('bc_edit_document_lines', '"lines":[{"action":"add","description":"Ring first"}]');

        ExpectRow('Add: Text: Ring first');
        ExpectAmountRow('Sum of the lines', 800);
        ExpectRow('Business Central recalculates the invoice discount, which was out of date.');
        ExpectRow('Invoice discount: ' + Money(-40) + ' (was ' + Money(0) + ')');
        ExpectTotals(760, 190);
        ExpectRow('Document total with VAT: ' + Money(950) + ' (was ' + Money(1000) + ')');
    end;

    [Test]
    procedure PricesThatIncludeVatAreNotTaxedTwice()
    begin
        CreateCustomerAndItem();
        Customer."Prices Including VAT" := true;
        Customer.Modify(false);
        OpenOrder(2);

        DryRun('bc_run_document_action', '"action":"release"');

        ExpectRow('Status: Open → Released');
        ExpectRow(Priced(2, 125, 250));
        ExpectAmountRow('Sum of the lines, VAT included', 250);
        ExpectTotals(200, 50);
        ExpectAmountRow('Document total with VAT', 250);
    end;

    [Test]
    procedure LinesPastTheTenthAreSummed()
    var
        Index: Integer;
    begin
        StartOrder(1);
        for Index := 1 to 11 do
            Sales.AddItem(SalesHeader, SalesLine, Item."No.", 1);

        DryRun('bc_run_document_action', '"action":"release"');
        NextRow := 11;
        ExpectRow('… and 2 more lines');
        ExpectAmountRow('Other lines', 200);
        ExpectTotals(1200, 300);

        DryRun('bc_run_document_action', '"action":"post"');
        NextRow := 12;
        ExpectRow('… and 2 more lines');
        ExpectAmountRow('Other lines', 200);
        ExpectTotals(1200, 300);
    end;

    [Test]
    procedure PartPostingListsWhatShipsAndWhatIsInvoiced()
    begin
        StartOrder(2);
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", 10);
        SalesLine.Validate("Qty. to Ship", 6);
        SalesLine.Validate("Qty. to Invoice", 4);
        SalesLine.Modify(true);

        DryRun('bc_run_document_action', '"action":"post"');

        ExpectRow('Post: ship, invoice. This cannot be undone.');
        ExpectRow('Posting Date: ' + Format(WorkDate()));
        ExpectRow('Ship and invoice: ' + Priced(2, 100, 200));
        ExpectRow('Ship: 6 PCS of ' + Item."No." + '; ' + Item.Description);
        ExpectRow('Invoice: ' + Priced(4, 100, 400));
        ExpectTotals(600, 150);
        ExpectAmountRow('Total with VAT', 750);
        ExpectRow('Invoice of ' + Money(750) + ' on the account of customer ' + Customer."No." + ' · ' + Customer.Name);
    end;

    [Test]
    procedure ShipmentOnAnotherDayWarnsAndShowsNoMoney()
    begin
        StartOrder(2);
        SalesHeader."Posting Date" := WorkDate() - 3;
        SalesHeader.Modify(false);

        DryRun('bc_run_document_action', '"action":"post","mode":"ship"');

        ExpectRow('Post: ship. This cannot be undone.');
        ExpectRow('Warning: the posting date is ' + Format(WorkDate() - 3) + ', and not the work date ' + Format(WorkDate()) + '.');
        ExpectRow('Ship: 2 PCS of ' + Item."No." + '; ' + Item.Description);
        Assert.IsTrue(not Agent.Read('data.summary').Contains(Setup.LocalCurrency()), 'no amount is shown');
    end;

    [Test]
    procedure PurchaseCreditNamesTheVendor()
    var
        PurchaseHeader: Record "Purchase Header";
        Vendor: Record Vendor;
        Purchases: Codeunit "WMCP Test Purchases";
    begin
        Masters.CreateVendor(Vendor);
        Masters.CreateItem(Item);
        Purchases.CreateDocument(PurchaseHeader, "Purchase Document Type"::"Return Order", Vendor."No.", Item."No.", 2);
        Writes.Open(Agent, Page::"Purchase Return Order", PurchaseHeader);

        DryRun('bc_run_document_action', '"action":"post"');

        NextRow := 2;
        ExpectRow('Ship and credit: ' + Priced(2, 60, 120));
        ExpectTotals(120, 30);
        ExpectAmountRow('Total with VAT', 150);
        ExpectRow('Credit Memo of ' + Money(-150) + ' on the account of vendor ' + Vendor."No." + ' · ' + Vendor.Name);
    end;

    [Test]
    procedure ReleaseNamesWhoIsBilled()
    var
        Payer: Record Customer;
    begin
        Masters.CreateCustomer(Payer);
        Masters.CreateCustomerBilledTo(Customer, Payer."No.");
        Masters.CreateItem(Item);
        OpenOrder(1);

        DryRun('bc_run_document_action', '"action":"release"');

        NextRow := 1;
        ExpectRow('Billed to customer ' + Payer."No." + ': ' + Payer.Name);
    end;

    [Test]
    [HandlerFunctions('SayNo')]
    procedure HeadingNamesTheAction()
    begin
        StartOrder(1);
        ExpectHeading('"action":"release"', 'Release the document');
        ExpectHeading('"action":"post"', 'Post and invoice');
        ExpectHeading('"action":"post","mode":"ship"', 'Post and ship');
    end;

    [ConfirmHandler]
    procedure SayNo(Question: Text[1024]; var Reply: Boolean)
    begin
        LastQuestion := Question;
        Reply := false;
    end;

    local procedure CreateCustomerAndItem()
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
    end;

    local procedure StartOrder(Quantity: Decimal)
    begin
        CreateCustomerAndItem();
        OpenOrder(Quantity);
    end;

    local procedure OpenOrder(Quantity: Decimal)
    begin
        Sales.CreateDocument(SalesHeader, "Sales Document Type"::Order, Customer."No.", Item."No.", Quantity);
        Writes.Open(Agent, Page::"Sales Order", SalesHeader);
    end;

    local procedure GiveInvoiceDiscount(Percent: Decimal)
    var
        CustInvoiceDisc: Record "Cust. Invoice Disc.";
    begin
        CustInvoiceDisc.Code := Customer."Invoice Disc. Code";
        CustInvoiceDisc."Discount %" := Percent;
        CustInvoiceDisc.Insert(false);
        // Otherwise it depends on the company's application areas whether the discount is applied.
        SalesHeader.Get(SalesHeader."Document Type", SalesHeader."No.");
        SalesHeader."Invoice Discount Calculation" := SalesHeader."Invoice Discount Calculation"::"%";
        SalesHeader.Modify(false);
    end;

    local procedure DryRun(Tool: Text; Members: Text)
    begin
        Agent.Write(Tool, '"dryRun":true,' + Members);
        NextRow := 0;
    end;

    local procedure ExpectHeading(Members: Text; Heading: Text)
    begin
        Agent.Write('bc_run_document_action', Members);
        Assert.Contains(LastQuestion, Heading);
        Assert.Contains(LastQuestion, Customer.Name);
    end;

    local procedure ExpectTotals(Net: Decimal; Vat: Decimal)
    begin
        ExpectAmountRow('Net', Net);
        ExpectAmountRow('VAT at 25% on ' + Money(Net), Vat);
    end;

    local procedure ExpectAmountRow(Name: Text; Amount: Decimal)
    begin
        ExpectRow(Name + ': ' + Money(Amount));
    end;

    local procedure ExpectRow(Expected: Text)
    begin
        Agent.Expect('data.summary.' + Format(NextRow), Expected);
        NextRow += 1;
    end;

    local procedure Priced(Quantity: Integer; Price: Decimal; Amount: Decimal): Text
    begin
        exit(Format(Quantity) + ' PCS of ' + Item."No." + ' at ' + Money(Price) + ' = ' + Money(Amount) + '; ' + Item.Description);
    end;

    local procedure Money(Amount: Decimal): Text
    begin
        exit(Plain(Amount) + ' ' + Setup.LocalCurrency());
    end;

    local procedure Plain(Amount: Decimal): Text
    begin
        exit(Format(Amount, 0, '<Precision,2:2><Standard Format,0>'));
    end;
}

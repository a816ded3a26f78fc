namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Item.Catalog;
using Microsoft.Pricing.PriceList;
using Microsoft.Pricing.Source;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;

codeunit 77552 "WMCP New Purchase Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Item: Record Item;
        PurchaseHeader: Record "Purchase Header";
        PurchaseLine: Record "Purchase Line";
        Vendor: Record Vendor;
        Assert: Codeunit "WMCP Assert";
        Clerk: Codeunit "WMCP Test Clerk";
        Days: Codeunit "WMCP Test Days";
        Masters: Codeunit "WMCP Test Masters";
        Purchases: Codeunit "WMCP Test Purchases";

    [Test]
    [HandlerFunctions('SayYes')]
    procedure OrderHasTheVendorsPriceAndLeadTime()
    var
        ItemReference: Record "Item Reference";
        PriceListLine: Record "Price List Line";
    begin
        Start();
        SetLeadTime();
        Masters.AddPrice(PriceListLine, "Price Source Type"::Vendor, Vendor."No.", Item."No.", 10, 52);
        Clerk.AddReference(ItemReference, Item."No.", 'PCS', ItemReference."Reference Type"::Vendor, Vendor."No.", 'V-1');

        Clerk.Create('purchaseOrder', '{"itemReference":"V-1","quantity":10}', '"externalDocumentNo":"Q-5"');

        Clerk.GetPurchase(PurchaseHeader."Document Type"::Order, PurchaseHeader, PurchaseLine);
        PurchaseHeader.TestField("Vendor Order No.", 'Q-5');
        PurchaseHeader.TestField("Amount Including VAT", 650);
        PurchaseLine.TestField("No.", Item."No.");
        PurchaseLine.TestField("Expected Receipt Date", WorkDate() + 14);
        Clerk.ExpectShown(Format(WorkDate() + 14));
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure DateThatTheLeadTimeCannotMeetIsWarnedOf()
    begin
        Start();
        SetLeadTime();

        Clerk.Create('purchaseOrder', Clerk.ItemLine(Item."No.", 1), '"requestedDate":"' + Days.Iso(14) + '"');
        Clerk.ExpectNotShown('lead time');
        Clerk.Create('purchaseOrder', Clerk.ItemLine(Item."No.", 1), '"requestedDate":"' + Days.Iso(13) + '"');
        Clerk.ExpectShown('lead time is too long');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure EachKindIsMade()
    var
        KindName: Text;
    begin
        Start();
        foreach KindName in Clerk.Kinds() do
            if KindName.StartsWith('purchase') then begin
                Clerk.Create(KindName, Clerk.ItemLine(Item."No.", 2), '"externalDocumentNo":"' + KindName + '"');
                Clerk.ExpectShown('150.00');
                Clerk.ExpectShown(UpperCase(KindName));
                Assert.AreEqual(KindName, Clerk.Read('data.documentKind'), 'kind');
            end;
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure InvoiceHasThePapersDatesPricesAndTotal()
    begin
        Start();

        Clerk.Create('purchaseInvoice', '{"itemNo":"' + Item."No." + '","quantity":4,"unitPrice":55},{"glAccountNo":"WMCP-INCOME","quantity":2,"unitPrice":10}',
            '"externalDocumentNo":"inv-1","documentDate":"' + Days.Iso(-5) + '","postingDate":"' + Days.Iso(-2) + '","statedTotal":300.01');

        Clerk.GetPurchase(PurchaseHeader."Document Type"::Invoice, PurchaseHeader, PurchaseLine);
        PurchaseHeader.TestField("Vendor Invoice No.", 'INV-1');
        PurchaseHeader.TestField("Posting Date", WorkDate() - 2);
        PurchaseHeader.TestField("Due Date", WorkDate() + 25);
        PurchaseHeader.TestField("Amount Including VAT", 300);
        PurchaseHeader.TestField("Doc. Amount Incl. VAT", 300.01);
        Assert.AreEqual('-0.01', Clerk.Read('data.totalLessStatedTotal.amount'), 'difference');
        Clerk.ExpectShown('differs by 0.01');
        Clerk.ExpectNotShown('twice');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure InvoiceThatIsEnteredOrPostedAlreadyIsRefused()
    begin
        Start();
        EnterInvoice('');
        Clerk.ExpectError('INVALID_ARGUMENTS', 'invoice number');
        EnterInvoice('[blank]');
        Clerk.ExpectError('INVALID_ARGUMENTS', 'invoice number');
        EnterInvoice('INV-1');
        Clerk.GetPurchase(PurchaseHeader."Document Type"::Invoice, PurchaseHeader, PurchaseLine);

        EnterInvoice(' inv-1');
        Clerk.ExpectError('BUSINESS_RULE', PurchaseHeader."No.");
        Purchases.Post(PurchaseHeader, true);
        EnterInvoice('INV-1');
        Clerk.ExpectError('BUSINESS_RULE', 'posted already. It is Posted Purchase Invoice ' + PurchaseHeader."Last Posting No.");
        EnterInvoice('INV-10');
        Clerk.ExpectMade();
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure InvoiceNumberThatDiffersOnlyInPunctuationIsWarnedOf()
    begin
        Start();
        EnterInvoice('INV-71');
        Clerk.GetPurchase(PurchaseHeader."Document Type"::Invoice, PurchaseHeader, PurchaseLine);
        Purchases.Post(PurchaseHeader, true);

        EnterInvoice('INV-7');
        Clerk.ExpectNotShown('punctuation');
        EnterInvoice('inv 71');
        Clerk.ExpectShown('punctuation. It is Posted Purchase Invoice ' + PurchaseHeader."Last Posting No.");
        EnterInvoice('INV/7*');
        Clerk.ExpectShown('punctuation. It is Purchase Invoice');
        Clerk.ExpectNotShown('Posted Purchase Invoice');
        Start();
        EnterInvoice('INV71');
        Clerk.ExpectNotShown('punctuation');
    end;

    [Test]
    procedure LineNeedsItemsToBeOnButNotGLAccounts()
    begin
        Start();
        Clerk.SwitchType('glAccount', false);
        Clerk.SwitchType('item', false);

        Clerk.Create('purchaseOrder', '{"glAccountNo":"WMCP-INCOME","unitPrice":10}', '"dryRun":true');
        Assert.AreEqual('true', Clerk.Read('ok'), 'a G/L line');
        Clerk.Create('purchaseOrder', '{"itemReference":"V-1","quantity":1}', '');
        Clerk.ExpectError('BLOCKED_BY_POLICY', 'item');
        Clerk.Create('purchaseOrder', '{"gtin":"1","quantity":1}', '');
        Clerk.ExpectError('BLOCKED_BY_POLICY', 'item');
    end;

    [Test]
    procedure ConfinedAgentIsNotToldWhichDocumentOfAnotherVendorHasTheNumber()
    var
        Branch: Record Vendor;
    begin
        Start();
        Masters.CreateVendorPaidThrough(Branch, Vendor."No.");
        Purchases.CreateDocument(PurchaseHeader, PurchaseHeader."Document Type"::Order, Branch."No.", Item."No.", 1);
        PurchaseHeader."Vendor Invoice No." := 'INV-2';
        PurchaseHeader.Modify(false);
        Clerk.Restrict(0, true);

        EnterInvoice('INV-2');

        Clerk.ExpectError('BUSINESS_RULE', 'not yet posted');
        Assert.IsTrue(not Clerk.Read('error').Contains(PurchaseHeader."No."), 'the order is not named');
        Assert.IsTrue(not Clerk.Read('error').Contains(Branch."No."), 'its vendor is not named');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure InvoiceForGoodsThatAreOnOrderIsWarnedOf()
    begin
        Start();
        Purchases.CreateDocument(PurchaseHeader, PurchaseHeader."Document Type"::Order, Vendor."No.", Item."No.", 1);

        EnterInvoice('INV-3');

        Clerk.ExpectShown('receive the goods twice. It is Purchase Order ' + PurchaseHeader."No.");
    end;

    local procedure Start()
    begin
        Masters.CreateVendor(Vendor);
        Masters.CreateItem(Item);
        Clerk.Open(Page::"Vendor Card", Vendor);
    end;

    local procedure SetLeadTime()
    begin
        Evaluate(Vendor."Lead Time Calculation", '<2W>');
        Vendor.Modify(false);
    end;

    local procedure EnterInvoice(InvoiceNo: Text)
    begin
        Clerk.Create('purchaseInvoice', Clerk.ItemLine(Item."No.", 1), '"externalDocumentNo":"' + InvoiceNo + '"');
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text[1024]; var Reply: Boolean)
    begin
        Reply := Clerk.Approve(Question);
    end;
}

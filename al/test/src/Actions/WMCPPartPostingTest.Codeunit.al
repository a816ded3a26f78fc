namespace BCWebMCP.Test;

using Microsoft.Foundation.NoSeries;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;
using Microsoft.Inventory.Location;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.History;
using Microsoft.Purchases.Setup;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

/// <summary>Posting with quantities, a date and the vendor's numbers. An item costs 60 and sells at 100, and VAT is 25%.</summary>
codeunit 77561 "WMCP Part Posting Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        Vendor: Record Vendor;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        SalesLine: Record "Sales Line";
        PurchaseHeader: Record "Purchase Header";
        PurchaseLine: Record "Purchase Line";
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Masters: Codeunit "WMCP Test Masters";
        Scene: Codeunit "WMCP Test Actions";
        Purchases: Codeunit "WMCP Test Purchases";
        Sales: Codeunit "WMCP Test Sales";
        Setup: Codeunit "WMCP Test Setup";

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PartOfAReleasedOrderIsReceivedOnItsDay()
    var
        ItemLedgerEntry: Record "Item Ledger Entry";
        PurchRcptHeader: Record "Purch. Rcpt. Header";
    begin
        StartPurchase("Purchase Document Type"::Order);
        Post('"mode":"receive","postingDate":"' + Scene.Day(0) + '","vendorShipmentNo":"dn-7","lines":[{"lineNo":10000,"toReceive":10}]');
        Agent.Expect('data.postingDate', Scene.Day(0));
        Agent.Expect('data.documentRemains', 'true');
        Scene.ExpectShown('Receive: 10 PCS');
        Scene.ExpectShown('Posting Date: ' + Format(WorkDate() - 7) + ' → ' + Format(WorkDate()));
        Scene.ExpectShown('Due Date: ');
        Scene.ExpectShown('→ DN-7');
        Scene.ExpectNotShown('Warning');
        ExpectPurchased(10000, 10, 0);
        ExpectPurchased(20000, 0, 0);
        ItemLedgerEntry.SetRange("Item No.", Item."No.");
        ItemLedgerEntry.FindFirst();
        Assert.AreEqual(WorkDate(), ItemLedgerEntry."Posting Date", 'the day');
        PurchRcptHeader.Get(Agent.Read('data.posted.0.no'));
        Assert.AreEqual('DN-7', PurchRcptHeader."Vendor Shipment No.", 'the delivery note');
        Assert.AreEqual(Scene.TokenOf(Page::"Posted Purchase Receipt", PurchRcptHeader), Agent.Read('data.posted.0.record'), 'the token');
        PurchaseHeader.Get(PurchaseHeader.RecordId());
        Assert.IsTrue(PurchaseHeader.Status = PurchaseHeader.Status::Released, 'it stays released');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure NamedGoodsAreNotInvoicedUnlessThatIsAsked()
    begin
        StartPurchase("Purchase Document Type"::Order);
        Post('"lines":[{"lineNo":10000,"toReceive":10}]');
        Agent.Expect('data.mode', 'receive');
        ExpectPurchased(10000, 10, 0);
        ExpectOwed(0);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure OnlyWhatArrivesNowIsInvoicedUnlessMoreIsNamed()
    begin
        StartPurchase("Purchase Document Type"::Order);
        Post('"mode":"receive","lines":[{"lineNo":10000,"toReceive":10},{"lineNo":20000,"toReceive":5}]');
        Post('"vendorInvoiceNo":"A1","lines":[{"lineNo":10000,"toReceive":4}]');
        ExpectPurchased(10000, 14, 4);
        ExpectPurchased(20000, 5, 0);
        ExpectOwed(300);
        Post('"mode":"invoice","vendorInvoiceNo":"A2","lines":[{"lineNo":10000,"toInvoice":11}]');
        Scene.ExpectRefusal(Agent, 'BUSINESS_RULE', 'between 0 and the 10 that');
        Post('"vendorInvoiceNo":"A2","lines":[{"lineNo":10000,"toReceive":1,"toInvoice":3},{"lineNo":20000,"toInvoice":2}]');
        ExpectPurchased(10000, 15, 7);
        ExpectPurchased(20000, 5, 2);
        Post('"mode":"invoice","vendorInvoiceNo":"A3","lines":[{"lineNo":20000,"toInvoice":3}]');
        ExpectPurchased(10000, 15, 7);
        ExpectOwed(900);
        Post('"mode":"invoice","vendorInvoiceNo":"A1"');
        Scene.ExpectRefusal(Agent, 'BUSINESS_RULE', 'A1');
        ExpectOwed(900);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure ReturnTakesItsOwnQuantitiesAndNumber()
    var
        Journals: Codeunit "WMCP Test Journals";
    begin
        StartPurchase("Purchase Document Type"::"Return Order");
        Journals.AddStock(Item."No.", '', '', -10, 30);
        Post('"vendorInvoiceNo":"CM-1","lines":[{"lineNo":20000,"toShip":2}]');
        Scene.ExpectShown('Vendor Cr. Memo No.: ');
        ExpectOwed(-150);
        Item.CalcFields(Inventory);
        Assert.AreEqual(28, Item.Inventory, 'the stock');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure NegativeLineIsPostedWithANegativeQuantity()
    begin
        StartSale();
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", -2);
        Post('"mode":"shipAndInvoice","lines":[{"lineNo":30000,"toShip":1}]');
        Scene.ExpectRefusal(Agent, 'BUSINESS_RULE', 'between 0 and the -2 that');
        Post('"mode":"shipAndInvoice","lines":[{"lineNo":10000,"toShip":3},{"lineNo":30000,"toShip":-1}]');
        Customer.CalcFields("Balance (LCY)");
        Assert.AreEqual(250, Customer."Balance (LCY)", 'the balance');
    end;

    [Test]
    procedure EveryNamedLineIsListedBelowTheTotal()
    var
        Entries: Text;
        Quantity: Integer;
    begin
        StartSale();
        for Quantity := 1 to 12 do begin
            Sales.AddItem(SalesHeader, SalesLine, Item."No.", 20);
            Entries += ',{"lineNo":' + Format(SalesLine."Line No.", 0, 9) + ',"toShip":' + Format(Quantity, 0, 9) + '}';
        end;
        Post('"dryRun":true,"mode":"shipAndInvoice","lines":[' + CopyStr(Entries, 2) + ']');
        Assert.Contains(Agent.Read('data.summary.4'), 'Total with VAT: 9,750.00');
        Assert.Contains(Agent.Read('data.summary.17'), 'Ship and invoice: 12 PCS');
        Agent.ExpectCount('data.summary', 18);
    end;

    [Test]
    procedure PreviewNamesItsDocumentAndLeavesItAsItWas()
    var
        Named: Text;
    begin
        StartSale();
        Scene.Open(Agent, Page::"Item Card", Item);
        Agent.Call('bc_preview_posting', '');
        Agent.ExpectError('INVALID_ARGUMENTS');
        Named := '{"documentKind":"salesOrder","no":"' + SalesHeader."No." + '"';
        Agent.Call('bc_preview_posting', Named + ',"postingDate":"' + Scene.Day(2) + '","lines":[{"lineNo":10000,"toShip":3,"toInvoice":3}]}');
        Agent.Expect('data.mayPost', 'true');
        Agent.Expect('data.postingDate', Scene.Day(2));
        Agent.Expect('context.record', Scene.TokenOf(Page::"Sales Order", SalesHeader));
        Agent.ExpectAmount('data.partyEntries.0.amount', 375);
        SalesHeader.Get(SalesHeader.RecordId());
        Assert.AreEqual(WorkDate(), SalesHeader."Posting Date", 'the date');
        SalesLine.Get(SalesLine.RecordId());
        Assert.AreEqual(4, SalesLine."Qty. to Ship", 'the line that was left out');

        Scene.Limit(0, true);
        Agent.Call('bc_preview_posting', Named + '}');
        Agent.ExpectError('BLOCKED_BY_POLICY');
    end;

    [Test]
    procedure BadQuantitiesAndNumbersChangeNothing()
    begin
        StartPurchase("Purchase Document Type"::Order);
        ExpectRefused('"lines":[{"lineNo":10000,"toReceive":26}]', 'BUSINESS_RULE', 'the 25 that are outstanding');
        ExpectRefused('"lines":[{"lineNo":10000,"toReceive":-1}]', 'BUSINESS_RULE', 'between 0 and');
        ExpectRefused('"lines":[{"lineNo":10000,"toReceive":2,"toInvoice":3}]', 'BUSINESS_RULE', 'the 2 that');
        ExpectRefused('"lines":[{"lineNo":1000,"toReceive":1}]', 'RECORD_NOT_FOUND', 'no line 1000');
        ExpectRefused('"lines":[{"lineNo":10000,"toShip":1}]', 'INVALID_ARGUMENTS', 'no toShip');
        ExpectRefused('"lines":[{"lineNo":10000}]', 'INVALID_ARGUMENTS', 'without a quantity');
        ExpectRefused('"lines":[{"lineNo":10000,"toReceive":0}]', 'INVALID_ARGUMENTS', 'is 0');
        ExpectRefused('"lines":[{"lineNo":10000,"toReceive":1.000001}]', 'INVALID_ARGUMENTS', 'decimals');
        ExpectRefused('"lines":[{"lineNo":10000,"toReceive":1},{"lineNo":10000,"toReceive":2}]', 'INVALID_ARGUMENTS', 'twice');
        ExpectRefused('"mode":"receive","lines":[{"lineNo":10000,"toInvoice":1}]', 'INVALID_ARGUMENTS', 'no toInvoice');
        ExpectRefused('"mode":"invoice","lines":[{"lineNo":10000,"toReceive":1}]', 'INVALID_ARGUMENTS', 'no toReceive');
        ExpectRefused('"mode":"receive","vendorInvoiceNo":"A"', 'INVALID_ARGUMENTS', 'vendorInvoiceNo goes only');
        ExpectRefused('"mode":"invoice","vendorShipmentNo":"A"', 'INVALID_ARGUMENTS', 'vendorShipmentNo goes only');
        ExpectRefused('"vendorInvoiceNo":" "', 'INVALID_ARGUMENTS', 'blank');
        Agent.Write('bc_run_document_action', '"action":"reopen","postingDate":"' + Scene.Day(0) + '"');
        Scene.ExpectRefusal(Agent, 'INVALID_ARGUMENTS', 'postingDate goes only');
        ExpectPurchased(10000, 0, 0);
        Assert.AreEqual(25, PurchaseLine."Qty. to Receive", 'the quantity to receive');

        StartPurchase("Purchase Document Type"::Invoice);
        ExpectRefused('"lines":[{"lineNo":10000,"toReceive":1}]', 'INVALID_ARGUMENTS', 'in parts');
        StartSale();
        ExpectRefused('"vendorInvoiceNo":"A"', 'INVALID_ARGUMENTS', 'a purchase');
    end;

    [Test]
    procedure RefusalInsideThePreviewKeepsItsMessage()
    var
        Location: Record Location;
    begin
        StartPurchase("Purchase Document Type"::Order);
        Location.Get(Setup.CreateLocation(false));
        Location."Require Receive" := true;
        Location.Modify(false);
        PurchaseLine."Location Code" := Location.Code;
        PurchaseLine.Modify(false);
        ExpectRefused('"postingDate":"' + Scene.Day(0) + '","lines":[{"lineNo":20000,"toReceive":1}]', 'BUSINESS_RULE', 'a warehouse document sets');
        PurchaseHeader.Get(PurchaseHeader.RecordId());
        Assert.AreEqual(WorkDate() - 7, PurchaseHeader."Posting Date", 'the date');
    end;

    [Test]
    procedure SeriesWithNoNumberForTheDayIsFoundBeforeTheDialog()
    var
        NoSeries: Record "No. Series";
        NoSeriesLine: Record "No. Series Line";
    begin
        StartPurchase("Purchase Document Type"::Order);
        NoSeries.Code := Setup.NewCode();
        NoSeries."Default Nos." := true;
        NoSeries.Insert(false);
        NoSeriesLine."Series Code" := NoSeries.Code;
        NoSeriesLine."Starting Date" := WorkDate();
        NoSeriesLine."Starting No." := 'LATE1';
        NoSeriesLine.Insert(false);
        PurchaseHeader."Posting No. Series" := NoSeries.Code;
        PurchaseHeader.Modify(false);
        ExpectRefused('"mode":"receiveAndInvoice"', 'BUSINESS_RULE', NoSeries.Code);
        Agent.Call('bc_preview_posting', '{"mode":"receive"}');
        Agent.Expect('data.mayPost', 'true');

        PurchaseHeader."Receiving No. Series" := NoSeries.Code;
        PurchaseHeader.Modify(false);
        ExpectRefused('"mode":"receive"', 'BUSINESS_RULE', NoSeries.Code);
        Agent.Call('bc_preview_posting', '{"postingDate":"' + Scene.Day(0) + '"}');
        Agent.Expect('data.mayPost', 'true');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure DateCheckGoesByTheNewDate()
    begin
        StartPurchase("Purchase Document Type"::Order);
        SetDateCheck(true);
        ExpectRefused('"mode":"receive"', 'BUSINESS_RULE', 'not the work date');
        Post('"mode":"receive","postingDate":"' + Scene.Day(0) + '"');
        SetDateCheck(false);
        ExpectPurchased(10000, 25, 0);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure NewRateIsShownWhileOpenAndRefusedOnceReleased()
    begin
        Masters.CreateVendor(Vendor);
        Vendor."Currency Code" := Setup.CreateCurrency(2);
        Vendor.Modify(false);
        Setup.AddRate(Vendor."Currency Code", 1, 4);
        Masters.CreateItem(Item);
        Purchases.CreateDocument(PurchaseHeader, "Purchase Document Type"::Order, Vendor."No.", Item."No.", 10);
        Scene.Open(Agent, Page::"Purchase Order", PurchaseHeader);
        ExpectRefused('"postingDate":"' + Scene.Day(-2000) + '"', 'BUSINESS_RULE', 'no exchange rate');
        Post('"postingDate":"' + Scene.Day(1) + '","lines":[{"lineNo":10000,"toReceive":2,"toInvoice":2}]');
        Scene.ExpectShown('Currency Factor: 0.5 → 0.25');
        Scene.ExpectShown('not the work date');
        ExpectOwed(2 * 30 * 1.25 * 4);
        ExpectRefused('"mode":"receive","postingDate":"' + Scene.Day(0) + '"', 'BUSINESS_RULE', 'another exchange rate');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure ChangeToALineThatIsLeftOutStopsThePosting()
    begin
        StartPurchase("Purchase Document Type"::Order);
        Agent.Ask('bc_run_document_action', 'left out', '"action":"post","mode":"receive","lines":[{"lineNo":10000,"toReceive":10}]');
        PurchaseLine.Get(PurchaseLine.RecordId());
        PurchaseLine.Validate("Qty. to Receive", 1);
        PurchaseLine.Modify(true);
        Agent.Finish('execute', 'left out');
        Agent.ExpectError('RECORD_CHANGED');
        ExpectPurchased(10000, 0, 0);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure ReleasedLinesTakeOnlyQuantitiesToPost()
    begin
        StartPurchase("Purchase Document Type"::Order);
        Agent.Write('bc_edit_document_lines', '"lines":[{"action":"change","lineNo":10000,"toReceive":3,"description":"Other"}]');
        Scene.ExpectRefusal(Agent, 'BUSINESS_RULE', 'Released');
        Agent.Write('bc_edit_document_lines', '"lines":[{"action":"change","lineNo":10000,"toReceive":3},{"action":"delete","lineNo":20000}]');
        Scene.ExpectRefusal(Agent, 'BUSINESS_RULE', 'Released');
        Agent.Write('bc_edit_document_lines', '"lines":[{"action":"change","lineNo":10000,"toReceive":3,"toInvoice":2}]');
        Scene.ExpectShown('Qty. to Receive: 25 → 3');
        Post('"mode":"receiveAndInvoice"');
        ExpectPurchased(10000, 3, 2);
        ExpectPurchased(20000, 5, 5);
    end;

    // Its lines are for 25 and 5 pieces, and it was released a week ago.
    local procedure StartPurchase(DocumentType: Enum "Purchase Document Type")
    var
        ReleasePurchaseDocument: Codeunit "Release Purchase Document";
    begin
        Masters.CreateVendor(Vendor);
        Masters.CreateItem(Item);
        SetDateCheck(false);
        Purchases.CreateHeader(PurchaseHeader, DocumentType, Vendor."No.", -7);
        Purchases.AddItem(PurchaseHeader, PurchaseLine, Item."No.", 25);
        Purchases.AddItem(PurchaseHeader, PurchaseLine, Item."No.", 5);
        Purchases.AddComment(PurchaseHeader, 'Deliver to the rear gate');
        ReleasePurchaseDocument.PerformManualRelease(PurchaseHeader);
        PurchaseLine.Get(PurchaseLine.RecordId());
        Scene.Open(Agent, Page::"Purchase Order", PurchaseHeader);
    end;

    local procedure StartSale()
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Sales.CreateDocument(SalesHeader, "Sales Document Type"::Order, Customer."No.", Item."No.", 8);
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", 4);
        Scene.Open(Agent, Page::"Sales Order", SalesHeader);
    end;

    local procedure SetDateCheck(Check: Boolean)
    var
        PurchasesPayablesSetup: Record "Purchases & Payables Setup";
    begin
        PurchasesPayablesSetup.Get();
        PurchasesPayablesSetup."Posting Date Check on Posting" := Check;
        PurchasesPayablesSetup."Link Doc. Date To Posting Date" := true;
        PurchasesPayablesSetup.Modify(false);
    end;

    local procedure Post(Members: Text)
    begin
        Agent.Write('bc_run_document_action', '"action":"post",' + Members);
    end;

    local procedure ExpectRefused(Members: Text; ErrorCode: Text; Fragment: Text)
    begin
        Post(Members);
        Scene.ExpectRefusal(Agent, ErrorCode, Fragment);
    end;

    local procedure ExpectPurchased(LineNo: Integer; Received: Decimal; Invoiced: Decimal)
    begin
        PurchaseLine.Get(PurchaseHeader."Document Type", PurchaseHeader."No.", LineNo);
        Assert.AreEqual(Received, PurchaseLine."Quantity Received", 'received ' + Agent.Read('error'));
        Assert.AreEqual(Invoiced, PurchaseLine."Quantity Invoiced", 'invoiced');
    end;

    local procedure ExpectOwed(Amount: Decimal)
    begin
        Vendor.CalcFields("Balance (LCY)");
        Assert.AreEqual(Amount, Vendor."Balance (LCY)", 'the balance ' + Agent.Read('error'));
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text[1024]; var Reply: Boolean)
    begin
        Reply := Scene.Approve(Question);
    end;
}

namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Setup;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.Setup;
using System.Automation;
using System.Security.User;

codeunit 77355 "WMCP Posting Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Journals: Codeunit "WMCP Test Journals";
        Masters: Codeunit "WMCP Test Masters";
        Sales: Codeunit "WMCP Test Sales";
        Writes: Codeunit "WMCP Test Writes";
        LastQuestion: Text;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PostingMakesWhatThePreviewShowed()
    var
        Setup: Codeunit "WMCP Test Setup";
        Previewed: Text;
    begin
        Start("Sales Document Type"::Order);
        Agent.Call('bc_preview_posting', '');
        Agent.Expect('data.mayPost', 'true');
        Agent.ExpectAmount('data.partyEntries.0.amount', 250);
        Agent.ExpectAmount('data.vatEntries.0.base', -200);
        Agent.ExpectAmount('data.vatEntries.0.amount', -50);
        Agent.ExpectQuantity('data.itemEntries.0.quantity', -2);
        Previewed := Agent.Read('data.glEntries');
        Assert.Contains(Previewed, Setup.IncomeAccount());
        ExpectBooks(0, 10);

        Post('');
        Agent.Expect('data.glEntries', Previewed);
        Agent.Expect('data.posted.1.documentKind', 'postedSalesInvoice');
        Agent.Expect('data.documentRemains', 'false');
        Assert.Contains(LastQuestion, '250');
        ExpectBooks(250, 8);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure OrderIsShippedAndThenInvoiced()
    var
        SalesLine: Record "Sales Line";
    begin
        Start("Sales Document Type"::Order);
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", 0);
        Post(',"mode":"receive"');
        Writes.ExpectRefusal(Agent, 'INVALID_ARGUMENTS', 'no mode receive');
        Post(',"mode":"ship"');
        Agent.ExpectCount('data.partyEntries', 0);
        Agent.Expect('data.documentRemains', 'true');
        Assert.Contains(LastQuestion, 'no quantity');
        ExpectBooks(0, 8);
        Post(',"mode":"invoice"');
        ExpectBooks(250, 8);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure CreditMemoBringsGoodsBackAndSkipsTheJobQueue()
    begin
        Start("Sales Document Type"::"Credit Memo");
        SetSalesSetup(true, false);
        Post(',"mode":"invoice"');
        SetSalesSetup(false, false);
        Agent.Expect('data.mode', 'receiveAndInvoice');
        Assert.Contains(LastQuestion, 'job queue');
        ExpectBooks(-250, 12);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PurchaseAmountsHaveTheCardsSignAndBothCurrencies()
    var
        PurchaseHeader: Record "Purchase Header";
        PurchaseLine: Record "Purchase Line";
        Vendor: Record Vendor;
        Purchases: Codeunit "WMCP Test Purchases";
        Setup: Codeunit "WMCP Test Setup";
    begin
        Masters.CreateVendor(Vendor);
        Vendor."Currency Code" := Setup.CreateCurrency(2);
        Vendor.Modify(false);
        Masters.CreateItem(Item);
        Purchases.CreateHeader(PurchaseHeader, "Purchase Document Type"::Order, Vendor."No.", 0);
        Purchases.AddItem(PurchaseHeader, PurchaseLine, Item."No.", 4);
        PurchaseLine.Validate("Direct Unit Cost", 10);
        PurchaseLine.Modify(true);
        Writes.Open(Agent, Page::"Purchase Order", PurchaseHeader);

        Agent.Call('bc_preview_posting', '{"mode":"receive"}');
        Agent.ExpectCount('data.partyEntries', 0);
        Post('');
        Agent.ExpectAmount('data.partyEntries.0.amount', 50);
        Agent.ExpectQuantity('data.itemEntries.0.quantity', 4);
        Vendor.CalcFields("Balance (LCY)");
        Agent.ExpectAmount('data.partyEntries.0.amountLocal', Vendor."Balance (LCY)");

        Purchases.CreateDocument(PurchaseHeader, "Purchase Document Type"::"Return Order", Vendor."No.", Item."No.", 1);
        Writes.Open(Agent, Page::"Purchase Return Order", PurchaseHeader);
        Post(',"mode":"ship"');
        Agent.Expect('data.posted.0.documentKind', 'postedPurchaseReturnShipment');

        PurchaseHeader.Get(PurchaseHeader."Document Type", PurchaseHeader."No.");
        PurchaseHeader."IC Direction" := PurchaseHeader."IC Direction"::Incoming;
        PurchaseHeader.Modify(false);
        Post(',"mode":"invoice"');
        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', 'intercompany');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure AverageCostIsAdjustedAfterWhatWasApproved()
    var
        ValueEntry: Record "Value Entry";
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Item."Costing Method" := Item."Costing Method"::Average;
        Item.Modify(false);
        Sales.CreateDocument(SalesHeader, "Sales Document Type"::Order, Customer."No.", Item."No.", 2);
        AdjustCosts(true);
        // Ten at 60 and ten at 80 average 70, which only the adjustment works out.
        Journals.AddStock(Item."No.", '', '', -2, 10);
        SetUnitCost(80);
        Journals.AddStock(Item."No.", '', '', -1, 10);
        SetUnitCost(60);
        Writes.Open(Agent, Page::"Sales Order", SalesHeader);

        Post('');
        AdjustCosts(false);

        Agent.ExpectAmount('data.itemEntries.0.cost', -120);
        Assert.Contains(Agent.Read('data.rule'), 'cost adjustment');
        Assert.Contains(LastQuestion, 'adjusts item costs');
        ExpectBooks(250, 18);
        ValueEntry.SetRange("Item No.", Item."No.");
        ValueEntry.SetRange("Item Ledger Entry Type", ValueEntry."Item Ledger Entry Type"::Sale);
        ValueEntry.CalcSums("Cost Amount (Actual)");
        Assert.AreEqual(-140, ValueEntry."Cost Amount (Actual)", 'the adjusted cost');
    end;

    [Test]
    procedure PreviewNamesWhatWouldFail()
    begin
        Start("Sales Document Type"::Order);
        Customer.Blocked := Customer.Blocked::All;
        Customer.Modify(false);
        Agent.Call('bc_preview_posting', '');
        Agent.Expect('data.mayPost', 'false');
        Assert.Contains(Agent.Read('data.problems.0'), Customer."No.");
        Agent.ExpectAbsent('data.glEntries');
        Post('');
        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', Customer."No.");
    end;

    [Test]
    procedure RestrictedDocumentPreviewsButDoesNotPost()
    var
        RecordRestrictionMgt: Codeunit "Record Restriction Mgt.";
    begin
        Start("Sales Document Type"::Order);
        RecordRestrictionMgt.RestrictRecordUsage(SalesHeader, 'Held by a test');
        Agent.Call('bc_preview_posting', '');
        Agent.Expect('data.mayPost', 'false');
        Agent.ExpectCount('data.problems', 0);
        Agent.ExpectAmount('data.partyEntries.0.amount', 250);
        Post('');
        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', 'Held by a test');
    end;

    [Test]
    procedure UsersPostingPolicyIsHonoured()
    begin
        Start("Sales Document Type"::Order);
        SetPolicy("Invoice Posting Policy"::Prohibited);
        Post('');
        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', 'prohibits');
        Post(',"mode":"ship","dryRun":true');
        Agent.Expect('ok', 'true');
        SetPolicy("Invoice Posting Policy"::Mandatory);
        Post(',"mode":"ship"');
        SetPolicy("Invoice Posting Policy"::Allowed);
        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', 'together');
        ExpectBooks(0, 10);
    end;

    [Test]
    procedure QuestionAboutTheDateIsForeseen()
    begin
        Start("Sales Document Type"::Order);
        SalesHeader."Posting Date" := WorkDate() + 1;
        SalesHeader.Modify(false);
        SetSalesSetup(false, true);
        Agent.Call('bc_preview_posting', '');
        SetSalesSetup(false, false);
        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', 'work date');
    end;

    [Test]
    procedure QuestionAboutReservedStockIsForeseen()
    var
        Location: Record Location;
        Setup: Codeunit "WMCP Test Setup";
    begin
        Start("Sales Document Type"::Order);
        Location.Get(Setup.CreateLocation(false));
        Journals.AddStock(Item."No.", '', Location.Code, -1, 5);
        OrderAt(Location.Code, 4, true);
        OrderAt(Location.Code, 2, false);
        Location."Bin Mandatory" := true;
        Location.Modify(false);
        Writes.Open(Agent, Page::"Sales Order", SalesHeader);
        Post('');
        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', 'reserved for others');
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text[1024]; var Reply: Boolean)
    begin
        Assert.Contains(Question, CompanyName());
        LastQuestion := Question;
        Reply := true;
    end;

    /// <summary>A document of two items at 100, which is 250 with VAT, and ten in stock.</summary>
    local procedure Start(DocumentType: Enum "Sales Document Type")
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Journals.AddStock(Item."No.", '', '', -1, 10);
        Sales.CreateDocument(SalesHeader, DocumentType, Customer."No.", Item."No.", 2);
        Writes.Open(Agent, Page::"Sales Order", SalesHeader);
    end;

    local procedure OrderAt(LocationCode: Code[10]; Quantity: Decimal; Reserve: Boolean)
    var
        SalesLine: Record "Sales Line";
    begin
        Sales.CreateHeader(SalesHeader, "Sales Document Type"::Order, Customer."No.", 0);
        SalesHeader.Validate("Location Code", LocationCode);
        SalesHeader.Modify(true);
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", Quantity);
        if Reserve then
            SalesLine.AutoReserve(false);
    end;

    local procedure Post(MoreMembers: Text)
    begin
        Agent.Write('bc_run_document_action', '"action":"post"' + MoreMembers);
    end;

    local procedure ExpectBooks(Balance: Decimal; Stock: Decimal)
    begin
        Customer.CalcFields("Balance (LCY)");
        Item.CalcFields(Inventory);
        Assert.AreEqual(Balance, Customer."Balance (LCY)", 'the balance');
        Assert.AreEqual(Stock, Item.Inventory, 'the stock');
    end;

    local procedure SetSalesSetup(JobQueue: Boolean; DateCheck: Boolean)
    var
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
    begin
        SalesReceivablesSetup.Get();
        SalesReceivablesSetup."Post with Job Queue" := JobQueue;
        SalesReceivablesSetup."Posting Date Check on Posting" := DateCheck;
        SalesReceivablesSetup.Modify(false);
    end;

    local procedure SetUnitCost(UnitCost: Decimal)
    begin
        Item.Get(Item."No.");
        Item."Unit Cost" := UnitCost;
        Item.Modify(false);
    end;

    local procedure AdjustCosts(Automatically: Boolean)
    var
        InventorySetup: Record "Inventory Setup";
    begin
        InventorySetup.Get();
        InventorySetup."Automatic Cost Adjustment" := InventorySetup."Automatic Cost Adjustment"::Never;
        if Automatically then
            InventorySetup."Automatic Cost Adjustment" := InventorySetup."Automatic Cost Adjustment"::Always;
        InventorySetup.Modify(false);
    end;

    local procedure SetPolicy(Policy: Enum "Invoice Posting Policy")
    var
        UserSetup: Record "User Setup";
    begin
        if not UserSetup.Get(UserId()) then begin
            UserSetup."User ID" := CopyStr(UserId(), 1, MaxStrLen(UserSetup."User ID"));
            UserSetup.Insert(false);
        end;
        UserSetup."Sales Invoice Posting Policy" := Policy;
        UserSetup.Modify(false);
    end;
}

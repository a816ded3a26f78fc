namespace BCWebMCP.Test;

using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Finance.VAT.Calculation;
using Microsoft.Finance.VAT.Reporting;
using Microsoft.Intercompany.Outbox;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Tracking;
using Microsoft.Projects.Project.Job;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.Pricing;
using Microsoft.Sales.Setup;
using Microsoft.Service.Item;
using Microsoft.Warehouse.Structure;

/// <summary>No question or message of Business Central's appears inside a document action or a preview.</summary>
codeunit 77372 "WMCP Quiet Actions Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Masters: Codeunit "WMCP Test Masters";
        Sales: Codeunit "WMCP Test Sales";
        Scenes: Codeunit "WMCP Test Scenes";
        Setup: Codeunit "WMCP Test Setup";
        Writes: Codeunit "WMCP Test Writes";
        ShownNotifications: List of [Guid];
        Messages: Integer;

    [Test]
    procedure ReportedVatPeriodStopsOnlyAnInvoice()
    var
        VATReportHeader: Record "VAT Report Header";
        VATReturnPeriod: Record "VAT Return Period";
    begin
        StartOrderInVatPeriod(-400, VATReturnPeriod);
        VATReportHeader."VAT Report Config. Code" := VATReportHeader."VAT Report Config. Code"::"VAT Return";
        VATReportHeader."No." := VATReturnPeriod."VAT Return No.";
        VATReportHeader.Insert(false);
        ControlVatPeriods("VAT Period Control"::"Block posting within closed and warn for released period");
        ExpectMayPost('');

        VATReportHeader.Status := VATReportHeader.Status::Released;
        VATReportHeader.Modify(false);
        ExpectForeseen('VAT return');
        ExpectMayPost('{"mode":"ship"}');

        ControlVatPeriods("VAT Period Control"::"Block posting within closed period");
        ExpectMayPost('');
    end;

    [Test]
    procedure ClosedVatPeriodThatOnlyWarnsIsForeseen()
    var
        VATReturnPeriod: Record "VAT Return Period";
    begin
        StartOrderInVatPeriod(-410, VATReturnPeriod);
        ControlVatPeriods("VAT Period Control"::"Warn when posting in closed period");
        ExpectMayPost('');

        VATReturnPeriod.Status := VATReturnPeriod.Status::Closed;
        VATReturnPeriod.Modify(false);
        ExpectForeseen('VAT return');

        ControlVatPeriods("VAT Period Control"::Disabled);
        ExpectMayPost('');
    end;

    [Test]
    [HandlerFunctions('SayYesToOurQuestion')]
    procedure OrderTakesTheNewExchangeRateAndSaysSo()
    var
        OrderSalesHeader: Record "Sales Header";
    begin
        CreateCustomerAndItem();
        Customer."Currency Code" := Setup.CreateCurrency(2);
        Customer.Modify(false);
        Sales.CreateDocument(SalesHeader, "Sales Document Type"::Quote, Customer."No.", Item."No.", 2);
        Setup.AddRate(Customer."Currency Code", 0, 4);
        Writes.Open(Agent, Page::"Sales Quote", SalesHeader);

        Act('makeOrder');

        Agent.Expect('data.summary.1', 'Exchange rate: 1 ' + Customer."Currency Code" + ' = 4 ' + Setup.LocalCurrency() + ' (was 2)');
        OrderSalesHeader.Get(OrderSalesHeader."Document Type"::Order, Agent.Read('data.no'));
        OrderSalesHeader.TestField("Currency Factor", 0.25);
    end;

    [Test]
    [HandlerFunctions('SayYesToOurQuestion,CountMessage')]
    procedure LateAssemblyIsOrderedQuietly()
    var
        SalesLine: Record "Sales Line";
    begin
        Masters.CreateCustomer(Customer);
        Scenes.CreateKit(Item);
        Sales.CreateHeader(SalesHeader, "Sales Document Type"::Quote, Customer."No.", -5);
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", 0);
        SalesLine.Validate(Quantity, 2);
        SalesLine.Modify(true);
        // Entering the line has said that it is late.
        Messages := 0;
        Writes.Open(Agent, Page::"Sales Quote", SalesHeader);

        Act('makeOrder');

        Assert.AreEqual(0, Messages, 'messages');
        SalesLine.Get(SalesLine."Document Type"::Order, Agent.Read('data.no'), 10000);
        SalesLine.TestField("Qty. to Assemble to Order", 2);
    end;

    [Test]
    procedure ProjectUsageWithNoLineTypeIsForeseen()
    var
        Job: Record Job;
        JobTask: Record "Job Task";
        PurchaseHeader: Record "Purchase Header";
        PurchaseLine: Record "Purchase Line";
    begin
        StartPurchase(PurchaseHeader, PurchaseLine);
        Job.Init();
        Job."No." := Setup.NewCode();
        Job."Bill-to Customer No." := Customer."No.";
        Job."Apply Usage Link" := true;
        Job.Insert(false);
        JobTask."Job No." := Job."No.";
        JobTask."Job Task No." := '1';
        JobTask.Insert(false);
        PurchaseLine."Job No." := JobTask."Job No.";
        PurchaseLine."Job Task No." := JobTask."Job Task No.";
        PurchaseLine.Modify(false);

        ExpectForeseen('planning lines');
    end;

    [Test]
    procedure ReceiptIntoAFullBinIsForeseen()
    var
        Bin: Record Bin;
        ItemUnitOfMeasure: Record "Item Unit of Measure";
        PurchaseHeader: Record "Purchase Header";
        PurchaseLine: Record "Purchase Line";
    begin
        StartPurchase(PurchaseHeader, PurchaseLine);
        Scenes.CreateBin(Bin, false);
        PurchaseLine."Location Code" := Bin."Location Code";
        PurchaseLine."Bin Code" := Bin.Code;
        PurchaseLine.Modify(false);
        ExpectMayPost('');

        ItemUnitOfMeasure.Get(Item."No.", 'PCS');
        ItemUnitOfMeasure.Weight := Bin."Maximum Weight";
        ItemUnitOfMeasure.Modify(false);
        ExpectForeseen('bin ' + Bin.Code);
    end;

    [Test]
    procedure OrderThatAPartnerHasAlreadyIsForeseen()
    var
        HandledICOutboxTrans: Record "Handled IC Outbox Trans.";
    begin
        CreateCustomerAndItem();
        Sales.CreateDocument(SalesHeader, "Sales Document Type"::Order, Customer."No.", Item."No.", 1);
        SalesHeader."Send IC Document" := true;
        SalesHeader.Modify(false);
        HandledICOutboxTrans."IC Partner Code" := Setup.NewCode();
        HandledICOutboxTrans."IC Source Type" := HandledICOutboxTrans."IC Source Type"::"Sales Document";
        HandledICOutboxTrans."Document No." := SalesHeader."No.";
        HandledICOutboxTrans.Insert(false);
        Writes.Open(Agent, Page::"Sales Order", SalesHeader);

        Act('post');

        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', 'intercompany partner again');
    end;

    [Test]
    procedure ReturnThatWouldDeleteAServiceItemIsRefused()
    var
        ReservationEntry: Record "Reservation Entry";
        ServiceItem: Record "Service Item";
    begin
        CreateCustomerAndItem();
        Sales.CreateDocument(SalesHeader, "Sales Document Type"::"Credit Memo", Customer."No.", Item."No.", 1);
        ServiceItem."No." := Setup.NewCode();
        ServiceItem."Item No." := Item."No.";
        ServiceItem."Customer No." := Customer."No.";
        ServiceItem.Insert(false);
        // The line's item tracking is what leads to the service item.
        ReservationEntry."Item No." := Item."No.";
        ReservationEntry."Reservation Status" := ReservationEntry."Reservation Status"::Prospect;
        ReservationEntry."Source ID" := SalesHeader."No.";
        ReservationEntry."Source Ref. No." := 10000;
        ReservationEntry.Insert(false);
        Writes.Open(Agent, Page::"Sales Credit Memo", SalesHeader);

        ExpectForeseen('delete service item ' + ServiceItem."No.");
    end;

    [Test]
    [HandlerFunctions('SayYesToOurQuestion,Show,Withdraw')]
    procedure NotificationOfAMissingDiscountAccountIsWithdrawn()
    var
        CustInvoiceDisc: Record "Cust. Invoice Disc.";
    begin
        CreateCustomerAndItem();
        Sales.CreateDocument(SalesHeader, "Sales Document Type"::Order, Customer."No.", Item."No.", 1);
        CustInvoiceDisc.Code := Customer."Invoice Disc. Code";
        CustInvoiceDisc."Discount %" := 10;
        CustInvoiceDisc.Insert(false);
        Writes.Open(Agent, Page::"Sales Order", SalesHeader);

        DiscountWithNoAccount(true);
        Act('release');
        DiscountWithNoAccount(false);

        Agent.ExpectAmount('data.invoiceDiscount', 10);
        Assert.AreEqual(0, ShownNotifications.Count(), 'notifications on show');
    end;

    [MessageHandler]
    procedure CountMessage(Content: Text[1024])
    begin
        if Content <> '' then
            Messages += 1;
    end;

    [SendNotificationHandler]
    procedure Show(var Sent: Notification): Boolean
    begin
        ShownNotifications.Add(Sent.Id());
        exit(true);
    end;

    [RecallNotificationHandler]
    procedure Withdraw(var Recalled: Notification): Boolean
    begin
        exit(ShownNotifications.Remove(Recalled.Id()));
    end;

    [ConfirmHandler]
    procedure SayYesToOurQuestion(Question: Text[1024]; var Reply: Boolean)
    begin
        Assert.Contains(Question, 'An AI agent asks');
        Reply := true;
    end;

    local procedure CreateCustomerAndItem()
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
    end;

    local procedure StartPurchase(var PurchaseHeader: Record "Purchase Header"; var PurchaseLine: Record "Purchase Line")
    var
        Vendor: Record Vendor;
        Purchases: Codeunit "WMCP Test Purchases";
    begin
        CreateCustomerAndItem();
        Masters.CreateVendor(Vendor);
        Purchases.CreateHeader(PurchaseHeader, "Purchase Document Type"::Order, Vendor."No.", 0);
        Purchases.AddItem(PurchaseHeader, PurchaseLine, Item."No.", 2);
        Writes.Open(Agent, Page::"Purchase Order", PurchaseHeader);
    end;

    local procedure DiscountWithNoAccount(TurnOn: Boolean)
    var
        GeneralPostingSetup: Record "General Posting Setup";
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
    begin
        SalesReceivablesSetup.Get();
        SalesReceivablesSetup."Calc. Inv. Discount" := TurnOn;
        SalesReceivablesSetup."Discount Posting" := SalesReceivablesSetup."Discount Posting"::"All Discounts";
        SalesReceivablesSetup.Modify(false);
        GeneralPostingSetup.Get(Setup.OwnCode(), Setup.OwnCode());
        GeneralPostingSetup."Sales Inv. Disc. Account" := Setup.IncomeAccount();
        if TurnOn then
            GeneralPostingSetup."Sales Inv. Disc. Account" := '';
        GeneralPostingSetup.Modify(false);
    end;

    local procedure StartOrderInVatPeriod(Day: Integer; var VATReturnPeriod: Record "VAT Return Period")
    var
        SalesLine: Record "Sales Line";
    begin
        CreateCustomerAndItem();
        Sales.CreateHeader(SalesHeader, "Sales Document Type"::Order, Customer."No.", Day);
        Sales.AddItem(SalesHeader, SalesLine, Item."No.", 1);
        Writes.Open(Agent, Page::"Sales Order", SalesHeader);
        VATReturnPeriod.DeleteAll(false);
        VATReturnPeriod."No." := Setup.NewCode();
        VATReturnPeriod."Start Date" := WorkDate() + Day;
        VATReturnPeriod."End Date" := WorkDate() + Day;
        VATReturnPeriod."VAT Return No." := Setup.NewCode();
        VATReturnPeriod.Insert(false);
    end;

    local procedure ControlVatPeriods(PeriodControl: Enum "VAT Period Control")
    var
        GeneralLedgerSetup: Record "General Ledger Setup";
    begin
        GeneralLedgerSetup.Get();
        GeneralLedgerSetup."Control VAT Period" := PeriodControl;
        GeneralLedgerSetup.Modify(false);
    end;

    local procedure Act(ActionName: Text)
    begin
        Agent.Write('bc_run_document_action', '"action":"' + ActionName + '"');
    end;

    local procedure ExpectMayPost(Arguments: Text)
    begin
        Agent.Call('bc_preview_posting', Arguments);
        Agent.Expect('data.mayPost', 'true');
    end;

    /// <summary>The preview and the posting both name what Business Central would have asked about.</summary>
    local procedure ExpectForeseen(Subject: Text)
    begin
        Agent.Call('bc_preview_posting', '');
        Agent.Expect('data.mayPost', 'false');
        Assert.Contains(Agent.Read('data.problems'), 'Business Central would');
        Assert.Contains(Agent.Read('data.problems'), Subject);
        Act('post');
        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', Subject);
    end;
}

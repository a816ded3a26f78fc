namespace BCWebMCP.Test;

using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Finance.VAT.Calculation;
using Microsoft.Finance.VAT.Reporting;
using Microsoft.Inventory.Item;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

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
        Setup: Codeunit "WMCP Test Setup";
        Writes: Codeunit "WMCP Test Writes";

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

    local procedure ControlVatPeriods(Control: Enum "VAT Period Control")
    var
        GeneralLedgerSetup: Record "General Ledger Setup";
    begin
        GeneralLedgerSetup.Get();
        GeneralLedgerSetup."Control VAT Period" := Control;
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

namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Pricing.PriceList;
using Microsoft.Pricing.Source;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

codeunit 77351 "WMCP Sales Quote Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        Item: Record Item;
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Days: Codeunit "WMCP Test Days";
        Masters: Codeunit "WMCP Test Masters";
        Writes: Codeunit "WMCP Test Writes";
        LastQuestion: Text;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure QuoteTakesTheBillToCustomersPriceAndDiscount()
    var
        Payer: Record Customer;
        PriceListLine: Record "Price List Line";
        SalesHeader: Record "Sales Header";
    begin
        Masters.CreateCustomer(Payer);
        Masters.CreateCustomerBilledTo(Customer, Payer."No.");
        Masters.CreateItem(Item);
        Masters.AddPrice(PriceListLine, "Price Source Type"::Customer, Payer."No.", Item."No.", 5, 80);
        Masters.AddDiscount("Price Source Type"::Customer, Payer."No.", Item."No.", 5, 10);
        Writes.Open(Agent, Page::"Customer Card", Customer);

        Agent.Write('bc_create_sales_quote', OneLine('"quantity":5') + ',"externalDocumentNo":"po-7","validUntil":"' + Days.Iso(9) + '"');

        Agent.ExpectAmount('data.lines.0.lineAmount', 360);
        Agent.ExpectAmount('data.totalIncludingVat', 450);
        SalesHeader.Get(SalesHeader."Document Type"::Quote, Agent.Read('data.no'));
        SalesHeader.TestField("External Document No.", 'PO-7');
        SalesHeader.TestField("Quote Valid Until Date", WorkDate() + 9);
        Assert.Contains(LastQuestion, Payer."No.");
        Assert.Contains(LastQuestion, 'PO-7');
        Assert.Contains(LastQuestion, '450');
    end;

    [Test]
    procedure DryRunPricesUnitAndVariantAndWarnsOfCredit()
    var
        Setup: Codeunit "WMCP Test Setup";
        LocationCode: Code[10];
    begin
        Start();
        Customer."Credit Limit (LCY)" := 2999;
        Customer.Modify(false);
        Masters.AddUnit(Item."No.", 'BOX', 12);
        Masters.AddVariant(Item."No.", 'RED', false);
        LocationCode := Setup.CreateLocation(false);

        Agent.Write('bc_create_sales_quote', OneLine('"quantity":2,"unit":"box","variantCode":"red","locationCode":"' + LocationCode + '"') + ',"dryRun":true');

        Agent.ExpectAmount('data.totalIncludingVat', 3000);
        Agent.Expect('data.lines.0.quantity.unit', 'BOX');
        Assert.Contains(Agent.Read('data.summary.4'), 'RED');
        Assert.Contains(Agent.Read('data.summary.4'), LocationCode);
        Agent.ExpectCount('data.summary', 5);
        ExpectNoQuote();
    end;

    [Test]
    procedure NearMissNumberPicksNoItem()
    begin
        Start();
        Agent.Write('bc_create_sales_quote', '"lines":[{"itemNo":"' + CopyStr(Item."No.", 1, StrLen(Item."No.") - 1) + '","quantity":1}]');
        Agent.ExpectError('RECORD_NOT_FOUND');
        ExpectNoQuote();
    end;

    [Test]
    procedure BlockedRecordsAreRefused()
    begin
        Start();
        Masters.AddVariant(Item."No.", 'OLD', true);
        Refuse(OneLine('"quantity":1,"variantCode":"OLD"'), 'BUSINESS_RULE', 'OLD is blocked');
        Item."Sales Blocked" := true;
        Item.Modify(false);
        Refuse(OneLine('"quantity":1'), 'BUSINESS_RULE', 'blocked for sales');
        Customer.Blocked := Customer.Blocked::Ship;
        Customer.Modify(false);
        Refuse(OneLine('"quantity":1'), 'BUSINESS_RULE', Customer."No.");
    end;

    [Test]
    procedure FaultyArgumentsAreNamed()
    begin
        Start();
        Refuse(OneLine('"quantity":0'), 'INVALID_ARGUMENTS', 'above 0');
        Refuse(OneLine('"quantity":1,"unit":"TON"'), 'INVALID_ARGUMENTS', 'no unit TON');
        Refuse(OneLine('"quantity":1') + ',"validUntil":"' + Days.Iso(-1) + '"', 'INVALID_ARGUMENTS', 'validUntil');
        Refuse(OneLine('"quantity":1') + ',"externalDocumentNo":"a\nb"', 'INVALID_ARGUMENTS', 'line break');
        Item."Variant Mandatory if Exists" := Item."Variant Mandatory if Exists"::Yes;
        Item.Modify(false);
        Masters.AddVariant(Item."No.", 'RED', false);
        Masters.AddVariant(Item."No.", 'PLUM', true);
        Refuse(OneLine('"quantity":1'), 'INVALID_ARGUMENTS', 'variantCode');
        Agent.Expect('error.hint', 'Ask the person which variant they want: RED.');
    end;

    [Test]
    procedure CeilingIsOnTheTotalWithVatInLocalCurrency()
    var
        Setup: Codeunit "WMCP Test Setup";
    begin
        Start();
        Customer."Currency Code" := Setup.CreateCurrency(2);
        Customer.Modify(false);
        Writes.SetCeiling(250);
        Agent.Write('bc_create_sales_quote', OneLine('"quantity":2') + ',"dryRun":true');
        Agent.Expect('data.totalIncludingVat.currency', Customer."Currency Code");
        Writes.SetCeiling(249.99);
        Refuse(OneLine('"quantity":2'), 'BLOCKED_BY_POLICY', '250');
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text[1024]; var Reply: Boolean)
    begin
        LastQuestion := Question;
        Reply := true;
    end;

    local procedure Start()
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Writes.Open(Agent, Page::"Customer Card", Customer);
    end;

    local procedure OneLine(Members: Text): Text
    begin
        exit('"lines":[{"itemNo":"' + Item."No." + '",' + Members + '}]');
    end;

    local procedure Refuse(Members: Text; ErrorCode: Text; Fragment: Text)
    begin
        Agent.Write('bc_create_sales_quote', Members);
        Writes.ExpectRefusal(Agent, ErrorCode, Fragment);
        ExpectNoQuote();
    end;

    local procedure ExpectNoQuote()
    var
        SalesHeader: Record "Sales Header";
    begin
        SalesHeader.SetRange("Sell-to Customer No.", Customer."No.");
        Assert.IsTrue(SalesHeader.IsEmpty(), 'no quote is left');
    end;
}

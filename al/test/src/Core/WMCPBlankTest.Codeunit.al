namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Inventory.Item;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

codeunit 77336 "WMCP Blank Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Masters: Codeunit "WMCP Test Masters";

    [Test]
    procedure EmptyTextOmitsAPartnersOptionalParametersAtEveryDepth()
    var
        Configuration: Record "WMCP Configuration";
        Customer: Record Customer;
        Policy: Codeunit "WMCP Test Policy";
        Tool: Codeunit "WMCP Test Tool";
    begin
        Policy.UseWithRead(Configuration, 'test_blank');
        Masters.CreateCustomer(Customer);
        Tool.Define('test_blank', 'read');
        Tool.SetExtraSchema('{"type":"array","items":{"type":"object","required":["from"],"properties":{' +
            '"from":{"type":"string","format":"date"},"to":{"type":"string","format":"date"},"kind":{"type":"string","enum":["a"]}}}}');
        BindSubscription(Tool);
        Agent.OpenCard(Page::"Customer Card", Customer);

        Agent.Call('test_blank', '{"amount":"","day":"","times":"","flag":"","fields":"","unknown":"","extra":[{"from":"2030-01-01","to":"","kind":""}]}');
        Agent.Expect('data.day', 'null');
        Agent.Call('test_blank', '{"extra":[{"from":""}]}');
        Agent.ExpectError('INVALID_ARGUMENTS');
        UnbindSubscription(Tool);
    end;

    [Test]
    procedure ResultsSpellTheBlankLocationAsArgumentsDo()
    var
        Customer: Record Customer;
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        Journals: Codeunit "WMCP Test Journals";
        Sales: Codeunit "WMCP Test Sales";
        Setup: Codeunit "WMCP Test Setup";
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Journals.AddStock(Item."No.", '', '', -1, 1);
        Journals.AddStock(Item."No.", '', Setup.CreateLocation(false), -1, 2);
        Sales.CreateDocument(SalesHeader, SalesHeader."Document Type"::Order, Customer."No.", Item."No.", 1);

        Agent.OpenCard(Page::"Item Card", Item);
        Agent.Call('bc_get_ledger_entries', '{"locationCode":"","cursor":"","count":""}');
        Agent.ExpectCount('data.entries', 2);
        Agent.Call('bc_get_ledger_entries', '{"locationCode":"[blank]"}');
        Agent.ExpectCount('data.entries', 1);
        Agent.Expect('data.entries.0.locationCode', '[blank]');

        Agent.OpenCard(Page::"Sales Order", SalesHeader);
        Agent.Call('bc_get_document', '{"documentKind":"","no":""}');
        Agent.Expect('data.locationCode', '[blank]');
        Agent.Expect('data.lines.0.locationCode', '[blank]');
    end;

    [Test]
    procedure NoRealValueIsSpelledAsBlank()
    var
        Json: Codeunit "WMCP Json";
        Samples: List of [Text];
        Sample: Text;
    begin
        Samples.AddRange('[blank]', '[[blank]', '[BLANK]', 'blank]', 'MAIN');
        foreach Sample in Samples do begin
            Assert.IsTrue(Json.SpelledText(Sample) <> Json.SpelledText(''), Sample + ' is not blank');
            Assert.AreEqual(Sample, Json.StoredText(Json.SpelledText(Sample)), 'The stored text');
        end;
    end;
}

namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

codeunit 77353 "WMCP Update Fields Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Days: Codeunit "WMCP Test Days";
        Masters: Codeunit "WMCP Test Masters";
        Writes: Codeunit "WMCP Test Writes";
        LastQuestion: Text;

    [Test]
    procedure DryRunWithoutChangesListsWhatIsAllowed()
    begin
        StartCustomer();
        Agent.Write('bc_update_fields', '"dryRun":true');
        Agent.ExpectCount('data.allowedFields', 3);
        Agent.Expect('data.allowedFields.1.field', 'Credit Limit (LCY)');
        Agent.Expect('data.allowedFields.1.value', '500');
        Agent.Expect('data.allowedFields.2.accepts', 'one of "[blank]", "Ship", "Invoice", "All"');
        Agent.Write('bc_update_fields', '"changes":[]');
        Agent.ExpectError('INVALID_ARGUMENTS');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure AllowedFieldsChangeAndAreReportedBeforeAndAfter()
    begin
        StartCustomer();
        Update(Change('credit limit (lcy)', '500.00', '0') + ',' + Change('Blocked', '', 'ship') + ',' + Change('Phone No.', '', '01632 960000'));

        Agent.ExpectCount('data.changes', 3);
        Agent.Expect('data.changes.1', '{"field":"Credit Limit (LCY)","before":"500","after":"0"}');
        Assert.Contains(LastQuestion, Format(500.0, 0, '<Precision,2:2><Standard Format,0>') + ' → 0');
        Agent.ExpectCount('data.summary', 4);
        Customer.Get(Customer."No.");
        Customer.TestField(Blocked, Customer.Blocked::Ship);
        Customer.TestField("Phone No.", '01632 960000');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure OnlyTheBlankSpellingClearsAField()
    begin
        StartCustomer();
        Update(Change('Phone No.', '[blank]', '01632 960000'));
        Agent.Expect('data.changes.0.before', '[blank]');
        Refuse(Change('Phone No.', '01632 960000', ''), 'INVALID_ARGUMENTS', 'missing');
        Update(Change('Phone No.', '01632 960000', '[blank]'));
        Agent.Expect('data.changes.0.after', '[blank]');
        Customer.Get(Customer."No.");
        Customer.TestField("Phone No.", '');
    end;

    [Test]
    procedure WrongFieldsAndValuesAreRefused()
    begin
        StartCustomer();
        Refuse(Change('Name', '', 'X'), 'BLOCKED_BY_POLICY', 'Name');
        Assert.Contains(Agent.Read('error.hint'), 'Phone No., Credit Limit (LCY), Blocked');
        Refuse(Change('Credit Limit (LCY)', '400', '1'), 'RECORD_CHANGED', '"500"');
        Refuse(Change('Credit Limit (LCY)', '500', '1,000'), 'INVALID_ARGUMENTS', '1,000');
        Refuse(Change('Credit Limit (LCY)', '500', '500'), 'BUSINESS_RULE', 'keep');
        Refuse(Change('Blocked', '', 'Everything'), 'INVALID_ARGUMENTS', 'Everything');
        Refuse(Change('Phone No.', '', PadStr('', 31, '1')), 'INVALID_ARGUMENTS', 'Phone No.');
        Refuse(Change('Blocked', '', 'All') + ',' + Change('blocked', '', 'Ship'), 'INVALID_ARGUMENTS', 'twice');
        Writes.Allow(Database::Customer, 'Prepayment %');
        Refuse(Change('Prepayment %', '0', '101'), 'INVALID_ARGUMENTS', 'between');
        Writes.Allow(Database::Customer, 'Payment Terms Code');
        Refuse(Change('Payment Terms Code', Customer."Payment Terms Code", 'NO SUCH'), 'BUSINESS_RULE', 'NO SUCH');
    end;

    [Test]
    procedure PrivacyBlockIsNoWayRoundThePolicy()
    begin
        StartCustomer();
        Customer.Validate("Privacy Blocked", true);
        Customer.Modify(false);
        Refuse(Change('Blocked', 'All', '[blank]'), 'BUSINESS_RULE', 'privacy');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure VendorTakesTheLocalCurrencyAndItemADateFormula()
    var
        Item: Record Item;
        Vendor: Record Vendor;
        Setup: Codeunit "WMCP Test Setup";
    begin
        Masters.CreateVendor(Vendor);
        Vendor."Currency Code" := Setup.CreateCurrency(2);
        Vendor.Modify(false);
        Writes.Open(Agent, Page::"Vendor Card", Vendor);
        Writes.Allow(Database::Vendor, 'Currency Code');
        Update(Change('Currency Code', Vendor."Currency Code", Setup.LocalCurrency()));
        Vendor.Get(Vendor."No.");
        Vendor.TestField("Currency Code", '');

        Masters.CreateItem(Item);
        Writes.Open(Agent, Page::"Item Card", Item);
        Writes.Allow(Database::Item, 'Lead Time Calculation');
        Refuse(Change('Lead Time Calculation', '', 'soon'), 'INVALID_ARGUMENTS', 'soon');
        Update(Change('Lead Time Calculation', '', '2W'));
        Item.Get(Item."No.");
        Assert.AreEqual(WorkDate() + 14, CalcDate(Item."Lead Time Calculation", WorkDate()), 'the lead time');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure HeaderChangeShowsItsSideEffectsAndAsksOnlyOurQuestion()
    var
        Item: Record Item;
        SalesHeader: Record "Sales Header";
        SalesLine: Record "Sales Line";
        Sales: Codeunit "WMCP Test Sales";
        Index: Integer;
    begin
        Masters.CreateCustomer(Customer);
        Masters.CreateItem(Item);
        Sales.CreateHeader(SalesHeader, "Sales Document Type"::Order, Customer."No.", 0);
        for Index := 1 to 12 do
            Sales.AddItem(SalesHeader, SalesLine, Item."No.", 1);
        Writes.Open(Agent, Page::"Sales Order", SalesHeader);
        Writes.Allow(Database::"Sales Header", 'Document Date');
        Writes.Allow(Database::"Sales Header", 'Shipment Date');

        Update(Change('Document Date', Days.Iso(0), Days.Iso(1)));
        Agent.Expect('data.changes.0', '{"field":"Due Date","before":"' + Days.Iso(30) + '","after":"' + Days.Iso(31) + '","sideEffect":true}');

        Update(Change('Shipment Date', Days.Iso(0), Days.Iso(3)));
        Agent.ExpectCount('data.lines', 12);
        Agent.Expect('data.lines.11.shipmentDate', Days.Iso(3));
        // The field, ten lines with their changes, "and 2 more", their amount, net, VAT and the total.
        Agent.ExpectCount('data.summary', 26);

        Refuse(Change('Shipment Date', Days.Iso(3), '31/12/2030'), 'INVALID_ARGUMENTS', 'Shipment Date');
        Writes.SetCeiling(1499);
        Refuse(Change('Shipment Date', Days.Iso(3), Days.Iso(4)), 'BLOCKED_BY_POLICY', '1500');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure PurchaseHeaderTakesTheVendorsInvoiceNumber()
    var
        PurchaseHeader: Record "Purchase Header";
        Vendor: Record Vendor;
        Purchases: Codeunit "WMCP Test Purchases";
    begin
        Masters.CreateVendor(Vendor);
        Purchases.CreateHeader(PurchaseHeader, "Purchase Document Type"::Invoice, Vendor."No.", 0);
        Writes.Open(Agent, Page::"Purchase Invoice", PurchaseHeader);
        Writes.Allow(Database::"Purchase Header", 'Vendor Invoice No.');
        Update(Change('Vendor Invoice No.', PurchaseHeader."No.", 'ab-1'));
        Agent.Expect('data.changes.0.after', 'AB-1');
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text; var Reply: Boolean)
    begin
        Assert.Contains(Question, CompanyName());
        LastQuestion := Question;
        Reply := true;
    end;

    local procedure StartCustomer()
    begin
        Masters.CreateCustomer(Customer);
        Customer."Credit Limit (LCY)" := 500;
        Customer.Modify(false);
        Writes.Open(Agent, Page::"Customer Card", Customer);
        Writes.Allow(Database::Customer, 'Phone No.');
        Writes.Allow(Database::Customer, 'Credit Limit (LCY)');
        Writes.Allow(Database::Customer, 'Blocked');
    end;

    local procedure Change(FieldName: Text; Expected: Text; NewValue: Text): Text
    begin
        exit('{"field":"' + FieldName + '","expected":"' + Expected + '","value":"' + NewValue + '"}');
    end;

    local procedure Update(Changes: Text)
    begin
        Agent.Write('bc_update_fields', '"changes":[' + Changes + ']');
    end;

    local procedure Refuse(Changes: Text; ErrorCode: Text; Fragment: Text)
    begin
        Update(Changes);
        Writes.ExpectRefusal(Agent, ErrorCode, Fragment);
    end;
}

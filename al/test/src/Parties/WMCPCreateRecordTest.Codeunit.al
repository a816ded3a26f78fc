namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.CRM.BusinessRelation;
using Microsoft.CRM.Contact;
using Microsoft.CRM.Setup;
using Microsoft.Finance.VAT.Registration;
using Microsoft.Foundation.Address;
using Microsoft.Foundation.NoSeries;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

codeunit 77573 "WMCP Create Record Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Configuration: Record "WMCP Configuration";
        CustomerTempl: Record "Customer Templ.";
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Configurations: Codeunit "WMCP Configurations";
        Masters: Codeunit "WMCP Test Masters";
        Setup: Codeunit "WMCP Test Setup";
        Writes: Codeunit "WMCP Test Writes";
        Asked: Text;
        Questions: Integer;
        Declining: Boolean;

    [Test]
    [HandlerFunctions('Answer')]
    procedure CustomerHasTheTemplateTheValuesAndAWorkingToken()
    var
        Customer: Record Customer;
    begin
        Start();
        Create('Quince Cabinets', Pair('VAT Registration No.', 'xa123') + ',' + Pair('City', 'Quay') + ',' + Pair('Country/Region Code', 'XA') + ',' + Pair('e-mail', 'ap@quince.example'));
        Agent.Expect('data.no', CustomerTempl."No. Series" + '001');
        Agent.ExpectAbsent('data.mayBeDuplicate');
        Customer.Get(Agent.Read('data.no'));
        Assert.AreEqual('Quince Cabinets|Quay|XA|XA123|ap@quince.example|WMCP|500',
            Customer.Name + '|' + Customer.City + '|' + Customer."Country/Region Code" + '|' + Customer."VAT Registration No." + '|' + Customer."E-Mail" + '|' +
            Customer."Customer Posting Group" + '|' + Format(Customer."Credit Limit (LCY)", 0, 9), 'the customer');
        Assert.Contains(Asked, 'Name: Quince Cabinets');
        Assert.Contains(Asked, 'VAT Registration No.: XA123');
        Assert.Contains(Asked, 'Credit Limit (LCY): 500.00');
        Assert.AreEqual(1, Questions, 'the questions');

        Configurations.SwitchTool(Configuration."Code", 'bc_update_fields', true);
        Agent.WriteTo(Agent.Read('data.record'), 'bc_update_fields', '"changes":[{"field":"City","expected":"Quay","value":"Pier"}]');
        Customer.Get(Customer."No.");
        Customer.TestField(City, 'Pier');
    end;

    [Test]
    [HandlerFunctions('Answer')]
    procedure VendorHasItsOwnSwitchListAndTemplate()
    var
        Vendor: Record Vendor;
        VendorTempl: Record "Vendor Templ.";
        Members: Text;
    begin
        Start();
        Members := '"recordType":"vendor","name":"Rowan Timber","values":[' + Pair('VAT Registration No.', 'V777') + ']';
        Agent.WriteTo('', 'bc_create_record', Members);
        Writes.ExpectRefusal(Agent, 'BLOCKED_BY_POLICY', 'not a field of Vendor');
        Configurations.AllowField(Configuration."Code", Database::Vendor, 'VAT Registration No.', true);
        VendorTempl.DeleteAll(false);
        Agent.WriteTo('', 'bc_create_record', Members);
        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', 'no vendor template');

        VendorTempl.Code := 'ONLY';
        VendorTempl."Vendor Posting Group" := Setup.OwnCode();
        VendorTempl."No. Series" := CreateSeries(true);
        VendorTempl.Insert(false);
        Agent.WriteTo('', 'bc_create_record', Members);
        Vendor.Get(VendorTempl."No. Series" + '001');
        Assert.AreEqual('Rowan Timber|V777|WMCP', Vendor.Name + '|' + Vendor."VAT Registration No." + '|' + Vendor."Vendor Posting Group", 'the vendor');
        Agent.WriteTo('', 'bc_create_record', Members);
        Agent.Expect('data.likelyDuplicates.0.alikeIn', '["VAT Registration No.","Name"]');

        Configurations.SwitchTool(Configuration."Code", 'recordType.vendor', false);
        Agent.WriteTo('', 'bc_create_record', Members);
        Writes.ExpectRefusal(Agent, 'BLOCKED_BY_POLICY', 'record type vendor');
        Configurations.SwitchTool(Configuration."Code", 'bc_create_record.vendor', false);
        Agent.WriteTo('', 'bc_create_record', Members);
        Writes.ExpectRefusal(Agent, 'BLOCKED_BY_POLICY', 'which allows: customer.');
    end;

    [Test]
    [HandlerFunctions('Answer')]
    procedure NoDryRunAndRetryUseNoNumber()
    begin
        Start();
        Agent.Call('bc_create_record', '{"recordType":"customer","name":"Sorrel","dryRun":true}');
        Agent.ExpectAbsent('data.no');
        Agent.Expect('data.allowedFields.0.field', 'Address');
        Declining := true;
        Create('Sorrel', '');
        Agent.ExpectError('DECLINED');
        Declining := false;
        Agent.Call('bc_create_record', '{"recordType":"customer","name":"Sorrel","requestId":"sorrel"}');
        Agent.Finish('execute', 'sorrel');
        Agent.Call('bc_create_record', '{"recordType":"customer","name":"Sorrel","requestId":"sorrel"}');
        Agent.Expect('data.no', CustomerTempl."No. Series" + '001');
        ExpectCreated(1);
    end;

    [Test]
    [HandlerFunctions('Answer')]
    procedure NewDuplicateOrChangedTemplateInBetweenStopsIt()
    begin
        Start();
        Agent.Call('bc_create_record', '{"recordType":"customer","name":"Tansy Tiles","requestId":"tansy"}');
        Existing('Tansy Tiles Ltd');
        Agent.Finish('execute', 'tansy');
        Agent.ExpectError('RECORD_CHANGED');
        Agent.Call('bc_create_record', '{"recordType":"customer","name":"Teasel","requestId":"teasel"}');
        CustomerTempl."Credit Limit (LCY)" := 9000;
        CustomerTempl.Modify(false);
        Agent.Finish('execute', 'teasel');
        Agent.ExpectError('RECORD_CHANGED');
        ExpectCreated(0);
    end;

    [Test]
    procedure TemplateIsNamedExactlyWhenThereAreSeveral()
    begin
        Start();
        CustomerTempl.Code := 'RETAIL';
        CustomerTempl.Description := '';
        CustomerTempl.Insert(false);
        Preview('Umber', '');
        Agent.ExpectError('INVALID_ARGUMENTS');
        Assert.Contains(Agent.Read('error.hint'), 'RETAIL, TRADE (Trade buyer).');
        Agent.Call('bc_create_record', '{"recordType":"customer","name":"Umber","template":"RET*","dryRun":true}');
        Agent.ExpectError('RECORD_NOT_FOUND');
        Assert.Contains(Agent.Read('error.hint'), 'RETAIL, TRADE (Trade buyer).');
        Agent.Call('bc_create_record', '{"recordType":"customer","name":"Umber","template":"retail","dryRun":true}');
        Agent.Expect('data.template', 'RETAIL');
    end;

    [Test]
    [HandlerFunctions('Answer')]
    procedure NumberIsTakenOnlyWherePeopleGiveIt()
    var
        Customer: Record Customer;
    begin
        Start();
        Agent.WriteTo('', 'bc_create_record', '"recordType":"customer","name":"Vetch","no":"VETCH"');
        Writes.ExpectRefusal(Agent, 'INVALID_ARGUMENTS', 'gives a new customer its number');
        CustomerTempl."No. Series" := CreateSeries(false);
        CustomerTempl.Modify(false);
        Create('Vetch', '');
        Writes.ExpectRefusal(Agent, 'INVALID_ARGUMENTS', 'numbered by hand');
        Agent.WriteTo('', 'bc_create_record', '"recordType":"customer","name":"Vetch","no":"vetch"');
        Assert.Contains(Asked, 'No.: VETCH');
        Customer.Get('VETCH');
        Agent.WriteTo('', 'bc_create_record', '"recordType":"customer","name":"Other","no":"VETCH"');
        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', 'is in use');
    end;

    [Test]
    procedure BadValuesAreRefusedBeforeAnyQuestion()
    var
        VATRegistrationNoFormat: Record "VAT Registration No. Format";
    begin
        Start();
        ExpectRefused(' ', '', 'INVALID_ARGUMENTS');
        ExpectRefused('Two\nlines', '', 'INVALID_ARGUMENTS');
        ExpectRefused('Woad', Pair('Name', 'Again'), 'INVALID_ARGUMENTS');
        ExpectRefused('Woad', Pair('Payment Terms Code', 'WMCP'), 'BLOCKED_BY_POLICY');
        ExpectRefused('Woad', Pair('Customer Posting Group', 'WMCP'), 'BLOCKED_BY_POLICY');
        ExpectRefused('Woad', Pair('City', 'Lon*'), 'INVALID_ARGUMENTS');
        ExpectRefused('Woad', Pair('Credit Limit (LCY)', '1,5'), 'INVALID_ARGUMENTS');
        ExpectRefused('Woad', Pair('Country/Region Code', 'NOWHERE'), 'BUSINESS_RULE');
        VATRegistrationNoFormat."Country/Region Code" := 'XB';
        VATRegistrationNoFormat.Format := '#########';
        VATRegistrationNoFormat.Insert(false);
        ExpectRefused('Woad', Pair('VAT Registration No.', '12') + ',' + Pair('Country/Region Code', 'XB'), 'BUSINESS_RULE');
        ExpectCreated(0);
    end;

    [Test]
    procedure VatNumberIsNotGivenToTheOnlineCheck()
    var
        VATRegNoSrvConfig: Record "VAT Reg. No. Srv Config";
    begin
        Start();
        VATRegNoSrvConfig.DeleteAll(false);
        VATRegNoSrvConfig.Enabled := true;
        VATRegNoSrvConfig.Insert(false);
        Preview('Yarrow', Pair('VAT Registration No.', '123'));
        Writes.ExpectRefusal(Agent, 'BUSINESS_RULE', 'before the person approves');
        Preview('Yarrow', Pair('Country/Region Code', 'XA'));
        Agent.Expect('ok', 'true');
        VATRegNoSrvConfig.Delete(false);
    end;

    [Test]
    procedure PostCodeOfAnotherCountryDoesNotMoveTheAddress()
    var
        PostCode: Record "Post Code";
    begin
        Start();
        PostCode.Code := 'W-1000';
        PostCode.City := 'Elsewhere';
        PostCode."Search City" := 'ELSEWHERE';
        PostCode."Country/Region Code" := 'XB';
        PostCode.County := 'Far';
        PostCode.Insert(false);
        Preview('Zinnia', Pair('Post Code', 'W-1000') + ',' + Pair('City', 'Here') + ',' + Pair('Country/Region Code', 'XA'));
        Agent.Expect('data.values', '{"Name":"Zinnia","City":"Here","Country/Region Code":"XA","Post Code":"W-1000"}');
        Preview('Zinnia', Pair('Post Code', 'W-1000'));
        Agent.Expect('data.values', '{"Name":"Zinnia","City":"Elsewhere","Country/Region Code":"XB","Post Code":"W-1000","County":"Far"}');
    end;

    [Test]
    procedure CountryAndVatNumberCannotBeChangedLater()
    var
        Customer: Record Customer;
        Finding: Text;
        Findings: Text;
    begin
        Start();
        Configurations.SwitchTool(Configuration."Code", 'bc_update_fields', true);
        Masters.CreateCustomer(Customer);
        Clear(Agent);
        Agent.OpenCard(Page::"Customer Card", Customer);
        Agent.Write('bc_update_fields', '"changes":[{"field":"VAT Registration No.","expected":"[blank]","value":"1"}]');
        Agent.ExpectError('BLOCKED_BY_POLICY');
        Agent.Write('bc_update_fields', '"changes":[{"field":"Country/Region Code","expected":"[blank]","value":"XA"}]');
        Agent.ExpectError('BLOCKED_BY_POLICY');
        Configurations.SwitchTool(Configuration."Code", 'bc_create_record', false);
        foreach Finding in Configurations.Review(Configuration."Code") do
            Findings += Finding;
        Assert.Contains(Findings, 'can only be set on a new record');
    end;

    [Test]
    procedure NamesAreAlikeDespiteCasePunctuationAndLegalForm()
    begin
        Start();
        Existing('The B.R.K. Hornbeam & Sons Ltd');
        Existing('Oak');
        ExpectAlike('brk hornbeam and sons limited', '', '["Name"]');
        ExpectAlike('BRK Horn-beam Sons', '', '["Name"]');
        ExpectAlike('BRK Hornbeam', '', '["Name"]');
        ExpectAlike('BRK Hornbeam & Sons (North)', '', '["Name"]');
        ExpectAlike('OAK plc', '', '["Name"]');
        ExpectAlike('BRK Hornbill', '', '(absent)');
        ExpectAlike('Oak Leaf Bakery', '', '(absent)');
        ExpectAlike('*|..<>@', '', '(absent)');
    end;

    [Test]
    procedure DetailsAreAlikeHoweverTheyWereTyped()
    var
        Customer: Record Customer;
    begin
        Start();
        Customer.Get(Existing('Known'));
        Customer."VAT Registration No." := '987654321';
        Customer."E-Mail" := 'ap@known.example';
        Customer."Phone No." := '01632 960123';
        Customer.Address := '7, Mill Rd.';
        Customer."Post Code" := 'ZZ1 1ZZ';
        Customer.Modify(false);
        ExpectAlike('New', Pair('VAT Registration No.', '987654321'), '["VAT Registration No."]');
        ExpectAlike('New', Pair('VAT Registration No.', 'GB 987 6543 21'), '["VAT Registration No."]');
        ExpectAlike('New', Pair('E-Mail', 'AP@Known.example') + ',' + Pair('Phone No.', '+44 1632 960 123'), '["E-Mail","Phone No."]');
        ExpectAlike('New', Pair('Address', '7 mill rd') + ',' + Pair('Post Code', 'ZZ1 1ZZ'), '["Address"]');
        ExpectAlike('New', Pair('Address', '7 mill rd') + ',' + Pair('Post Code', 'YY1 1YY'), '(absent)');
        ExpectAlike('New', Pair('E-Mail', 'ap@known.example.org') + ',' + Pair('Phone No.', '01632 960124'), '(absent)');
    end;

    [Test]
    [HandlerFunctions('Answer')]
    procedure FiveDuplicatesAreNamedAndNoneToAConfinedAgent()
    var
        Customer: Record Customer;
        DuplicateNo: Code[20];
        Index: Integer;
    begin
        Start();
        for Index := 1 to 7 do
            DuplicateNo := Existing('Mallow Stores Secret');
        Preview('Mallow Stores', '');
        Agent.ExpectCount('data.likelyDuplicates', 5);
        Agent.Expect('data.summary.5', 'Warning: 2 more are alike.');

        Configurations.Confine(Configuration, true);
        Configuration.Modify(true);
        Masters.CreateCustomer(Customer);
        Clear(Agent);
        Agent.OpenCard(Page::"Customer Card", Customer);
        Create('Mallow Stores', '');
        Agent.Expect('data.mayBeDuplicate', 'true');
        Assert.IsTrue(not (Agent.Read('data').Contains('Secret') or Agent.Read('data').Contains(DuplicateNo)), 'no duplicate is named');
        Assert.Contains(Asked, 'may be a duplicate');
        Assert.Contains(Agent.Read('opens.recordName'), 'Mallow Stores');
    end;

    [Test]
    [HandlerFunctions('Answer')]
    procedure ContactFollowsTheNewRecordWithNoFurtherQuestion()
    var
        Contact: Record Contact;
        ContactBusinessRelation: Record "Contact Business Relation";
        MarketingSetup: Record "Marketing Setup";
        Scenes: Codeunit "WMCP Test Scenes";
    begin
        Start();
        Scenes.CreateContact(Contact);
        MarketingSetup.Get();
        MarketingSetup."Bus. Rel. Code for Customers" := 'CUST';
        MarketingSetup.Modify(false);
        Configurations.AllowField(Configuration."Code", Database::Customer, 'Contact', true);
        Create('Nettle Dyes', Pair('Contact', 'Accounts desk') + ',' + Pair('E-Mail', 'ap@nettle.example') + ',' + Pair('VAT Registration No.', 'N1'));
        Create('Nettle Dyes', Pair('Contact', 'Accounts desk') + ',' + Pair('E-Mail', 'ap@nettle.example') + ',' + Pair('VAT Registration No.', 'N1'));
        Assert.AreEqual(2, Questions, 'the questions');
        Assert.Contains(Asked, 'A contact is created too.');
        ContactBusinessRelation.FindByRelation(Enum::"Contact Business Relation Link To Table"::Customer, CopyStr(Agent.Read('data.no'), 1, 20));
        Contact.Get(ContactBusinessRelation."Contact No.");
        Assert.AreEqual('Nettle Dyes|ap@nettle.example', Contact.Name + '|' + Contact."E-Mail", 'the contact');
    end;

    [ConfirmHandler]
    procedure Answer(Question: Text[1024]; var Reply: Boolean)
    begin
        Asked := Question;
        Questions += 1;
        Reply := not Declining;
    end;

    local procedure Start()
    var
        Policy: Codeunit "WMCP Test Policy";
        Names: Text;
        Name: Text;
    begin
        Setup.Initialize();
        AddCountry('XA');
        AddCountry('XB');
        CustomerTempl.DeleteAll(false);
        CustomerTempl.Init();
        CustomerTempl.Code := 'TRADE';
        CustomerTempl.Description := 'Trade buyer';
        CustomerTempl."Customer Posting Group" := Setup.OwnCode();
        CustomerTempl."Credit Limit (LCY)" := 500;
        CustomerTempl."No. Series" := CreateSeries(true);
        CustomerTempl.Insert(false);
        Policy.UseWithTool(Configuration, 'bc_create_record');
        Configurations.SwitchTool(Configuration."Code", 'bc_create_record.customer', true);
        Configurations.SwitchTool(Configuration."Code", 'bc_create_record.vendor', true);
        Names := 'Address|City|Post Code|Country/Region Code|VAT Registration No.|E-Mail|Phone No.|Credit Limit (LCY)';
        foreach Name in Names.Split('|') do
            Configurations.AllowField(Configuration."Code", Database::Customer, Name, true);
        Questions := 0;
        Clear(Agent);
        Agent.OpenWorkspace();
    end;

    local procedure AddCountry(CountryCode: Code[10])
    var
        CountryRegion: Record "Country/Region";
    begin
        if CountryRegion.Get(CountryCode) then
            exit;
        CountryRegion.Code := CountryCode;
        CountryRegion.Insert(false);
    end;

    /// <summary>Its first number is its code and 001.</summary>
    local procedure CreateSeries(Automatic: Boolean) SeriesCode: Code[10]
    var
        NoSeries: Record "No. Series";
        NoSeriesLine: Record "No. Series Line";
    begin
        SeriesCode := Setup.NewCode();
        NoSeries.Code := SeriesCode;
        NoSeries."Default Nos." := Automatic;
        NoSeries."Manual Nos." := true;
        NoSeries.Insert(false);
        NoSeriesLine.Init();
        NoSeriesLine."Series Code" := SeriesCode;
        NoSeriesLine."Line No." := 10000;
        NoSeriesLine."Starting No." := SeriesCode + '001';
        NoSeriesLine.Insert(false);
    end;

    local procedure Existing(Name: Text[100]): Code[20]
    var
        Customer: Record Customer;
    begin
        Masters.CreateCustomer(Customer);
        Customer.Name := Name;
        Customer.Modify(false);
        exit(Customer."No.");
    end;

    local procedure Pair(FieldName: Text; Content: Text): Text
    begin
        exit('{"field":"' + FieldName + '","value":"' + Content + '"}');
    end;

    local procedure Create(Name: Text; Pairs: Text)
    begin
        Agent.WriteTo('', 'bc_create_record', '"recordType":"customer","name":"' + Name + '","values":[' + Pairs + ']');
    end;

    local procedure Preview(Name: Text; Pairs: Text)
    begin
        Agent.Call('bc_create_record', '{"recordType":"customer","dryRun":true,"name":"' + Name + '","values":[' + Pairs + ']}');
    end;

    local procedure ExpectRefused(Name: Text; Pairs: Text; ErrorCode: Text)
    begin
        Create(Name, Pairs);
        Agent.ExpectError(ErrorCode);
    end;

    local procedure ExpectAlike(Name: Text; Pairs: Text; FieldNames: Text)
    begin
        Preview(Name, Pairs);
        Agent.Expect('ok', 'true');
        Agent.Expect('data.likelyDuplicates.0.alikeIn', FieldNames);
    end;

    local procedure ExpectCreated(Expected: Integer)
    var
        Customer: Record Customer;
    begin
        Customer.SetRange("No. Series", CustomerTempl."No. Series");
        Assert.AreEqual(Expected, Customer.Count(), 'the new customers');
    end;
}

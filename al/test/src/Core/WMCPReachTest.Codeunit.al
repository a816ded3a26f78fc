namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

/// <summary>Which records a call can be about: the open one, those that it names, and those of a type that is off.</summary>
codeunit 77590 "WMCP Reach Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Configuration: Record "WMCP Configuration";
        Shown: Record Customer;
        Other: Record Customer;
        Vendor: Record Vendor;
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Configurations: Codeunit "WMCP Configurations";
        Asked: Text;

    [Test]
    procedure NamedRecordAnswersAndIsAudited()
    var
        AuditEntry: Record "WMCP Audit Entry";
    begin
        Start();
        ReadNamed('customer', Other."No.");
        Agent.Expect('data.name', 'Other');
        Agent.Expect('context.recordName', 'Customer ' + Other."No." + ' · Other');
        Assert.IsTrue(Agent.Read('context.record') <> Agent.RecordToken(), 'the token is not the open record''s');
        AuditEntry.FindLast();
        Assert.AreEqual(Agent.Read('context.record'), AuditEntry."Record Token", 'audited record');
        Assert.Contains(AuditEntry."Open Page", Shown."No.");
    end;

    [Test]
    procedure NamedRecordAnswersThoughThePersonHasMovedOn()
    begin
        Start();
        Agent.MoveTo(Page::"Customer Card", Other);
        ReadNamed('vendor', Vendor."No.");
        Agent.Expect('data.name', 'Supplier');
        Agent.Call('bc_get_record_info', '');
        Agent.ExpectError('RECORD_CHANGED');
    end;

    [Test]
    procedure HalfANameIsNeverTakenForTheOpenRecord()
    begin
        Start();
        Agent.Call('bc_get_record_info', '{"no":"' + Other."No." + '"}');
        Agent.ExpectError('INVALID_ARGUMENTS');
        Agent.Call('bc_get_record_info', '{"recordType":"vendor"}');
        Agent.ExpectError('INVALID_ARGUMENTS');
        ReadNamed('customer', CopyStr(Other."No.", 1, StrLen(Other."No.") - 1));
        Agent.ExpectError('RECORD_NOT_FOUND');
        Agent.Call('bc_get_record_info', '{"recordType":"customer"}');
        Agent.Expect('data.no', Shown."No.");
    end;

    [Test]
    procedure WorkspaceAnswersOnlyCallsThatNameTheirRecord()
    begin
        Start();
        Clear(Agent);
        Agent.OpenWorkspace();
        Assert.AreEqual('true', Agent.ReadState('environment.workspace'), 'workspace');
        ReadNamed('customer', Other."No.");
        Agent.Expect('data.name', 'Other');
        Agent.Call('bc_get_record_info', '');
        Agent.ExpectError('NO_CURRENT_RECORD');
        Agent.Call('bc_get_current_record_primary_key', '');
        Agent.ExpectError('NO_CURRENT_RECORD');
    end;

    [Test]
    procedure ConfinedAgentLearnsNothingOfOtherRecords()
    var
        Refusal: Text;
    begin
        Start();
        Confine();
        ReadNamed('customer', Other."No.");
        Agent.ExpectError('BLOCKED_BY_POLICY');
        Refusal := Agent.Read('error');
        ReadNamed('customer', 'NO SUCH NUMBER');
        Agent.Expect('error', Refusal);
        ReadNamed('customer', Shown."No.");
        Agent.Expect('data.no', Shown."No.");
        Assert.IsTrue(not Agent.Offers('bc_find_records'), 'the search is off');

        Clear(Agent);
        Agent.OpenWorkspace();
        Assert.IsTrue(not Agent.Offers('bc_get_record_info'), 'nothing is offered for other records');
        ReadNamed('customer', Shown."No.");
        Agent.ExpectError('BLOCKED_BY_POLICY');
    end;

    [Test]
    procedure TypeThatIsOffIsClosedByNameBySearchAndOnItsCard()
    begin
        Start();
        Configurations.SwitchTool(Configuration."Code", 'recordType.vendor', false);
        ReadNamed('vendor', Vendor."No.");
        Agent.ExpectError('BLOCKED_BY_POLICY');
        Agent.Call('bc_open_record', '{"documentKind":"purchaseOrder","no":"1"}');
        Agent.ExpectError('BLOCKED_BY_POLICY');
        Agent.Call('bc_find_records', '{"text":"' + Vendor."No." + '"}');
        Agent.ExpectCount('data.records', 0);
        Clear(Agent);
        Agent.OpenCard(Page::"Vendor Card", Vendor);
        Agent.Call('bc_get_record_info', '');
        Agent.ExpectError('BLOCKED_BY_POLICY');
    end;

    [Test]
    [HandlerFunctions('Approve')]
    procedure WriteFollowsItsTokenAndSaysSoFirst()
    begin
        Start();
        ReadNamed('customer', Other."No.");
        ChangePhone(Agent.Read('context.record'));
        Agent.Expect('ok', 'true');
        Assert.IsTrue(StrPos(Asked, 'not the record on your screen') in [1 .. StrPos(Asked, Other."No.")], Asked);
        ExpectPhones('', '123');

        ChangePhone(Agent.RecordToken());
        Assert.IsTrue(not Asked.Contains('not the record on your screen'), Asked);
        ExpectPhones('123', '123');
    end;

    [Test]
    [HandlerFunctions('Approve')]
    procedure DeferredPageIsNotOnTheScreen()
    var
        ShownToken: Text;
    begin
        Start();
        ShownToken := Agent.RecordToken();
        Agent.Call('bc_open_record', '{"recordType":"customer","no":"' + Other."No." + '"}');
        Agent.OpenPage(true);
        ChangePhone(Agent.RecordToken());
        ExpectPhones('', '123');
        Assert.IsTrue(Asked.Contains('not the record on your screen'), Asked);

        ChangePhone(ShownToken);
        ExpectPhones('123', '123');
        Assert.IsTrue(not Asked.Contains('not the record on your screen'), Asked);
    end;

    [Test]
    procedure TokenOfAnotherCompanyOrTableChangesNothing()
    var
        Token: Text;
    begin
        Start();
        ReadNamed('customer', Other."No.");
        Token := Agent.Read('context.record');
        ChangePhone(Token + 'x');
        Agent.ExpectError('RECORD_CHANGED');
        ChangePhone(Other."No.");
        Agent.ExpectError('RECORD_CHANGED');
        ChangePhone('21' + CopyStr(Token, 3));
        Agent.ExpectError('INVALID_ARGUMENTS');
        ChangePhone('23' + CopyStr(Token, 3));
        Agent.ExpectError('RECORD_NOT_FOUND');
        Configurations.SwitchTool(Configuration."Code", 'recordType.customer', false);
        ChangePhone(Token);
        Agent.ExpectError('BLOCKED_BY_POLICY');
        ExpectPhones('', '');
    end;

    [Test]
    [HandlerFunctions('Approve')]
    procedure ConfiningAfterTheYesStopsAWriteElsewhere()
    begin
        Start();
        ReadNamed('customer', Other."No.");
        Agent.Call('bc_update_fields', '{"record":"' + Agent.Read('context.record') + '","requestId":"' + Other."No." + '",' + PhoneChange() + '}');
        Confine();
        Agent.Finish('execute', Other."No.");
        Agent.ExpectError('RECORD_CHANGED');
        ExpectPhones('', '');
    end;

    [ConfirmHandler]
    procedure Approve(Question: Text[1024]; var Reply: Boolean)
    begin
        Asked := Question;
        Reply := true;
    end;

    local procedure Start()
    var
        Cards: Codeunit "WMCP Test Cards";
        TestPolicy: Codeunit "WMCP Test Policy";
    begin
        TestPolicy.UseWithTool(Configuration, 'bc_update_fields');
        Configurations.AllowField(Configuration."Code", Database::Customer, 'Phone No.', true);
        Cards.NewCustomer(Other, Cards.NewNo(), 'Other');
        Cards.NewVendor(Vendor, 'Supplier');
        Cards.OpenNewCustomer(Agent, Shown);
    end;

    local procedure Confine()
    begin
        Configurations.Confine(Configuration, true);
        Configuration.Modify(true);
    end;

    local procedure ReadNamed(RecordType: Text; No: Text)
    begin
        Agent.Call('bc_get_record_info', '{"recordType":"' + RecordType + '","no":"' + No + '"}');
    end;

    local procedure ChangePhone(Token: Text)
    begin
        Agent.WriteTo(Token, 'bc_update_fields', PhoneChange());
    end;

    local procedure PhoneChange(): Text
    begin
        exit('"changes":[{"field":"Phone No.","expected":"[blank]","value":"123"}]');
    end;

    local procedure ExpectPhones(OfShown: Text; OfOther: Text)
    begin
        Shown.Get(Shown."No.");
        Other.Get(Other."No.");
        Assert.AreEqual(OfShown, Shown."Phone No.", 'the record on screen');
        Assert.AreEqual(OfOther, Other."Phone No.", 'the other record');
    end;
}

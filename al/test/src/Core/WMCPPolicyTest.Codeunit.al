namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Sales.Customer;

codeunit 77313 "WMCP Policy Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Configuration: Record "WMCP Configuration";
        Customer: Record Customer;
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Configurations: Codeunit "WMCP Configurations";

    [Test]
    procedure WriteNeedsBothSwitches()
    begin
        Start('write');
        ExpectBlocked('test_tool', 'does not allow edits');
        Configuration."Allow Edits" := true;
        Configuration.Modify(true);
        ExpectBlocked('test_tool', 'is turned off');
        Configurations.SwitchTool(Configuration."Code", 'test_tool', true);
        Agent.Ask('test_tool', 'a', '"dryRun":true');
        Agent.Expect('ok', 'true');
        Assert.IsTrue(Agent.Offers('test_tool'), 'the bridge is told');
    end;

    [Test]
    procedure ReadCanBeTurnedOffWhileThePageIsOpen()
    begin
        Start('read');
        Assert.IsTrue(Agent.Offers('bc_get_record_info'), 'it is on by default');
        Configurations.SwitchTool(Configuration."Code", 'bc_get_record_info', false);
        ExpectBlocked('bc_get_record_info', 'is turned off');
    end;

    [Test]
    procedure InactiveConfigurationSharesNothing()
    begin
        Start('read');
        Configuration.Active := false;
        Configuration.Modify(true);
        ExpectBlocked('bc_get_record_info', 'not active');
        Assert.AreEqual('off', Agent.ReadState('access'), 'access');
        Assert.AreEqual('(absent)', Agent.ReadState('context.recordName'), 'record');
    end;

    [Test]
    procedure MissingConfigurationIsNotTheDefault()
    begin
        Start('read');
        Configuration.Delete(false);
        ExpectBlocked('bc_get_record_info', 'not active');
    end;

    [Test]
    procedure DesktopClientsCanBeForbidden()
    begin
        Start('read');
        Configuration."Allow Desktop Clients" := false;
        Configuration.Modify(true);
        Agent.Call('bc_get_record_info', '');
        Agent.Expect('ok', 'true');
        Assert.AreEqual('false', Agent.ReadState('desktop'), 'desktop');
        Agent.UseDesktop();
        Agent.Call('bc_get_record_info', '');
        Agent.ExpectError('BLOCKED_BY_POLICY');
    end;

    [Test]
    procedure ConfigurationInUseCannotBeDeleted()
    var
        ConfigurationTool: Record "WMCP Configuration Tool";
    begin
        Start('read');
        asserterror Configuration.Delete(true);
        Assert.Contains(GetLastErrorText(), Configuration."Code");
        Configurations.SwitchTool(Configuration."Code", 'test_tool', false);
        Configurations.Assign(UserSecurityId(), '');
        Configuration.Delete(true);
        Assert.IsTrue(not ConfigurationTool.Get(Configuration."Code", 'test_tool'), 'its switches go with it');
    end;

    [Test]
    procedure FailedCallIsAuditedWithoutItsSecrets()
    var
        AuditEntry: Record "WMCP Audit Entry";
    begin
        Start('fail');
        Configurations.SwitchTool(Configuration."Code", 'test_tool', true);
        Agent.UseDesktop();
        Agent.Call('test_tool', '{"apiToken":"s3cret","city":"York"}');
        AuditEntry.FindLast();
        Assert.AreEqual('{"apiToken":"***","city":"York"}', AuditEntry.Arguments, 'arguments');
        Assert.AreEqual('BUSINESS_RULE', AuditEntry.Outcome, 'outcome');
        Assert.AreEqual(UserSecurityId(), AuditEntry."User Security ID", 'user');
        Assert.AreEqual('AL test', AuditEntry."Client Name", 'client');
        Assert.AreEqual(Agent.RecordToken(), AuditEntry."Record Token", 'record');
        Assert.IsTrue(AuditEntry.Channel = AuditEntry.Channel::Desktop, 'the channel is desktop');

        Agent.Call('no_tool', '{"logins":[{"Pass_Word":"s3cret","name":"a"}]}');
        AuditEntry.FindLast();
        Assert.AreEqual('{"logins":[{"Pass_Word":"***","name":"a"}]}', AuditEntry.Arguments, 'nested arguments');
    end;

    [Test]
    procedure OnlyEntriesPastTheRetentionPeriodAreDeleted()
    var
        Setup: Record "WMCP Setup";
        OldEntry: Record "WMCP Audit Entry";
        YoungEntry: Record "WMCP Audit Entry";
    begin
        Configurations.EnsureDefault();
        Setup.Get();
        OldEntry."Logged At" := CreateDateTime(Today() - Setup."Retention (Days)" - 1, 120000T);
        OldEntry.Insert(false);
        YoungEntry."Logged At" := CreateDateTime(Today() - Setup."Retention (Days)" + 1, 120000T);
        YoungEntry.Insert(false);
        Start('read');
        Assert.IsTrue(not OldEntry.Get(OldEntry."Entry No."), 'the old entry is gone');
        Assert.IsTrue(YoungEntry.Get(YoungEntry."Entry No."), 'the young entry stays');
    end;

    [Test]
    procedure SensitiveFieldsCannotBeAllowed()
    begin
        Start('read');
        ExpectObjection(Database::Customer, 'No.', 'primary key');
        ExpectObjection(Database::Customer, 'Customer Posting Group', 'never open');
        ExpectObjection(Database::Customer, 'Bill-to Customer No.', 'never open');
        ExpectObjection(Database::Customer, 'Balance (LCY)', 'calculated');
        ExpectObjection(Database::Customer, 'Shoe Size', 'no such field');
        ExpectObjection(Database::"WMCP Setup", 'Retention (Days)', 'only update');
    end;

    [Test]
    procedure ReviewSuggestsFixes()
    begin
        Start('read');
        Assert.AreEqual(0, Configurations.Review(Configuration."Code").Count(), 'findings for a fresh configuration');
        Configuration."Allow Edits" := true;
        Configuration.Active := false;
        Configuration.Modify(true);
        Configurations.Assign(UserSecurityId(), '');
        Configurations.SwitchTool(Configuration."Code", 'gone_tool', true);
        Configurations.SwitchTool(Configuration."Code", 'bc_get_request', false);
        Configurations.SwitchTool(Configuration."Code", 'bc_get_prise', false);
        Configurations.AllowField(Configuration."Code", Database::Customer, 'Phone No.', true);
        ExpectFinding('no tool that changes them is on');
        ExpectFinding('bc_get_prise is off, but no installed tool has this name');
        ExpectFinding('Turn on Active');
        ExpectFinding('Nobody has this configuration');
        ExpectFinding('no tool that changes data is on');
        ExpectFinding('Enter an amount ceiling');
        ExpectFinding('gone_tool is on, but is not installed');
        ExpectFinding('Turn on bc_get_request');
    end;

    local procedure Start(Behaviour: Text)
    var
        Cards: Codeunit "WMCP Test Cards";
        Policy: Codeunit "WMCP Test Policy";
        Tool: Codeunit "WMCP Test Tool";
    begin
        Policy.UseFresh(Configuration);
        Tool.Define('test_tool', Behaviour);
        BindSubscription(Tool);
        Cards.OpenNewCustomer(Agent, Customer);
        UnbindSubscription(Tool);
    end;

    local procedure ExpectBlocked(ToolName: Text; Reason: Text)
    begin
        // Policy is checked before arguments, so these bad ones make no difference.
        Agent.Call(ToolName, '{"nonsense":1}');
        Agent.ExpectError('BLOCKED_BY_POLICY');
        Assert.Contains(Agent.Read('error.message'), Reason);
        Assert.IsTrue(not Agent.Offers(ToolName), 'it is not offered');
    end;

    local procedure ExpectObjection(TableId: Integer; FieldName: Text; Reason: Text)
    begin
        asserterror Configurations.AllowField(Configuration."Code", TableId, FieldName, true);
        Assert.Contains(GetLastErrorText(), Reason);
    end;

    local procedure ExpectFinding(Fragment: Text)
    var
        Finding: Text;
        Joined: Text;
    begin
        foreach Finding in Configurations.Review(Configuration."Code") do
            Joined += Finding;
        Assert.Contains(Joined, Fragment);
    end;
}

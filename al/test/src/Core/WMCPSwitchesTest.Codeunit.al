namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

codeunit 77390 "WMCP Switches Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Configuration: Record "WMCP Configuration";
        Customer: Record Customer;
        SalesHeader: Record "Sales Header";
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Cards: Codeunit "WMCP Test Cards";
        Configurations: Codeunit "WMCP Configurations";
        Policy: Codeunit "WMCP Test Policy";
        ToolTok: Label 'bc_run_document_action', Locked = true;

    [Test]
    procedure CompanySwitchStopsAnOpenPageAtItsNextRecord()
    var
        Access: Text;
        RecordName: Text;
    begin
        Policy.UseFresh(Configuration);
        Cards.OpenNewCustomer(Agent, Customer);
        SetAllToolsOff(true);
        Cards.NewCustomer(Customer, Cards.NewNo(), 'Birch');
        Agent.MoveTo(Page::"Customer Card", Customer);
        Agent.Notice();
        Access := Agent.ReadState('access');
        RecordName := Agent.ReadState('context.recordName');
        Agent.Call('bc_get_record_info', '');
        SetAllToolsOff(false);
        Commit();

        Assert.AreEqual('off', Access, 'access');
        Assert.AreEqual('(absent)', RecordName, 'record');
        ExpectBlocked('turned off in this company');
        Assert.IsTrue(not Agent.Offers('bc_get_record_info'), 'nothing is offered');
        Agent.Send('{"type":"hello","protocol":1}');
        Agent.Call('bc_get_record_info', '');
        Agent.Expect('data.name', 'Birch');
    end;

    [Test]
    procedure ClearingTheDefaultGrantsNothing()
    var
        Setup: Record "WMCP Setup";
    begin
        Configurations.EnsureDefault();
        Setup.Get();
        Configurations.Assign(UserSecurityId(), '');
        Configurations.MakeDefault('');
        Cards.OpenNewCustomer(Agent, Customer);
        Agent.Call('bc_get_record_info', '');
        Configurations.MakeDefault(Setup."Default Configuration");
        ExpectBlocked('has no default');
        Assert.AreEqual('off', Agent.ReadState('access'), 'access');
    end;

    [Test]
    procedure NewPartnerReadWaitsForAnAdministrator()
    var
        Tool: Codeunit "WMCP Test Tool";
    begin
        Policy.UseFresh(Configuration);
        Tool.Define('test_new', 'read');
        BindSubscription(Tool);
        Cards.OpenNewCustomer(Agent, Customer);
        UnbindSubscription(Tool);
        Assert.IsTrue(not Agent.Offers('test_new'), 'it is not offered');
        Agent.Call('test_new', '');
        ExpectBlocked('is turned off');
        Configurations.SwitchTool(Configuration."Code", 'test_new', true);
        Agent.Call('test_new', '');
        Agent.Expect('ok', 'true');
    end;

    [Test]
    procedure EachActionHasItsOwnSwitch()
    begin
        Policy.UseWithTool(Configuration, ToolTok);
        Assert.AreEqual('release reopen makeOrder post', AllowedActions(), 'with the tool on');
        Configurations.SwitchTool(Configuration."Code", 'bc_run_document_action.post', false);
        Assert.AreEqual('release reopen makeOrder', AllowedActions(), 'without posting');
        ExpectBlocked('The action post is turned off in this user''s WebMCP configuration, which allows: release, reopen, makeOrder.');
        Configurations.SwitchTool(Configuration."Code", 'bc_run_document_action.release', false);
        Configurations.SwitchTool(Configuration."Code", 'bc_run_document_action.makeOrder', false);
        Assert.AreEqual('reopen', AllowedActions(), 'with one left');
        Configurations.SwitchTool(Configuration."Code", 'bc_run_document_action.reopen', false);
        Assert.AreEqual('', AllowedActions(), 'with none left');
        Assert.IsTrue(not Agent.Offers(ToolTok), 'the tool is not offered');
        Assert.Contains(Configurations.Review(Configuration."Code").Get(1), 'none of its actions');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure ActionTurnedOffAfterTheYesDoesNotRun()
    begin
        Policy.UseWithTool(Configuration, ToolTok);
        OpenOrder();
        Agent.Ask(ToolTok, 'late-switch', '"action":"reopen"');
        Assert.IsTrue(Agent.IsApproved(), 'the person has said yes');
        Configurations.SwitchTool(Configuration."Code", 'bc_run_document_action.reopen', false);
        Agent.Finish('execute', 'late-switch');
        ExpectBlocked('The action reopen is turned off');
        SalesHeader.Get(SalesHeader."Document Type", SalesHeader."No.");
        SalesHeader.TestField(Status, SalesHeader.Status::Released);
    end;

    [Test]
    procedure CardTurnsTheToolOnWithoutPosting()
    begin
        Policy.UseWithTool(Configuration, 'bc_get_request');
        TurnInCard(ToolTok, true);
        Assert.AreEqual('release reopen makeOrder', AllowedActions(), 'at first');
        TurnInCard('bc_run_document_action.post', true);
        TurnInCard('bc_run_document_action.reopen', false);
        Assert.AreEqual('release makeOrder post', AllowedActions(), 'as chosen');
        TurnInCard(ToolTok, false);
        Assert.AreEqual('', AllowedActions(), 'with the tool off');
        TurnInCard(ToolTok, true);
        Assert.AreEqual('release makeOrder post', AllowedActions(), 'with the tool on again');
    end;

    [Test]
    procedure CardRemembersActionsThatWereOnWithTheirTool()
    begin
        Policy.UseWithTool(Configuration, ToolTok);
        TurnInCard('bc_run_document_action.reopen', false);
        TurnInCard(ToolTok, false);
        TurnInCard(ToolTok, true);
        Assert.AreEqual('release makeOrder post', AllowedActions(), 'actions');
    end;

    [Test]
    procedure CardTurnsOneActionOnAlone()
    begin
        Policy.UseWithTool(Configuration, 'bc_get_request');
        TurnInCard('bc_run_document_action.release', true);
        Assert.AreEqual('release', AllowedActions(), 'actions');
    end;

    [Test]
    procedure UnsavedCardAsksForACode()
    var
        ConfigurationCard: TestPage "WMCP Configuration Card";
    begin
        ConfigurationCard.OpenNew();
        asserterror ConfigurationCard.ValidateConfiguration.Invoke();
        Assert.Contains(GetLastErrorText(), 'Enter a code');
        asserterror ConfigurationCard.ExportConfiguration.Invoke();
        Assert.Contains(GetLastErrorText(), 'Enter a code');
        asserterror ConfigurationCard.MakeDefault.Invoke();
        Assert.Contains(GetLastErrorText(), 'Enter a code');
    end;

    [Test]
    procedure NoDefaultRowCountIsAboveItsMaximum()
    var
        Setup: Record "WMCP Setup";
        Limits: RecordRef;
        Number: Integer;
    begin
        Setup.Init();
        Limits.GetTable(Setup);
        // Each default is followed by its maximum.
        for Number := Setup.FieldNo("Default Ledger Entries") to Setup.FieldNo("Default Document Lines") do
            if Limits.Field(Number).Name().StartsWith('Default') then begin
                Limits.Field(Number + 1).Validate(7);
                Assert.AreEqual(7, Limits.Field(Number).Value(), Limits.Field(Number).Name());
                asserterror Limits.Field(Number).Validate(8);
                Assert.Contains(GetLastErrorText(), 'above the maximum, which is 7');
            end;
    end;

    [Test]
    procedure TinyCeilingDoesNotLookLikeNone()
    var
        ConfigurationCard: TestPage "WMCP Configuration Card";
    begin
        Policy.UseFresh(Configuration);
        Configuration."Amount Ceiling (LCY)" := 0.004;
        Configuration.Modify(true);
        ConfigurationCard.OpenView();
        ConfigurationCard.GoToRecord(Configuration);
        Assert.AreEqual('004', CopyStr(ConfigurationCard."Amount Ceiling (LCY)".Value(), 3), 'decimals shown');
        ConfigurationCard.Close();
    end;

    [Test]
    procedure MoneyInTheDialogHasItsTwoDecimals()
    var
        Writes: Codeunit "WMCP Test Writes";
    begin
        Cards.NewCustomer(Customer, Cards.NewNo(), 'Birch');
        Writes.Open(Agent, Page::"Customer Card", Customer);
        Writes.Allow(Database::Customer, 'Credit Limit (LCY)');
        Agent.Ask('bc_update_fields', 'money', '"dryRun":true,"changes":[{"field":"Credit Limit (LCY)","expected":"0","value":"25000.5"}]');
        Assert.AreEqual('Credit Limit (LCY): 000 → 2500050', DelChr(Agent.Read('data.summary.0'), '=', ',.'), 'line, without its separators');
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text[1024]; var Reply: Boolean)
    begin
        Reply := true;
    end;

    local procedure SetAllToolsOff(Off: Boolean)
    var
        SetupPage: TestPage "WMCP Setup";
    begin
        SetupPage.OpenEdit();
        SetupPage."All Tools Off".SetValue(Off);
        SetupPage.Close();
    end;

    local procedure TurnInCard(Name: Text; TurnOn: Boolean)
    var
        ConfigurationCard: TestPage "WMCP Configuration Card";
    begin
        ConfigurationCard.OpenEdit();
        ConfigurationCard.GoToRecord(Configuration);
        ConfigurationCard.ToolSwitches.GoToKey(Name);
        ConfigurationCard.ToolSwitches.IsOn.AssertEquals(not TurnOn);
        ConfigurationCard.ToolSwitches.IsOn.SetValue(TurnOn);
        ConfigurationCard.Close();
    end;

    local procedure OpenOrder()
    begin
        Clear(SalesHeader);
        SalesHeader."Document Type" := SalesHeader."Document Type"::Order;
        SalesHeader."No." := Cards.NewNo();
        SalesHeader.Status := SalesHeader.Status::Released;
        SalesHeader.Insert(false);
        Clear(Agent);
        Agent.OpenCard(Page::"Sales Order", SalesHeader);
    end;

    // A wrong record is refused after policy, so no action runs.
    local procedure AllowedActions() Allowed: Text
    var
        Names: Text;
        Name: Text;
    begin
        OpenOrder();
        Names := 'release,reopen,makeOrder,post';
        foreach Name in Names.Split(',') do begin
            Agent.Call(ToolTok, '{"record":"wrong","action":"' + Name + '"}');
            if Agent.Read('error.code') = 'RECORD_CHANGED' then
                Allowed += ' ' + Name
            else
                Agent.ExpectError('BLOCKED_BY_POLICY');
        end;
        Allowed := Allowed.Trim();
    end;

    local procedure ExpectBlocked(Reason: Text)
    begin
        Agent.ExpectError('BLOCKED_BY_POLICY');
        Assert.Contains(Agent.Read('error.message'), Reason);
    end;
}

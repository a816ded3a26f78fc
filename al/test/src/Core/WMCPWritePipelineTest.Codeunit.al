namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Sales.Customer;

codeunit 77312 "WMCP Write Pipeline Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Configuration: Record "WMCP Configuration";
        Customer: Record Customer;
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Cards: Codeunit "WMCP Test Cards";
        Tool: Codeunit "WMCP Test Tool";
        RequestId: Text;
        LastQuestion: Text;
        QuestionCount: Integer;
        SaysYes: Boolean;

    [Test]
    [HandlerFunctions('AnswerDialog')]
    procedure YesAloneWritesNothingAndExecuteWritesOnce()
    begin
        Start('write');
        AskToMove();
        Assert.Contains(LastQuestion, 'City becomes York');
        Assert.Contains(LastQuestion, Customer."No.");
        ExpectCity('Ely');
        ExpectStatus('approved');

        Agent.Finish('execute', RequestId);
        Agent.Expect('data.requestId', RequestId);
        Agent.Expect('data.summary', '["City becomes York"]');
        ExpectCity('York');

        SetCity('Bath');
        Agent.Finish('execute', RequestId);
        Agent.Expect('ok', 'true');
        AskToMove();
        Agent.Expect('data.requestId', RequestId);
        ExpectCity('Bath');
        Assert.AreEqual(1, QuestionCount, 'dialogs');
        ExpectStatus('done');
        Agent.Expect('data.result.data.summary.0', 'City becomes York');
        ExpectAudit('PENDING Asked, APPROVED Approved, OK Approved, REPLAYED Not Asked, REPLAYED Not Asked');
    end;

    [Test]
    procedure DryRunAsksNobodyAndLeavesNothing()
    begin
        Start('write and commit');
        Agent.Ask('test_write', RequestId, '"city":"York","dryRun":"true"');
        Agent.Expect('data.dryRun', 'true');
        Agent.Expect('data.summary.0', 'City becomes York');
        ExpectCity('Ely');
        Agent.Call('bc_get_request', '{"requestId":"' + RequestId + '"}');
        Agent.ExpectError('RECORD_NOT_FOUND');
    end;

    [Test]
    [HandlerFunctions('AnswerDialog')]
    procedure DeclineIsFinal()
    begin
        Start('write');
        SaysYes := false;
        AskToMove();
        Agent.ExpectError('DECLINED');
        Agent.Expect('error.requestId', RequestId);
        SaysYes := true;
        Agent.Finish('execute', RequestId);
        Agent.ExpectError('DECLINED');
        AskToMove();
        Agent.ExpectError('DECLINED');
        ExpectCity('Ely');
        ExpectStatus('declined');
        ExpectAudit('PENDING Asked, DECLINED Declined, REPLAYED Not Asked, REPLAYED Not Asked');
    end;

    [Test]
    [HandlerFunctions('AnswerDialog')]
    procedure WithdrawnYesCannotBeUsed()
    begin
        Start('write');
        AskToMove();
        Agent.Finish('withdraw', RequestId);
        Agent.ExpectError('CANCELLED');
        Agent.Finish('execute', RequestId);
        Agent.ExpectError('CANCELLED');
        ExpectCity('Ely');
        ExpectStatus('cancelled');
    end;

    [Test]
    [HandlerFunctions('AnswerDialog')]
    procedure PersonHearsOnceOfAYesThatChangedNothing()
    var
        Other: Record Customer;
    begin
        Start('write');
        AskToMove();
        Assert.AreEqual('', Agent.WhyYesFailed(), 'while the yes waits');
        Agent.Send('{"type":"withdraw","id":"2","reason":"BLOCKED_BY_POLICY","requestId":"' + RequestId + '"}');
        Assert.Contains(Agent.WhyYesFailed(), 'paused');
        Agent.Finish('execute', RequestId);
        Assert.AreEqual('', Agent.WhyYesFailed(), 'a second time');

        RequestId := Cards.NewNo();
        AskToMove();
        Cards.NewCustomer(Other, Cards.NewNo(), 'Other');
        Agent.MoveTo(Page::"Customer Card", Other);
        Agent.Finish('execute', RequestId);
        Agent.Expect('ok', 'false');
        Assert.AreEqual(Agent.Read('error.message'), Agent.WhyYesFailed(), 'after the page has moved');
    end;

    [Test]
    [HandlerFunctions('AnswerDialog')]
    procedure PersonHearsNothingAfterASuccessOrANo()
    begin
        Start('write');
        Agent.Write('test_write', '"city":"York"');
        Assert.AreEqual('', Agent.WhyYesFailed(), 'after a success');
        SaysYes := false;
        Agent.Write('test_write', '"city":"Bath"');
        Assert.AreEqual('', Agent.WhyYesFailed(), 'after a no');
    end;

    [Test]
    [HandlerFunctions('AnswerDialog')]
    procedure RequestOfAClosedPageIsCancelled()
    begin
        Start('write');
        AskToMove();
        Agent.Send('{"type":"hello","protocol":1,"closed":["another bridge"]}');
        ExpectStatus('approved');
        Agent.Send('{"type":"hello","protocol":1,"closed":["AL test bridge"]}');
        ExpectStatus('cancelled');
        Agent.Finish('execute', RequestId);
        Agent.ExpectError('CANCELLED');
        ExpectCity('Ely');
    end;

    [Test]
    procedure ExecuteWithNoYesIsRefused()
    begin
        Start('write');
        Agent.Finish('execute', RequestId);
        Agent.ExpectError('CANCELLED');
        ExpectCity('Ely');
    end;

    [Test]
    [HandlerFunctions('AnswerDialog')]
    procedure SameIdWithOtherArgumentsIsRefused()
    begin
        Start('write');
        AskToMove();
        Agent.Finish('execute', RequestId);
        Agent.Ask('test_write', RequestId, '"city":"Bath"');
        Agent.ExpectError('INVALID_ARGUMENTS');
        ExpectCity('York');
    end;

    [Test]
    [HandlerFunctions('AnswerDialog')]
    procedure RetryInAnotherTabVoidsTheFirstYes()
    var
        OtherTab: Codeunit "WMCP Test Agent";
    begin
        Start('write');
        AskToMove();
        BindSubscription(Tool);
        OtherTab.OpenCard(Page::"Customer Card", Customer);
        UnbindSubscription(Tool);
        OtherTab.Ask('test_write', RequestId, '"city":"York"');
        Assert.AreEqual(2, QuestionCount, 'dialogs');

        Agent.Finish('execute', RequestId);
        Agent.ExpectError('PENDING');
        ExpectCity('Ely');
        OtherTab.Finish('execute', RequestId);
        ExpectCity('York');
    end;

    [Test]
    [HandlerFunctions('AnswerDialog')]
    procedure RecordChangedAfterTheYesStopsTheWrite()
    begin
        Start('write');
        AskToMove();
        SetCity('Bath');
        Agent.Finish('execute', RequestId);
        Agent.ExpectError('RECORD_CHANGED');
        ExpectCity('Bath');
        ExpectStatus('failed');
    end;

    [Test]
    procedure NumberInPlaceOfTheTokenIsExplained()
    begin
        Start('write');
        Agent.Call('test_write', '{"record":"' + Customer."No." + '","city":"York"}');
        Agent.ExpectError('RECORD_CHANGED');
        Assert.Contains(Agent.Read('error.hint'), 'not its number');
    end;

    [Test]
    [HandlerFunctions('AnswerDialog')]
    procedure WriteNeverLandsOnTheNextRecord()
    var
        OtherCustomer: Record Customer;
        FirstToken: Text;
    begin
        Start('write');
        FirstToken := Agent.RecordToken();
        AskToMove();
        Cards.NewCustomer(OtherCustomer, Cards.NewNo(), 'Cedar Shops');
        Agent.MoveTo(Page::"Customer Card", OtherCustomer);
        Agent.Notice();
        Agent.Finish('execute', RequestId);
        Agent.ExpectError('RECORD_CHANGED');
        Agent.Call('test_write', '{"record":"' + FirstToken + '","city":"York"}');
        Agent.ExpectError('RECORD_CHANGED');
        Assert.AreEqual(36, StrLen(Agent.Read('error.requestId')), 'length of a made-up id');

        ExpectCity('Ely');
        OtherCustomer.Get(OtherCustomer."No.");
        Assert.AreEqual('Ely', OtherCustomer.City, 'the other city');
    end;

    [Test]
    [HandlerFunctions('AnswerDialog')]
    procedure OutcomeThatDiffersIsRolledBack()
    begin
        Start('write differently');
        Agent.Write('test_write', '"city":"York"');
        Agent.ExpectError('RECORD_CHANGED');
        ExpectCity('Ely');
    end;

    [Test]
    [HandlerFunctions('AnswerDialog')]
    procedure FailureAfterACommitIsStillAtomic()
    begin
        Start('write then fail');
        AskToMove();
        Agent.Finish('execute', RequestId);
        Agent.ExpectError('BUSINESS_RULE');
        ExpectCity('Ely');
        ExpectAudit('PENDING Asked, APPROVED Approved, BUSINESS_RULE Approved');
    end;

    [Test]
    [HandlerFunctions('AnswerDialog')]
    procedure PolicyIsCheckedAgainAfterTheYes()
    begin
        Start('write');
        AskToMove();
        Configuration."Allow Edits" := false;
        Configuration.Modify(true);
        Agent.Finish('execute', RequestId);
        Agent.ExpectError('BLOCKED_BY_POLICY');
        ExpectCity('Ely');
    end;

    [Test]
    procedure WriteThatCannotBeShownIsNotAsked()
    begin
        Start('write silently');
        AskToMove();
        Agent.ExpectError('INTERNAL_ERROR');
        Tool.Define('test_write', 'write reserved');
        AskToMove();
        Agent.ExpectError('INTERNAL_ERROR');
        Agent.Call('test_write', '{"city":"York"}');
        Agent.ExpectError('INVALID_ARGUMENTS');
        ExpectCity('Ely');
    end;

    [Test]
    procedure CeilingHoldsForEitherSign()
    begin
        Start('write');
        Configuration."Amount Ceiling (LCY)" := 100;
        Configuration.Modify(true);
        Agent.Ask('test_write', RequestId, '"amount":"100","dryRun":true');
        Agent.Expect('ok', 'true');
        Agent.Ask('test_write', RequestId, '"amount":"-100.01"');
        Agent.ExpectError('BLOCKED_BY_POLICY');
    end;

    [Test]
    [HandlerFunctions('AnswerDialog')]
    procedure AgentTextCannotStartALineOfTheDialog()
    begin
        Start('write');
        Agent.Write('test_write', '"city":"A\\B\nC\u202eD %1"');
        Assert.Contains(LastQuestion, 'City becomes A＼B C D %1');
    end;

    [ConfirmHandler]
    procedure AnswerDialog(Question: Text[1024]; var Reply: Boolean)
    begin
        LastQuestion := Question;
        QuestionCount += 1;
        Reply := SaysYes;
    end;

    local procedure Start(Behaviour: Text)
    var
        Policy: Codeunit "WMCP Test Policy";
    begin
        Policy.UseWithTool(Configuration, 'test_write');
        Tool.Define('test_write', Behaviour);
        BindSubscription(Tool);
        Cards.OpenNewCustomer(Agent, Customer);
        UnbindSubscription(Tool);
        RequestId := Cards.NewNo();
        QuestionCount := 0;
        SaysYes := true;
    end;

    local procedure AskToMove()
    begin
        Agent.Ask('test_write', RequestId, '"city":"York"');
    end;

    local procedure SetCity(NewCity: Text[30])
    begin
        Customer.Get(Customer."No.");
        Customer.City := NewCity;
        Customer.Modify(false);
    end;

    local procedure ExpectCity(Expected: Text)
    begin
        Customer.Get(Customer."No.");
        Assert.AreEqual(Expected, Customer.City, 'city');
    end;

    local procedure ExpectStatus(Expected: Text)
    begin
        Agent.Call('bc_get_request', '{"requestId":"' + RequestId + '"}');
        Agent.Expect('data.status', Expected);
    end;

    local procedure ExpectAudit(Expected: Text)
    var
        AuditEntry: Record "WMCP Audit Entry";
        Json: Codeunit "WMCP Json";
        Steps: Text;
    begin
        AuditEntry.SetRange("Request ID", RequestId);
        AuditEntry.SetRange("Tool Name", 'test_write');
        if AuditEntry.FindSet() then
            repeat
                Steps += ', ' + AuditEntry.Outcome + ' ' + Json.OptionName(AuditEntry, AuditEntry.FieldNo(Approval));
            until AuditEntry.Next() = 0;
        Assert.AreEqual(Expected, CopyStr(Steps, 3), 'audit entries');
    end;
}

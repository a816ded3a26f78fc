namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Sales.Customer;

codeunit 77311 "WMCP Partner Tool Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";

    [Test]
    procedure ArgumentsAreMendedAndExact()
    var
        Tool: Codeunit "WMCP Test Tool";
    begin
        Start(Tool, 'test_tool', 'read');
        Agent.Call('test_tool', '{"amount":"-123456789012345.67","day":"2024-02-29","times":"5","flag":"true","city":null}');
        Agent.Expect('data', '{"amount":"-123456789012345.67","day":"2024-02-29","times":5,"flag":true}');
        Agent.Call('test_tool', '');
        Agent.Expect('data', '{"amount":"0","day":null,"times":0,"flag":false}');
    end;

    [Test]
    procedure BadArgumentsAreRefusedByName()
    var
        Tool: Codeunit "WMCP Test Tool";
    begin
        Start(Tool, 'test_tool', 'read');
        ExpectRefusal('[]', 'arguments must be an object');
        ExpectRefusal('{"colour":1}', 'unknown property: colour');
        ExpectRefusal('{"amount":"1,000"}', 'arguments.amount must be a number');
        ExpectRefusal('{"amount":"1.2.3"}', 'arguments.amount must be a number');
        ExpectRefusal('{"amount":"1.x"}', 'arguments.amount must be a number');
        ExpectRefusal('{"amount":"123456789012345.6789"}', '18 in all');
        ExpectRefusal('{"amount":"999999999999999.991"}', 'no further from 0 than 999999999999999.99');
        ExpectRefusal('{"amount":"-999999999999999.999"}', 'no further from 0 than 999999999999999.99');
        ExpectRefusal('{"times":0}', 'arguments.times must be at least 1');
        ExpectRefusal('{"times":1.5}', 'arguments.times must be a whole number');
        ExpectRefusal('{"times":2147483648}', 'arguments.times must be a whole number');
        ExpectRefusal('{"day":"2023-02-29"}', 'arguments.day must be a date');
        ExpectRefusal('{"day":"01/02/2024"}', 'arguments.day must be a date');
        ExpectRefusal('{"day":"0001-01-01"}', 'arguments.day must be a date');
        ExpectRefusal('{"flag":"yes"}', 'arguments.flag must be true or false');
        ExpectRefusal('{"city":{}}', 'arguments.city must be a string');
        ExpectRefusal('{"city":"' + PadStr('', 31, 'x') + '"}', 'length of arguments.city must be at most 30');
        ExpectRefusal('{"fields":1}', 'arguments.fields must be an array');
    end;

    [Test]
    procedure NestedArgumentsAreCheckedToo()
    var
        Tool: Codeunit "WMCP Test Tool";
    begin
        Tool.SetExtraSchema('{"type":"array","minItems":1,"maxItems":2,"default":[],"items":{"type":"object","required":["side"],"additionalProperties":false,' +
            '"properties":{"side":{"type":"string","enum":["left","right"]}}}}');
        Start(Tool, 'test_tool', 'read');
        Agent.Call('test_tool', '{"extra":[{"side":"right"}]}');
        Agent.Expect('ok', 'true');
        ExpectRefusal('{"extra":[{"side":"left"},{}]}', 'arguments.extra[1].side is required');
        ExpectRefusal('{"extra":[{"side":"up"}]}', 'must be one of ["left","right"]');
        ExpectRefusal('{"extra":[]}', 'must be at least 1');
    end;

    [Test]
    procedure ErrorsComeBackInTheEnvelope()
    var
        Tool: Codeunit "WMCP Test Tool";
    begin
        Start(Tool, 'test_tool', 'refuse');
        Agent.Call('test_tool', '');
        Agent.Expect('error', '{"code":"RECORD_NOT_FOUND","message":"No such thing.","hint":"Look elsewhere."}');
        Tool.Define('test_tool', 'fail');
        Agent.Call('test_tool', '');
        Agent.ExpectError('BUSINESS_RULE');
        Agent.Expect('error.message', 'The partner tool is broken.');
        Agent.Call('bc_get_record_info', '');
        Agent.Expect('ok', 'true');
    end;

    [Test]
    procedure ReadThatWritesIsRolledBack()
    var
        Tool: Codeunit "WMCP Test Tool";
    begin
        Start(Tool, 'test_tool', 'commit');
        Agent.Call('test_tool', '{"city":"York"}');
        Agent.Expect('ok', 'true');
        Tool.Define('test_tool', 'commit by nested run');
        Agent.Call('test_tool', '{"city":"York"}');
        Agent.ExpectError('BUSINESS_RULE');
        Customer.Get(Customer."No.");
        Assert.AreEqual('Ely', Customer.City, 'city');
    end;

    [Test]
    procedure FaultyDefinitionsAreWithheldWithAReason()
    begin
        ExpectWithheld('Test-Tool', 'read', '', '1 to 40 characters');
        ExpectWithheld('bc_get_record_info', 'read', '', 'Another tool has this name');
        ExpectWithheld('bc_call_tool', 'read', '', 'Another tool has this name');
        ExpectWithheld('test_tool', 'undescribed', '', 'A description has');
        ExpectWithheld('test_tool', 'fail to describe', '', 'The partner tool is broken');
        ExpectWithheld('test_tool', 'duplicate parameter', '', 'fields is declared twice');
    end;

    [Test]
    procedure SchemasThatClientsRefuseAreWithheld()
    begin
        ExpectWithheld('test_tool', 'read', '{"type":"array"}', 'arguments.extra is an array with no items');
        ExpectWithheld('test_tool', 'read', '{"type":"array","items":true}', 'is not an object');
        ExpectWithheld('test_tool', 'read', '{"oneOf":[]}', 'needs one type');
        ExpectWithheld('test_tool', 'read', '{"type":"string","$schema":"x"}', 'keyword: $schema');
        ExpectWithheld('test_tool', 'read', '{"type":"string","enum":[1]}', 'keyword: enum');
        ExpectWithheld('test_tool', 'read', '{"type":"string","enum":"a"}', 'keyword: enum');
        ExpectWithheld('test_tool', 'read', '{"type":"object"}', 'with no properties');
        ExpectWithheld('test_tool', 'read', '{"type":"object","properties":{"a b":{"type":"string"}}}', 'a b');
        ExpectWithheld('test_tool', 'read', '{"type":"object","properties":{},"required":["a"]}', 'does not have: a');
        ExpectWithheld('test_tool', 'read', PadStr('', 6, '#').Replace('#', '{"type":"array","items":') + '{"type":"string"}}}}}}}', 'nested more than');
    end;

    [Test]
    procedure SubscriberThatFailsTakesNoOtherToolDown()
    var
        Broken: Codeunit "WMCP Test Tool";
        Tool: Codeunit "WMCP Test Tool";
    begin
        Broken.Define('test_broken', 'fail to register');
        BindSubscription(Broken);
        Start(Tool, 'test_tool', 'read');
        Assert.IsTrue(Agent.Offers('test_tool') and Agent.Offers('bc_get_record_info'), 'the others are offered');
        Assert.IsTrue(not Agent.Offers('test_broken'), 'the broken one is not');
    end;

    local procedure Start(var Tool: Codeunit "WMCP Test Tool"; Name: Text; Behaviour: Text)
    var
        Configuration: Record "WMCP Configuration";
        Cards: Codeunit "WMCP Test Cards";
        Policy: Codeunit "WMCP Test Policy";
    begin
        Policy.UseWithRead(Configuration, 'test_tool');
        Tool.Define(Name, Behaviour);
        BindSubscription(Tool);
        Cards.OpenNewCustomer(Agent, Customer);
        UnbindSubscription(Tool);
    end;

    local procedure ExpectRefusal(Arguments: Text; Reason: Text)
    begin
        Agent.Call('test_tool', Arguments);
        Agent.ExpectError('INVALID_ARGUMENTS');
        Assert.Contains(Agent.Read('error.message'), Reason);
    end;

    local procedure ExpectWithheld(Name: Text; Behaviour: Text; ExtraSchema: Text; Reason: Text)
    var
        Tool: Codeunit "WMCP Test Tool";
    begin
        Tool.SetExtraSchema(ExtraSchema);
        Start(Tool, Name, Behaviour);
        Assert.Contains(Agent.ReasonWithheld(Name), Reason);
        Assert.IsTrue(not Agent.Offers('test_tool'), 'it is not offered');
        Agent.Call('bc_get_record_info', '');
        Agent.Expect('data.name', 'Alder Joinery');
    end;
}

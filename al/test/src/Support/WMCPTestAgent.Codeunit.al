namespace BCWebMCP.Test;

using BCWebMCP;

/// <summary>
/// Plays the bridge against one page's endpoint. Arguments are JSON with single or double quotes, and a path such as
/// 'data.entries.0.amount' reads the last envelope.
/// </summary>
codeunit 77301 "WMCP Test Agent"
{
    var
        Endpoint: Codeunit "WMCP Endpoint";
        Assert: Codeunit "WMCP Assert";
        LastState: JsonObject;
        LastAnswer: JsonObject;
        OfferedTools: JsonToken;
        WithheldTools: JsonToken;
        ServerNow: BigInteger;
        Channel: Text;
        SelectionShared: Boolean;

    procedure OpenCard(PageId: Integer; Current: Variant)
    begin
        Endpoint.ShowRecord(PageId, Current);
        Send('{"type":"hello","protocol":1}');
    end;

    procedure OpenList(PageId: Integer; Current: Variant; Selection: Variant)
    begin
        Endpoint.ShowList(PageId, Current, Selection);
        Send('{"type":"hello","protocol":1}');
    end;

    procedure OpenWorkspace()
    begin
        Endpoint.ShowWorkspace(Page::"WMCP AI Agent Workspace");
        Send('{"type":"hello","protocol":1}');
    end;

    /// <summary>The person moves on. The agent does not learn of it until Notice.</summary>
    procedure MoveTo(PageId: Integer; Current: Variant)
    begin
        Endpoint.ShowRecord(PageId, Current);
    end;

    procedure Notice()
    begin
        Take(Endpoint.StateMessage());
    end;

    procedure DeclareUnmasked(FieldNumber: Integer)
    begin
        Endpoint.DeclareUnmasked(FieldNumber);
    end;

    procedure ShareSelection()
    begin
        SelectionShared := true;
    end;

    procedure UseDesktop()
    begin
        Channel := 'desktop';
    end;

    /// <summary>Calls a tool, or takes a write through its first step.</summary>
    procedure Call(Tool: Text; Arguments: Text)
    begin
        CallWithin(Tool, Arguments, 600000);
    end;

    procedure CallWithin(Tool: Text; Arguments: Text; Milliseconds: Integer)
    var
        Request: JsonObject;
        Parsed: JsonToken;
    begin
        Request := NewRequest('call', Milliseconds);
        Request.Add('tool', Tool);
        if Arguments <> '' then begin
            Parsed.ReadFrom(ConvertStr(Arguments, '''', '"'));
            Request.Add('arguments', Parsed);
        end;
        SendObject(Request);
    end;

    /// <summary>Takes a write on the open record through its first step. Members are JSON properties without their braces.</summary>
    procedure Ask(Tool: Text; RequestId: Text; Members: Text)
    begin
        if Members <> '' then
            Members := ',' + Members;
        Call(Tool, '{"record":"' + RecordToken() + '","requestId":"' + RequestId + '"' + Members + '}');
    end;

    /// <summary>Sends a write's second step: 'execute' or 'withdraw'.</summary>
    procedure Finish(Step: Text; RequestId: Text)
    var
        Request: JsonObject;
    begin
        Request := NewRequest(Step, 600000);
        Request.Add('requestId', RequestId);
        SendObject(Request);
    end;

    /// <summary>Takes a write through both steps. The test's confirm handler gives the answer.</summary>
    procedure Write(Tool: Text; Members: Text)
    var
        RequestId: Text;
    begin
        RequestId := Format(CreateGuid());
        Ask(Tool, RequestId, Members);
        if IsApproved() then
            Finish('execute', RequestId);
    end;

    /// <summary>As Write, on the record that a token names. A blank token is left out.</summary>
    procedure WriteTo(Token: Text; Tool: Text; Members: Text)
    var
        RequestId: Text;
    begin
        RequestId := Format(CreateGuid());
        if Token <> '' then
            Members := '"record":"' + Token + '",' + Members;
        Call(Tool, '{' + Members + ',"requestId":"' + RequestId + '"}');
        if IsApproved() then
            Finish('execute', RequestId);
    end;

    procedure Send(Payload: Text)
    var
        Replies: List of [Text];
        Reply: Text;
    begin
        Clear(LastAnswer);
        Replies := Endpoint.Receive(Payload);
        foreach Reply in Replies do
            Take(Reply);
    end;

    /// <summary>Says to open the page that the last call asked for, or from a hidden tab to defer it.</summary>
    procedure OpenPage(Hidden: Boolean)
    var
        Request: JsonObject;
    begin
        Request := NewRequest('open', 600000);
        Request.Add('of', '1');
        Request.Add('hidden', Hidden);
        SendObject(Request);
        Endpoint.OpenDuePage();
    end;

    /// <summary>The person returns to the tab. Fate is open or drop.</summary>
    procedure ComeBack(Fate: Text)
    begin
        Send('{"type":"hello","protocol":1,"deferred":"' + Fate + '"}');
        Endpoint.OpenDuePage();
    end;

    procedure WhyYesFailed(): Text
    begin
        exit(Endpoint.WhyYesFailed());
    end;

    procedure OpenRequestedPage()
    begin
        Endpoint.OpenRequestedPage();
    end;

    procedure IsApproved(): Boolean
    begin
        exit(TextAt(LastAnswer.AsToken(), 'type') = 'approved');
    end;

    /// <returns>A string's content, any other value's JSON, or '(absent)'.</returns>
    procedure Read(Path: Text): Text
    begin
        exit(TextAt(LastAnswer.AsToken(), 'result.' + Path));
    end;

    procedure ReadState(Path: Text): Text
    begin
        exit(TextAt(LastState.AsToken(), Path));
    end;

    procedure RecordToken(): Text
    begin
        exit(ReadState('context.record'));
    end;

    procedure Offers(Tool: Text): Boolean
    var
        Offered: JsonToken;
    begin
        foreach Offered in OfferedTools.AsArray() do
            if TextAt(Offered, 'name') = Tool then
                exit(true);
        exit(false);
    end;

    procedure ReasonWithheld(Tool: Text): Text
    var
        Withheld: JsonToken;
    begin
        foreach Withheld in WithheldTools.AsArray() do
            if TextAt(Withheld, 'name') = Tool then
                exit(TextAt(Withheld, 'reason'));
        exit('');
    end;

    procedure Expect(Path: Text; Expected: Text)
    begin
        Assert.AreEqual(Expected, Read(Path), Path + ' of ' + TextAt(LastAnswer.AsToken(), 'result'));
    end;

    procedure ExpectAbsent(Path: Text)
    begin
        Expect(Path, '(absent)');
    end;

    procedure ExpectCount(Path: Text; Expected: Integer)
    begin
        Expect(Path + '.#', Format(Expected, 0, 9));
    end;

    procedure ExpectAmount(Path: Text; Expected: Decimal)
    begin
        Expect(Path + '.amount', Format(Expected, 0, 9));
    end;

    procedure ExpectEntryAmounts(CommaSeparated: Text)
    var
        Amount: Text;
        Index: Integer;
    begin
        Index := 0;
        foreach Amount in CommaSeparated.Split(',') do begin
            Expect('data.entries.' + Format(Index) + '.amount.amount', Amount);
            Index += 1;
        end;
        ExpectCount('data.entries', Index);
    end;

    procedure ExpectQuantity(Path: Text; Expected: Decimal)
    begin
        Expect(Path + '.quantity', Format(Expected, 0, 9));
    end;

    procedure ExpectError(ErrorCode: Text)
    begin
        Expect('error.code', ErrorCode);
        Assert.IsTrue(not (Read('error.hint') in ['', '(absent)']), ErrorCode + ' has a hint');
    end;

    local procedure NewRequest(Kind: Text; Milliseconds: Integer) Request: JsonObject
    begin
        if Channel = '' then
            Channel := 'browser';
        Request.Add('type', Kind);
        Request.Add('id', '1');
        Request.Add('shown', RecordToken());
        Request.Add('deadline', Format(ServerNow + Milliseconds, 0, 9));
        Request.Add('channel', Channel);
        Request.Add('client', 'AL test');
        Request.Add('bridge', 'AL test bridge');
        Request.Add('selection', SelectionShared);
    end;

    local procedure SendObject(Request: JsonObject)
    var
        Payload: Text;
    begin
        Request.WriteTo(Payload);
        Send(Payload);
    end;

    local procedure Take(Payload: Text)
    var
        Received: JsonObject;
    begin
        Received.ReadFrom(Payload);
        Evaluate(ServerNow, TextAt(Received.AsToken(), 'now'), 9);
        if TextAt(Received.AsToken(), 'type') <> 'state' then begin
            LastAnswer := Received;
            exit;
        end;
        LastState := Received;
        if Received.Contains('tools') then begin
            Received.Get('tools', OfferedTools);
            Received.Get('withheld', WithheldTools);
        end;
    end;

    local procedure TextAt(Root: JsonToken; Path: Text) Result: Text
    var
        Node: JsonToken;
        Step: Text;
    begin
        Node := Root;
        foreach Step in Path.Split('.') do begin
            if (Step = '#') and Node.IsArray() then
                exit(Format(Node.AsArray().Count(), 0, 9));
            if not Descend(Node, Step) then
                exit('(absent)');
        end;
        Node.WriteTo(Result);
        if Result.StartsWith('"') then
            Result := Node.AsValue().AsText();
    end;

    local procedure Descend(var Node: JsonToken; Step: Text) Found: Boolean
    var
        Child: JsonToken;
        Index: Integer;
    begin
        if Node.IsObject() then
            Found := Node.AsObject().Get(Step, Child);
        if Node.IsArray() then
            if Evaluate(Index, Step, 9) then
                if Index < Node.AsArray().Count() then
                    Found := Node.AsArray().Get(Index, Child);
        Node := Child;
    end;
}

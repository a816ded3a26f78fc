namespace BCWebMCP;

/// <summary>One message from the bridge.</summary>
codeunit 77111 "WMCP Message"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Properties: Codeunit "WMCP Arguments";
        Clock: Codeunit "WMCP Clock";
        Facts: Codeunit "WMCP Audit Facts";
        Tool: Text;
        ToolArguments: JsonToken;
        ReceivedAt: BigInteger;

    procedure Parse(Payload: Text)
    var
        Parsed: JsonObject;
        NoArguments: JsonObject;
    begin
        ReceivedAt := Clock.Now();
        Parsed.ReadFrom(Payload);
        Properties.Load(Parsed);
        Tool := Properties.GetText('tool');
        ToolArguments := NoArguments.AsToken();
        if Properties.Has('arguments') then
            Parsed.Get('arguments', ToolArguments);
    end;

    /// <summary>A later step names only its request or its call: this fills in what the first step asked.</summary>
    procedure Continues(FirstStep: Codeunit "WMCP Message")
    begin
        Tool := FirstStep.ToolName();
        ToolArguments := FirstStep.RawArguments();
        Facts := FirstStep.GetFacts();
    end;

    procedure GetFacts(): Codeunit "WMCP Audit Facts"
    begin
        exit(Facts);
    end;

    procedure Kind(): Text
    begin
        exit(Properties.GetText('type'));
    end;

    procedure Id(): Text
    begin
        exit(Properties.GetText('id'));
    end;

    procedure ToolName(): Text
    begin
        exit(Tool);
    end;

    procedure RawArguments(): JsonToken
    begin
        exit(ToolArguments);
    end;

    procedure RequestId(): Text
    begin
        exit(Properties.GetText('requestId'));
    end;

    /// <summary>The id of the message whose answer asked for a page to be opened.</summary>
    procedure FirstStepId(): Text
    begin
        exit(Properties.GetText('of'));
    end;

    procedure IsFromHiddenTab(): Boolean
    begin
        exit(Properties.GetBoolean('hidden'));
    end;

    procedure FateOfDeferred(): Text
    begin
        exit(Properties.GetText('deferred'));
    end;

    /// <summary>Whether the person has shared the list's selection, and touched nothing since.</summary>
    procedure HasSelection(): Boolean
    begin
        exit(Properties.GetBoolean('selection'));
    end;

    /// <summary>The name that this start of the add-in has given itself.</summary>
    procedure BridgeName(): Text
    begin
        exit(Properties.GetText('bridge'));
    end;

    procedure ClosedBridges() Names: List of [Text]
    var
        Name: JsonToken;
    begin
        foreach Name in Properties.GetArray('closed') do
            Names.Add(Name.AsValue().AsText());
    end;

    /// <summary>The code with which the bridge gave up on the write that it withdraws.</summary>
    procedure Reason(): Text
    begin
        exit(Properties.GetText('reason'));
    end;

    procedure Shown(): Text
    begin
        exit(Properties.GetText('shown'));
    end;

    procedure ClientName(): Text
    begin
        exit(Properties.GetText('client'));
    end;

    /// <summary>A message that does not say it is from the browser gets the stricter policy.</summary>
    procedure IsFromDesktop(): Boolean
    begin
        exit(Properties.GetText('channel') <> 'browser');
    end;

    procedure IsDryRun(): Boolean
    var
        Arguments: Codeunit "WMCP Arguments";
    begin
        Arguments.Load(Properties.GetObject('arguments'));
        exit(Arguments.GetBoolean('dryRun'));
    end;

    procedure IsLate(): Boolean
    var
        Deadline: BigInteger;
    begin
        if not Evaluate(Deadline, Properties.GetText('deadline'), 9) then
            exit(true);
        exit(Clock.Now() > Deadline);
    end;

    procedure Elapsed(): BigInteger
    begin
        exit(Clock.Now() - ReceivedAt);
    end;
}

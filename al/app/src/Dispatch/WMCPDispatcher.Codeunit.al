namespace BCWebMCP;

/// <summary>
/// Takes one message through its checks, in the order that the protocol promises: access, deadline, tool, policy, arguments,
/// record. A refusal is an error, so it rolls back; the endpoint then runs this codeunit again to record it.
/// </summary>
codeunit 77110 "WMCP Dispatcher"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Host: Codeunit "WMCP Host Page";
        Reply: Codeunit "WMCP Reply";
        Request: Codeunit "WMCP Message";
        Policy: Codeunit "WMCP Policy";
        Catalog: Codeunit "WMCP Catalog";
        State: Codeunit "WMCP State";
        WritePipeline: Codeunit "WMCP Write Pipeline";
        AuditLog: Codeunit "WMCP Audit Log";
        Received: Text;
        RecordingFailure: Boolean;

    trigger OnRun()
    begin
        if RecordingFailure then
            RecordFailure()
        else
            Handle();
    end;

    procedure Prepare(Payload: Text; NewHost: Codeunit "WMCP Host Page"; NewReply: Codeunit "WMCP Reply")
    var
        NewRequest: Codeunit "WMCP Message";
    begin
        Received := Payload;
        Host := NewHost;
        Reply := NewReply;
        Request := NewRequest;
        RecordingFailure := false;
    end;

    procedure PrepareToRecordFailure()
    begin
        RecordingFailure := true;
    end;

    procedure RecordState(): Text
    begin
        exit(State.RecordMessage(Host));
    end;

    local procedure Handle()
    begin
        Request.Parse(Received);
        Reply.SetId(Request.Id());
        Policy.Load();
        Host.Identify();
        if Policy.IsActive() then
            Catalog.LoadFor(Host.TableNo(), Host.IsList());
        Reply.SetState(State.Update(Host, Catalog, Policy, Request.Kind() = 'hello'));

        case Request.Kind() of
            'hello':
                begin
                    if Policy.HasPermission() then
                        AuditLog.Purge();
                    exit;
                end;
            'call':
                HandleCall();
            'execute':
                HandleExecute();
            'withdraw':
                WritePipeline.Withdraw(Request, Reply);
            else
                Reply.Fail("WMCP Error Code"::INTERNAL_ERROR, 'The add-in sent a message that this extension does not know.',
                    'Ask the person to reload the page.');
        end;
        AuditLog.Add(Request, Host, Reply);
    end;

    local procedure HandleCall()
    var
        TempEntry: Record "WMCP Catalog Entry" temporary;
        Call: Codeunit "WMCP Call";
        Arguments: Codeunit "WMCP Arguments";
        ArgumentCheck: Codeunit "WMCP Argument Check";
        Runner: Codeunit "WMCP Runner";
        Data: JsonObject;
    begin
        Admit(TempEntry, Call);
        Arguments.Load(ArgumentCheck.Check(Request.RawArguments(), Catalog.InputSchema(TempEntry.Name), 'arguments', Reply));
        Runner.Prepare(Catalog.GetTool(TempEntry.Name), not TempEntry."Built In", Call, Arguments);
        if TempEntry.Effect = TempEntry.Effect::write then begin
            WritePipeline.Ask(Request, Call, Arguments, Runner, TempEntry.Title);
            exit;
        end;

        if not TempEntry."Record Optional" then begin
            Host.RequireShown(Request.Shown(), Reply);
            Call.BindRecord(false);
        end;
        if TempEntry.Effect = TempEntry.Effect::stamp then
            Data := Runner.RunAndKeep()
        else
            Data := Runner.RunAndRollBack();
        Reply.Succeed(Host.Context(), Data);
    end;

    local procedure HandleExecute()
    var
        TempEntry: Record "WMCP Catalog Entry" temporary;
        Call: Codeunit "WMCP Call";
        Arguments: Codeunit "WMCP Arguments";
        Runner: Codeunit "WMCP Runner";
    begin
        if not WritePipeline.Resume(Request, Reply, Arguments) then
            exit;
        Admit(TempEntry, Call);
        Runner.Prepare(Catalog.GetTool(TempEntry.Name), false, Call, Arguments);
        WritePipeline.Execute(Request, Call, Arguments, Runner);
    end;

    local procedure Admit(var TempEntry: Record "WMCP Catalog Entry" temporary; Call: Codeunit "WMCP Call")
    begin
        Policy.RequireAccess(Request.IsFromDesktop(), Reply);
        if Request.IsLate() then
            Reply.Fail("WMCP Error Code"::TIMEOUT, 'The call reached Business Central after its deadline, so nothing was done.',
                'Call again if it is still needed.');
        if not Catalog.GetForPage(Request.ToolName(), TempEntry) then
            FailAsUnknown();
        Policy.RequireTool(TempEntry, Reply);
        Call.Start(TempEntry.Name, Host, Policy, Reply);
    end;

    local procedure FailAsUnknown()
    var
        Hint: Text;
    begin
        if Catalog.IsInstalled(Request.ToolName()) then
            Hint := 'It belongs to another kind of page: open that page first. ';
        Reply.Fail("WMCP Error Code"::UNKNOWN_TOOL, 'There is no tool ' + CopyStr(Request.ToolName(), 1, 100) + ' on ' + Host.Description() + '.',
            Hint + 'This page offers: ' + State.OfferedNames() + '.');
    end;

    local procedure RecordFailure()
    begin
        if (Request.Id() = '') or (not Policy.HasPermission()) then
            exit;
        if Request.Kind() = 'execute' then
            WritePipeline.RecordFailure(Request, Reply);
        AuditLog.Add(Request, Host, Reply);
    end;
}

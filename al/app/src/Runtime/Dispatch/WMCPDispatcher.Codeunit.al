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
        OwnPage: Codeunit "WMCP Host Page";
        Host: Codeunit "WMCP Host Page";
        Reply: Codeunit "WMCP Reply";
        Request: Codeunit "WMCP Message";
        Policy: Codeunit "WMCP Policy";
        Catalog: Codeunit "WMCP Catalog";
        State: Codeunit "WMCP State";
        WritePipeline: Codeunit "WMCP Write Pipeline";
        Opener: Codeunit "WMCP Opener";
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
        OwnPage := NewHost;
        Host := Opener.HostInsteadOf(OwnPage);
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
        exit(State.RecordMessage(Host, Catalog));
    end;

    local procedure Handle()
    begin
        Request.Parse(Received);
        Reply.SetId(Request.Id());
        Policy.Load();
        if Request.Kind() = 'hello' then begin
            HandleHello();
            exit;
        end;

        TellState(false);
        case Request.Kind() of
            'open':
                begin
                    HandleOpen();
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
        Opener.Remember(Request, Reply);
        AuditLog.Add(Request, Host, Reply);
    end;

    local procedure TellState(Forced: Boolean)
    begin
        Host := Opener.HostInsteadOf(OwnPage);
        Host.Identify();
        if Policy.IsActive() then begin
            Catalog.LoadFor(Host.TableNo(), Host.IsList());
            Catalog.CloseTypesThatAreOff(Policy);
        end;
        State.SetDeferred(Opener.HasDeferred());
        Reply.SetState(State.Update(Host, Catalog, Policy, Forced));
    end;

    local procedure HandleHello()
    var
        Requests: Codeunit "WMCP Requests";
        EarlierTools: Codeunit "WMCP Earlier Tools";
        BridgeName: Text;
    begin
        Opener.Settle(Request, Reply);
        TellState(true);
        if not Policy.HasPermission() then
            exit;
        EarlierTools.AddThoseInstalled();
        foreach BridgeName in Request.ClosedBridges() do
            Requests.CancelThoseOf(BridgeName);
        AuditLog.Purge();
    end;

    local procedure HandleOpen()
    var
        Opened: Codeunit "WMCP Host Page";
        Facts: Codeunit "WMCP Audit Facts";
        WasDeferred: Boolean;
    begin
        Opener.Resume(Request, Reply);
        RequireAccessInTime();
        WasDeferred := Opener.HasDeferred();
        Opened := Opener.Open(Request, Reply);
        if WasDeferred or Opener.HasDeferred() then
            TellState(true);
        Facts := Request.GetFacts();
        Facts.NotePageSubject(Opened);
        if Opener.IsAudited() then
            AuditLog.Add(Request, Opened, Reply);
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
        Policy.RequireAction(TempEntry, Arguments, Reply);
        // A draft prints the company's reports, which may be a partner's.
        Runner.Prepare(Catalog.GetTool(TempEntry.Name), TempEntry."Is Draft" or (not TempEntry."Built In"), Call, Arguments);
        if TempEntry.Effect = TempEntry.Effect::write then begin
            WritePipeline.Ask(Request, Call, Arguments, Runner, TempEntry, OwnPage);
            exit;
        end;

        ChooseSubjectOfRead(TempEntry, Call.GetSubject(), Arguments);
        Host.SetSelectionShared(Request.HasSelection());
        if TempEntry.Effect = TempEntry.Effect::stamp then
            Data := Runner.RunAndKeep()
        else
            Data := Runner.RunAndRollBack();
        Reply.Succeed(Call.GetHost().Context(), Data);
        Reply.AwaitOpen();
    end;

    local procedure ChooseSubjectOfRead(var TempEntry: Record "WMCP Catalog Entry" temporary; Subject: Codeunit "WMCP Subject"; Arguments: Codeunit "WMCP Arguments")
    begin
        if TempEntry.IsNamedBy(Arguments) or (not TempEntry."Fits Page") then begin
            Subject.LeavePage();
            exit;
        end;
        // The person may have left the record, and what is answered must not be about the next one.
        if TempEntry."Company Wide" or (not TempEntry."Record Optional") then
            Host.RequireShown(Request.Shown(), Reply);
        if not TempEntry."Record Optional" then
            Subject.Bind(false);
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
        Policy.RequireAction(TempEntry, Arguments, Reply);
        Runner.Prepare(Catalog.GetTool(TempEntry.Name), false, Call, Arguments);
        WritePipeline.Execute(Request, Call, Arguments, Runner);
    end;

    local procedure Admit(var TempEntry: Record "WMCP Catalog Entry" temporary; Call: Codeunit "WMCP Call")
    begin
        RequireAccessInTime();
        if not Catalog.GetForPage(Request.ToolName(), TempEntry) then
            FailAsUnknown();
        if Request.Kind() = 'call' then
            NoteTool(TempEntry);
        Policy.RequireTool(TempEntry, Reply);
        Call.Start(TempEntry.Name, Host, Policy, Reply, Request.GetFacts());
        Call.GetSubject().Govern(TempEntry, Catalog.TargetTables(TempEntry.Name));
    end;

    local procedure NoteTool(var TempEntry: Record "WMCP Catalog Entry" temporary)
    var
        Facts: Codeunit "WMCP Audit Facts";
    begin
        Facts := Request.GetFacts();
        Facts.NameAction(Catalog.TitleOf(TempEntry, Request.RawArguments()));
        // Until the tool reads one.
        if TempEntry."Record Optional" then
            Facts.NoteNoSubject();
    end;

    local procedure RequireAccessInTime()
    begin
        Policy.RequireAccess(Request.IsFromDesktop(), Reply);
        if Request.IsLate() then
            Reply.FailAsLate();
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
        if (Request.Kind() = 'open') and (not Opener.IsAudited()) then
            exit;
        if Request.Kind() = 'execute' then
            WritePipeline.RecordFailure(Request, Reply);
        AuditLog.Add(Request, Host, Reply);
    end;
}

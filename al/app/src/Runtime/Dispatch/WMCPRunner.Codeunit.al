namespace BCWebMCP;

/// <summary>Runs one tool, and decides whether its changes last. A tool's own Commit never does.</summary>
codeunit 77116 "WMCP Runner"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Arguments: Codeunit "WMCP Arguments";
        Tool: Interface "WMCP Tool";
        Data: JsonObject;
        Fenced: Boolean;
        Finished: Boolean;
        RollBackErr: Label 'This error only rolls back the call.', Locked = true;

    trigger OnRun()
    begin
        if Fenced then
            OpenWriteTransaction();
        ExecuteTool();
        Finished := true;
        Error(RollBackErr);
    end;

    /// <summary>A partner's tool is also stopped from committing through a nested Codeunit.Run.</summary>
    procedure Prepare(NewTool: Interface "WMCP Tool"; IsPartnerTool: Boolean; NewCall: Codeunit "WMCP Call"; NewArguments: Codeunit "WMCP Arguments")
    begin
        Tool := NewTool;
        Fenced := IsPartnerTool;
        Call := NewCall;
        Arguments := NewArguments;
    end;

    /// <summary>Needs no write transaction to be open.</summary>
    procedure RunAndRollBack(): JsonObject
    var
        Reply: Codeunit "WMCP Reply";
    begin
        Reply := Call.GetReply();
        if not this.Run() then
            if not Finished then
                Reply.RaiseLastError();
        exit(Data);
    end;

    /// <summary>Leaves the changes in the caller's transaction.</summary>
    procedure RunAndKeep(): JsonObject
    begin
        ExecuteTool();
        exit(Data);
    end;

    [CommitBehavior(CommitBehavior::Ignore)]
    local procedure ExecuteTool()
    begin
        Tool.Execute(Call, Arguments, Data);
    end;

    // CommitBehavior does not stop the commit of a nested Codeunit.Run, but an open write transaction forbids that call.
    local procedure OpenWriteTransaction()
    var
        Marker: Record "WMCP Marker";
    begin
        Marker.Id := CreateGuid();
        Marker.Insert(false);
    end;
}

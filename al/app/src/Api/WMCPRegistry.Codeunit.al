namespace BCWebMCP;

/// <summary>Where other extensions add their tools.</summary>
codeunit 77100 "WMCP Registry"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Tools: List of [Interface "WMCP Tool"];

    /// <summary>Adds a tool. Call it from a subscriber to OnRegisterTools.</summary>
    procedure Add(Tool: Interface "WMCP Tool")
    begin
        Tools.Add(Tool);
    end;

    /// <returns>How many tools the subscribers have added.</returns>
    internal procedure CollectPartnerTools(): Integer
    begin
        OnRegisterTools(this);
        exit(Tools.Count());
    end;

    internal procedure GetTool(Index: Integer; var Tool: Interface "WMCP Tool")
    begin
        Tool := Tools.Get(Index);
    end;

    /// <summary>Raised when a FactBox starts. It is isolated: one subscriber's error does not affect the others.</summary>
    [IntegrationEvent(false, false, true)]
    local procedure OnRegisterTools(Registry: Codeunit "WMCP Registry")
    begin
    end;
}

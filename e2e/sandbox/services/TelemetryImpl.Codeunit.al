namespace System.Telemetry;

/// Sends nothing.
codeunit 8712 "Telemetry Impl."
{
    Access = Internal;
    InherentPermissions = X;

    procedure LogMessage(Id: Text; Message: Text; Level: Verbosity; Class: DataClassification; Scope: TelemetryScope; Dimensions: Dictionary of [Text, Text]; Caller: ModuleInfo)
    begin
    end;

    procedure LogMessage(Id: Text; Message: Text; Level: Verbosity; Class: DataClassification; Scope: Enum "AL Telemetry Scope"; Dimensions: Dictionary of [Text, Text]; Caller: ModuleInfo; Callers: List of [ModuleInfo])
    begin
    end;
}

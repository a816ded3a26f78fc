namespace System.Telemetry;

/// Sends and remembers nothing.
codeunit 8704 "Feature Telemetry Impl."
{
    Access = Internal;
    InherentPermissions = X;

    procedure LogUsage(Id: Text; Feature: Text; Happening: Text; Dimensions: Dictionary of [Text, Text]; Caller: ModuleInfo)
    begin
    end;

    procedure LogUsage(Id: Text; Feature: Text; Happening: Text; Dimensions: Dictionary of [Text, Text]; Caller: ModuleInfo; Callers: List of [ModuleInfo])
    begin
    end;

    procedure LogError(Id: Text; Feature: Text; Happening: Text; Cause: Text; Stack: Text; Dimensions: Dictionary of [Text, Text]; Caller: ModuleInfo)
    begin
    end;

    procedure LogError(Id: Text; Feature: Text; Happening: Text; Cause: Text; Stack: Text; Dimensions: Dictionary of [Text, Text]; Caller: ModuleInfo; Callers: List of [ModuleInfo])
    begin
    end;

    procedure LogUptake(Id: Text; Feature: Text; Status: Enum "Feature Uptake Status"; PerUser: Boolean; Dimensions: Dictionary of [Text, Text]; Caller: ModuleInfo)
    begin
    end;
}

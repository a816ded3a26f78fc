namespace System.Environment.Configuration;

/// A server that publishes no APIs.
codeunit 3703 "Server Setting Impl."
{
    Access = Internal;
    InherentPermissions = X;

    procedure GetApiServicesEnabled(): Boolean
    begin
        exit(false);
    end;

    procedure GetApiSubscriptionsEnabled(): Boolean
    begin
        exit(false);
    end;

    procedure GetIsSaasExcelAddinEnabled(): Boolean
    begin
        exit(false);
    end;
}

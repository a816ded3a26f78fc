namespace BCWebMCP;

/// <summary>A company created later needs no install: with no setup it is read-only, and the first setup page opened fills it in.</summary>
codeunit 77145 "WMCP Install"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    Subtype = Install;

    trigger OnInstallAppPerCompany()
    var
        Migration: Codeunit "WMCP Migration";
    begin
        Migration.Migrate(false);
    end;
}

namespace BCWebMCP;

/// <summary>No table has changed its shape yet, so an upgrade only sets up the companies that were created since the last one.</summary>
codeunit 77146 "WMCP Upgrade"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    Subtype = Upgrade;

    trigger OnUpgradePerCompany()
    var
        Configurations: Codeunit "WMCP Configurations";
    begin
        Configurations.EnsureDefault();
    end;
}

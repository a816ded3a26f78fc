namespace BCWebMCP;

codeunit 77146 "WMCP Upgrade"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;
    Subtype = Upgrade;

    trigger OnUpgradePerCompany()
    var
        Migration: Codeunit "WMCP Migration";
    begin
        Migration.Migrate(true);
    end;
}

namespace Shapes;

using BCWebMCP;

/// <summary>Does what an administrator would for a new read.</summary>
codeunit 50101 "Shapes Install"
{
    Subtype = Install;

    trigger OnInstallAppPerCompany()
    var
        Configurations: Codeunit "WMCP Configurations";
    begin
        Configurations.SwitchTool('DEFAULT', 'shapes', true);
    end;
}

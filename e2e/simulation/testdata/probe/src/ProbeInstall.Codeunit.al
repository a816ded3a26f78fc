namespace Probe;

using BCWebMCP;

/// <summary>Does what an administrator would for a new read.</summary>
codeunit 50102 "Probe Install"
{
    Subtype = Install;

    trigger OnInstallAppPerCompany()
    var
        Configurations: Codeunit "WMCP Configurations";
    begin
        Configurations.SwitchTool('DEFAULT', 'probe_echo', true);
    end;
}

namespace Bench;

using BCWebMCP;

/// <summary>Does what an administrator would for a new read.</summary>
codeunit 50901 "Bench Install"
{
    Subtype = Install;

    trigger OnInstallAppPerCompany()
    var
        Configurations: Codeunit "WMCP Configurations";
    begin
        Configurations.SwitchTool('DEFAULT', 'bench_get_rows', true);
    end;
}

namespace Crowd;

using BCWebMCP;

/// <summary>Does what an administrator would for a new read.</summary>
codeunit 50101 "Crowd Install"
{
    Subtype = Install;

    trigger OnInstallAppPerCompany()
    var
        Configurations: Codeunit "WMCP Configurations";
        Index: Integer;
    begin
        for Index := 100 to 220 do
            Configurations.SwitchTool('DEFAULT', CopyStr('crowd_' + Format(Index, 0, 9), 1, 40), true);
    end;
}

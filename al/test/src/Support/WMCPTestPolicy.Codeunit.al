namespace BCWebMCP.Test;

using BCWebMCP;

/// <summary>Gives the test's user a configuration of their own, so that tests do not depend on the company's.</summary>
codeunit 77304 "WMCP Test Policy"
{
    var
        Configurations: Codeunit "WMCP Configurations";

    /// <summary>A new configuration with the settings of a fresh install.</summary>
    procedure UseFresh(var Configuration: Record "WMCP Configuration")
    begin
        Clear(Configuration);
        Configuration.Init();
        Configuration."Code" := CopyStr(DelChr(Format(CreateGuid()), '=', '{-}'), 1, MaxStrLen(Configuration."Code"));
        Configuration.Insert(true);
        Configurations.Assign(UserSecurityId(), Configuration."Code");
    end;

    /// <summary>A new configuration that allows edits with one tool.</summary>
    procedure UseWithTool(var Configuration: Record "WMCP Configuration"; ToolName: Text[40])
    begin
        UseFresh(Configuration);
        Configuration."Allow Edits" := true;
        Configuration.Modify(true);
        Configurations.SwitchTool(Configuration."Code", ToolName, true);
    end;

    /// <summary>A new read-only configuration in which a partner's read is on.</summary>
    procedure UseWithRead(var Configuration: Record "WMCP Configuration"; ToolName: Text[40])
    begin
        UseFresh(Configuration);
        Configurations.SwitchTool(Configuration."Code", ToolName, true);
    end;
}

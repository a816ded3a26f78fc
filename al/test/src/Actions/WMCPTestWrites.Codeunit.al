namespace BCWebMCP.Test;

using BCWebMCP;

/// <summary>Sets the scene for a test of the built-in writes.</summary>
codeunit 77350 "WMCP Test Writes"
{
    var
        Configuration: Record "WMCP Configuration";
        Configurations: Codeunit "WMCP Configurations";

    /// <summary>Opens a record for a new agent whose configuration has every built-in write on.</summary>
    procedure Open(var Agent: Codeunit "WMCP Test Agent"; PageId: Integer; Current: Variant)
    var
        Policy: Codeunit "WMCP Test Policy";
    begin
        Policy.UseWithTool(Configuration, 'bc_preview_posting');
        Configurations.SwitchTool(Configuration."Code", 'bc_create_sales_quote', true);
        Configurations.SwitchTool(Configuration."Code", 'bc_update_fields', true);
        Configurations.SwitchTool(Configuration."Code", 'bc_edit_document_lines', true);
        Configurations.SwitchTool(Configuration."Code", 'bc_run_document_action', true);
        Clear(Agent);
        Agent.OpenCard(PageId, Current);
    end;

    procedure Allow(TableId: Integer; FieldName: Text)
    begin
        Configurations.AllowField(Configuration."Code", TableId, FieldName, true);
    end;

    procedure SetCeiling(Amount: Decimal)
    begin
        Configuration.Get(Configuration."Code");
        Configuration."Amount Ceiling (LCY)" := Amount;
        Configuration.Modify(true);
    end;

    /// <summary>Expects the last write to have failed with this code, and a message that holds Fragment.</summary>
    procedure ExpectRefusal(var Agent: Codeunit "WMCP Test Agent"; ErrorCode: Text; Fragment: Text)
    var
        Assert: Codeunit "WMCP Assert";
    begin
        Agent.ExpectError(ErrorCode);
        Assert.Contains(Agent.Read('error.message'), Fragment);
    end;
}

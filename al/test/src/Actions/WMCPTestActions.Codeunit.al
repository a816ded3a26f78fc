namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Inventory.Location;
using System.Security.User;

/// <summary>Sets the scene for a test of document actions or ledger entry edits, and keeps what the dialog showed.</summary>
codeunit 77560 "WMCP Test Actions"
{
    Access = Internal;

    var
        Configuration: Record "WMCP Configuration";
        Assert: Codeunit "WMCP Assert";
        Configurations: Codeunit "WMCP Configurations";
        Asked: Text;

    /// <summary>Opens a record for a new agent that may use every action.</summary>
    procedure Open(var Agent: Codeunit "WMCP Test Agent"; PageId: Integer; Current: Variant)
    var
        Policy: Codeunit "WMCP Test Policy";
    begin
        Policy.UseWithTool(Configuration, 'bc_run_document_action');
        Switch('bc_run_document_action.requestApproval', true);
        Switch('bc_run_document_action.cancelApproval', true);
        Switch('bc_preview_posting', true);
        Switch('bc_edit_document_lines', true);
        Switch('bc_update_fields', true);
        Switch('bc_update_ledger_entry', true);
        Asked := '';
        Clear(Agent);
        Agent.OpenCard(PageId, Current);
    end;

    procedure Switch(Name: Text[40]; TurnOn: Boolean)
    begin
        Configurations.SwitchTool(Configuration."Code", Name, TurnOn);
    end;

    procedure Limit(Ceiling: Decimal; Confined: Boolean)
    begin
        Configuration.Get(Configuration."Code");
        Configuration."Amount Ceiling (LCY)" := Ceiling;
        Configuration."Confine to Open Record" := Confined;
        Configuration.Modify(true);
    end;

    procedure TokenOf(PageId: Integer; Current: Variant): Text
    var
        Other: Codeunit "WMCP Test Agent";
    begin
        Other.OpenCard(PageId, Current);
        exit(Other.RecordToken());
    end;

    /// <summary>Gives a user a setup with nothing in it.</summary>
    procedure ResetUser(var UserSetup: Record "User Setup"; UserName: Text)
    begin
        if UserSetup.Get(UserName) then
            UserSetup.Delete(false);
        UserSetup.Init();
        UserSetup."User ID" := CopyStr(UserName, 1, MaxStrLen(UserSetup."User ID"));
        UserSetup.Insert(false);
    end;

    /// <summary>The user then sees no sales document that exists already, until LeaveCentre.</summary>
    procedure JoinNewSalesCentre()
    var
        ResponsibilityCenter: Record "Responsibility Center";
        UserSetup: Record "User Setup";
        TestSetup: Codeunit "WMCP Test Setup";
    begin
        ResponsibilityCenter.Code := TestSetup.NewCode();
        ResponsibilityCenter.Insert(false);
        ResetUser(UserSetup, UserId());
        UserSetup."Sales Resp. Ctr. Filter" := ResponsibilityCenter.Code;
        UserSetup.Modify(false);
    end;

    procedure LeaveCentre()
    var
        UserSetup: Record "User Setup";
    begin
        UserSetup.Get(UserId());
        UserSetup.Delete(false);
    end;

    procedure Day(FromWorkDate: Integer): Text
    begin
        exit(Format(WorkDate() + FromWorkDate, 0, 9));
    end;

    procedure Approve(Question: Text): Boolean
    begin
        Asked := Question;
        exit(true);
    end;

    procedure ExpectShown(Fragment: Text)
    begin
        Assert.Contains(Asked, Fragment);
    end;

    procedure ExpectNotShown(Fragment: Text)
    begin
        Assert.IsTrue(not Asked.Contains(Fragment), Fragment + ' is not in ' + Asked);
    end;

    procedure ExpectRefusal(var Agent: Codeunit "WMCP Test Agent"; ErrorCode: Text; Fragment: Text)
    begin
        Agent.ExpectError(ErrorCode);
        Assert.Contains(Agent.Read('error.message'), Fragment);
    end;
}

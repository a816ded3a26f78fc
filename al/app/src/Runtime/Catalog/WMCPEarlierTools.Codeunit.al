namespace BCWebMCP;

/// <summary>
/// The partners' reads that were on with no switch in 0.1.0, and so stay on. The upgrade cannot ask for them, because it may
/// run while their extensions are uninstalled, or as a user who may not run them. It takes those that the audit shows in
/// use, and the first FactBox afterwards adds the rest.
/// </summary>
codeunit 77148 "WMCP Earlier Tools"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    [InherentPermissions(PermissionObjectType::Table, Database::"WMCP Audit Entry", 'X')]
    [InherentPermissions(PermissionObjectType::TableData, Database::"WMCP Audit Entry", 'R')]
    procedure AddThoseInUse()
    var
        AuditEntry: Record "WMCP Audit Entry";
        Seen: List of [Text];
    begin
        AuditEntry.SetRange(Outcome, 'OK');
        AuditEntry.SetLoadFields("Tool Name");
        if AuditEntry.FindSet() then
            repeat
                if not Seen.Contains(AuditEntry."Tool Name") then begin
                    Seen.Add(AuditEntry."Tool Name");
                    Add(CopyStr(AuditEntry."Tool Name", 1, 40));
                end;
            until AuditEntry.Next() = 0;
    end;

    /// <summary>Completes the list, once. Needs no write transaction to be open.</summary>
    [InherentPermissions(PermissionObjectType::TableData, Database::"WMCP Setup", 'RM')]
    procedure AddThoseInstalled()
    var
        TempEntry: Record "WMCP Catalog Entry" temporary;
        Setup: Record "WMCP Setup";
        Catalog: Codeunit "WMCP Catalog";
    begin
        Setup.GetOrDefault();
        if not Setup."Earlier Tools Unlisted" then
            exit;
        Catalog.GetAll(TempEntry);
        Setup.ReadIsolation(IsolationLevel::UpdLock);
        Setup.Get();
        TempEntry.SetRange("Built In", false);
        if TempEntry.FindSet() then
            repeat
                Add(TempEntry.Name);
            until TempEntry.Next() = 0;
        Setup."Earlier Tools Unlisted" := false;
        Setup.Modify(false);
    end;

    [InherentPermissions(PermissionObjectType::TableData, Database::"WMCP Earlier Tool", 'RI')]
    local procedure Add(ToolName: Text[40])
    var
        EarlierTool: Record "WMCP Earlier Tool";
    begin
        if EarlierTool.Get(ToolName) then
            exit;
        EarlierTool.Init();
        EarlierTool.Name := ToolName;
        EarlierTool.Insert(false);
    end;
}

namespace BCWebMCP;

/// <summary>Brings a company's stored settings up to date, so that everyone has the access that they had, and no more.</summary>
codeunit 77156 "WMCP Migration"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    /// <summary>Each step runs once. It needs no permission set, because it runs as whoever publishes the app.</summary>
    [InherentPermissions(PermissionObjectType::Table, Database::"WMCP Setup", 'X')]
    [InherentPermissions(PermissionObjectType::TableData, Database::"WMCP Setup", 'RM')]
    procedure Migrate(Upgrading: Boolean)
    var
        Setup: Record "WMCP Setup";
        Configurations: Codeunit "WMCP Configurations";
        EarlierReach: Codeunit "WMCP Earlier Reach";
        EarlierTools: Codeunit "WMCP Earlier Tools";
    begin
        if not Setup.Get() then begin
            EarlierTools.AddThoseInUse();
            Configurations.EnsureDefault();
            if Upgrading then
                EarlierReach.KeepForAll();
            exit;
        end;
        if Setup."Data Version" >= CurrentVersion() then
            exit;
        if Setup."Data Version" < 1 then begin
            EarlierTools.AddThoseInUse();
            Setup."Earlier Tools Unlisted" := true;
            // In 0.1.0 a blank default let users read.
            if Setup."Default Configuration" = '' then
                Setup."Default Configuration" := Configurations.AddReadOnly();
        end;
        EarlierReach.KeepForAll();
        Setup."Data Version" := CurrentVersion();
        Setup.Modify(false);
    end;

    /// <summary>0.1.0 stored 0.</summary>
    procedure CurrentVersion(): Integer
    begin
        exit(2);
    end;
}

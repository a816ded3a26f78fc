namespace BCWebMCP;

/// <summary>What Business Central's own permissions let the user read.</summary>
codeunit 77109 "WMCP Read Access"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure Has(TableNo: Integer): Boolean
    var
        RecRef: RecordRef;
    begin
        RecRef.Open(TableNo);
        RecRef.SecurityFiltering(SecurityFilter::Filtered);
        if RecRef.ReadPermission() then
            exit(true);
        // ReadPermission can be false for a user whom a security filter allows part of the table.
        if TryRead(RecRef) then
            exit(true);
        exit(false);
    end;

    procedure Require(TableNo: Integer; Reply: Codeunit "WMCP Reply")
    var
        RecRef: RecordRef;
    begin
        if Has(TableNo) then
            exit;
        RecRef.Open(TableNo);
        Reply.Fail("WMCP Error Code"::PERMISSION_DENIED, 'This user may not read the table ' + RecRef.Name() + '.',
            'Tell the person. Only an administrator can grant the permission.');
    end;

    [TryFunction]
    local procedure TryRead(var RecRef: RecordRef)
    begin
        if RecRef.IsEmpty() then
            exit;
    end;
}

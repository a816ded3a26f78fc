namespace System;

/// What a variable of that .NET type is in a base. There are no security groups to assign a set through.
codeunit 1999999002 "DotNet NavUserAccountHelper"
{
    Access = Internal;
    InherentPermissions = X;

    procedure IsPermissionSetAssigned(User: Guid; Company: Text; Role: Text; App: Guid; Scope: Integer): Boolean
    begin
        exit(false);
    end;

    procedure IsDelegatedUser(): Boolean
    begin
        exit(false);
    end;
}

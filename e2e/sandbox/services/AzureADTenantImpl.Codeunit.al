namespace System.Azure.Identity;

/// There is no Entra tenant.
codeunit 3705 "Azure AD Tenant Impl."
{
    Access = Internal;
    InherentPermissions = X;

    procedure GetAadTenantId(): Text
    begin
        exit('');
    end;
}

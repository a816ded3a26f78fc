namespace System.Azure.Identity;

codeunit 433 "Azure AD Tenant"
{
    SingleInstance = true;

    var
        TenantId: Text;

    procedure GetAadTenantId(): Text
    begin
        exit(TenantId);
    end;

    internal procedure SetTenantId(NewTenantId: Text)
    begin
        TenantId := NewTenantId;
    end;
}

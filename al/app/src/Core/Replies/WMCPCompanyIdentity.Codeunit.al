namespace BCWebMCP;

using System.Azure.Identity;
using System.Environment;

/// <summary>Which company of which environment this is, and the tokens that name its records.</summary>
codeunit 77600 "WMCP Company Identity"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        TenantName: Text;
        EnvironmentName: Text;
        CompanyMark: Text;
        Online: Boolean;

    procedure Load()
    var
        EnvironmentInformation: Codeunit "Environment Information";
        AzureADTenant: Codeunit "Azure AD Tenant";
        Checksum: Codeunit "WMCP Checksum";
    begin
        if CompanyMark <> '' then
            exit;
        Online := EnvironmentInformation.IsSaaS();
        EnvironmentName := EnvironmentInformation.GetEnvironmentName();
        if Online then
            TenantName := AzureADTenant.GetAadTenantId()
        else
            TenantName := TenantId();
        CompanyMark := Checksum.Compute(TenantName + '|' + EnvironmentName + '|' + CompanyName());
    end;

    procedure Describe() Result: JsonObject
    begin
        Result.Add('online', Online);
        Result.Add('tenant', TenantName);
        Result.Add('name', EnvironmentName);
        Result.Add('user', UserId());
        Result.Add('mark', CompanyMark);
    end;

    /// <summary>A copied company or environment has the same system ids, so a token names those too.</summary>
    procedure TokenFor(RecordTableNo: Integer; Id: Guid): Text
    begin
        exit(Format(RecordTableNo, 0, 9) + '-' + LowerCase(DelChr(Format(Id), '=', '{-}')) + '-' + CompanyMark);
    end;

    /// <returns>False unless Given is the token of a record of this company.</returns>
    procedure ParseToken(Given: Text; var RecordTableNo: Integer; var Id: Guid): Boolean
    begin
        if not SplitToken(Given, RecordTableNo, Id) then
            exit(false);
        exit((TokenFor(RecordTableNo, Id) = Given) and (not IsNullGuid(Id)));
    end;

    /// <summary>A token is the table, the system id without its hyphens, and a mark of the company.</summary>
    procedure SplitToken(Given: Text; var RecordTableNo: Integer; var Id: Guid): Boolean
    var
        Parts: List of [Text];
        Digits: Text;
    begin
        Parts := Given.Split('-');
        if Parts.Count() <> 3 then
            exit(false);
        if not Evaluate(RecordTableNo, Parts.Get(1), 9) then
            exit(false);
        Digits := Parts.Get(2);
        exit(Evaluate(Id, '{' + CopyStr(Digits, 1, 8) + '-' + CopyStr(Digits, 9, 4) + '-' + CopyStr(Digits, 13, 4) + '-' +
            CopyStr(Digits, 17, 4) + '-' + CopyStr(Digits, 21) + '}'));
    end;
}

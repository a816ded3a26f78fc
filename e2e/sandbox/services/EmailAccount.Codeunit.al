namespace System.Email;

/// Checks only the rough shape of an address.
codeunit 8894 "Email Account"
{
    InherentPermissions = X;

    procedure GetAllAccounts(var TempEmailAccount: Record "Email Account" temporary)
    begin
        GetAllAccounts(false, TempEmailAccount);
    end;

    procedure GetAllAccounts(LoadLogos: Boolean; var TempEmailAccount: Record "Email Account" temporary)
    var
        Accounts: Codeunit "Email Account Impl.";
    begin
        Accounts.GetAllAccounts(false, TempEmailAccount);
    end;

    [TryFunction]
    procedure ValidateEmailAddress(EmailAddress: Text)
    begin
        if not Sandbox.Matches(EmailAddress, '^[^@\s]+@[^@\s]+\.[^@\s.]{2,}$') then
            Error('"%1" is not an e-mail address.', EmailAddress);
    end;
}

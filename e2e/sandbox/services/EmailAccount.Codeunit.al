namespace System.Email;

/// Checks only the rough shape of an address. There are no accounts.
codeunit 8894 "Email Account"
{
    InherentPermissions = X;

    [TryFunction]
    procedure ValidateEmailAddress(EmailAddress: Text)
    begin
        if not Sandbox.Matches(EmailAddress, '^[^@\s]+@[^@\s]+\.[^@\s.]{2,}$') then
            Error('"%1" is not an e-mail address.', EmailAddress);
    end;
}

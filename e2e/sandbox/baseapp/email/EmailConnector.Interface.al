namespace System.Email;

interface "Email Connector"
{
    procedure Send(EmailMessage: Codeunit "Email Message"; AccountId: Guid)
    procedure GetAccounts(var Accounts: Record "Email Account")
    procedure ShowAccountInformation(AccountId: Guid)
    procedure RegisterAccount(var EmailAccount: Record "Email Account"): Boolean
    procedure DeleteAccount(AccountId: Guid): Boolean
    procedure GetLogoAsBase64(): Text
    procedure GetDescription(): Text[250]
}

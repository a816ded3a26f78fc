namespace Demo;

using System.Email;

/// One account, which accepts every message and delivers none.
codeunit 50041 "Demo Mailbox" implements "Email Connector"
{
    procedure Send(EmailMessage: Codeunit "Email Message"; AccountId: Guid)
    begin
    end;

    procedure GetAccounts(var Accounts: Record "Email Account")
    begin
        Accounts."Account Id" := '{5d1b0c1e-7a53-4f0e-9c41-3b8e2f6a9d10}';
        Accounts.Connector := Accounts.Connector::Demo;
        Accounts.Name := 'Accounts';
        Accounts."Email Address" := 'accounts@demo.example';
        Accounts.Insert();
    end;

    procedure ShowAccountInformation(AccountId: Guid)
    begin
    end;

    procedure RegisterAccount(var EmailAccount: Record "Email Account"): Boolean
    begin
        exit(false);
    end;

    procedure DeleteAccount(AccountId: Guid): Boolean
    begin
        exit(false);
    end;

    procedure GetLogoAsBase64(): Text
    begin
        exit('');
    end;

    procedure GetDescription(): Text[250]
    begin
        exit('Delivers nothing.');
    end;
}

namespace BCWebMCP.Test;

using System.Email;

/// <summary>An e-mail account for the tests, which fail if anything is sent through it.</summary>
codeunit 77570 "WMCP Test Mailbox" implements "Email Connector"
{
    var
        SentErr: Label 'An e-mail was sent.', Locked = true;

    procedure Send(EmailMessage: Codeunit "Email Message"; AccountId: Guid)
    begin
        Error(SentErr);
    end;

    procedure GetAccounts(var Accounts: Record "Email Account")
    begin
        Accounts."Account Id" := '{8c27e4b9-7a53-4f0e-9c41-3b8e2f6a9d10}';
        Accounts.Connector := Accounts.Connector::"WMCP Test";
        Accounts.Name := 'Tests';
        Accounts."Email Address" := 'tests@sender.example';
        Accounts.Insert(false);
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

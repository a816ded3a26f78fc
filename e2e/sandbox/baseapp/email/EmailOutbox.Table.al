namespace System.Email;

table 8888 "Email Outbox"
{
    fields
    {
        field(1; Id; BigInteger) { AutoIncrement = true; }
        field(2; "Message Id"; Guid) { Access = Internal; }
        field(3; "Account Id"; Guid) { Access = Internal; }
        field(4; Connector; Enum "Email Connector") { Access = Internal; }
        field(6; Description; Text[2048]) { Access = Internal; }
    }

    keys
    {
        key(Key1; Id) { Clustered = true; }
    }

    procedure GetMessageId(): Guid
    begin
        exit("Message Id");
    end;

    procedure GetAccountId(): Guid
    begin
        exit("Account Id");
    end;
}

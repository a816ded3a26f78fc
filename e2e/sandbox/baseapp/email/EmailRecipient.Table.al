namespace System.Email;

table 8903 "Email Recipient"
{
    Access = Internal;
    InherentPermissions = RIMD;

    fields
    {
        field(1; "Email Message Id"; Guid) { }
        field(2; "Email Address"; Text[250]) { }
        field(3; "Email Recipient Type"; Enum "Email Recipient Type") { }
    }

    keys
    {
        key(Key1; "Email Message Id", "Email Address", "Email Recipient Type") { Clustered = true; }
    }
}

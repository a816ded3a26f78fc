namespace System.Email;

table 8904 "Email Message Attachment"
{
    Access = Internal;
    InherentPermissions = RIMD;

    fields
    {
        field(1; Id; BigInteger) { AutoIncrement = true; }
        field(2; "Email Message Id"; Guid) { }
        field(4; "Attachment Name"; Text[250]) { }
        field(5; "Content Type"; Text[250]) { }
        field(9; Data; Media) { }
    }

    keys
    {
        key(Key1; Id) { Clustered = true; }
    }
}

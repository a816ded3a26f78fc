namespace System.Email;

table 8909 "Email Related Record"
{
    InherentPermissions = RIMD;

    fields
    {
        field(1; "Email Message Id"; Guid) { }
        field(2; "Table Id"; Integer) { }
        field(3; "System Id"; Guid) { }
        field(4; "Relation Type"; Enum "Email Relation Type") { }
    }

    keys
    {
        key(Key1; "Table Id", "System Id", "Email Message Id") { Clustered = true; }
    }
}

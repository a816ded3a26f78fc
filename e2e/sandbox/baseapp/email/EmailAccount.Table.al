namespace System.Email;

table 8902 "Email Account"
{
    TableType = Temporary;

    fields
    {
        field(1; "Account Id"; Guid) { }
        field(2; Name; Text[250]) { }
        field(3; "Email Address"; Text[250]) { }
        field(4; Connector; Enum "Email Connector") { }
    }

    keys
    {
        key(Key1; "Account Id", Connector) { Clustered = true; }
    }
}

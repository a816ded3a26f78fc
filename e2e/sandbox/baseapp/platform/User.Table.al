namespace System.Security.AccessControl;

table 2000000120 User
{
    DataPerCompany = false;

    fields
    {
        field(1; "User Security ID"; Guid) { }
        field(2; "User Name"; Code[50]) { }
        field(3; "Full Name"; Text[80]) { }
        field(4; State; Option) { OptionMembers = Enabled, Disabled; }
    }

    keys
    {
        key(Key1; "User Security ID") { Clustered = true; }
        key(Key2; "User Name") { }
    }
}

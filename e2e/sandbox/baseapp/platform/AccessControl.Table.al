namespace System.Security.AccessControl;

table 2000000053 "Access Control"
{
    DataPerCompany = false;

    fields
    {
        field(1; "User Security ID"; Guid) { }
        field(2; "Role ID"; Code[20]) { }
        field(3; "Company Name"; Text[30]) { }
        field(8; Scope; Option) { OptionMembers = System, Tenant; }
        field(9; "App ID"; Guid) { }
    }

    keys
    {
        key(Key1; "User Security ID", "Role ID", "Company Name", Scope, "App ID") { Clustered = true; }
    }
}

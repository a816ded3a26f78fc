namespace System.Environment.Configuration;

table 2000000073 "User Personalization"
{
    DataPerCompany = false;

    fields
    {
        field(3; "User SID"; Guid) { }
        field(9; "Profile ID"; Code[30]) { }
        field(10; "App ID"; Guid) { }
        field(11; Scope; Option) { OptionMembers = System, Tenant; }
        field(12; "Language ID"; Integer) { }
        field(15; Company; Text[30]) { }
        field(27; "Locale ID"; Integer) { }
        field(30; "Time Zone"; Text[180]) { }
        field(34; "Emit Version"; Integer) { }
    }

    keys
    {
        key(Key1; "User SID") { Clustered = true; }
    }
}

namespace System.Reflection;

table 2000000178 "All Profile"
{
    DataPerCompany = false;

    fields
    {
        field(1; Scope; Option) { OptionMembers = System, Tenant; }
        field(2; "App ID"; Guid) { }
        field(3; "Profile ID"; Code[30]) { }
        field(4; Description; Text[2048]) { }
        field(5; "Role Center ID"; Integer) { }
        field(6; "Default Role Center"; Boolean) { }
        field(13; "Disable Personalization"; Boolean) { }
        field(14; "App Name"; Text[250]) { }
        field(15; Enabled; Boolean) { }
        field(16; Caption; Text[100]) { }
        field(17; Promoted; Boolean) { }
    }

    keys
    {
        key(Key1; Scope, "App ID", "Profile ID") { Clustered = true; }
    }
}

namespace System.Environment.Configuration;

table 1518 "My Notifications"
{
    fields
    {
        field(1; "User Id"; Code[50]) { }
        field(2; "Notification Id"; Guid) { }
        field(4; Enabled; Boolean) { }
    }

    keys
    {
        key(Key1; "User Id", "Notification Id") { Clustered = true; }
    }
}

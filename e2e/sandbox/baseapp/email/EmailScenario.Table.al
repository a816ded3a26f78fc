namespace System.Email;

table 8906 "Email Scenario"
{
    Access = Internal;
    InherentPermissions = RIMD;

    fields
    {
        field(1; Scenario; Enum "Email Scenario") { }
        field(2; Connector; Enum "Email Connector") { }
        field(3; "Account Id"; Guid) { }
    }

    keys
    {
        key(Key1; Scenario) { Clustered = true; }
    }
}

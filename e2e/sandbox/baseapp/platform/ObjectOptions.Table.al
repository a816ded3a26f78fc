namespace System.Environment.Configuration;

table 2000000196 "Object Options"
{
    DataPerCompany = false;

    fields
    {
        field(1; "Parameter Name"; Text[50]) { }
        field(2; "Object ID"; Integer) { }
        field(3; "Object Type"; Option) { OptionMembers = ,,,"Report",,,"XMLport",,"Page",,,,,,,,,,,; }
        field(4; "Company Name"; Text[30]) { }
        field(5; "User Name"; Code[50]) { }
        field(6; "Option Data"; Blob) { }
    }

    keys
    {
        key(Key1; "Parameter Name", "Object ID", "Object Type", "User Name", "Company Name") { Clustered = true; }
    }
}

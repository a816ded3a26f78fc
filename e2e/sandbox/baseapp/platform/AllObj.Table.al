namespace System.Reflection;

table 2000000038 AllObj
{
    DataPerCompany = false;

    fields
    {
        field(1; "Object Type"; Option)
        {
            OptionMembers = "TableData", "Table",, "Report",, "Codeunit", "XMLport", "MenuSuite", "Page", "Query", "System", "FieldNumber",,, "PageExtension", "TableExtension", "Enum", "EnumExtension", "Profile", "ProfileExtension", "PermissionSet", "PermissionSetExtension", "ReportExtension";
        }
        field(3; "Object ID"; Integer) { }
        field(4; "Object Name"; Text[30]) { }
        field(62; "AL Namespace"; Text[500]) { }
    }

    keys
    {
        key(Key1; "Object Type", "Object ID") { Clustered = true; }
    }
}

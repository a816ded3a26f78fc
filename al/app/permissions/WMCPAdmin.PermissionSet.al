namespace BCWebMCP;

/// <summary>Adds the setup, the configurations and everyone's audit entries, which not even an administrator can alter.</summary>
permissionset 77101 "WMCP Admin"
{
    Assignable = true;
    Caption = 'WebMCP: administer';
    IncludedPermissionSets = "WMCP User";
    Permissions =
        page "WMCP Allowed Fields" = X,
        page "WMCP Configuration Card" = X,
        page "WMCP Configuration List" = X,
        page "WMCP Field Choices" = X,
        page "WMCP Last Accesses" = X,
        page "WMCP Setup" = X,
        page "WMCP Tool Switches" = X,
        page "WMCP User Assignments" = X,
        tabledata "WMCP Audit Entry" = R,
        tabledata "WMCP Configuration" = RIMD,
        tabledata "WMCP Configuration Field" = RIMD,
        tabledata "WMCP Configuration Tool" = RIMD,
        tabledata "WMCP Configuration User" = RIMD,
        tabledata "WMCP Last Access" = R,
        tabledata "WMCP Setup" = RIMD;
}

namespace BCWebMCP;

/// <summary>Lets a user's agents use the tools. It grants no base table: agents can do only what the user can.</summary>
permissionset 77100 "WMCP User"
{
    Assignable = true;
    Caption = 'WebMCP: use agent tools';
    Permissions =
        page "WMCP AI Agent Workspace" = X,
        page "WMCP Audit Entries" = X,
        page "WMCP Audit Entry" = X,
        page "WMCP Dialog Lines" = X,
        table "WMCP Audit Entry" = X,
        table "WMCP Configuration" = X,
        table "WMCP Configuration Field" = X,
        table "WMCP Configuration Tool" = X,
        table "WMCP Configuration User" = X,
        table "WMCP Last Access" = X,
        table "WMCP Request" = X,
        table "WMCP Setup" = X,
        tabledata "WMCP Audit Entry" = rid,
        tabledata "WMCP Catalog Entry" = RIMD,
        tabledata "WMCP Configuration" = R,
        tabledata "WMCP Configuration Field" = R,
        tabledata "WMCP Configuration Tool" = R,
        tabledata "WMCP Configuration User" = R,
        tabledata "WMCP Dialog Line" = RIMD,
        tabledata "WMCP Earlier Tool" = R,
        tabledata "WMCP Host Link" = RIMD,
        tabledata "WMCP Last Access" = rim,
        tabledata "WMCP Marker" = RI,
        tabledata "WMCP Planned Place" = RIMD,
        tabledata "WMCP Ranked Record" = RIMD,
        tabledata "WMCP Request" = rimd,
        tabledata "WMCP Setup" = R;
}

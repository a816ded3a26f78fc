namespace BCWebMCP;

/// <summary>A page with no record. Left open in a tab, it answers the calls that name their record or scope.</summary>
page 77110 "WMCP AI Agent Workspace"
{
    AdditionalSearchTerms = 'WebMCP, MCP, assistant';
    ApplicationArea = All;
    Caption = 'AI Agent Workspace';
    DeleteAllowed = false;
    Extensible = false;
    InsertAllowed = false;
    PageType = Card;
    UsageCategory = Tasks;

    layout
    {
        area(Content)
        {
            part(Agents; "WMCP FactBox")
            {
            }
        }
    }

    trigger OnOpenPage()
    begin
        CurrPage.Agents.Page.ShowWorkspace(Page::"WMCP AI Agent Workspace");
    end;
}

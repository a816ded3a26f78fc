namespace BCWebMCP;

page 77109 "WMCP Setup"
{
    AccessByPermission = tabledata "WMCP Setup" = M;
    AdditionalSearchTerms = 'AI, agent, MCP, limits';
    ApplicationArea = All;
    Caption = 'WebMCP Setup';
    DeleteAllowed = false;
    InsertAllowed = false;
    PageType = Card;
    SourceTable = "WMCP Setup";
    UsageCategory = Administration;

    layout
    {
        area(Content)
        {
            group(General)
            {
                Caption = 'General';

                field("All Tools Off"; Rec."All Tools Off") { }
                field("Default Configuration"; Rec."Default Configuration") { }
                field("Retention (Days)"; Rec."Retention (Days)") { }
            }
            group(Limits)
            {
                Caption = 'Rows in One Answer';

                field("Default Ledger Entries"; Rec."Default Ledger Entries") { }
                field("Default Documents"; Rec."Default Documents") { }
                field("Default Document Lines"; Rec."Default Document Lines") { }
                field("Default List Rows"; Rec."Default List Rows") { }
                field("Max. Ledger Entries"; Rec."Max. Ledger Entries") { }
                field("Max. Documents"; Rec."Max. Documents") { }
                field("Max. Document Lines"; Rec."Max. Document Lines") { }
                field("Max. List Rows"; Rec."Max. List Rows") { }
            }
        }
    }

    actions
    {
        area(Navigation)
        {
            action(ShowConfigurations)
            {
                Caption = 'Configurations';
                Image = Setup;
                RunObject = page "WMCP Configuration List";
                ToolTip = 'Choose what agents may do, and for whom.';
            }
            action(ShowAuditEntries)
            {
                Caption = 'Audit Entries';
                Image = Log;
                RunObject = page "WMCP Audit Entries";
                ToolTip = 'See what agents have asked for, and what came of it.';
            }
        }
        area(Promoted)
        {
            actionref(ShowConfigurations_Promoted; ShowConfigurations) { }
            actionref(ShowAuditEntries_Promoted; ShowAuditEntries) { }
        }
    }

    trigger OnOpenPage()
    var
        Configurations: Codeunit "WMCP Configurations";
    begin
        Configurations.EnsureDefault();
    end;
}

namespace BCWebMCP;

page 77101 "WMCP Audit Entries"
{
    AdditionalSearchTerms = 'AI, agent, MCP, log';
    ApplicationArea = All;
    Caption = 'WebMCP Audit Entries';
    DeleteAllowed = false;
    Editable = false;
    // An extension of this page would run with its indirect permission.
    Extensible = false;
    InsertAllowed = false;
    ModifyAllowed = false;
    PageType = List;
    Permissions = tabledata "WMCP Audit Entry" = r;
    SourceTable = "WMCP Audit Entry";
    SourceTableView = sorting("Entry No.") order(descending);
    UsageCategory = History;

    layout
    {
        area(Content)
        {
            repeater(Entries)
            {
                field("Logged At"; Rec."Logged At") { }
                field("User Name"; Rec."User Name") { }
                field("Tool Name"; Rec."Tool Name") { }
                field("Record Name"; Rec."Record Name") { }
                field(Outcome; Rec.Outcome) { }
                field(Approval; Rec.Approval) { }
                field("Dry Run"; Rec."Dry Run") { }
                field("Client Name"; Rec."Client Name") { }
                field(Channel; Rec.Channel) { }
                field("Duration (ms)"; Rec."Duration (ms)") { }
                field("Request ID"; Rec."Request ID") { }
                field(Arguments; Rec.Arguments) { }
            }
        }
    }

    trigger OnOpenPage()
    var
        Setup: Record "WMCP Setup";
    begin
        if Setup.WritePermission() then
            exit;
        // The user can neither see nor clear a filter in group 2.
        Rec.FilterGroup(2);
        Rec.SetRange("User Security ID", UserSecurityId());
        Rec.FilterGroup(0);
    end;
}

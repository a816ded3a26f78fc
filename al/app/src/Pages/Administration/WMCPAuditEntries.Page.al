namespace BCWebMCP;

page 77101 "WMCP Audit Entries"
{
    AdditionalSearchTerms = 'AI, agent, MCP, log';
    ApplicationArea = All;
    Caption = 'WebMCP Audit Entries';
    CardPageId = "WMCP Audit Entry";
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
                field("Action Name"; Rec."Action Name") { }
                field("Record Name"; Rec."Record Name") { }
                field("Documents Made"; Rec."Documents Made") { }
                field(Outcome; Rec.Outcome) { }
                field(Approval; Rec.Approval) { }
                field("Dry Run"; Rec."Dry Run") { }
                field("Tool Name"; Rec."Tool Name") { }
                field("Client Name"; Rec."Client Name") { }
                field(Channel; Rec.Channel) { }
                field("Duration (ms)"; Rec."Duration (ms)") { }
                field("Request ID"; Rec."Request ID") { }
                field(Arguments; Rec.Arguments) { }
            }
        }
    }

    actions
    {
        area(Navigation)
        {
            action(OpenRecord)
            {
                Caption = 'Open Record';
                Image = Card;
                ToolTip = 'Open the record that the call was about.';

                trigger OnAction()
                begin
                    Reader.OpenRecord(Rec);
                end;
            }
            action(OpenDocumentsMade)
            {
                Caption = 'Open Documents Made';
                Image = Document;
                ToolTip = 'Open the documents that the call created or posted.';

                trigger OnAction()
                begin
                    Reader.OpenDocumentsMade(Rec);
                end;
            }
        }
        area(Promoted)
        {
            actionref(OpenRecord_Promoted; OpenRecord) { }
            actionref(OpenDocumentsMade_Promoted; OpenDocumentsMade) { }
        }
    }

    trigger OnOpenPage()
    begin
        Reader.Confine(Rec);
    end;

    var
        Reader: Codeunit "WMCP Audit Reader";
}

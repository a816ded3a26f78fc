namespace BCWebMCP;

page 77112 "WMCP Audit Entry"
{
    ApplicationArea = All;
    Caption = 'WebMCP Audit Entry';
    DataCaptionFields = "Action Name", "Record Name";
    DeleteAllowed = false;
    Editable = false;
    // An extension of this page would run with its indirect permission.
    Extensible = false;
    InsertAllowed = false;
    ModifyAllowed = false;
    PageType = Card;
    Permissions = tabledata "WMCP Audit Entry" = r;
    SourceTable = "WMCP Audit Entry";
    UsageCategory = None;

    layout
    {
        area(Content)
        {
            group(General)
            {
                Caption = 'General';

                field("Action Name"; Rec."Action Name") { }
                field("Record Name"; Rec."Record Name") { }
                field("Documents Made"; Rec."Documents Made")
                {
                    MultiLine = true;
                }
                field(Outcome; Rec.Outcome) { }
                field(Approval; Rec.Approval) { }
                field("Dry Run"; Rec."Dry Run") { }
                field("Logged At"; Rec."Logged At") { }
                field("User Name"; Rec."User Name") { }
            }
            part(ShownDialog; "WMCP Dialog Lines")
            {
            }
            group(TheCall)
            {
                Caption = 'Call';

                field("Tool Name"; Rec."Tool Name") { }
                field("Open Page"; Rec."Open Page") { }
                field("Client Name"; Rec."Client Name") { }
                field(Channel; Rec.Channel) { }
                field("Request ID"; Rec."Request ID") { }
                field("Duration (ms)"; Rec."Duration (ms)") { }
            }
            group(WhatWasSent)
            {
                Caption = 'Arguments';

                field(WholeArguments; WholeArguments)
                {
                    Caption = 'Arguments';
                    MultiLine = true;
                    ShowCaption = false;
                    ToolTip = 'Specifies what the agent sent, with secrets left out.';
                }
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

    trigger OnAfterGetRecord()
    begin
        WholeArguments := Reader.ArgumentsOf(Rec);
    end;

    trigger OnAfterGetCurrRecord()
    begin
        CurrPage.ShownDialog.Page.ShowLines(Reader.DialogOf(Rec));
    end;

    var
        Reader: Codeunit "WMCP Audit Reader";
        WholeArguments: Text;
}

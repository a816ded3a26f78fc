namespace BCWebMCP;

using System.Automation;

pageextension 77159 "WMCP Requests to Approve" extends "Requests to Approve"
{
    layout
    {
        addfirst(factboxes)
        {
            part(WMCPFactBox; "WMCP FactBox")
            {
                AccessByPermission = tabledata "WMCP Setup" = R;
                ApplicationArea = All;
                SubPageLink = "Entry No." = field("Entry No.");
                UpdatePropagation = Both;
            }
        }
    }

    actions
    {
        addlast(Processing)
        {
            action(WMCPShareSelection)
            {
                AccessByPermission = tabledata "WMCP Setup" = R;
                ApplicationArea = All;
                Caption = 'Share Selection with Agents';
                Image = SelectEntries;
                ToolTip = 'Lets AI agents read which rows you have selected, until you next click or type in the page.';

                trigger OnAction()
                begin
                    WMCPShowList();
                    CurrPage.WMCPFactBox.Page.ShareSelection();
                end;
            }
        }
    }

    var
        WMCPAudience: Codeunit "WMCP Audience";

    // An empty list never runs OnAfterGetCurrRecord.
    trigger OnOpenPage()
    begin
        WMCPShowList();
    end;

    trigger OnAfterGetCurrRecord()
    begin
        WMCPShowList();
    end;

    local procedure WMCPShowList()
    var
        Selection: Record "Approval Entry";
    begin
        if not WMCPAudience.IsPresent() then
            exit;
        CurrPage.SetSelectionFilter(Selection);
        CurrPage.WMCPFactBox.Page.ShowList(Page::"Requests to Approve", Rec, Selection);
    end;
}

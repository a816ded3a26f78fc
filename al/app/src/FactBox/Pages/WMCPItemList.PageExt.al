namespace BCWebMCP;

using Microsoft.Inventory.Item;

pageextension 77105 "WMCP Item List" extends "Item List"
{
    layout
    {
        addfirst(factboxes)
        {
            part(WMCPFactBox; "WMCP FactBox")
            {
                ApplicationArea = All;
                SubPageLink = "No." = field("No.");
                UpdatePropagation = Both;
            }
        }
    }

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
        Selection: Record Item;
    begin
        CurrPage.SetSelectionFilter(Selection);
        CurrPage.WMCPFactBox.Page.ShowList(Page::"Item List", Rec, Selection);
    end;
}

namespace BCWebMCP;

using Microsoft.Sales.History;

pageextension 77125 "WMCP Posted Return Receipt" extends "Posted Return Receipt"
{
    layout
    {
        addfirst(factboxes)
        {
            part(WMCPFactBox; "WMCP FactBox")
            {
                ApplicationArea = All;
                UpdatePropagation = Both;
            }
        }
    }

    trigger OnAfterGetCurrRecord()
    begin
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Posted Return Receipt", Rec);
    end;
}

namespace BCWebMCP;

using Microsoft.Purchases.History;

pageextension 77126 "WMCP Posted Purchase Invoice" extends "Posted Purchase Invoice"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Posted Purchase Invoice", Rec);
    end;
}

namespace BCWebMCP;

using Microsoft.Purchases.History;

pageextension 77127 "WMCP Posted Purch. Credit Memo" extends "Posted Purchase Credit Memo"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Posted Purchase Credit Memo", Rec);
    end;
}

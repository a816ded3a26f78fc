namespace BCWebMCP;

using Microsoft.Purchases.Document;

pageextension 77119 "WMCP Purchase Credit Memo" extends "Purchase Credit Memo"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Purchase Credit Memo", Rec);
    end;
}

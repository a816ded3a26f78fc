namespace BCWebMCP;

using Microsoft.Purchases.Document;

pageextension 77121 "WMCP Purchase Return Order" extends "Purchase Return Order"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Purchase Return Order", Rec);
    end;
}

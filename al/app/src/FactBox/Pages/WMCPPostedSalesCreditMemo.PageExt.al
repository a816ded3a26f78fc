namespace BCWebMCP;

using Microsoft.Sales.History;

pageextension 77123 "WMCP Posted Sales Credit Memo" extends "Posted Sales Credit Memo"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Posted Sales Credit Memo", Rec);
    end;
}

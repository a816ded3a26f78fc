namespace BCWebMCP;

using Microsoft.Sales.Document;

pageextension 77113 "WMCP Sales Credit Memo" extends "Sales Credit Memo"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Sales Credit Memo", Rec);
    end;
}

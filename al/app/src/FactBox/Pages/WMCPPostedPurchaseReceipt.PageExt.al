namespace BCWebMCP;

using Microsoft.Purchases.History;

pageextension 77128 "WMCP Posted Purchase Receipt" extends "Posted Purchase Receipt"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Posted Purchase Receipt", Rec);
    end;
}

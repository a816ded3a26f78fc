namespace BCWebMCP;

using Microsoft.Purchases.Document;

pageextension 77116 "WMCP Purchase Quote" extends "Purchase Quote"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Purchase Quote", Rec);
    end;
}

namespace BCWebMCP;

using Microsoft.Purchases.Document;

pageextension 77117 "WMCP Purchase Order" extends "Purchase Order"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Purchase Order", Rec);
    end;
}

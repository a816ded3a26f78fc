namespace BCWebMCP;

using Microsoft.Purchases.Document;

pageextension 77120 "WMCP Blanket Purchase Order" extends "Blanket Purchase Order"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Blanket Purchase Order", Rec);
    end;
}

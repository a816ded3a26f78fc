namespace BCWebMCP;

using Microsoft.Sales.Document;

pageextension 77114 "WMCP Blanket Sales Order" extends "Blanket Sales Order"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Blanket Sales Order", Rec);
    end;
}

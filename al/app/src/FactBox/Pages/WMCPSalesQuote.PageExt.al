namespace BCWebMCP;

using Microsoft.Sales.Document;

pageextension 77110 "WMCP Sales Quote" extends "Sales Quote"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Sales Quote", Rec);
    end;
}

namespace BCWebMCP;

using Microsoft.Sales.Document;

pageextension 77115 "WMCP Sales Return Order" extends "Sales Return Order"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Sales Return Order", Rec);
    end;
}

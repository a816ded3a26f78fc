namespace BCWebMCP;

using Microsoft.Sales.Document;

pageextension 77111 "WMCP Sales Order" extends "Sales Order"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Sales Order", Rec);
    end;
}

namespace BCWebMCP;

using Microsoft.Sales.Document;

pageextension 77112 "WMCP Sales Invoice" extends "Sales Invoice"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Sales Invoice", Rec);
    end;
}

namespace BCWebMCP;

using Microsoft.Sales.History;

pageextension 77122 "WMCP Posted Sales Invoice" extends "Posted Sales Invoice"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Posted Sales Invoice", Rec);
    end;
}

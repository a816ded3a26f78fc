namespace BCWebMCP;

using Microsoft.Sales.History;

pageextension 77124 "WMCP Posted Sales Shipment" extends "Posted Sales Shipment"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Posted Sales Shipment", Rec);
    end;
}

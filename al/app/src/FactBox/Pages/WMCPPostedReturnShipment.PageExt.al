namespace BCWebMCP;

using Microsoft.Purchases.History;

pageextension 77129 "WMCP Posted Return Shipment" extends "Posted Return Shipment"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Posted Return Shipment", Rec);
    end;
}

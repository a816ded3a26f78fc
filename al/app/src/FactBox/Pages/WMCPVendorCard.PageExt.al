namespace BCWebMCP;

using Microsoft.Purchases.Vendor;

pageextension 77101 "WMCP Vendor Card" extends "Vendor Card"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Vendor Card", Rec);
    end;
}

namespace BCWebMCP;

using Microsoft.Inventory.Item;

pageextension 77102 "WMCP Item Card" extends "Item Card"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Item Card", Rec);
    end;
}

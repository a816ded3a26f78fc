namespace BCWebMCP;

using Microsoft.Sales.Customer;

pageextension 77100 "WMCP Customer Card" extends "Customer Card"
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
        CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Customer Card", Rec);
    end;
}

namespace BCWebMCP;

using Microsoft.Sales.Customer;

pageextension 77103 "WMCP Customer List" extends "Customer List"
{
    layout
    {
        addfirst(factboxes)
        {
            part(WMCPFactBox; "WMCP FactBox")
            {
                ApplicationArea = All;
                SubPageLink = "No." = field("No.");
                UpdatePropagation = Both;
            }
        }
    }

    // An empty list never runs OnAfterGetCurrRecord.
    trigger OnOpenPage()
    begin
        WMCPShowList();
    end;

    trigger OnAfterGetCurrRecord()
    begin
        WMCPShowList();
    end;

    local procedure WMCPShowList()
    var
        Selection: Record Customer;
    begin
        CurrPage.SetSelectionFilter(Selection);
        CurrPage.WMCPFactBox.Page.ShowList(Page::"Customer List", Rec, Selection);
    end;
}

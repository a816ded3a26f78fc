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
                AccessByPermission = tabledata "WMCP Setup" = R;
                ApplicationArea = All;
                UpdatePropagation = Both;
            }
        }
    }

    var
        WMCPAudience: Codeunit "WMCP Audience";

    trigger OnAfterGetCurrRecord()
    begin
        if WMCPAudience.IsPresent() then
            CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Posted Sales Invoice", Rec);
    end;
}

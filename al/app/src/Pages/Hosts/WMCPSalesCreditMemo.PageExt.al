namespace BCWebMCP;

using Microsoft.Sales.Document;

pageextension 77113 "WMCP Sales Credit Memo" extends "Sales Credit Memo"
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
            CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Sales Credit Memo", Rec);
    end;
}

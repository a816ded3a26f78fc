namespace BCWebMCP;

using Microsoft.Purchases.History;

pageextension 77127 "WMCP Posted Purch. Credit Memo" extends "Posted Purchase Credit Memo"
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
            CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Posted Purchase Credit Memo", Rec);
    end;
}

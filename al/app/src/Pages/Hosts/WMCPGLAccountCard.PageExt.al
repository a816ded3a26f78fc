namespace BCWebMCP;

using Microsoft.Finance.GeneralLedger.Account;

pageextension 77157 "WMCP G/L Account Card" extends "G/L Account Card"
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
            CurrPage.WMCPFactBox.Page.ShowRecord(Page::"G/L Account Card", Rec);
    end;
}

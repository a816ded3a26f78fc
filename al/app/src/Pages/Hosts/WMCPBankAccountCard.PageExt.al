namespace BCWebMCP;

using Microsoft.Bank.BankAccount;

pageextension 77158 "WMCP Bank Account Card" extends "Bank Account Card"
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
            CurrPage.WMCPFactBox.Page.ShowRecord(Page::"Bank Account Card", Rec);
    end;
}

namespace Sample.Terms;

using BCWebMCP;
using Microsoft.Foundation.PaymentTerms;

page 77400 "Sample Payment Terms"
{
    ApplicationArea = All;
    Caption = 'Sample Payment Terms';
    Editable = false;
    InherentEntitlements = X;
    InherentPermissions = X;
    PageType = Card;
    SourceTable = "Payment Terms";
    UsageCategory = Administration;

    layout
    {
        area(Content)
        {
            field("Code"; Rec."Code")
            {
                ToolTip = 'Specifies the code of the payment terms.';
            }
            field("Due Date Calculation"; Rec."Due Date Calculation")
            {
                ToolTip = 'Specifies how the due date follows from the document date.';
            }
        }
        area(FactBoxes)
        {
            part(Agents; "WMCP FactBox")
            {
                AccessByPermission = tabledata "WMCP Setup" = R;
                UpdatePropagation = Both;
            }
        }
    }

    var
        Audience: Codeunit "WMCP Audience";

    trigger OnAfterGetCurrRecord()
    begin
        if Audience.IsPresent() then
            CurrPage.Agents.Page.ShowRecord(Page::"Sample Payment Terms", Rec);
    end;
}

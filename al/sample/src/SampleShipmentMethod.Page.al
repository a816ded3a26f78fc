namespace Sample.Terms;

using BCWebMCP;
using Microsoft.Foundation.Shipping;

/// <summary>A page with no tool and no record type. bc_get_record_info gives the fields that it declares.</summary>
page 77401 "Sample Shipment Method"
{
    ApplicationArea = All;
    Caption = 'Sample Shipment Method';
    Editable = false;
    InherentEntitlements = X;
    InherentPermissions = X;
    PageType = Card;
    SourceTable = "Shipment Method";
    UsageCategory = Administration;

    layout
    {
        area(Content)
        {
            field("Code"; Rec."Code")
            {
                ToolTip = 'Specifies the code of the shipment method.';
            }
            field(Description; Rec.Description)
            {
                ToolTip = 'Specifies how the goods are delivered.';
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

    trigger OnOpenPage()
    begin
        if not Audience.IsPresent() then
            exit;
        CurrPage.Agents.Page.DeclareUnmasked(Rec.FieldNo("Code"));
        CurrPage.Agents.Page.DeclareUnmasked(Rec.FieldNo(Description));
    end;

    trigger OnAfterGetCurrRecord()
    begin
        if Audience.IsPresent() then
            CurrPage.Agents.Page.ShowRecord(Page::"Sample Shipment Method", Rec);
    end;
}

namespace BCWebMCP.Test;

using Microsoft.Sales.Document;

/// <summary>A partner's page, of a table that no tool knows. Tests only read its controls.</summary>
page 77540 "WMCP Test Line Card"
{
    ApplicationArea = All;
    Caption = 'WebMCP Test Line';
    Editable = false;
    PageType = Card;
    SourceTable = "Sales Line";
    UsageCategory = None;

    layout
    {
        area(Content)
        {
            field(Quantity; Rec.Quantity)
            {
                ToolTip = 'Specifies a number.';
            }
            field("Type"; Rec."Type")
            {
                ToolTip = 'Specifies an option.';
            }
            field(Description; Rec.Description)
            {
                ExtendedDatatype = Masked;
                ToolTip = 'Specifies a masked text.';
            }
            field("Shipment Date"; Rec."Shipment Date")
            {
                ToolTip = 'Specifies a date.';
            }
            field("Drop Shipment"; Rec."Drop Shipment")
            {
                ToolTip = 'Specifies a hidden Boolean.';
                Visible = false;
            }
            field("Unit Price"; Rec."Unit Price")
            {
                ToolTip = 'Specifies a number that is shown at times.';
                Visible = ShowsPrice;
            }
            field(ShowsPrice; ShowsPrice)
            {
                Caption = 'Shows Price';
                ToolTip = 'Specifies a variable.';
            }
        }
    }

    trigger OnOpenPage()
    begin
        ShowsPrice := true;
    end;

    var
        ShowsPrice: Boolean;
}

namespace Microsoft.Sales.History;

page 135 "Posted Sales Cr. Memo Subform"
{
    SourceTable = "Sales Cr.Memo Line";
    PageType = ListPart;
    ApplicationArea = All;
    Caption = 'Lines';
    Editable = false;

    layout
    {
        area(content)
        {
            repeater(Control1)
            {
                field(Type; Rec.Type) { }
                field("No."; Rec."No.") { }
                field("Variant Code"; Rec."Variant Code") { }
                field(Description; Rec.Description) { }
                field(Quantity; Rec.Quantity) { }
                field("Unit of Measure Code"; Rec."Unit of Measure Code") { }
                field("Unit Price"; Rec."Unit Price") { }
                field("Line Discount %"; Rec."Line Discount %") { }
                field("Line Amount"; Rec."Line Amount") { }
            }
        }
    }
}

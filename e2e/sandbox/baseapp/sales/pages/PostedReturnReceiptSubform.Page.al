namespace Microsoft.Sales.History;

page 6661 "Posted Return Receipt Subform"
{
    SourceTable = "Return Receipt Line";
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
                field("Quantity Invoiced"; Rec."Quantity Invoiced") { }
            }
        }
    }
}

namespace Microsoft.Purchases.History;

page 139 "Posted Purch. Invoice Subform"
{
    SourceTable = "Purch. Inv. Line";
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
                field("Direct Unit Cost"; Rec."Direct Unit Cost") { }
                field("Line Discount %"; Rec."Line Discount %") { }
                field("Line Amount"; Rec."Line Amount") { }
            }
        }
    }
}

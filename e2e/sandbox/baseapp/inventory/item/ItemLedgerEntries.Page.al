namespace Microsoft.Inventory.Ledger;

page 38 "Item Ledger Entries"
{
    SourceTable = "Item Ledger Entry";
    PageType = List;
    ApplicationArea = All;
    Editable = false;

    layout
    {
        area(content)
        {
            repeater(Control1)
            {
                field("Posting Date"; Rec."Posting Date") { }
                field("Entry Type"; Rec."Entry Type") { }
                field("Document No."; Rec."Document No.") { }
                field("Item No."; Rec."Item No.") { }
                field("Variant Code"; Rec."Variant Code") { }
                field("Location Code"; Rec."Location Code") { }
                field(Quantity; Rec.Quantity) { }
                field("Remaining Quantity"; Rec."Remaining Quantity") { }
                field("Cost Amount (Actual)"; Rec."Cost Amount (Actual)") { }
            }
        }
        area(factboxes) { }
    }
}

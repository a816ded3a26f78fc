namespace Microsoft.Inventory.Item;

using Microsoft.Inventory.Ledger;

page 30 "Item Card"
{
    SourceTable = Item;
    PageType = Card;
    ApplicationArea = All;

    layout
    {
        area(content)
        {
            group(Item)
            {
                Caption = 'Item';
                field("No."; Rec."No.") { }
                field(Description; Rec.Description) { }
                field(Type; Rec.Type) { }
                field("Base Unit of Measure"; Rec."Base Unit of Measure") { }
                field("Item Category Code"; Rec."Item Category Code") { }
                field(Blocked; Rec.Blocked) { }
                field(Inventory; Rec.Inventory) { }
            }
            group("Prices & Sales")
            {
                Caption = 'Prices & Sales';
                field("Unit Price"; Rec."Unit Price") { }
                field("Sales Unit of Measure"; Rec."Sales Unit of Measure") { }
                field("Sales Blocked"; Rec."Sales Blocked") { }
                field("Qty. on Sales Order"; Rec."Qty. on Sales Order") { }
            }
            group("Costs & Posting")
            {
                Caption = 'Costs & Posting';
                field("Costing Method"; Rec."Costing Method") { }
                field("Unit Cost"; Rec."Unit Cost") { }
                field("Last Direct Cost"; Rec."Last Direct Cost") { }
                field("Gen. Prod. Posting Group"; Rec."Gen. Prod. Posting Group") { }
                field("VAT Prod. Posting Group"; Rec."VAT Prod. Posting Group") { }
                field("Inventory Posting Group"; Rec."Inventory Posting Group") { }
            }
            group(Replenishment)
            {
                Caption = 'Replenishment';
                field("Vendor No."; Rec."Vendor No.") { }
                field("Reorder Point"; Rec."Reorder Point") { }
                field("Reorder Quantity"; Rec."Reorder Quantity") { }
                field("Purchasing Blocked"; Rec."Purchasing Blocked") { }
            }
        }
        area(factboxes) { }
    }

    actions
    {
        area(processing)
        {
            action(LedgerEntries)
            {
                Caption = 'Ledger Entries';
                RunObject = Page "Item Ledger Entries";
                RunPageLink = "Item No." = field("No.");
            }
        }
    }
}

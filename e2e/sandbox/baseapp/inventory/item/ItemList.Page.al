namespace Microsoft.Inventory.Item;

page 31 "Item List"
{
    SourceTable = Item;
    PageType = List;
    ApplicationArea = All;
    Caption = 'Items';
    CardPageId = "Item Card";
    Editable = false;
    UsageCategory = Lists;

    layout
    {
        area(content)
        {
            repeater(Control1)
            {
                field("No."; Rec."No.") { }
                field(Description; Rec.Description) { }
                field(Type; Rec.Type) { }
                field(Inventory; Rec.Inventory) { }
                field("Base Unit of Measure"; Rec."Base Unit of Measure") { }
                field("Unit Cost"; Rec."Unit Cost") { }
                field("Unit Price"; Rec."Unit Price") { }
                field(Blocked; Rec.Blocked) { }
            }
        }
        area(factboxes) { }
    }
}

namespace Microsoft.Purchases.Document;

page 54 "Purchase Order Subform"
{
    SourceTable = "Purchase Line";
    PageType = ListPart;
    ApplicationArea = All;
    AutoSplitKey = true;
    Caption = 'Lines';
    DelayedInsert = true;
    SourceTableView = where("Document Type" = const(Order));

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
                field("Location Code"; Rec."Location Code") { }
                field(Quantity; Rec.Quantity)
                {
                    trigger OnValidate()
                    begin
                        CurrPage.Update();
                    end;
                }
                field("Unit of Measure Code"; Rec."Unit of Measure Code") { }
                field("Direct Unit Cost"; Rec."Direct Unit Cost")
                {
                    trigger OnValidate()
                    begin
                        CurrPage.Update();
                    end;
                }
                field("Line Discount %"; Rec."Line Discount %")
                {
                    trigger OnValidate()
                    begin
                        CurrPage.Update();
                    end;
                }
                field("Line Amount"; Rec."Line Amount") { }
                field("Qty. to Receive"; Rec."Qty. to Receive") { }
                field("Quantity Received"; Rec."Quantity Received") { }
                field("Qty. to Invoice"; Rec."Qty. to Invoice") { }
                field("Quantity Invoiced"; Rec."Quantity Invoiced") { }
            }
        }
    }
}

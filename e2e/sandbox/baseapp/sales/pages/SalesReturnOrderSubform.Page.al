namespace Microsoft.Sales.Document;

page 6631 "Sales Return Order Subform"
{
    SourceTable = "Sales Line";
    PageType = ListPart;
    ApplicationArea = All;
    AutoSplitKey = true;
    Caption = 'Lines';
    DelayedInsert = true;
    SourceTableView = where("Document Type" = const("Return Order"));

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
                field("Unit Price"; Rec."Unit Price")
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
                field("Return Qty. to Receive"; Rec."Return Qty. to Receive") { }
                field("Return Qty. Received"; Rec."Return Qty. Received") { }
                field("Qty. to Invoice"; Rec."Qty. to Invoice") { }
                field("Quantity Invoiced"; Rec."Quantity Invoiced") { }
            }
        }
    }
}

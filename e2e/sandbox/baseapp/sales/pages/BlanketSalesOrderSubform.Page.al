namespace Microsoft.Sales.Document;

page 508 "Blanket Sales Order Subform"
{
    SourceTable = "Sales Line";
    PageType = ListPart;
    ApplicationArea = All;
    AutoSplitKey = true;
    Caption = 'Lines';
    DelayedInsert = true;
    SourceTableView = where("Document Type" = const("Blanket Order"));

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
            }
        }
    }
}

namespace Microsoft.Sales.Document;

page 9303 "Blanket Sales Orders"
{
    SourceTable = "Sales Header";
    PageType = List;
    ApplicationArea = All;
    Caption = 'Blanket Sales Orders';
    CardPageId = "Blanket Sales Order";
    Editable = false;
    SourceTableView = where("Document Type" = const("Blanket Order"));
    UsageCategory = Lists;

    layout
    {
        area(content)
        {
            repeater(Control1)
            {
                field("No."; Rec."No.") { }
                field("Sell-to Customer No."; Rec."Sell-to Customer No.") { }
                field("Sell-to Customer Name"; Rec."Sell-to Customer Name") { }
                field("Document Date"; Rec."Document Date") { }
                field(Status; Rec.Status) { }
                field("Currency Code"; Rec."Currency Code") { }
                field(Amount; Rec.Amount) { }
            }
        }
        area(factboxes) { }
    }

    trigger OnOpenPage()
    begin
        Rec.SetSecurityFilterOnRespCenter();
    end;
}

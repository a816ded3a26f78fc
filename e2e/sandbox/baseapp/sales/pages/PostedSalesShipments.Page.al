namespace Microsoft.Sales.History;

page 142 "Posted Sales Shipments"
{
    SourceTable = "Sales Shipment Header";
    PageType = List;
    ApplicationArea = All;
    CardPageId = "Posted Sales Shipment";
    Editable = false;
    UsageCategory = History;

    layout
    {
        area(content)
        {
            repeater(Control1)
            {
                field("No."; Rec."No.") { }
                field("Sell-to Customer No."; Rec."Sell-to Customer No.") { }
                field("Sell-to Customer Name"; Rec."Sell-to Customer Name") { }
                field("Posting Date"; Rec."Posting Date") { }
            }
        }
        area(factboxes) { }
    }

    trigger OnOpenPage()
    begin
        Rec.SetSecurityFilterOnRespCenter();
    end;
}

namespace Microsoft.Purchases.History;

page 6652 "Posted Return Shipments"
{
    SourceTable = "Return Shipment Header";
    PageType = List;
    ApplicationArea = All;
    CardPageId = "Posted Return Shipment";
    Editable = false;
    UsageCategory = History;

    layout
    {
        area(content)
        {
            repeater(Control1)
            {
                field("No."; Rec."No.") { }
                field("Buy-from Vendor No."; Rec."Buy-from Vendor No.") { }
                field("Buy-from Vendor Name"; Rec."Buy-from Vendor Name") { }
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

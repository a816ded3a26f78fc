namespace Microsoft.Purchases.History;

page 6650 "Posted Return Shipment"
{
    SourceTable = "Return Shipment Header";
    PageType = Document;
    ApplicationArea = All;
    Editable = false;

    layout
    {
        area(content)
        {
            group(General)
            {
                Caption = 'General';
                field("No."; Rec."No.") { }
                field("Buy-from Vendor No."; Rec."Buy-from Vendor No.") { }
                field("Buy-from Vendor Name"; Rec."Buy-from Vendor Name") { }
                field("Pay-to Vendor No."; Rec."Pay-to Vendor No.") { }
                field("Posting Date"; Rec."Posting Date") { }
                field("Due Date"; Rec."Due Date") { }
                field("Location Code"; Rec."Location Code") { }
            }
            part(ReturnShptLines; "Posted Return Shipment Subform")
            {
                SubPageLink = "Document No." = field("No.");
                UpdatePropagation = Both;
            }
        }
        area(factboxes) { }
    }

    trigger OnOpenPage()
    begin
        Rec.SetSecurityFilterOnRespCenter();
    end;
}

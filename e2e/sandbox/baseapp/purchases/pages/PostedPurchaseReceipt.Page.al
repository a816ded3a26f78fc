namespace Microsoft.Purchases.History;

page 136 "Posted Purchase Receipt"
{
    SourceTable = "Purch. Rcpt. Header";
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
            part(PurchReceiptLines; "Posted Purchase Rcpt. Subform")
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

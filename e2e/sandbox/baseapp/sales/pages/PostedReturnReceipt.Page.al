namespace Microsoft.Sales.History;

page 6660 "Posted Return Receipt"
{
    SourceTable = "Return Receipt Header";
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
                field("Sell-to Customer No."; Rec."Sell-to Customer No.") { }
                field("Sell-to Customer Name"; Rec."Sell-to Customer Name") { }
                field("Bill-to Customer No."; Rec."Bill-to Customer No.") { }
                field("Posting Date"; Rec."Posting Date") { }
                field("Due Date"; Rec."Due Date") { }
                field("Location Code"; Rec."Location Code") { }
            }
            part(ReturnRcptLines; "Posted Return Receipt Subform")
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

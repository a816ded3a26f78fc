namespace Microsoft.Sales.History;

page 6662 "Posted Return Receipts"
{
    SourceTable = "Return Receipt Header";
    PageType = List;
    ApplicationArea = All;
    CardPageId = "Posted Return Receipt";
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

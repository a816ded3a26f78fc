namespace Microsoft.Purchases.History;

page 146 "Posted Purchase Invoices"
{
    SourceTable = "Purch. Inv. Header";
    PageType = List;
    ApplicationArea = All;
    CardPageId = "Posted Purchase Invoice";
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
                field("Currency Code"; Rec."Currency Code") { }
                field(Amount; Rec.Amount) { }
                field("Amount Including VAT"; Rec."Amount Including VAT") { }
                field("Remaining Amount"; Rec."Remaining Amount") { }
            }
        }
        area(factboxes) { }
    }

    trigger OnOpenPage()
    begin
        Rec.SetSecurityFilterOnRespCenter();
    end;
}

namespace Microsoft.Sales.History;

page 143 "Posted Sales Invoices"
{
    SourceTable = "Sales Invoice Header";
    PageType = List;
    ApplicationArea = All;
    CardPageId = "Posted Sales Invoice";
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

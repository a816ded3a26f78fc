namespace Microsoft.Purchases.Document;

page 9306 "Purchase Quotes"
{
    SourceTable = "Purchase Header";
    PageType = List;
    ApplicationArea = All;
    Caption = 'Purchase Quotes';
    CardPageId = "Purchase Quote";
    Editable = false;
    SourceTableView = where("Document Type" = const(Quote));
    UsageCategory = Lists;

    layout
    {
        area(content)
        {
            repeater(Control1)
            {
                field("No."; Rec."No.") { }
                field("Buy-from Vendor No."; Rec."Buy-from Vendor No.") { }
                field("Buy-from Vendor Name"; Rec."Buy-from Vendor Name") { }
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

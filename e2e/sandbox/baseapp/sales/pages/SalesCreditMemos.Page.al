namespace Microsoft.Sales.Document;

page 9302 "Sales Credit Memos"
{
    SourceTable = "Sales Header";
    PageType = List;
    ApplicationArea = All;
    Caption = 'Sales Credit Memos';
    CardPageId = "Sales Credit Memo";
    Editable = false;
    SourceTableView = where("Document Type" = const("Credit Memo"));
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

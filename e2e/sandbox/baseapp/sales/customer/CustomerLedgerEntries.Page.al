namespace Microsoft.Sales.Receivables;

page 25 "Customer Ledger Entries"
{
    SourceTable = "Cust. Ledger Entry";
    PageType = List;
    ApplicationArea = All;
    Editable = false;

    layout
    {
        area(content)
        {
            repeater(Control1)
            {
                field("Posting Date"; Rec."Posting Date") { }
                field("Document Type"; Rec."Document Type") { }
                field("Document No."; Rec."Document No.") { }
                field("Customer No."; Rec."Customer No.") { }
                field("Currency Code"; Rec."Currency Code") { }
                field(Amount; Rec.Amount) { }
                field("Remaining Amount"; Rec."Remaining Amount") { }
                field("Remaining Amt. (LCY)"; Rec."Remaining Amt. (LCY)") { }
                field("Due Date"; Rec."Due Date") { }
                field("On Hold"; Rec."On Hold") { }
                field(Open; Rec.Open) { }
            }
        }
        area(factboxes) { }
    }
}

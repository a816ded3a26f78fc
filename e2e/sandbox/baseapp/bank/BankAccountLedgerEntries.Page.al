namespace Microsoft.Bank.Ledger;

page 372 "Bank Account Ledger Entries"
{
    SourceTable = "Bank Account Ledger Entry";
    PageType = List;
    ApplicationArea = All;
    SourceTableView = sorting("Bank Account No.", "Posting Date") order(descending);
    Editable = false;
    UsageCategory = History;

    layout
    {
        area(content)
        {
            repeater(Control1)
            {
                field("Posting Date"; Rec."Posting Date") { }
                field("Document Type"; Rec."Document Type") { }
                field("Document No."; Rec."Document No.") { }
                field("Bank Account No."; Rec."Bank Account No.") { }
                field(Description; Rec.Description) { }
                field("Currency Code"; Rec."Currency Code") { }
                field(Amount; Rec.Amount) { }
                field("Amount (LCY)"; Rec."Amount (LCY)") { }
                field(Open; Rec.Open) { }
                field("Entry No."; Rec."Entry No.") { }
            }
        }
        area(factboxes) { }
    }
}

namespace Microsoft.Finance.GeneralLedger.Ledger;

page 20 "General Ledger Entries"
{
    SourceTable = "G/L Entry";
    PageType = List;
    ApplicationArea = All;
    SourceTableView = sorting("G/L Account No.", "Posting Date") order(descending);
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
                field("G/L Account No."; Rec."G/L Account No.") { }
                field(Description; Rec.Description) { }
                field(Amount; Rec.Amount) { }
                field("Entry No."; Rec."Entry No.") { }
            }
        }
        area(factboxes) { }
    }
}

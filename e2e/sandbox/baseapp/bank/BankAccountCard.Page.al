namespace Microsoft.Bank.BankAccount;

page 370 "Bank Account Card"
{
    SourceTable = "Bank Account";
    PageType = Card;
    ApplicationArea = All;

    layout
    {
        area(content)
        {
            group(General)
            {
                field("No."; Rec."No.") { }
                field(Name; Rec.Name) { }
                field("Bank Account No."; Rec."Bank Account No.") { }
                field(IBAN; Rec.IBAN) { }
                field("Currency Code"; Rec."Currency Code") { }
                field(Balance; Rec.Balance) { }
                field("Balance (LCY)"; Rec."Balance (LCY)") { }
                field("Min. Balance"; Rec."Min. Balance") { }
                field("Balance Last Statement"; Rec."Balance Last Statement") { }
                field(Blocked; Rec.Blocked) { }
            }
        }
        area(factboxes) { }
    }
}

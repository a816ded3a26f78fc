namespace Microsoft.Bank.BankAccount;

page 371 "Bank Account List"
{
    SourceTable = "Bank Account";
    PageType = List;
    ApplicationArea = All;
    Caption = 'Bank Accounts';
    CardPageId = "Bank Account Card";
    Editable = false;
    UsageCategory = Lists;

    layout
    {
        area(content)
        {
            repeater(Control1)
            {
                field("No."; Rec."No.") { }
                field(Name; Rec.Name) { }
                field("Currency Code"; Rec."Currency Code") { }
                field(Balance; Rec.Balance) { }
                field("Balance (LCY)"; Rec."Balance (LCY)") { }
            }
        }
        area(factboxes) { }
    }
}

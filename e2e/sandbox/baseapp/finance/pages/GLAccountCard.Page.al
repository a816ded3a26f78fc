namespace Microsoft.Finance.GeneralLedger.Account;

page 17 "G/L Account Card"
{
    SourceTable = "G/L Account";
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
                field("Income/Balance"; Rec."Income/Balance") { }
                field("Account Category"; Rec."Account Category") { }
                field("Account Type"; Rec."Account Type") { }
                field(Totaling; Rec.Totaling) { }
                field(Balance; Rec.Balance) { }
                field("Direct Posting"; Rec."Direct Posting") { }
                field(Blocked; Rec.Blocked) { }
            }
        }
        area(factboxes) { }
    }
}

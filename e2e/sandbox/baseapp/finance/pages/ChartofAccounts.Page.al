namespace Microsoft.Finance.GeneralLedger.Account;

page 16 "Chart of Accounts"
{
    SourceTable = "G/L Account";
    PageType = List;
    ApplicationArea = All;
    CardPageId = "G/L Account Card";
    UsageCategory = Lists;

    layout
    {
        area(content)
        {
            repeater(Control1)
            {
                field("No."; Rec."No.") { }
                field(Name; Rec.Name) { }
                field("Income/Balance"; Rec."Income/Balance") { }
                field("Account Type"; Rec."Account Type") { }
                field(Totaling; Rec.Totaling) { }
                field("Net Change"; Rec."Net Change") { }
                field(Balance; Rec.Balance) { }
            }
        }
        area(factboxes) { }
    }
}

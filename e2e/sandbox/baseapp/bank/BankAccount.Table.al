namespace Microsoft.Bank.BankAccount;

using Microsoft.Bank.Ledger;
using Microsoft.Finance.Currency;

table 270 "Bank Account"
{
    DataCaptionFields = "No.", Name;

    fields
    {
        field(1; "No."; Code[20]) { }
        field(2; Name; Text[100]) { }
        field(5; Address; Text[100]) { }
        field(7; City; Text[30]) { }
        field(8; Contact; Text[100]) { }
        field(9; "Phone No."; Text[30]) { }
        field(13; "Bank Account No."; Text[30]) { }
        field(20; "Min. Balance"; Decimal) { }
        field(21; "Bank Acc. Posting Group"; Code[20]) { TableRelation = "Bank Account Posting Group"; }
        field(22; "Currency Code"; Code[10]) { TableRelation = Currency; }
        field(35; "Country/Region Code"; Code[10]) { }
        field(39; Blocked; Boolean) { }
        field(41; "Last Statement No."; Code[20]) { }
        field(55; "Date Filter"; Date) { FieldClass = FlowFilter; }
        field(56; "Global Dimension 1 Filter"; Code[20]) { FieldClass = FlowFilter; }
        field(57; "Global Dimension 2 Filter"; Code[20]) { FieldClass = FlowFilter; }
        field(58; Balance; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Bank Account Ledger Entry".Amount where(
                "Bank Account No." = field("No."),
                "Global Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Global Dimension 2 Code" = field("Global Dimension 2 Filter")));
            Editable = false;
        }
        field(59; "Balance (LCY)"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Bank Account Ledger Entry"."Amount (LCY)" where(
                "Bank Account No." = field("No."),
                "Global Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Global Dimension 2 Code" = field("Global Dimension 2 Filter")));
            Editable = false;
        }
        field(91; "Post Code"; Code[20]) { }
        field(94; "Balance Last Statement"; Decimal) { }
        field(95; "Balance at Date"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("Bank Account Ledger Entry".Amount where(
                "Bank Account No." = field("No."),
                "Global Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Global Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Posting Date" = field(upperlimit("Date Filter"))));
            Editable = false;
        }
        field(102; "E-Mail"; Text[80]) { }
        field(110; IBAN; Code[50]) { }
        field(111; "SWIFT Code"; Code[20]) { }
    }

    keys
    {
        key(Key1; "No.") { Clustered = true; }
    }
}

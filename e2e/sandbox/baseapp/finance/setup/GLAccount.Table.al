namespace Microsoft.Finance.GeneralLedger.Account;

using Microsoft.Finance.GeneralLedger.Ledger;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Finance.VAT.Setup;
using Microsoft.Foundation.Enums;

table 15 "G/L Account"
{
    DataCaptionFields = "No.", Name;

    fields
    {
        field(1; "No."; Code[20]) { NotBlank = true; }
        field(2; Name; Text[100]) { }
        field(4; "Account Type"; Enum "G/L Account Type") { }
        field(8; "Account Category"; Enum "G/L Account Category") { }
        field(9; "Income/Balance"; Enum "G/L Account Report Type") { }
        field(13; Blocked; Boolean) { }
        field(14; "Direct Posting"; Boolean) { InitValue = true; }
        field(28; "Date Filter"; Date) { FieldClass = FlowFilter; }
        field(29; "Global Dimension 1 Filter"; Code[20]) { FieldClass = FlowFilter; }
        field(30; "Global Dimension 2 Filter"; Code[20]) { FieldClass = FlowFilter; }
        field(31; "Balance at Date"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("G/L Entry".Amount where(
                "G/L Account No." = field("No."),
                "G/L Account No." = field(filter(Totaling)),
                "Business Unit Code" = field("Business Unit Filter"),
                "Global Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Global Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Posting Date" = field(upperlimit("Date Filter")),
                "VAT Reporting Date" = field(upperlimit("VAT Reporting Date Filter")),
                "Dimension Set ID" = field("Dimension Set ID Filter")));
            Editable = false;
        }
        field(32; "Net Change"; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("G/L Entry".Amount where(
                "G/L Account No." = field("No."),
                "G/L Account No." = field(filter(Totaling)),
                "Business Unit Code" = field("Business Unit Filter"),
                "Global Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Global Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Posting Date" = field("Date Filter"),
                "VAT Reporting Date" = field("VAT Reporting Date Filter"),
                "Dimension Set ID" = field("Dimension Set ID Filter")));
            Editable = false;
        }
        field(34; Totaling; Text[250]) { }
        field(36; Balance; Decimal)
        {
            FieldClass = FlowField;
            CalcFormula = sum("G/L Entry".Amount where(
                "G/L Account No." = field("No."),
                "G/L Account No." = field(filter(Totaling)),
                "Business Unit Code" = field("Business Unit Filter"),
                "Global Dimension 1 Code" = field("Global Dimension 1 Filter"),
                "Global Dimension 2 Code" = field("Global Dimension 2 Filter"),
                "Dimension Set ID" = field("Dimension Set ID Filter")));
            Editable = false;
        }
        field(42; "Business Unit Filter"; Code[20]) { FieldClass = FlowFilter; }
        field(43; "Gen. Posting Type"; Enum "General Posting Type") { }
        field(44; "Gen. Bus. Posting Group"; Code[20]) { TableRelation = "Gen. Business Posting Group"; }
        field(45; "Gen. Prod. Posting Group"; Code[20]) { TableRelation = "Gen. Product Posting Group"; }
        field(57; "VAT Bus. Posting Group"; Code[20]) { TableRelation = "VAT Business Posting Group"; }
        field(58; "VAT Prod. Posting Group"; Code[20]) { TableRelation = "VAT Product Posting Group"; }
        field(82; "VAT Reporting Date Filter"; Date) { FieldClass = FlowFilter; }
        field(400; "Dimension Set ID Filter"; Integer) { FieldClass = FlowFilter; }
    }

    keys
    {
        key(Key1; "No.") { Clustered = true; }
    }

    procedure CheckGLAcc()
    begin
        TestField("Account Type", "Account Type"::Posting);
        TestField(Blocked, false);
    end;
}

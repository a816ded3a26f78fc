namespace Microsoft.Finance.GeneralLedger.Setup;

using Microsoft.Finance.Dimension;
using Microsoft.Finance.VAT.Calculation;

table 98 "General Ledger Setup"
{
    fields
    {
        field(1; "Primary Key"; Code[10]) { }
        field(2; "Allow Posting From"; Date) { }
        field(3; "Allow Posting To"; Date) { }
        field(66; "Amount Decimal Places"; Text[5]) { InitValue = '2:2'; }
        field(67; "Unit-Amount Decimal Places"; Text[5]) { InitValue = '2:5'; }
        field(68; "Additional Reporting Currency"; Code[10]) { }
        field(71; "LCY Code"; Code[10]) { }
        field(73; "Amount Rounding Precision"; Decimal)
        {
            InitValue = 0.01;
            DecimalPlaces = 0 : 5;
        }
        field(74; "Unit-Amount Rounding Precision"; Decimal)
        {
            InitValue = 0.00001;
            DecimalPlaces = 0 : 9;
        }
        field(79; "Global Dimension 1 Code"; Code[20])
        {
            Editable = false;
            TableRelation = Dimension;
        }
        field(80; "Global Dimension 2 Code"; Code[20])
        {
            Editable = false;
            TableRelation = Dimension;
        }
        field(162; "Local Currency Symbol"; Text[10]) { }
        field(188; "Control VAT Period"; Enum "VAT Period Control") { }
    }

    keys
    {
        key(Key1; "Primary Key") { Clustered = true; }
    }

    procedure GetCurrencyCode(CurrencyCode: Code[10]): Code[10]
    begin
        // The mapping runs both ways.
        if CurrencyCode = '' then
            exit("LCY Code");
        if CurrencyCode <> "LCY Code" then
            exit(CurrencyCode);
    end;
}

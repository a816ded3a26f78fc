namespace Microsoft.Finance.Currency;

using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Finance.GeneralLedger.Setup;

table 4 Currency
{
    fields
    {
        field(1; Code; Code[10]) { NotBlank = true; }
        field(4; "ISO Code"; Code[3]) { }
        field(7; "Realized Gains Acc."; Code[20]) { TableRelation = "G/L Account"; }
        field(9; "Realized Losses Acc."; Code[20]) { TableRelation = "G/L Account"; }
        field(13; "Amount Rounding Precision"; Decimal)
        {
            InitValue = 0.01;
            MinValue = 0;
            DecimalPlaces = 2 : 5;
        }
        field(14; "Unit-Amount Rounding Precision"; Decimal)
        {
            InitValue = 0.00001;
            MinValue = 0;
            DecimalPlaces = 0 : 9;
        }
        field(15; Description; Text[30]) { }
        field(18; "Unit-Amount Decimal Places"; Text[5]) { InitValue = '2:5'; }
        field(56; Symbol; Text[10]) { }
    }

    keys
    {
        key(Key1; Code) { Clustered = true; }
    }

    procedure InitRoundingPrecision()
    var
        GeneralLedgerSetup: Record "General Ledger Setup";
    begin
        GeneralLedgerSetup.Get();
        "Amount Rounding Precision" := GeneralLedgerSetup."Amount Rounding Precision";
        "Unit-Amount Rounding Precision" := GeneralLedgerSetup."Unit-Amount Rounding Precision";
    end;

    procedure Initialize(CurrencyCode: Code[10])
    begin
        if CurrencyCode = '' then
            InitRoundingPrecision()
        else
            Get(CurrencyCode);
    end;
}

namespace BCWebMCP;

using Microsoft.Finance.Currency;
using Microsoft.Finance.GeneralLedger.Setup;

/// <summary>Holds a number to the decimals that a page takes. Code could store more, which no page would show.</summary>
codeunit 77267 "WMCP Decimal Places"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    /// <summary>For a quantity or a percentage.</summary>
    procedure CheckQuantity(Call: Codeunit "WMCP Call"; Name: Text; Number: Decimal)
    begin
        Check(Call, Name, Number, '0:5');
    end;

    procedure CheckAmount(Call: Codeunit "WMCP Call"; Name: Text; Number: Decimal)
    var
        GeneralLedgerSetup: Record "General Ledger Setup";
    begin
        GeneralLedgerSetup.Get();
        Check(Call, Name, Number, GeneralLedgerSetup."Amount Decimal Places");
    end;

    procedure CheckPrice(Call: Codeunit "WMCP Call"; Name: Text; Number: Decimal; CurrencyCode: Code[10])
    var
        Currency: Record Currency;
        GeneralLedgerSetup: Record "General Ledger Setup";
    begin
        if CurrencyCode = '' then begin
            GeneralLedgerSetup.Get();
            Check(Call, Name, Number, GeneralLedgerSetup."Unit-Amount Decimal Places");
        end else begin
            Currency.Get(CurrencyCode);
            Check(Call, Name, Number, Currency."Unit-Amount Decimal Places");
        end;
    end;

    // A setting is the most decimals, after the fewest and a colon if there is one.
    local procedure Check(Call: Codeunit "WMCP Call"; Name: Text; Number: Decimal; Setting: Text)
    var
        Digits: Text;
        Most: Integer;
    begin
        Digits := Format(Number, 0, 9);
        if not Digits.Contains('.') then
            exit;
        if not Evaluate(Most, CopyStr(Setting, StrPos(Setting, ':') + 1)) then
            exit;
        if (Setting <> '') and (StrLen(DelChr(Digits, '>', '0')) - StrPos(Digits, '.') > Most) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Name + ' takes at most ' + Format(Most, 0, 9) + ' decimals.', 'Round the value.');
    end;
}

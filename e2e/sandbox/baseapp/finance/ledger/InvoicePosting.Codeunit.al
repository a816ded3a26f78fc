namespace Microsoft.Finance.ReceivablesPayables;

using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.GeneralLedger.Posting;

/// Sums an invoice or credit memo by account, and posts it against its customer or vendor.
/// Amounts come in signed as the general ledger wants them, in the document's currency.
codeunit 99004 "Invoice Posting"
{
    Access = Internal;

    var
        TempSum: Record "Gen. Journal Line" temporary;

    procedure Add(AccountNo: Code[20]; VATBusinessGroup: Code[20]; VATProductGroup: Code[20]; Base: Decimal; VAT: Decimal)
    begin
        TempSum.SetRange("Account No.", AccountNo);
        TempSum.SetRange("VAT Bus. Posting Group", VATBusinessGroup);
        TempSum.SetRange("VAT Prod. Posting Group", VATProductGroup);
        if not TempSum.FindFirst() then begin
            TempSum.Reset();
            TempSum.Init();
            TempSum."Line No." := TempSum.Count() + 1;
            TempSum."Account No." := AccountNo;
            TempSum."VAT Bus. Posting Group" := VATBusinessGroup;
            TempSum."VAT Prod. Posting Group" := VATProductGroup;
            TempSum.Insert();
        end;
        TempSum.Amount += Base;
        TempSum."VAT Amount" += VAT;
        TempSum.Modify();
    end;

    /// Party is the customer's or vendor's line, with everything but its amounts.
    procedure Post(Party: Record "Gen. Journal Line"; var GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line")
    var
        Line: Record "Gen. Journal Line";
        GenJnlCheckLine: Codeunit "Gen. Jnl.-Check Line";
    begin
        Party."System-Created Entry" := true;
        Party."VAT Reporting Date" := Party."Posting Date";
        GenJnlCheckLine.RunCheck(Party);
        Line := Party;
        Line."Account Type" := Line."Account Type"::"G/L Account";
        Line."Currency Code" := '';
        Line."Gen. Posting Type" := Line."Gen. Posting Type"::Purchase;
        if Party."Account Type" = Party."Account Type"::Customer then
            Line."Gen. Posting Type" := Line."Gen. Posting Type"::Sale;
        TempSum.Reset();
        if TempSum.FindSet() then
            repeat
                Line."Account No." := TempSum."Account No.";
                Line."VAT Bus. Posting Group" := TempSum."VAT Bus. Posting Group";
                Line."VAT Prod. Posting Group" := TempSum."VAT Prod. Posting Group";
                Line.Amount := Charge(Party, TempSum.Amount);
                Line."VAT Amount (LCY)" := Charge(Party, TempSum."VAT Amount");
                Party."Sales/Purch. (LCY)" -= Line.Amount;
                GenJnlPostLine.RunWithCheck(Line);
            until TempSum.Next() = 0;
        if (Party.Amount <> 0) and ((Party.Amount > 0) <> IsDebit(Party)) then
            Error('The total of the document must not be negative.');
        GenJnlPostLine.RunWithCheck(Party);
    end;

    local procedure IsDebit(Party: Record "Gen. Journal Line"): Boolean
    begin
        exit((Party."Account Type" = Party."Account Type"::Customer) = (Party."Document Type" = Party."Document Type"::Invoice));
    end;

    /// Returns the amount in local currency. Converting the running total keeps the rounding in balance.
    local procedure Charge(var Party: Record "Gen. Journal Line"; Amount: Decimal) AmountLCY: Decimal
    begin
        AmountLCY := Party."Amount (LCY)";
        Party.Validate(Amount, Party.Amount - Amount);
        AmountLCY -= Party."Amount (LCY)";
    end;
}

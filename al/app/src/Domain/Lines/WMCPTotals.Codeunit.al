namespace BCWebMCP;

/// <summary>Sums lines, posted or not, and shows each step from them to their total, so that the person can check it.</summary>
codeunit 77246 "WMCP Totals"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Display: Codeunit "WMCP Display";
        BaseByRate: Dictionary of [Decimal, Decimal];
        VatByRate: Dictionary of [Decimal, Decimal];
        CurrencyCode: Code[10];
        LineSum: Decimal;
        Discount: Decimal;
        Net: Decimal;
        Gross: Decimal;
        OldLineSum: Decimal;
        OldDiscount: Decimal;
        Compares: Boolean;
        OtherLinesMsg: Label 'Other lines: %1', Comment = '%1 = an amount with its currency';
        SumMsg: Label 'Sum of the lines: %1', Comment = '%1 = an amount with its currency';
        SumWithVatMsg: Label 'Sum of the lines, VAT included: %1', Comment = '%1 = an amount with its currency';
        StaleMsg: Label 'Business Central recalculates the invoice discount, which was out of date.';
        DiscountMsg: Label 'Invoice discount: %1', Comment = '%1 = an amount with its currency';
        NewDiscountMsg: Label 'Invoice discount: %1 (was %2)', Comment = '%1, %2 = amounts with their currency';
        AdjustmentMsg: Label 'Other adjustments: %1', Comment = '%1 = an amount with its currency';
        NetMsg: Label 'Net: %1', Comment = '%1 = an amount with its currency';
        VatMsg: Label 'VAT at %1% on %2: %3', Comment = '%1 = percentage, %2 = VAT base, %3 = VAT amount';
        FullVatMsg: Label 'VAT charged as a line: %1', Comment = '%1 = an amount with its currency';

    procedure Add(var Line: RecordRef)
    var
        Wording: Codeunit "WMCP Line Wording";
        Rate: Decimal;
        Vat: Decimal;
    begin
        LineSum += Wording.NumberIn(Line, 'Line Amount');
        Discount += Wording.NumberIn(Line, 'Inv. Discount Amount');
        Net += Wording.NumberIn(Line, 'Amount');
        Gross += Wording.NumberIn(Line, 'Amount Including VAT');
        Vat := Wording.NumberIn(Line, 'Amount Including VAT') - Wording.NumberIn(Line, 'Amount');
        if Vat = 0 then
            exit;
        Rate := Wording.NumberIn(Line, 'VAT %');
        if not VatByRate.ContainsKey(Rate) then begin
            BaseByRate.Add(Rate, 0);
            VatByRate.Add(Rate, 0);
        end;
        BaseByRate.Set(Rate, BaseByRate.Get(Rate) + Wording.NumberIn(Line, 'VAT Base Amount'));
        VatByRate.Set(Rate, VatByRate.Get(Rate) + Vat);
    end;

    /// <summary>Takes the lines so far as those before the work, and starts again for those after it.</summary>
    procedure KeepAsOld()
    begin
        Compares := true;
        OldLineSum := LineSum;
        OldDiscount := Discount;
        LineSum := 0;
        Discount := 0;
        Net := 0;
        Gross := 0;
        Clear(BaseByRate);
        Clear(VatByRate);
    end;

    procedure DiscountChanged(): Boolean
    begin
        exit(Compares and (Discount <> OldDiscount));
    end;

    procedure WithVat(): Decimal
    begin
        exit(Gross);
    end;

    /// <summary>Every step but the total. ShownAmount is the sum of the lines that the dialog lists.</summary>
    procedure Disclose(NewCall: Codeunit "WMCP Call"; Document: Codeunit "WMCP Working Document"; ShownAmount: Decimal)
    var
        Rate: Decimal;
    begin
        Call := NewCall;
        CurrencyCode := Document.CurrencyCode();
        if not (ShownAmount in [0, LineSum]) then
            Call.Disclose(StrSubstNo(OtherLinesMsg, Money(LineSum - ShownAmount)));
        if Document.TextOf('Prices Including VAT') = 'true' then begin
            Call.Disclose(StrSubstNo(SumWithVatMsg, Money(LineSum)));
            DiscloseWayTo(Gross);
        end else begin
            if (LineSum <> Net) or DiscountChanged() then
                Call.Disclose(StrSubstNo(SumMsg, Money(LineSum)));
            DiscloseWayTo(Net);
        end;
        Call.Disclose(StrSubstNo(NetMsg, Money(Net)));
        foreach Rate in VatByRate.Keys() do
            if BaseByRate.Get(Rate) = 0 then
                Call.Disclose(StrSubstNo(FullVatMsg, Money(VatByRate.Get(Rate))))
            else
                Call.Disclose(StrSubstNo(VatMsg, Display.Number(Rate), Money(BaseByRate.Get(Rate)), Money(VatByRate.Get(Rate))));
    end;

    local procedure DiscloseWayTo(Result: Decimal)
    begin
        if DiscountChanged() then begin
            if LineSum = OldLineSum then
                Call.Disclose(StaleMsg);
            Call.Disclose(StrSubstNo(NewDiscountMsg, Money(-Discount), Money(-OldDiscount)));
        end else
            if Discount <> 0 then
                Call.Disclose(StrSubstNo(DiscountMsg, Money(-Discount)));
        // Such as a line that is all VAT, or a payment discount that lowers the VAT in a price.
        if Result <> LineSum - Discount then
            Call.Disclose(StrSubstNo(AdjustmentMsg, Money(Result - (LineSum - Discount))));
    end;

    local procedure Money(Amount: Decimal): Text
    begin
        exit(Display.Money(Amount, CurrencyCode));
    end;
}

namespace BCWebMCP;

using Microsoft.Finance.Currency;

/// <summary>Credits a posted invoice, whole or in part, and never more than is left of it.</summary>
codeunit 77281 "WMCP Invoice Credit"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Balance: Codeunit "WMCP Invoice Balance";
        EarlierCredits: Codeunit "WMCP Earlier Credits";
        InvoiceCopy: Codeunit "WMCP Invoice Copy";
        Kind: Codeunit "WMCP Document Layout";
        Display: Codeunit "WMCP Display";
        FieldIndex: Codeunit "WMCP Field Index";
        Json: Codeunit "WMCP Json";
        Invoice: RecordRef;
        Wanted: Dictionary of [Integer, Decimal];
        EarlierMsg: Label 'Warning: part of this invoice is on other credits already.';
        AppliedMsg: Label 'When it is posted, this is applied to the invoice, of which %1 is unpaid.', Comment = '%1 = an amount with its currency';
        BeyondOpenMsg: Label 'Warning: this is more than is unpaid on the invoice. The rest will stay open on the account.';
        PaidMsg: Label 'Warning: the invoice is settled, so this is not applied to it.';
        RateMsg: Label 'It has the exchange rate of the invoice.';
        OrderMsg: Label 'The order of this invoice still exists. Posting this can put the credited quantities back on it.';

    /// <summary>Entries gives the lines and quantities. With none, all that is left of the invoice is credited.</summary>
    procedure Plan(NewCall: Codeunit "WMCP Call"; var NewInvoice: RecordRef; Entries: JsonArray)
    var
        Line: RecordRef;
        Entry: JsonToken;
        LineNo: Integer;
    begin
        Call := NewCall;
        Invoice := NewInvoice.Duplicate();
        Kind.LoadFor(Invoice);
        Balance.Load(Call, Invoice);
        CheckInvoice();
        EarlierCredits.DeductFrom(Call, Invoice, Balance);
        if LinesLeft().Count() = 0 then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The whole invoice is on credits already, posted or not.', 'Tell the person. Nothing is left to credit.');
        foreach Entry in Entries do
            Want(Entry.AsObject());
        if Entries.Count() = 0 then
            foreach LineNo in Balance.LineNumbers() do
                if Balance.QuantityLeft(LineNo) > 0 then
                    Wanted.Add(LineNo, Balance.QuantityLeft(LineNo));
        foreach LineNo in Wanted.Keys() do begin
            Balance.GetLine(LineNo, Line);
            if (FieldIndex.TextOf(Line, 'Type') = 'Fixed Asset') or Balance.IsDropShipped(LineNo) or (FieldIndex.TextOf(Line, 'Job No.') <> '') then
                Refuse('Line ' + Format(LineNo, 0, 9) + ' is for a fixed asset, a drop shipment or a project, which a credit alone would not undo.');
        end;
    end;

    procedure CopyHeader(var Header: RecordRef)
    begin
        InvoiceCopy.CopyHeader(Kind.NumberOf(Invoice), Header);
    end;

    procedure CopyLines(Document: Codeunit "WMCP Working Document")
    var
        CreditLines: Codeunit "WMCP Credit Lines";
        Header: RecordRef;
        Side: Interface "WMCP Document Side";
    begin
        Document.GetHeader(Header);
        Side := Document.GetSide();
        Side.CheckParties(Header);
        CreditLines.Start(Call, Document, Balance, EarlierCredits);
        CreditLines.CutTo(Wanted, InvoiceCopy.CopyLines(Kind.NumberOf(Invoice), WithTexts(), Header));
        CheckTotal(Document);
    end;

    procedure Explain(Document: Codeunit "WMCP Working Document"; Facts: List of [Text]; Warnings: List of [Text])
    var
        Remaining: FieldRef;
        Unpaid: Decimal;
    begin
        if Balance.CreditLines() > 0 then
            Warnings.Add(EarlierMsg);
        Remaining := FieldIndex.Named(Invoice, 'Remaining Amount');
        Remaining.CalcField();
        Unpaid := Remaining.Value();
        if Document.TextOf('Applies-to Doc. No.') = '' then
            Warnings.Add(PaidMsg)
        else begin
            Facts.Add(StrSubstNo(AppliedMsg, Display.Money(Abs(Unpaid), Document.CurrencyCode())));
            if Document.Total() > Abs(Unpaid) then
                Warnings.Add(BeyondOpenMsg);
        end;
        if Document.CurrencyCode() <> '' then
            Facts.Add(RateMsg);
        if OrderExists() then
            Facts.Add(OrderMsg);
    end;

    local procedure CheckInvoice()
    var
        Line: RecordRef;
    begin
        FieldIndex.Named(Invoice, 'Cancelled').CalcField();
        if FieldIndex.TextOf(Invoice, 'Cancelled') = 'true' then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The invoice has been cancelled.', 'Tell the person. Nothing is left to credit.');
        Balance.OpenLines(Line);
        FieldIndex.Named(Line, 'Prepayment Line').SetRange(true);
        if (FieldIndex.TextOf(Invoice, 'Prepayment Invoice') = 'true') or (not Line.IsEmpty()) then
            Refuse('The invoice is for a prepayment, or deducts one, which a credit would not undo.');
    end;

    local procedure Want(Entry: JsonObject)
    var
        DecimalPlaces: Codeunit "WMCP Decimal Places";
        Values: Codeunit "WMCP Arguments";
        Allowed: Text;
        Quantity: Decimal;
        LineNo: Integer;
    begin
        Values.Load(Entry);
        Allowed := 'lineNo,quantity';
        if (not Values.Has('lineNo')) or (Values.TextWithout(Allowed.Split(',')) <> '{}') then
            FailWithLinesLeft("WMCP Error Code"::INVALID_ARGUMENTS, 'To credit an invoice, each entry of lines has a lineNo, a quantity if it is for a part, and nothing else.');
        LineNo := Values.GetInteger('lineNo', 0);
        if not Balance.LineNumbers().Contains(LineNo) then
            FailWithLinesLeft("WMCP Error Code"::RECORD_NOT_FOUND, 'The invoice has no line ' + Format(LineNo, 0, 9) + ' with a quantity.');
        if Wanted.ContainsKey(LineNo) then
            FailWithLinesLeft("WMCP Error Code"::INVALID_ARGUMENTS, 'Line ' + Format(LineNo, 0, 9) + ' is in lines twice.');
        if Values.GetDecimal('quantity', 1) <= 0 then
            FailWithLinesLeft("WMCP Error Code"::INVALID_ARGUMENTS, 'quantity must be above 0.');
        Quantity := Values.GetDecimal('quantity', Balance.QuantityLeft(LineNo));
        DecimalPlaces.CheckQuantity(Call, 'quantity', Quantity);
        if (Quantity = 0) or (Quantity > Balance.QuantityLeft(LineNo)) then
            FailWithLinesLeft("WMCP Error Code"::BUSINESS_RULE,
                'Line ' + Format(LineNo, 0, 9) + ' has ' + Json.DecimalText(Balance.QuantityLeft(LineNo)) + ' left to credit, counting posted and unposted credits.');
        Wanted.Add(LineNo, Quantity);
    end;

    /// <summary>The numbers of the wanted lines, and of their extended texts.</summary>
    local procedure WithTexts() Numbers: List of [Integer]
    var
        Line: RecordRef;
        LineNo: Integer;
        OwnerNo: Integer;
    begin
        Numbers.AddRange(Wanted.Keys());
        Balance.OpenLines(Line);
        FieldIndex.Named(Line, 'Type').SetRange(0);
        if Line.FindSet() then
            repeat
                LineNo := FieldIndex.Named(Line, 'Line No.').Value();
                OwnerNo := FieldIndex.Named(Line, 'Attached to Line No.').Value();
                if Wanted.ContainsKey(OwnerNo) then
                    Numbers.Add(LineNo);
            until Line.Next() = 0;
    end;

    // Within each line's quantity, a credit can still be too much: after an allowance, or without a line that took something off.
    local procedure CheckTotal(Document: Codeunit "WMCP Working Document")
    var
        Currency: Record Currency;
        Line: RecordRef;
        Amount: FieldRef;
        Net: Decimal;
    begin
        Document.OpenLines(Line);
        FieldIndex.Named(Line, 'System-Created Entry').SetRange(false);
        FieldIndex.Named(Line, 'Type').SetFilter('>%1', 0);
        Amount := FieldIndex.Named(Line, 'Amount');
        Amount.CalcSum();
        Net := Amount.Value();
        if Net < 0 then
            FailWithLinesLeft("WMCP Error Code"::BUSINESS_RULE, 'These lines come to less than nothing, which a credit cannot.');
        // Each part is rounded by itself.
        Currency.Initialize(Document.CurrencyCode());
        if Net > Balance.NetLeft() + Currency."Amount Rounding Precision" * (Balance.CreditLines() + Line.Count()) / 2 then
            FailWithLinesLeft("WMCP Error Code"::BUSINESS_RULE,
                'This would credit ' + Json.DecimalText(Net) + ' before VAT, and only ' + Json.DecimalText(Round(Balance.NetLeft(), Currency."Amount Rounding Precision")) + ' of the invoice is left to credit.');
    end;

    local procedure OrderExists(): Boolean
    var
        OrderKind: Codeunit "WMCP Document Layout";
        OrderHeader: RecordRef;
        OrderNo: Code[20];
    begin
        OrderNo := FieldIndex.Named(Invoice, 'Order No.').Value();
        OrderKind.LoadByName(Kind.BySide('salesOrder', 'purchaseOrder'));
        exit((OrderNo <> '') and OrderKind.FindHeader(OrderHeader, OrderNo));
    end;

    local procedure LinesLeft() Sentences: List of [Text]
    var
        Wording: Codeunit "WMCP Line Wording";
        Line: RecordRef;
        Sentence: Text;
        LineNo: Integer;
    begin
        foreach LineNo in Balance.LineNumbers() do
            if (Balance.QuantityLeft(LineNo) > 0) and (Sentences.Count() < 50) then begin
                Balance.GetLine(LineNo, Line);
                Sentence := 'lineNo ' + Format(LineNo, 0, 9) + ' has ' + Json.DecimalText(Balance.QuantityLeft(LineNo)) + ' of ' + FieldIndex.TextOf(Line, 'No.');
                if Wording.NumberIn(Line, 'Amount') < 0 then
                    Sentence += ', which lowers the total';
                if not Balance.IsSystemCreated(Line) then
                    Sentences.Add(Sentence);
            end;
    end;

    local procedure FailWithLinesLeft(ErrorCode: Enum "WMCP Error Code"; Reason: Text)
    begin
        Call.Fail(ErrorCode, Reason, 'Ask the person before you credit anything else. This is left: ' + Display.Join(LinesLeft(), '; ') + '.');
    end;

    local procedure Refuse(Reason: Text)
    begin
        Call.Fail("WMCP Error Code"::BUSINESS_RULE, Reason, 'Tell the person, who can credit it in Business Central.');
    end;
}

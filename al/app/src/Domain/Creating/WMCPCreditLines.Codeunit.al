namespace BCWebMCP;

using Microsoft.Finance.Currency;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;
using Microsoft.Sales.Document;

/// <summary>Cuts the lines that were copied from an invoice down to what is credited, and keeps its prices and discounts.</summary>
codeunit 77282 "WMCP Credit Lines"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Document: Codeunit "WMCP Working Document";
        Kind: Codeunit "WMCP Document Layout";
        Balance: Codeunit "WMCP Invoice Balance";
        EarlierCredits: Codeunit "WMCP Earlier Credits";
        FieldIndex: Codeunit "WMCP Field Index";
        Wording: Codeunit "WMCP Line Wording";
        Taken: Dictionary of [Integer, Decimal];

    procedure Start(NewCall: Codeunit "WMCP Call"; NewDocument: Codeunit "WMCP Working Document"; NewBalance: Codeunit "WMCP Invoice Balance"; NewEarlierCredits: Codeunit "WMCP Earlier Credits")
    begin
        Call := NewCall;
        Document := NewDocument;
        Kind := Document.GetKind();
        Balance := NewBalance;
        EarlierCredits := NewEarlierCredits;
    end;

    /// <summary>Wanted has the quantities by the invoice's line numbers, and Sources has those numbers by the copies'.</summary>
    procedure CutTo(Wanted: Dictionary of [Integer, Decimal]; Sources: Dictionary of [Integer, Integer])
    var
        LineNo: Integer;
    begin
        foreach LineNo in Wanted.Keys() do
            Taken.Add(LineNo, 0);
        foreach LineNo in Sources.Keys() do
            if Wanted.ContainsKey(Sources.Get(LineNo)) then
                Cut(LineNo, Sources.Get(LineNo), Wanted.Get(Sources.Get(LineNo)));
        foreach LineNo in Wanted.Keys() do
            if Taken.Get(LineNo) < Wanted.Get(LineNo) then
                RefuseShortfall(LineNo);
        DropEmptyHeadings(Sources);
        FixInvoiceDiscount();
    end;

    local procedure Cut(LineNo: Integer; SourceNo: Integer; Wanted: Decimal)
    var
        Guards: Codeunit "WMCP Line Guards";
        Line: RecordRef;
        Source: RecordRef;
        Quantity: Decimal;
    begin
        GetLine(LineNo, Line);
        Balance.GetLine(SourceNo, Source);
        Quantity := Wanted - Taken.Get(SourceNo);
        if Quantity > Room(Line) then
            Quantity := Room(Line);
        if Quantity < Abs(Wording.NumberIn(Line, 'Quantity')) then
            RequireDivisible(Line, SourceNo);
        if Quantity <= 0 then begin
            Line.Delete(true);
            exit;
        end;
        Guards.Start(Call, Line, true);
        if Quantity <> Abs(Wording.NumberIn(Source, 'Quantity')) then
            Restate(Line, Source, Quantity, Abs(Wording.NumberIn(Source, 'Quantity')) - Balance.QuantityLeft(SourceNo) + Taken.Get(SourceNo));
        Guards.CheckResult(Line);
        Line.Modify(true);
        Taken.Set(SourceNo, Taken.Get(SourceNo) + Quantity);
    end;

    /// <summary>The copy's quantity, less what other unposted documents will return to the same shipment or receipt.</summary>
    local procedure Room(var Line: RecordRef) Result: Decimal
    var
        ItemLedgerEntry: Record "Item Ledger Entry";
        Free: Decimal;
    begin
        Result := Abs(Wording.NumberIn(Line, 'Quantity'));
        if Balance.LinkOf(Line) = 0 then
            exit(Result);
        ItemLedgerEntry.Get(Balance.LinkOf(Line));
        Free := ItemLedgerEntry."Remaining Quantity";
        if Kind.IsSales() then
            Free := -ItemLedgerEntry."Shipped Qty. Not Returned";
        Free := Round((Free - EarlierCredits.ClaimOn(ItemLedgerEntry."Entry No.")) / Balance.BaseUnitsOf(Line), 0.00001);
        if Free < Result then
            Result := Free;
    end;

    // A new quantity can bring today's price and cost, and loses the invoice discount.
    local procedure Restate(var Line: RecordRef; var Source: RecordRef; Quantity: Decimal; CreditedBefore: Decimal)
    var
        PriceField: Text;
        Cost: Decimal;
    begin
        Cost := Wording.NumberIn(Line, 'Unit Cost (LCY)');
        PriceField := Kind.BySide('Unit Price', 'Direct Unit Cost');
        if Wording.NumberIn(Source, 'Quantity') < 0 then
            FieldIndex.Named(Line, 'Quantity').Validate(-Quantity)
        else
            FieldIndex.Named(Line, 'Quantity').Validate(Quantity);
        if Kind.IsSales() then
            FieldIndex.Named(Line, 'Unit Cost (LCY)').Validate(Cost);
        FieldIndex.Named(Line, PriceField).Validate(Wording.NumberIn(Source, PriceField));
        FieldIndex.Named(Line, 'Line Discount %').Validate(Wording.NumberIn(Source, 'Line Discount %'));
        // Validating this would change the percentage for the sake of a cent. The next field works the amounts out.
        FieldIndex.Named(Line, 'Line Discount Amount').Value(ShareOf(Source, 'Line Discount Amount', Quantity, CreditedBefore));
        FieldIndex.Named(Line, 'Inv. Discount Amount').Validate(ShareOf(Source, 'Inv. Discount Amount', Quantity, CreditedBefore));
    end;

    /// <summary>Rounded so that the shares of all the parts of a line add up to its own amount.</summary>
    local procedure ShareOf(var Source: RecordRef; FieldName: Text; Quantity: Decimal; CreditedBefore: Decimal): Decimal
    var
        Currency: Record Currency;
        Amount: Decimal;
        Whole: Decimal;
    begin
        Currency.Initialize(Document.CurrencyCode());
        Amount := Wording.NumberIn(Source, FieldName);
        Whole := Abs(Wording.NumberIn(Source, 'Quantity'));
        exit(Round(Amount * (CreditedBefore + Quantity) / Whole, Currency."Amount Rounding Precision") - Round(Amount * CreditedBefore / Whole, Currency."Amount Rounding Precision"));
    end;

    local procedure RequireDivisible(var Line: RecordRef; SourceNo: Integer)
    var
        Item: Record Item;
    begin
        case FieldIndex.TextOf(Line, 'Type') of
            'Charge (Item)':
                Refuse(SourceNo, 'is an item charge, and the person must choose which items a part of it comes off.');
            'Item':
                if Item.Get(FieldIndex.TextOf(Line, 'No.')) then
                    if Item."Item Tracking Code" <> '' then
                        Refuse(SourceNo, 'is for a tracked item, and the person must choose which serial or lot numbers come back.');
        end;
    end;

    local procedure RefuseShortfall(SourceNo: Integer)
    var
        Json: Codeunit "WMCP Json";
        Source: RecordRef;
    begin
        Balance.GetLine(SourceNo, Source);
        // The credit gets an invoice rounding of its own when it is posted.
        if Balance.IsSystemCreated(Source) then
            exit;
        if FieldIndex.TextOf(Source, 'Type') <> 'Item' then
            Refuse(SourceNo, 'cannot be copied, which is so if what it charges for is blocked.');
        Call.Fail("WMCP Error Code"::BUSINESS_RULE,
            'Only ' + Json.DecimalText(Taken.Get(SourceNo)) + ' of line ' + Format(SourceNo, 0, 9) + ' can go back at its original cost. The rest is ' +
            Kind.BySide('returned, on another credit, or blocked.', 'no longer in stock, on another credit, or blocked.'),
            'Ask the person whether to credit only that much. They can credit the rest in Business Central.');
    end;

    // Business Central names each shipment above its lines.
    local procedure DropEmptyHeadings(Sources: Dictionary of [Integer, Integer])
    var
        Line: RecordRef;
        Headings: List of [Integer];
        LineNo: Integer;
        LastNo: Integer;
    begin
        LastNo := 0;
        Document.OpenLines(Line);
        if Line.FindSet() then
            repeat
                LineNo := FieldIndex.Named(Line, 'Line No.').Value();
                if Sources.ContainsKey(LineNo) and Headings.Contains(LastNo) then
                    Headings.Remove(LastNo);
                if Wording.IsComment(Line) and (not Sources.ContainsKey(LineNo)) then
                    Headings.Add(LineNo);
                LastNo := LineNo;
            until Line.Next() = 0;
        foreach LineNo in Headings do begin
            GetLine(LineNo, Line);
            Line.Delete(true);
        end;
    end;

    // By the party's terms, opening or posting the credit would work out another discount for its smaller amount.
    local procedure FixInvoiceDiscount()
    var
        SalesHeader: Record "Sales Header";
        Header: RecordRef;
        Line: RecordRef;
        Discount: Decimal;
    begin
        Discount := 0;
        Document.OpenLines(Line);
        if Line.FindSet(true) then
            repeat
                Discount += Wording.NumberIn(Line, 'Inv. Discount Amount');
                FieldIndex.Named(Line, 'Recalculate Invoice Disc.').Value(false);
                Line.Modify(false);
            until Line.Next() = 0;
        Document.Refresh();
        Document.GetHeader(Header);
        FieldIndex.Named(Header, 'Invoice Disc. Code').Value('');
        FieldIndex.Named(Header, 'Invoice Discount Calculation').Value(SalesHeader."Invoice Discount Calculation"::Amount);
        FieldIndex.Named(Header, 'Invoice Discount Value').Value(Discount);
        Header.Modify(false);
        Document.Refresh();
    end;

    local procedure GetLine(LineNo: Integer; var Line: RecordRef)
    begin
        Document.OpenLines(Line);
        FieldIndex.Named(Line, 'Line No.').SetRange(LineNo);
        Line.FindFirst();
    end;

    local procedure Refuse(SourceNo: Integer; Reason: Text)
    begin
        Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'Line ' + Format(SourceNo, 0, 9) + ' ' + Reason, 'Tell the person, who can credit it in Business Central.');
    end;
}

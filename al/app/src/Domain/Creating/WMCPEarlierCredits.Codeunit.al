namespace BCWebMCP;

/// <summary>
/// Finds the credits, posted or not, that an invoice already has. Business Central counts only goods that have come back.
/// A credit is known by its link to the invoice's item entries, by being applied to the invoice, or by the heading that
/// Business Central puts above the lines that it copies, which is all there is for G/L lines of a paid invoice.
/// </summary>
codeunit 77280 "WMCP Earlier Credits"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Balance: Codeunit "WMCP Invoice Balance";
        InvoiceKind: Codeunit "WMCP Document Layout";
        FieldIndex: Codeunit "WMCP Field Index";
        Visibility: Codeunit "WMCP Visibility";
        Wording: Codeunit "WMCP Line Wording";
        Invoice: RecordRef;
        Claims: Dictionary of [Integer, Decimal];

    /// <summary>Deducts each of them from Target.</summary>
    procedure DeductFrom(NewCall: Codeunit "WMCP Call"; var NewInvoice: RecordRef; Target: Codeunit "WMCP Invoice Balance")
    var
        Kinds: Text;
        KindName: Text;
    begin
        Call := NewCall;
        Balance := Target;
        Invoice := NewInvoice.Duplicate();
        InvoiceKind.LoadFor(Invoice);
        Kinds := InvoiceKind.BySide('postedSalesCreditMemo,salesCreditMemo,salesReturnOrder', 'postedPurchaseCreditMemo,purchaseCreditMemo,purchaseReturnOrder');
        foreach KindName in Kinds.Split(',') do
            ReadKind(KindName);
    end;

    /// <returns>The base quantity of an item entry that unposted documents will return, whichever invoice they credit.</returns>
    procedure ClaimOn(EntryNo: Integer): Decimal
    begin
        if Claims.ContainsKey(EntryNo) then
            exit(Claims.Get(EntryNo));
        exit(0);
    end;

    local procedure ReadKind(KindName: Text)
    var
        Kind: Codeunit "WMCP Document Layout";
        Credit: RecordRef;
        PayerField: Text;
    begin
        Kind.LoadByName(KindName);
        Call.RequireRead(Kind.HeaderTableNo());
        Kind.OpenHeaders(Credit);
        FieldIndex.Named(Credit, 'Responsibility Center').SetRange();
        PayerField := Kind.BySide('Bill-to Customer No.', 'Pay-to Vendor No.');
        FieldIndex.Named(Credit, PayerField).SetRange(FieldIndex.TextOf(Invoice, PayerField));
        Visibility.RequireAll(Call, Credit);
        if Credit.FindSet() then
            repeat
                if not (Kind.IsPosted() and PrecedesInvoice(Credit)) then
                    ReadCredit(Kind, Credit);
            until Credit.Next() = 0;
    end;

    // A credit can be backdated, and imported history can be stored in any order, so neither sign is enough alone.
    local procedure PrecedesInvoice(var Credit: RecordRef): Boolean
    var
        CreditDay: Date;
        InvoiceDay: Date;
        CreditStored: DateTime;
        InvoiceStored: DateTime;
    begin
        CreditDay := FieldIndex.Named(Credit, 'Posting Date').Value();
        InvoiceDay := FieldIndex.Named(Invoice, 'Posting Date').Value();
        CreditStored := Credit.Field(Credit.SystemCreatedAtNo()).Value();
        InvoiceStored := Invoice.Field(Invoice.SystemCreatedAtNo()).Value();
        exit((CreditDay < InvoiceDay) and (CreditStored < InvoiceStored));
    end;

    local procedure ReadCredit(Kind: Codeunit "WMCP Document Layout"; var Credit: RecordRef)
    var
        Line: RecordRef;
        Heading: Text;
        Named: Boolean;
        UnderOwnHeading: Boolean;
    begin
        Kind.OpenLinesOf(Line, Credit);
        FieldIndex.Named(Line, 'Type').SetFilter('>%1', 0);
        Visibility.RequireAll(Call, Line);
        // A comment has no party, so a security filter on the party would hide the headings.
        Line.SecurityFiltering(SecurityFilter::Ignored);
        FieldIndex.Named(Line, 'Type').SetRange();
        Named := IsAppliedToInvoice(Credit) or NamesInvoice(FirstHeading(Line));
        UnderOwnHeading := false;
        if Line.FindSet() then
            repeat
                Heading := HeadingOf(Line);
                // A heading right under this invoice's own is a comment that was copied from it.
                if NamesInvoice(Heading) then begin
                    Named := true;
                    UnderOwnHeading := true;
                end else
                    if (not UnderOwnHeading) and NamesAnotherInvoice(Heading) then
                        Named := false;
                if not Wording.IsComment(Line) then begin
                    UnderOwnHeading := false;
                    ReadLine(Kind, Credit, Line, Named);
                end;
            until Line.Next() = 0;
    end;

    local procedure ReadLine(Kind: Codeunit "WMCP Document Layout"; var Credit: RecordRef; var Line: RecordRef; Named: Boolean)
    var
        ReturnNo: Code[20];
        Share: Decimal;
        EntryNo: Integer;
    begin
        if Wording.NumberIn(Line, 'Quantity') = 0 then
            exit;
        Share := 1;
        ReturnNo := FieldIndex.Named(Line, Kind.BySide('Return Receipt No.', 'Return Shipment No.')).Value();
        if Kind.IsPosted() then begin
            if (ReturnNo <> '') and (not Named) then
                Named := IsReturnOfInvoice(ReturnNo);
        end else begin
            // The return order that such a line is drawn from counts it. What that has invoiced is on a posted credit memo.
            if ReturnNo <> '' then
                exit;
            Share -= Wording.NumberIn(Line, 'Quantity Invoiced') / Wording.NumberIn(Line, 'Quantity');
            EntryNo := Balance.LinkOf(Line);
            Claims.Set(EntryNo, ClaimOn(EntryNo) + Abs(Wording.NumberIn(Line, 'Outstanding Qty. (Base)')));
        end;
        if Balance.Owns(Line, Named) then
            Balance.Deduct(Credit, Line, Share);
    end;

    // A line that was drawn from a posted return has lost its link and its heading, which the return still has.
    local procedure IsReturnOfInvoice(ReturnNo: Code[20]): Boolean
    var
        Kind: Codeunit "WMCP Document Layout";
        Header: RecordRef;
        Line: RecordRef;
    begin
        Kind.LoadByName(InvoiceKind.BySide('postedSalesReturnReceipt', 'postedPurchaseReturnShipment'));
        Call.RequireRead(Kind.HeaderTableNo());
        Kind.OpenAllHeaders(Header);
        FieldIndex.Named(Header, 'No.').SetRange(ReturnNo);
        if not Header.FindFirst() then
            exit(false);
        Kind.OpenLinesOf(Line, Header);
        Line.SecurityFiltering(SecurityFilter::Ignored);
        exit(IsAppliedToInvoice(Header) or NamesInvoice(FirstHeading(Line)));
    end;

    local procedure IsAppliedToInvoice(var Credit: RecordRef): Boolean
    begin
        exit((FieldIndex.TextOf(Credit, 'Applies-to Doc. Type') = 'Invoice') and (FieldIndex.TextOf(Credit, 'Applies-to Doc. No.') = InvoiceKind.NumberOf(Invoice)));
    end;

    // Business Central can put the first heading below some of the lines that it copied.
    local procedure FirstHeading(var Line: RecordRef): Text
    begin
        if Line.FindSet() then
            repeat
                if HeadingOf(Line) <> '' then
                    exit(HeadingOf(Line));
            until Line.Next() = 0;
        exit('');
    end;

    /// <summary>"Invoice No. 7:" and "Inv. No. 7 - Shpt. No. 9:" are in the document's language. This gives them up to the 7.</summary>
    local procedure HeadingOf(var Line: RecordRef) Heading: Text
    begin
        Heading := FieldIndex.TextOf(Line, 'Description');
        if (not Wording.IsComment(Line)) or (not Heading.EndsWith(':')) then
            exit('');
        if Heading.Contains(' - ') then
            Heading := CopyStr(Heading, 1, StrPos(Heading, ' - '));
        Heading := DelChr(Heading, '>', ': ');
    end;

    local procedure NamesInvoice(Heading: Text): Boolean
    begin
        exit(Heading.EndsWith(' ' + InvoiceKind.NumberOf(Invoice)) or Heading.EndsWith('.' + InvoiceKind.NumberOf(Invoice)));
    end;

    local procedure NamesAnotherInvoice(Heading: Text): Boolean
    var
        Other: RecordRef;
        Words: List of [Text];
        InvoiceNo: Code[20];
    begin
        if Heading = '' then
            exit(false);
        Words := Heading.Split(' ');
        InvoiceNo := CopyStr(Words.Get(Words.Count()), 1, MaxStrLen(InvoiceNo));
        exit(InvoiceKind.FindHeader(Other, InvoiceNo));
    end;
}

namespace BCWebMCP;

using Microsoft.Purchases.History;
using Microsoft.Sales.History;

/// <summary>
/// Bound while a document posts or is previewed, it lists the posted lines. Unlike the document's own, they have the
/// quantities of this posting, a renewed invoice discount, prepayments and rounding.
/// </summary>
codeunit 77247 "WMCP Posted Lines"
{
    Access = Internal;
    EventSubscriberInstance = Manual;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Document: Codeunit "WMCP Working Document";
        FieldIndex: Codeunit "WMCP Field Index";
        Listing: Codeunit "WMCP Line Listing";
        Totals: Codeunit "WMCP Totals";
        Wording: Codeunit "WMCP Line Wording";
        MovedNos: List of [Text];
        LastMoved: Text;
        LastVerb: Text;
        Charges: Boolean;
        ShipLbl: Label 'Ship';
        ReceiveLbl: Label 'Receive';
        InvoiceLbl: Label 'Invoice';
        CreditLbl: Label 'Credit';
        AndInvoiceLbl: Label 'and invoice';
        AndCreditLbl: Label 'and credit';
        TotalMsg: Label 'Total with VAT: %1', Comment = '%1 = an amount with its currency';

    procedure Start(NewDocument: Codeunit "WMCP Working Document")
    begin
        Document := NewDocument;
    end;

    /// <summary>The first ten lines, and the steps to their total.</summary>
    procedure Disclose(Call: Codeunit "WMCP Call")
    begin
        DiscloseTotals(Call, Listing.Disclose(Call, true));
    end;

    procedure IsLong(): Boolean
    begin
        exit(Listing.LineCount() > 10);
    end;

    procedure DiscloseEveryLine(Call: Codeunit "WMCP Call")
    begin
        Listing.Disclose(Call, false);
    end;

    /// <summary>ShownAmount is the sum of the lines that are listed above them.</summary>
    procedure DiscloseTotals(Call: Codeunit "WMCP Call"; ShownAmount: Decimal)
    var
        Display: Codeunit "WMCP Display";
    begin
        if not Charges then
            exit;
        Totals.Disclose(Call, Document, ShownAmount);
        Call.Disclose(StrSubstNo(TotalMsg, Display.Money(Totals.WithVat(), Document.CurrencyCode())));
    end;

    procedure HasCharges(): Boolean
    begin
        exit(Charges);
    end;

    /// <returns>The numbers on the lines of shipments and receipts.</returns>
    procedure Moved(): List of [Text]
    begin
        exit(MovedNos);
    end;

    local procedure NoteMovement(Posted: Variant; Verb: Text)
    var
        Line: RecordRef;
    begin
        Line.GetTable(Posted);
        if not Counts(Line) then
            exit;
        Listing.Add(Verb + ': ' + Wording.Unpriced(Line, Document), '', 0);
        MovedNos.Add(Format(FieldIndex.Named(Line, 'No.').Value()));
        LastMoved := IdentityOf(Line);
        LastVerb := Verb;
    end;

    // A line's invoice follows its movement, and the two share a row if their quantity is the same.
    local procedure NoteCharge(Posted: Variant; Verb: Text; FurtherVerb: Text)
    var
        Line: RecordRef;
    begin
        Line.GetTable(Posted);
        if not Counts(Line) then
            exit;
        Charges := true;
        Totals.Add(Line);
        if IdentityOf(Line) = LastMoved then
            Listing.ReplaceLast(LastVerb + ' ' + FurtherVerb + ': ' + Wording.Priced(Line, Document), Wording.NumberIn(Line, 'Line Amount'))
        else
            Listing.Add(Verb + ': ' + Wording.Priced(Line, Document), '', Wording.NumberIn(Line, 'Line Amount'));
        LastMoved := '';
    end;

    local procedure Counts(var Line: RecordRef): Boolean
    begin
        exit((not Line.IsTemporary()) and (Wording.NumberIn(Line, 'Quantity') <> 0));
    end;

    local procedure IdentityOf(var Line: RecordRef): Text
    begin
        exit(Format(FieldIndex.Named(Line, 'Line No.').Value()) + ' ' + Wording.Goods(Line));
    end;

    [EventSubscriber(ObjectType::Table, Database::"Sales Shipment Line", OnAfterInsertEvent, '', false, false)]
    local procedure NoteShipmentLine(var Rec: Record "Sales Shipment Line")
    begin
        NoteMovement(Rec, ShipLbl);
    end;

    [EventSubscriber(ObjectType::Table, Database::"Return Receipt Line", OnAfterInsertEvent, '', false, false)]
    local procedure NoteReturnReceiptLine(var Rec: Record "Return Receipt Line")
    begin
        NoteMovement(Rec, ReceiveLbl);
    end;

    [EventSubscriber(ObjectType::Table, Database::"Purch. Rcpt. Line", OnAfterInsertEvent, '', false, false)]
    local procedure NoteReceiptLine(var Rec: Record "Purch. Rcpt. Line")
    begin
        NoteMovement(Rec, ReceiveLbl);
    end;

    [EventSubscriber(ObjectType::Table, Database::"Return Shipment Line", OnAfterInsertEvent, '', false, false)]
    local procedure NoteReturnShipmentLine(var Rec: Record "Return Shipment Line")
    begin
        NoteMovement(Rec, ShipLbl);
    end;

    [EventSubscriber(ObjectType::Table, Database::"Sales Invoice Line", OnAfterInsertEvent, '', false, false)]
    local procedure NoteSalesInvoiceLine(var Rec: Record "Sales Invoice Line")
    begin
        NoteCharge(Rec, InvoiceLbl, AndInvoiceLbl);
    end;

    [EventSubscriber(ObjectType::Table, Database::"Sales Cr.Memo Line", OnAfterInsertEvent, '', false, false)]
    local procedure NoteSalesCreditLine(var Rec: Record "Sales Cr.Memo Line")
    begin
        NoteCharge(Rec, CreditLbl, AndCreditLbl);
    end;

    [EventSubscriber(ObjectType::Table, Database::"Purch. Inv. Line", OnAfterInsertEvent, '', false, false)]
    local procedure NotePurchaseInvoiceLine(var Rec: Record "Purch. Inv. Line")
    begin
        NoteCharge(Rec, InvoiceLbl, AndInvoiceLbl);
    end;

    [EventSubscriber(ObjectType::Table, Database::"Purch. Cr. Memo Line", OnAfterInsertEvent, '', false, false)]
    local procedure NotePurchaseCreditLine(var Rec: Record "Purch. Cr. Memo Line")
    begin
        NoteCharge(Rec, CreditLbl, AndCreditLbl);
    end;
}

namespace BCWebMCP;

using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

/// <summary>
/// Describes a line of a sales or purchase document, posted or not, as the person sees it: pages show no line numbers.
/// The description comes last, so that its text cannot pass for the figures.
/// </summary>
codeunit 77244 "WMCP Line Wording"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Display: Codeunit "WMCP Display";
        FieldIndex: Codeunit "WMCP Field Index";
        GoodsMsg: Label '%1 of %2', Comment = '%1 = quantity and unit, %2 = item or account number, and variant';
        PriceMsg: Label '%1 at %2 = %3', Comment = '%1 = quantity of an item, %2 = unit price, %3 = line amount';
        DiscountedMsg: Label '%1 less %2%', Comment = '%1 = unit price, %2 = line discount percentage';
        TextLineMsg: Label 'Text: %1', Comment = '%1 = the text of a comment line';

    procedure Priced(var Line: RecordRef; Document: Codeunit "WMCP Working Document"): Text
    var
        Kind: Codeunit "WMCP Document Layout";
        Price: Text;
    begin
        if IsComment(Line) then
            exit(StrSubstNo(TextLineMsg, Shown(Line, 'Description')));
        Kind := Document.GetKind();
        Price := Display.Money(NumberIn(Line, Kind.BySide('Unit Price', 'Direct Unit Cost')), Document.CurrencyCode());
        if NumberIn(Line, 'Line Discount %') <> 0 then
            Price := StrSubstNo(DiscountedMsg, Price, Shown(Line, 'Line Discount %'));
        exit(Completed(StrSubstNo(PriceMsg, Goods(Line), Price, Display.Money(NumberIn(Line, 'Line Amount'), Document.CurrencyCode())), Line, Document));
    end;

    /// <summary>For a line of a shipment or receipt.</summary>
    procedure Unpriced(var Line: RecordRef; Document: Codeunit "WMCP Working Document"): Text
    begin
        exit(Completed(Goods(Line), Line, Document));
    end;

    procedure Goods(var Line: RecordRef): Text
    var
        What: Text;
    begin
        What := Pair(FieldIndex.TextOf(Line, 'No.'), FieldIndex.TextOf(Line, 'Variant Code'));
        // An account or a resource can have the same number as an item.
        if not (IsComment(Line) or (FieldIndex.TextOf(Line, 'Type') = 'Item')) then
            What := Pair(Shown(Line, 'Type'), What);
        exit(StrSubstNo(GoodsMsg, Pair(Shown(Line, 'Quantity'), FieldIndex.TextOf(Line, 'Unit of Measure Code')), What));
    end;

    procedure IsComment(var Line: RecordRef): Boolean
    begin
        exit(FieldIndex.TextOf(Line, 'Type') = '');
    end;

    procedure NumberIn(var Line: RecordRef; Name: Text) Result: Decimal
    begin
        Result := FieldIndex.Named(Line, Name).Value();
    end;

    /// <summary>The unit price less the line discount, not rounded.</summary>
    procedure NetPrice(var Line: RecordRef; Kind: Codeunit "WMCP Document Layout"): Decimal
    begin
        exit(NumberIn(Line, Kind.BySide('Unit Price', 'Direct Unit Cost')) * (100 - NumberIn(Line, 'Line Discount %')) / 100);
    end;

    local procedure IsAccount(var Line: RecordRef): Boolean
    begin
        exit(FieldIndex.TextOf(Line, 'Type') = 'G/L Account');
    end;

    local procedure Completed(Figures: Text; var Line: RecordRef; Document: Codeunit "WMCP Working Document"): Text
    var
        Kind: Codeunit "WMCP Document Layout";
        Parts: List of [Text];
    begin
        Kind := Document.GetKind();
        Parts.Add(Figures);
        AddUnlessAsHeader(Parts, Line, Document, 'Location Code');
        // Once a line is posted, the posting date is the one that counts. So it is on a credit memo, whose lines have their invoice's date.
        if (Line.Number() in [Database::"Sales Line", Database::"Purchase Line"]) and (Document.TextOf('Document Type') <> 'Credit Memo') and (not IsAccount(Line)) then
            AddUnlessAsHeader(Parts, Line, Document, Kind.BySide('Shipment Date', 'Expected Receipt Date'));
        Parts.Add(Shown(Line, 'Description'));
        exit(Display.Join(Parts, '; '));
    end;

    local procedure AddUnlessAsHeader(var Parts: List of [Text]; var Line: RecordRef; Document: Codeunit "WMCP Working Document"; Name: Text)
    begin
        if FieldIndex.TextOf(Line, Name) <> Document.TextOf(Name) then
            Parts.Add(Display.Captioned(FieldIndex.Named(Line, Name)));
    end;

    local procedure Pair(First: Text; Second: Text): Text
    begin
        exit(DelChr(First + ' ' + Second, '>', ' '));
    end;

    local procedure Shown(var Line: RecordRef; Name: Text): Text
    begin
        exit(Display.ValueOf(FieldIndex.Named(Line, Name)));
    end;
}

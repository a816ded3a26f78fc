namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Sales.Document;

/// <summary>
/// Adds, changes and deletes the lines of a sales or purchase document through Business Central's validation. The caller
/// binds "WMCP Quiet Dialogs" and "WMCP Typing Checks".
/// </summary>
codeunit 77241 "WMCP Line Editor"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Document: Codeunit "WMCP Working Document";
        Kind: Codeunit "WMCP Document Layout";
        FieldIndex: Codeunit "WMCP Field Index";
        Guards: Codeunit "WMCP Line Guards";
        ItemChecks: Codeunit "WMCP Line Item Checks";
        Json: Codeunit "WMCP Json";
        Lookup: Codeunit "WMCP Lookup";
        Side: Interface "WMCP Document Side";
        Warnings: List of [Text];
        LastOldLineNo: Integer;
        OwnPrice: Decimal;
        ProductionMsg: Label 'Warning: the line for item %1 has a production order, which does not change with it.', Comment = '%1 = item number';

    procedure Start(NewCall: Codeunit "WMCP Call"; NewDocument: Codeunit "WMCP Working Document")
    begin
        Call := NewCall;
        Document := NewDocument;
        Kind := Document.GetKind();
        Side := Document.GetSide();
        ItemChecks.Start(Call, Kind);
        LastOldLineNo := LastLineNo();
    end;

    /// <summary>Adds a line at the end: of an itemNo, of a glAccountNo that the caller has checked, or else a comment.</summary>
    procedure Add(Values: Codeunit "WMCP Arguments")
    var
        Line: RecordRef;
    begin
        Add(Values, Line);
    end;

    procedure Add(Values: Codeunit "WMCP Arguments"; var Line: RecordRef)
    var
        Item: Record Item;
    begin
        StartLine(Line);
        if Values.Has('glAccountNo') then
            SetNo(Line, "Sales Line Type"::"G/L Account", Values.GetNo('glAccountNo'));
        if Values.Has('itemNo') then begin
            if not Values.Has('quantity') then
                Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'The new line for item ' + Values.GetText('itemNo') + ' has no quantity.', 'Pass quantity.');
            // Validating an inexact number would pick another item by prefix or description.
            Lookup.GetItem(Call, Values.GetNo('itemNo'), Item);
            ItemChecks.RequireUnblocked(Item, '', Warnings);
            SetNo(Line, "Sales Line Type"::Item, Item."No.");
        end;
        Line.Insert(true);
        Save(Line, Values, true);
    end;

    procedure Change(LineNo: Integer; Values: Codeunit "WMCP Arguments")
    var
        Line: RecordRef;
    begin
        GetLine(Line, LineNo);
        Save(Line, Values, false);
    end;

    procedure Remove(LineNo: Integer)
    var
        Line: RecordRef;
    begin
        GetLine(Line, LineNo);
        Line.Delete(true);
    end;

    /// <summary>Brings the invoice discount up to date, as the document's page would.</summary>
    procedure Finish()
    var
        Header: RecordRef;
    begin
        Document.Refresh();
        Document.GetHeader(Header);
        Side.ApplyInvoiceDiscount(Header);
        Document.Refresh();
    end;

    /// <summary>The price, less the line discount, that the last line had before any of the agent's own.</summary>
    procedure PriceBeforeOverride(): Decimal
    begin
        exit(OwnPrice);
    end;

    procedure DiscloseWarnings()
    var
        Warning: Text;
    begin
        foreach Warning in Warnings do
            Call.Disclose(Warning);
    end;

    local procedure LastLineNo() LineNo: Integer
    var
        Line: RecordRef;
    begin
        LineNo := 0;
        Document.OpenLines(Line);
        if Line.FindLast() then
            LineNo := FieldIndex.Named(Line, 'Line No.').Value();
    end;

    local procedure StartLine(var Line: RecordRef)
    var
        LastNo: Integer;
    begin
        // The number of a line that this call deleted is not used again, or the two would read as one changed line.
        LastNo := LastLineNo();
        if LastNo < LastOldLineNo then
            LastNo := LastOldLineNo;
        Kind.OpenLines(Line);
        Line.Init();
        FieldIndex.Named(Line, 'Document No.').Value(Document.TextOf('No.'));
        FieldIndex.Named(Line, 'Line No.').Value(LastNo + 10000);
    end;

    local procedure SetNo(var Line: RecordRef; LineType: Enum "Sales Line Type"; No: Code[20])
    begin
        FieldIndex.Named(Line, 'Type').Validate(LineType.AsInteger());
        FieldIndex.Named(Line, 'No.').Validate(No);
        FieldIndex.Named(Line, 'No.').TestField(No);
    end;

    local procedure GetLine(var Line: RecordRef; LineNo: Integer)
    begin
        Document.OpenLines(Line);
        FieldIndex.Named(Line, 'Line No.').SetRange(LineNo);
        if (not Line.FindFirst()) or (LineNo > LastOldLineNo) then
            Call.Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'The document has no line ' + Format(LineNo, 0, 9) + '.', 'Read its lines with bc_get_document.');
    end;

    local procedure Save(var Line: RecordRef; Values: Codeunit "WMCP Arguments"; IsNew: Boolean)
    var
        Wording: Codeunit "WMCP Line Wording";
        Unrelated: Text;
    begin
        Unrelated := 'action,lineNo,description';
        if FieldIndex.TextOf(Line, 'Type') = '' then
            if Values.TextWithout(Unrelated.Split(',')) <> '{}' then
                Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'A comment line has only a description.', 'For an item line, add one with itemNo.');
        if FieldIndex.TextOf(Line, 'Type') = 'Item' then
            ItemChecks.CheckLine(Line, Values, Warnings);
        CheckDecimals(Values);
        Guards.Start(Call, Line, IsNew);
        // Each of these may reprice the line, so a price of the agent's own comes after them.
        SetLocation(Line, Values);
        SetCode(Line, 'Variant Code', Values, 'variantCode');
        SetCode(Line, 'Unit of Measure Code', Values, 'unit');
        if Values.GetDecimal('quantity', 1) <= 0 then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'quantity must be above 0.', 'Pass a positive quantity, or delete the line.');
        // A default quantity came before the insert, too early for an assembly order, so it is validated again.
        if IsNew and Values.Has('quantity') then
            FieldIndex.Named(Line, 'Quantity').Validate(Values.GetDecimal('quantity', 1))
        else
            SetNumber(Line, 'Quantity', Values, 'quantity');
        OwnPrice := Wording.NetPrice(Line, Kind);
        SetNumber(Line, Kind.BySide('Unit Price', 'Direct Unit Cost'), Values, 'unitPrice');
        SetNumber(Line, 'Line Discount %', Values, 'lineDiscountPercent');
        SetDate(Line, Values);
        SetDescription(Line, Values);
        SetQuantitiesToPost(Line, Values);
        Guards.CheckResult(Line);
        if Guards.LeavesProductionBehind() then
            Warnings.Add(StrSubstNo(ProductionMsg, FieldIndex.TextOf(Line, 'No.')));
        Line.Modify(true);
        Side.CompleteLine(Line, IsNew, Warnings);
    end;

    local procedure CheckDecimals(Values: Codeunit "WMCP Arguments")
    var
        DecimalPlaces: Codeunit "WMCP Decimal Places";
        Names: Text;
        Name: Text;
    begin
        Names := 'quantity,lineDiscountPercent,toShip,toReceive,toInvoice';
        foreach Name in Names.Split(',') do
            DecimalPlaces.CheckQuantity(Call, Name, Values.GetDecimal(Name, 0));
        if Values.Has('unitPrice') then
            DecimalPlaces.CheckPrice(Call, 'unitPrice', Values.GetDecimal('unitPrice', 0), Document.CurrencyCode());
    end;

    local procedure SetLocation(var Line: RecordRef; Values: Codeunit "WMCP Arguments")
    begin
        if not Values.Has('locationCode') then
            exit;
        Lookup.RequireLocation(Call, Values.GetCode('locationCode'));
        if FieldIndex.TextOf(Line, 'Location Code') <> Values.GetCode('locationCode') then
            Guards.CheckMayMove();
        SetCode(Line, 'Location Code', Values, 'locationCode');
    end;

    local procedure SetDate(var Line: RecordRef; Values: Codeunit "WMCP Arguments")
    var
        Name: Text;
    begin
        Name := Kind.BySide('shipmentDate', 'expectedReceiptDate');
        if Values.Has(Name) then
            FieldIndex.Named(Line, Kind.BySide('Shipment Date', 'Expected Receipt Date')).Validate(Values.GetDate(Name, 0D));
    end;

    local procedure SetDescription(var Line: RecordRef; Values: Codeunit "WMCP Arguments")
    var
        FieldValues: Codeunit "WMCP Field Values";
    begin
        if not Values.Has('description') then
            exit;
        // On a line with a type and no number, validation would look an item up by this text.
        if FieldIndex.TextOf(Line, 'Type') <> '' then
            FieldIndex.Named(Line, 'No.').TestField();
        FieldValues.RequireOneLine(Call, 'description', Values.GetText('description'));
        FieldIndex.Named(Line, 'Description').Validate(Json.StoredText(Values.GetText('description')));
    end;

    local procedure SetQuantitiesToPost(var Line: RecordRef; Values: Codeunit "WMCP Arguments")
    var
        Outbound: Boolean;
    begin
        if not (Values.Has('toShip') or Values.Has('toReceive') or Values.Has('toInvoice')) then
            exit;
        if not (Document.TextOf('Document Type') in ['Order', 'Return Order']) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Only an order or a return order is posted in parts.', 'Omit toShip, toReceive and toInvoice.');
        Outbound := Kind.IsSales() <> Kind.IsReturn();
        if Outbound then
            SetQuantityToMove(Line, Values, 'toShip', 'toReceive', 'Qty. to Ship')
        else
            SetQuantityToMove(Line, Values, 'toReceive', 'toShip', 'Qty. to Receive');
        SetNumber(Line, 'Qty. to Invoice', Values, 'toInvoice');
    end;

    local procedure SetQuantityToMove(var Line: RecordRef; Values: Codeunit "WMCP Arguments"; Name: Text; WrongName: Text; FieldName: Text)
    var
        Current: Decimal;
    begin
        if Values.Has(WrongName) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'A ' + Kind.KindName() + ' has no ' + WrongName + '.', 'Pass ' + Name + '.');
        if Kind.IsReturn() then
            FieldName := 'Return ' + FieldName;
        Current := FieldIndex.Named(Line, FieldName).Value();
        if Values.GetDecimal(Name, Current) <> Current then
            Guards.CheckMayPost(Line, FieldName, Values.GetDecimal(Name, Current), Name = 'toShip');
        SetNumber(Line, FieldName, Values, Name);
    end;

    // An unchanged value is not validated, which would drop a price that someone has typed.
    local procedure SetCode(var Line: RecordRef; FieldName: Text; Values: Codeunit "WMCP Arguments"; Name: Text)
    begin
        if Values.Has(Name) and (FieldIndex.TextOf(Line, FieldName) <> Values.GetCode(Name)) then
            FieldIndex.Named(Line, FieldName).Validate(Values.GetCode(Name));
    end;

    local procedure SetNumber(var Line: RecordRef; FieldName: Text; Values: Codeunit "WMCP Arguments"; Name: Text)
    var
        Current: Decimal;
    begin
        Current := FieldIndex.Named(Line, FieldName).Value();
        if Values.GetDecimal(Name, Current) <> Current then
            FieldIndex.Named(Line, FieldName).Validate(Values.GetDecimal(Name, Current));
    end;
}

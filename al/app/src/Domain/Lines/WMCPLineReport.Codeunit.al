namespace BCWebMCP;

using Microsoft.Inventory.Tracking;

/// <summary>Tells the person and the agent what became of a document's lines, by comparing them before and after the work.</summary>
codeunit 77240 "WMCP Line Report"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Document: Codeunit "WMCP Working Document";
        DimensionChanges: Codeunit "WMCP Dimension Changes";
        Display: Codeunit "WMCP Display";
        FieldIndex: Codeunit "WMCP Field Index";
        Listing: Codeunit "WMCP Line Listing";
        Totals: Codeunit "WMCP Totals";
        Wording: Codeunit "WMCP Line Wording";
        OldValues: Dictionary of [Text, Text];
        OldDimensionSets: Dictionary of [Integer, Integer];
        OldSentences: Dictionary of [Integer, Text];
        OldSupplies: Dictionary of [Integer, Text];
        Remarks: Dictionary of [Integer, Text];
        AddMsg: Label 'Add: %1', Comment = '%1 = a description of the line';
        ChangeMsg: Label 'Change: %1', Comment = '%1 = a description of the line after the change';
        DeleteMsg: Label 'Delete: %1', Comment = '%1 = a description of the line';

    /// <summary>Call it before the work. Without it, every line counts as new.</summary>
    procedure Remember(Watched: Codeunit "WMCP Working Document")
    var
        Line: RecordRef;
        Name: Text;
    begin
        Document := Watched;
        Document.OpenLines(Line);
        if Line.FindSet() then
            repeat
                OldSentences.Add(NumberOf(Line), Wording.Priced(Line, Document));
                OldSupplies.Add(NumberOf(Line), Supply(Line));
                OldDimensionSets.Add(NumberOf(Line), DimensionChanges.SetOf(Line));
                Totals.Add(Line);
                foreach Name in WatchedFields(Line) do
                    OldValues.Add(KeyOf(Line, Name), Display.ValueOf(Calculated(Line, Name)));
            until Line.Next() = 0;
        Totals.KeepAsOld();
    end;

    /// <summary>
    /// Discloses each line that was added, changed or deleted, and the steps to the total. Adds lines and deletedLineNos to
    /// Data. Abridge lets the dialog stop after ten, so it is never for lines that the agent chose.
    /// </summary>
    /// <returns>Whether there were any.</returns>
    procedure DiscloseChanges(NewCall: Codeunit "WMCP Call"; Changed: Codeunit "WMCP Working Document"; Abridge: Boolean; var Data: JsonObject): Boolean
    var
        Deleted: JsonArray;
        LineNo: Integer;
    begin
        Compare(NewCall, Changed, Data);
        foreach LineNo in OldSentences.Keys() do begin
            Listing.Add(StrSubstNo(DeleteMsg, OldSentences.Get(LineNo)), OldSupplies.Get(LineNo), 0);
            Deleted.Add(LineNo);
        end;
        if Deleted.Count() > 0 then
            Data.Add('deletedLineNos', Deleted);
        if Listing.HasAny() or Totals.DiscountChanged() then
            Totals.Disclose(Call, Document, Listing.Disclose(Call, Abridge));
        exit(Listing.HasAny());
    end;

    /// <summary>
    /// For a new document, whose total comes before its lines: discloses the steps to the total, and adds lines to Data.
    /// NewRemarks go under the lines of their numbers, once DiscloseNewLines is called.
    /// </summary>
    procedure DiscloseNewSums(NewCall: Codeunit "WMCP Call"; Made: Codeunit "WMCP Working Document"; NewRemarks: Dictionary of [Integer, Text]; var Data: JsonObject)
    begin
        Remarks := NewRemarks;
        Compare(NewCall, Made, Data);
        Totals.Disclose(Call, Document, 0);
    end;

    /// <returns>How many there are.</returns>
    procedure DiscloseNewLines(): Integer
    begin
        Listing.Disclose(Call, false);
        exit(Listing.LineCount());
    end;

    /// <summary>Discloses the first ten lines as they stand and the steps to the total, and pins every line.</summary>
    procedure DiscloseAll(NewCall: Codeunit "WMCP Call"; Whole: Codeunit "WMCP Working Document")
    var
        Line: RecordRef;
    begin
        Call := NewCall;
        Document := Whole;
        Document.OpenLines(Line);
        if Line.FindSet() then
            repeat
                PinnedRow(Line);
                Totals.Add(Line);
                if not Wording.IsComment(Line) then
                    Listing.Add(Wording.Priced(Line, Document), '', AmountOf(Line));
            until Line.Next() = 0;
        Totals.Disclose(Call, Document, Listing.Disclose(Call, true));
    end;

    local procedure Compare(NewCall: Codeunit "WMCP Call"; Changed: Codeunit "WMCP Working Document"; var Data: JsonObject)
    var
        Line: RecordRef;
        Rows: JsonArray;
    begin
        Call := NewCall;
        Document := Changed;
        Document.OpenLines(Line);
        if Line.FindSet() then
            repeat
                Totals.Add(Line);
                if NoteChange(Line) then
                    Rows.Add(PinnedRow(Line));
            until Line.Next() = 0;
        Data.Add('lines', Rows);
    end;

    local procedure NoteChange(var Line: RecordRef): Boolean
    var
        Changes: List of [Text];
        Name: Text;
    begin
        if not OldSentences.Remove(NumberOf(Line)) then begin
            Listing.Add(StrSubstNo(AddMsg, Wording.Priced(Line, Document)), Supply(Line), AmountOf(Line));
            exit(true);
        end;
        foreach Name in WatchedFields(Line) do
            if Display.ValueOf(Calculated(Line, Name)) <> OldValues.Get(KeyOf(Line, Name)) then
                Changes.Add(Display.Change(FieldIndex.Named(Line, Name), OldValues.Get(KeyOf(Line, Name))));
        DimensionChanges.Compare(OldDimensionSets.Get(NumberOf(Line)), DimensionChanges.SetOf(Line));
        Changes.AddRange(DimensionChanges.Sentences());
        if Changes.Count() > 0 then
            Listing.Add(StrSubstNo(ChangeMsg, Wording.Priced(Line, Document)), Display.Join(Changes, '; '), AmountOf(Line));
        exit(Changes.Count() > 0);
    end;

    /// <summary>Any remark, and where a line's goods come from if not from free stock. Adding or deleting the line changes that too.</summary>
    local procedure Supply(var Line: RecordRef): Text
    var
        Json: Codeunit "WMCP Json";
        Parts: List of [Text];
        Names: Text;
        Name: Text;
    begin
        if Remarks.ContainsKey(NumberOf(Line)) then
            Parts.Add(Remarks.Get(NumberOf(Line)));
        Names := 'Drop Shipment|Special Order|Qty. to Assemble to Order|Reserved Quantity';
        foreach Name in Names.Split('|') do
            if CanShow(Line, Name) then
                if not (Json.FieldText(Calculated(Line, Name)) in ['0', 'false']) then
                    Parts.Add(Display.Captioned(FieldIndex.Named(Line, Name)));
        exit(Display.Join(Parts, '; '));
    end;

    local procedure WatchedFields(var Line: RecordRef) Names: List of [Text]
    var
        Candidates: Text;
        Name: Text;
    begin
        Candidates := 'No.|Quantity|Unit of Measure Code|Unit Price|Direct Unit Cost|Line Discount %|Line Amount|VAT %|Variant Code|Location Code|' +
            'Shipment Date|Expected Receipt Date|Qty. to Ship|Qty. to Receive|Return Qty. to Receive|Return Qty. to Ship|Qty. to Invoice|' +
            'Order Date|Requested Delivery Date|Promised Delivery Date|Requested Receipt Date|Promised Receipt Date|Shipping Agent Code|' +
            'Shipping Agent Service Code|Bin Code|Qty. to Assemble to Order|Reserved Quantity|Prepmt Amt to Deduct|' +
            'Appl.-from Item Entry|Appl.-to Item Entry|Description';
        foreach Name in Candidates.Split('|') do
            if CanShow(Line, Name) then
                Names.Add(Name);
    end;

    local procedure CanShow(var Line: RecordRef; Name: Text): Boolean
    var
        ReservationEntry: Record "Reservation Entry";
    begin
        if Name = 'Reserved Quantity' then
            exit(ReservationEntry.ReadPermission());
        exit(FieldIndex.Has(Line, Name));
    end;

    local procedure Calculated(var Line: RecordRef; Name: Text) Result: FieldRef
    begin
        Result := FieldIndex.Named(Line, Name);
        if Result.Class() = FieldClass::FlowField then
            Result.CalcField();
    end;

    local procedure PinnedRow(var Line: RecordRef) Row: JsonObject
    var
        LineReader: Codeunit "WMCP Line Reader";
        Header: RecordRef;
        Fact: Text;
    begin
        Document.GetHeader(Header);
        Row := LineReader.LineRow(Document.GetKind(), Header, Line);
        Row.WriteTo(Fact);
        Call.Pin(Fact);
    end;

    local procedure AmountOf(var Line: RecordRef): Decimal
    begin
        exit(Wording.NumberIn(Line, 'Line Amount'));
    end;

    local procedure KeyOf(var Line: RecordRef; Name: Text): Text
    begin
        exit(Format(NumberOf(Line), 0, 9) + Name);
    end;

    local procedure NumberOf(var Line: RecordRef) LineNo: Integer
    begin
        LineNo := FieldIndex.Named(Line, 'Line No.').Value();
    end;
}

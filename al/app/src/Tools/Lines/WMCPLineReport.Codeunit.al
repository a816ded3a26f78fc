namespace BCWebMCP;

/// <summary>Tells the person and the agent what became of a document's lines, by comparing them before and after the work.</summary>
codeunit 77240 "WMCP Line Report"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Document: Codeunit "WMCP Working Document";
        Display: Codeunit "WMCP Display";
        FieldIndex: Codeunit "WMCP Field Index";
        OldValues: Dictionary of [Text, Text];
        OldSentences: Dictionary of [Integer, Text];
        Sentences: List of [Text];
        LineMsg: Label '%1 %2 of %3 at %4 = %5', Comment = '%1 = quantity, %2 = unit, %3 = item or account number, %4 = unit price, %5 = line amount';
        TextLineMsg: Label 'Text: %1', Comment = '%1 = the text of a comment line';
        CommentLbl: Label 'text';
        AddMsg: Label 'Add: %1', Comment = '%1 = a description of the line';
        ChangeMsg: Label 'Change line %1, %2: %3', Comment = '%1 = line number, %2 = item or account number, %3 = the changes';
        DeleteMsg: Label 'Delete line %1: %2', Comment = '%1 = line number, %2 = a description of the line';
        MoreMsg: Label '… and %1 more lines', Comment = '%1 = a count';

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
                OldSentences.Add(NumberOf(Line), Sentence(Line));
                foreach Name in WatchedFields(Line) do
                    OldValues.Add(KeyOf(Line, Name), Display.ValueOf(FieldIndex.Named(Line, Name)));
            until Line.Next() = 0;
    end;

    /// <summary>
    /// Discloses each line that was added, changed or deleted, and adds lines and deletedLineNos to Data. Abridge lets the
    /// dialog stop after ten, so it is never for lines that the agent chose.
    /// </summary>
    /// <returns>Whether there were any.</returns>
    procedure DiscloseChanges(NewCall: Codeunit "WMCP Call"; Changed: Codeunit "WMCP Working Document"; Abridge: Boolean; var Data: JsonObject): Boolean
    var
        Line: RecordRef;
        Rows: JsonArray;
        Deleted: JsonArray;
        LineNo: Integer;
    begin
        Call := NewCall;
        Document := Changed;
        Document.OpenLines(Line);
        if Line.FindSet() then
            repeat
                if NoteChange(Line) then
                    Rows.Add(PinnedRow(Line));
            until Line.Next() = 0;
        foreach LineNo in OldSentences.Keys() do begin
            Sentences.Add(StrSubstNo(DeleteMsg, LineNo, OldSentences.Get(LineNo)));
            Deleted.Add(LineNo);
        end;
        Data.Add('lines', Rows);
        if Deleted.Count() > 0 then
            Data.Add('deletedLineNos', Deleted);
        DiscloseSentences(Abridge);
        exit(Sentences.Count() > 0);
    end;

    /// <summary>Discloses the first ten lines as they stand, and pins them all.</summary>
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
                if not IsComment(Line) then
                    Sentences.Add(Sentence(Line));
            until Line.Next() = 0;
        DiscloseSentences(true);
    end;

    local procedure NoteChange(var Line: RecordRef): Boolean
    var
        Changes: List of [Text];
        Name: Text;
    begin
        if not OldSentences.Remove(NumberOf(Line)) then begin
            Sentences.Add(StrSubstNo(AddMsg, Sentence(Line)));
            exit(true);
        end;
        foreach Name in WatchedFields(Line) do
            if Display.ValueOf(FieldIndex.Named(Line, Name)) <> OldValues.Get(KeyOf(Line, Name)) then
                Changes.Add(Display.Change(FieldIndex.Named(Line, Name), OldValues.Get(KeyOf(Line, Name))));
        if Changes.Count() > 0 then
            Sentences.Add(StrSubstNo(ChangeMsg, NumberOf(Line), Subject(Line), Display.Join(Changes, '; ')));
        exit(Changes.Count() > 0);
    end;

    local procedure DiscloseSentences(Abridge: Boolean)
    var
        Index: Integer;
    begin
        for Index := 1 to Sentences.Count() do begin
            if Abridge and (Index > 10) then begin
                Call.Disclose(StrSubstNo(MoreMsg, Sentences.Count() - 10));
                exit;
            end;
            Call.Disclose(Sentences.Get(Index));
        end;
    end;

    // The description comes last, so that its text cannot pass for the figures.
    local procedure Sentence(var Line: RecordRef): Text
    var
        Json: Codeunit "WMCP Json";
        Kind: Codeunit "WMCP Document Layout";
        Parts: List of [Text];
        DateName: Text;
        Price: Decimal;
        Amount: Decimal;
    begin
        if IsComment(Line) then
            exit(StrSubstNo(TextLineMsg, Shown(Line, 'Description')));
        Kind := Document.GetKind();
        Price := FieldIndex.Named(Line, Kind.BySide('Unit Price', 'Direct Unit Cost')).Value();
        Amount := FieldIndex.Named(Line, 'Line Amount').Value();
        Parts.Add(StrSubstNo(LineMsg, Shown(Line, 'Quantity'), Json.FieldText(FieldIndex.Named(Line, 'Unit of Measure Code')), Shown(Line, 'No.'),
            Display.Money(Price, Document.CurrencyCode()), Display.Money(Amount, Document.CurrencyCode())));
        AddUnless(Parts, Line, 'Line Discount %', '0');
        AddUnless(Parts, Line, 'Variant Code', '');
        AddUnless(Parts, Line, 'Location Code', Document.TextOf('Location Code'));
        DateName := Kind.BySide('Shipment Date', 'Expected Receipt Date');
        AddUnless(Parts, Line, DateName, Document.TextOf(DateName));
        Parts.Add(Shown(Line, 'Description'));
        exit(Display.Join(Parts, '; '));
    end;

    local procedure AddUnless(var Parts: List of [Text]; var Line: RecordRef; Name: Text; Usual: Text)
    var
        Json: Codeunit "WMCP Json";
    begin
        if Json.FieldText(FieldIndex.Named(Line, Name)) <> Usual then
            Parts.Add(Display.Captioned(FieldIndex.Named(Line, Name)));
    end;

    local procedure WatchedFields(var Line: RecordRef) Names: List of [Text]
    var
        Candidates: Text;
        Name: Text;
    begin
        Candidates := 'No.|Quantity|Unit of Measure Code|Unit Price|Direct Unit Cost|Line Discount %|Line Amount|VAT %|Variant Code|Location Code|' +
            'Shipment Date|Expected Receipt Date|Qty. to Ship|Qty. to Receive|Return Qty. to Receive|Return Qty. to Ship|Qty. to Invoice|Description';
        foreach Name in Candidates.Split('|') do
            if FieldIndex.Has(Line, Name) then
                Names.Add(Name);
    end;

    local procedure PinnedRow(var Line: RecordRef) Row: JsonObject
    var
        Reader: Codeunit "WMCP Document Reader";
        Header: RecordRef;
        Fact: Text;
    begin
        Document.GetHeader(Header);
        Row := Reader.LineRow(Document.GetKind(), Header, Line);
        Row.WriteTo(Fact);
        Call.Pin(Fact);
    end;

    local procedure Subject(var Line: RecordRef): Text
    begin
        if IsComment(Line) then
            exit(CommentLbl);
        exit(Shown(Line, 'No.'));
    end;

    local procedure IsComment(var Line: RecordRef): Boolean
    var
        Json: Codeunit "WMCP Json";
    begin
        exit(Json.FieldText(FieldIndex.Named(Line, 'Type')) = '');
    end;

    local procedure Shown(var Line: RecordRef; Name: Text): Text
    begin
        exit(Display.ValueOf(FieldIndex.Named(Line, Name)));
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

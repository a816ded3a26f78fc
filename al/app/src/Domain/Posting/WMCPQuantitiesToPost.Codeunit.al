namespace BCWebMCP;

/// <summary>The quantities that one posting takes from the lines of an order or return order. Other lines post nothing.</summary>
codeunit 77287 "WMCP Quantities To Post"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Document: Codeunit "WMCP Working Document";
        Kind: Codeunit "WMCP Document Layout";
        FieldIndex: Codeunit "WMCP Field Index";
        Json: Codeunit "WMCP Json";
        Wording: Codeunit "WMCP Line Wording";
        ToMove: Dictionary of [Integer, Decimal];
        ToInvoice: Dictionary of [Integer, Decimal];
        Moves: Boolean;
        Invoices: Boolean;

    procedure Declare(Parameters: Codeunit "WMCP Schema")
    var
        Entry: Codeunit "WMCP Schema";
    begin
        Entry.AddInteger('lineNo', 'From bc_get_document.', 1);
        Entry.Require('lineNo');
        Entry.AddDecimal('toShip', '');
        Entry.AddDecimal('toReceive', '');
        Entry.AddDecimal('toInvoice', 'Default: what is shipped or received now, if the mode invoices.');
        Parameters.AddArray('lines', 'What to post now, in each line''s unit. Lines that you leave out post nothing. Default: every line''s own toShip, toReceive and toInvoice.', Entry, 1, 100);
    end;

    /// <summary>Checks each entry against its line, and writes nothing.</summary>
    procedure Load(NewCall: Codeunit "WMCP Call"; NewDocument: Codeunit "WMCP Working Document"; Entries: JsonArray; ModeMoves: Boolean; ModeInvoices: Boolean)
    var
        Values: Codeunit "WMCP Arguments";
        Entry: JsonToken;
        Any: Boolean;
    begin
        Call := NewCall;
        Document := NewDocument;
        Kind := Document.GetKind();
        Moves := ModeMoves;
        Invoices := ModeInvoices;
        Any := Entries.Count() = 0;
        foreach Entry in Entries do begin
            Values.Load(Entry.AsObject());
            if Take(Values) then
                Any := true;
        end;
        if not Any then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Every quantity in lines is 0.', 'Pass the quantities to post.');
    end;

    /// <summary>The caller binds "WMCP Quiet Dialogs" and "WMCP Typing Checks".</summary>
    procedure Apply()
    var
        Line: RecordRef;
    begin
        if ToMove.Count() = 0 then
            exit;
        Document.OpenLines(Line);
        FieldIndex.Named(Line, 'Quantity').SetFilter('<>%1', 0);
        if Line.FindSet(true) then
            repeat
                ApplyTo(Line.Duplicate());
            until Line.Next() = 0;
    end;

    /// <returns>Whether the entry posts anything.</returns>
    local procedure Take(Values: Codeunit "WMCP Arguments"): Boolean
    var
        Line: RecordRef;
        LineNo: Integer;
        Moved: Decimal;
        Invoiced: Decimal;
    begin
        CheckShape(Values);
        LineNo := Values.GetInteger('lineNo', 0);
        if ToMove.ContainsKey(LineNo) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Line ' + Format(LineNo, 0, 9) + ' is named twice.', 'Name each line once, with its whole quantity.');
        Document.OpenLines(Line);
        FieldIndex.Named(Line, 'Line No.').SetRange(LineNo);
        if not Line.FindFirst() then
            Call.Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'The document has no line ' + Format(LineNo, 0, 9) + '.', 'Read its lines with bc_get_document.');
        Moved := Values.GetDecimal(MoveName(), 0);
        Invoiced := 0;
        if Invoices then
            Invoiced := Values.GetDecimal('toInvoice', Moved);
        // Business Central would raise the ordered quantity by an over-receipt, and cut an invoice down in silence.
        RequireWithin(LineNo, MoveName(), Moved, Wording.NumberIn(Line, 'Outstanding Quantity'), 'outstanding');
        RequireWithin(LineNo, 'toInvoice', Invoiced, Uninvoiced(Line) + Moved, 'shipped or received, and not invoiced');
        ToMove.Add(LineNo, Moved);
        ToInvoice.Add(LineNo, Invoiced);
        exit((Moved <> 0) or (Invoiced <> 0));
    end;

    local procedure CheckShape(Values: Codeunit "WMCP Arguments")
    var
        DecimalPlaces: Codeunit "WMCP Decimal Places";
        Display: Codeunit "WMCP Display";
        Fitting: List of [Text];
        Names: Text;
        Name: Text;
    begin
        if Moves then
            Fitting.Add(MoveName());
        if Invoices then
            Fitting.Add('toInvoice');
        Names := 'toShip,toReceive,toInvoice';
        foreach Name in Names.Split(',') do begin
            if Values.Has(Name) and (not Fitting.Contains(Name)) then
                Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'In this mode, the lines of a ' + Kind.KindName() + ' have no ' + Name + '.',
                    'Pass ' + Display.Join(Fitting, ' or ') + ', or choose another mode.');
            DecimalPlaces.CheckQuantity(Call, Name, Values.GetDecimal(Name, 0));
        end;
        if not (Values.Has(MoveName()) or Values.Has('toInvoice')) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Line ' + Values.GetText('lineNo') + ' is named without a quantity.', 'Pass ' + Display.Join(Fitting, ' or ') + '.');
    end;

    // The limit of a negative line is negative.
    local procedure RequireWithin(LineNo: Integer; Name: Text; Quantity: Decimal; Limit: Decimal; Meaning: Text)
    begin
        if (Abs(Quantity) <= Abs(Limit)) and ((Quantity = 0) or ((Quantity > 0) = (Limit > 0))) then
            exit;
        Call.Fail("WMCP Error Code"::BUSINESS_RULE,
            Name + ' of line ' + Format(LineNo, 0, 9) + ' must be between 0 and the ' + Json.DecimalText(Limit) + ' that are ' + Meaning + '.',
            'Check the line and its unit with bc_get_document. If the quantity is right, tell the person.');
    end;

    local procedure ApplyTo(Line: RecordRef)
    var
        Guards: Codeunit "WMCP Line Guards";
        Moved: Decimal;
        Invoiced: Decimal;
        Changed: Boolean;
    begin
        Moved := Wanted(ToMove, Line);
        Invoiced := Wanted(ToInvoice, Line);
        Guards.Start(Call, Line, false);
        Changed := Moves and (Moved <> Wording.NumberIn(Line, MoveField()));
        if Changed then begin
            Guards.CheckMayPost(Line, MoveField(), Moved, MoveName() = 'toShip');
            FieldIndex.Named(Line, MoveField()).Validate(Moved);
            RequireKept(Line, MoveField(), Moved);
        end;
        // After the other, which resets it.
        if Invoices and (Invoiced <> Wording.NumberIn(Line, 'Qty. to Invoice')) then begin
            FieldIndex.Named(Line, 'Qty. to Invoice').Validate(Invoiced);
            RequireKept(Line, 'Qty. to Invoice', Invoiced);
            Changed := true;
        end;
        if not Changed then
            exit;
        Guards.CheckResult(Line);
        Line.Modify(true);
        // Only typing checks that the entry which a negative line returns has enough left. Line is a copy, and is not saved again.
        if (Moved < 0) and (not Kind.IsReturn()) and (FieldIndex.TextOf(Line, 'Type') = 'Item') then
            FieldIndex.Named(Line, Kind.BySide('Appl.-from Item Entry', 'Appl.-to Item Entry')).Validate();
    end;

    local procedure RequireKept(var Line: RecordRef; FieldName: Text; Quantity: Decimal)
    begin
        if Wording.NumberIn(Line, FieldName) <> Quantity then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE,
                'Business Central would make ' + FieldName + ' of line ' + FieldIndex.TextOf(Line, 'Line No.') + ' ' + FieldIndex.TextOf(Line, FieldName) + ', not ' + Json.DecimalText(Quantity) + '.',
                'Ask the person which quantity is right.');
    end;

    local procedure Wanted(ByLineNo: Dictionary of [Integer, Decimal]; var Line: RecordRef): Decimal
    var
        LineNo: Integer;
    begin
        LineNo := FieldIndex.Named(Line, 'Line No.').Value();
        if ByLineNo.ContainsKey(LineNo) then
            exit(ByLineNo.Get(LineNo));
        exit(0);
    end;

    local procedure Uninvoiced(var Line: RecordRef): Decimal
    begin
        exit(Wording.NumberIn(Line, 'Quantity') - Wording.NumberIn(Line, 'Outstanding Quantity') - Wording.NumberIn(Line, 'Quantity Invoiced'));
    end;

    local procedure MoveName(): Text
    begin
        if Kind.IsSales() <> Kind.IsReturn() then
            exit('toShip');
        exit('toReceive');
    end;

    local procedure MoveField(): Text
    begin
        if Kind.IsReturn() then
            exit(Kind.BySide('Return Qty. to Receive', 'Return Qty. to Ship'));
        exit(Kind.BySide('Qty. to Ship', 'Qty. to Receive'));
    end;
}

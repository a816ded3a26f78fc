namespace BCWebMCP;

using Microsoft.Inventory.Ledger;

/// <summary>The lines of a posted invoice, and how much of each is left once credit lines have been set against them.</summary>
codeunit 77279 "WMCP Invoice Balance"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Kind: Codeunit "WMCP Document Layout";
        FieldIndex: Codeunit "WMCP Field Index";
        Wording: Codeunit "WMCP Line Wording";
        Invoice: RecordRef;
        Left: Dictionary of [Integer, Decimal];
        LinesByGoods: Dictionary of [Text, List of [Integer]];
        LineByEntry: Dictionary of [Integer, Integer];
        SharedEntries: List of [Integer];
        DropShipped: List of [Integer];
        AmountLeft: Decimal;
        CreditLineCount: Integer;

    procedure Load(Call: Codeunit "WMCP Call"; var NewInvoice: RecordRef)
    var
        Visibility: Codeunit "WMCP Visibility";
        Line: RecordRef;
    begin
        Invoice := NewInvoice.Duplicate();
        Kind.LoadFor(Invoice);
        OpenLines(Line);
        FieldIndex.Named(Line, 'Type').SetFilter('>%1', 0);
        Visibility.RequireAll(Call, Line);
        FieldIndex.Named(Line, 'Quantity').SetFilter('<>%1', 0);
        if Line.FindSet() then
            repeat
                AddInvoiceLine(Line);
            until Line.Next() = 0;
        LoadItemEntries(Call);
    end;

    procedure OpenLines(var Line: RecordRef)
    begin
        Kind.OpenLinesOf(Line, Invoice);
    end;

    procedure GetLine(LineNo: Integer; var Line: RecordRef)
    begin
        OpenLines(Line);
        FieldIndex.Named(Line, 'Line No.').SetRange(LineNo);
        Line.FindFirst();
    end;

    /// <summary>Of the lines that have a quantity.</summary>
    procedure LineNumbers(): List of [Integer]
    begin
        exit(Left.Keys());
    end;

    /// <summary>In the line's unit, without its sign.</summary>
    procedure QuantityLeft(LineNo: Integer): Decimal
    begin
        exit(Round(Left.Get(LineNo), 0.00001));
    end;

    /// <summary>Without VAT, in the invoice's currency. Lines that Business Central added itself, such as rounding, are left out.</summary>
    procedure NetLeft(): Decimal
    begin
        exit(AmountLeft);
    end;

    procedure CreditLines(): Integer
    begin
        exit(CreditLineCount);
    end;

    /// <summary>The item entry whose cost a credit line reverses, or 0.</summary>
    procedure LinkOf(var CreditLine: RecordRef) EntryNo: Integer
    begin
        EntryNo := FieldIndex.Named(CreditLine, Kind.BySide('Appl.-from Item Entry', 'Appl.-to Item Entry')).Value();
    end;

    /// <summary>Whether a credit line is for this invoice. Named tells whether its document says so.</summary>
    procedure Owns(var CreditLine: RecordRef; Named: Boolean): Boolean
    begin
        if LinkOf(CreditLine) = 0 then
            exit(Named);
        exit(LineByEntry.ContainsKey(LinkOf(CreditLine)) and (Named or (not SharedEntries.Contains(LinkOf(CreditLine)))));
    end;

    /// <summary>Sets Share of a credit line against the invoice's lines of the same goods, the most similar first.</summary>
    procedure Deduct(var Credit: RecordRef; var CreditLine: RecordRef; Share: Decimal)
    var
        Line: RecordRef;
        Net: Decimal;
        Likeness: Integer;
        LineNo: Integer;
    begin
        Net := Wording.NumberIn(CreditLine, 'Amount');
        if FieldIndex.TextOf(Credit, 'Currency Code') <> FieldIndex.TextOf(Invoice, 'Currency Code') then
            Net := Net * FactorOf(Invoice) / FactorOf(Credit);
        CreditLineCount += 1;
        if not IsSystemCreated(CreditLine) then
            AmountLeft -= Net * Share;
        if not LinesByGoods.ContainsKey(GoodsOf(CreditLine)) then
            exit;
        for Likeness := 2 downto 0 do
            foreach LineNo in LinesByGoods.Get(GoodsOf(CreditLine)) do
                if (Share > 0) and (Left.Get(LineNo) > 0) then begin
                    GetLine(LineNo, Line);
                    if LikenessOf(CreditLine, Line, LineNo) = Likeness then
                        Take(LineNo, Equivalent(CreditLine, Net, Line), Share);
                end;
    end;

    procedure BaseUnitsOf(var Line: RecordRef) Result: Decimal
    begin
        Result := Wording.NumberIn(Line, 'Qty. per Unit of Measure');
        if Result = 0 then
            Result := 1;
    end;

    procedure IsDropShipped(LineNo: Integer): Boolean
    begin
        exit(DropShipped.Contains(LineNo));
    end;

    procedure IsSystemCreated(var Line: RecordRef): Boolean
    begin
        exit(FieldIndex.TextOf(Line, 'System-Created Entry') = 'true');
    end;

    local procedure AddInvoiceLine(var Line: RecordRef)
    var
        Numbers: List of [Integer];
        LineNo: Integer;
    begin
        LineNo := FieldIndex.Named(Line, 'Line No.').Value();
        Left.Add(LineNo, Abs(Wording.NumberIn(Line, 'Quantity')));
        if not IsSystemCreated(Line) then
            AmountLeft += Wording.NumberIn(Line, 'Amount');
        if LinesByGoods.ContainsKey(GoodsOf(Line)) then
            Numbers := LinesByGoods.Get(GoodsOf(Line));
        Numbers.Add(LineNo);
        LinesByGoods.Set(GoodsOf(Line), Numbers);
    end;

    local procedure LoadItemEntries(Call: Codeunit "WMCP Call")
    var
        ItemLedgerEntry: Record "Item Ledger Entry";
        ValueEntry: Record "Value Entry";
        Visibility: Codeunit "WMCP Visibility";
    begin
        ValueEntry.SetCurrentKey("Document No.");
        ValueEntry.SetRange("Document No.", Kind.NumberOf(Invoice));
        if Kind.IsSales() then
            ValueEntry.SetRange("Document Type", ValueEntry."Document Type"::"Sales Invoice")
        else
            ValueEntry.SetRange("Document Type", ValueEntry."Document Type"::"Purchase Invoice");
        ValueEntry.SetFilter("Invoiced Quantity", '<>0');
        Visibility.RequireAll(Call, ValueEntry);
        if ValueEntry.FindSet() then
            repeat
                LineByEntry.Set(ValueEntry."Item Ledger Entry No.", ValueEntry."Document Line No.");
                if ValueEntry."Drop Shipment" then
                    DropShipped.Add(ValueEntry."Document Line No.");
                // One shipment can be billed on several invoices.
                ItemLedgerEntry.Get(ValueEntry."Item Ledger Entry No.");
                if ItemLedgerEntry."Invoiced Quantity" <> ValueEntry."Invoiced Quantity" then
                    SharedEntries.Add(ItemLedgerEntry."Entry No.");
            until ValueEntry.Next() = 0;
    end;

    local procedure LikenessOf(var CreditLine: RecordRef; var Line: RecordRef; LineNo: Integer): Integer
    begin
        if LinkOf(CreditLine) <> 0 then begin
            if LineByEntry.Get(LinkOf(CreditLine)) = LineNo then
                exit(2);
            exit(0);
        end;
        if Wording.NetPrice(CreditLine, Kind) <> Wording.NetPrice(Line, Kind) then
            exit(0);
        if FieldIndex.TextOf(CreditLine, 'Description') = FieldIndex.TextOf(Line, 'Description') then
            exit(2);
        exit(1);
    end;

    /// <summary>How much of the invoice line's quantity the whole credit line stands for.</summary>
    local procedure Equivalent(var CreditLine: RecordRef; Net: Decimal; var Line: RecordRef): Decimal
    begin
        // Part of a charge is often credited as a quantity of 1 at a lower price.
        if (FieldIndex.TextOf(Line, 'Type') <> 'Item') and (Wording.NumberIn(Line, 'Amount') <> 0) then
            if Wording.NetPrice(CreditLine, Kind) <> Wording.NetPrice(Line, Kind) then
                exit(Abs(Wording.NumberIn(Line, 'Quantity') * Net / Wording.NumberIn(Line, 'Amount')));
        exit(Abs(Wording.NumberIn(CreditLine, 'Quantity')) * BaseUnitsOf(CreditLine) / BaseUnitsOf(Line));
    end;

    local procedure Take(LineNo: Integer; Whole: Decimal; var Share: Decimal)
    begin
        if Whole * Share <= Left.Get(LineNo) then begin
            Left.Set(LineNo, Left.Get(LineNo) - Whole * Share);
            Share := 0;
        end else begin
            Share -= Left.Get(LineNo) / Whole;
            Left.Set(LineNo, 0);
        end;
    end;

    // A line that takes something off is not the same goods as one that charges for them.
    local procedure GoodsOf(var Line: RecordRef) Result: Text
    begin
        Result := FieldIndex.TextOf(Line, 'Type') + '|' + FieldIndex.TextOf(Line, 'No.') + '|' + FieldIndex.TextOf(Line, 'Variant Code');
        if (Wording.NumberIn(Line, 'Quantity') < 0) <> (Wording.NetPrice(Line, Kind) < 0) then
            Result += '|-';
    end;

    local procedure FactorOf(var Header: RecordRef) Factor: Decimal
    begin
        Factor := FieldIndex.Named(Header, 'Currency Factor').Value();
        if Factor = 0 then
            Factor := 1;
    end;
}

namespace BCWebMCP;

/// <summary>Turns the lines of any kind of document into JSON. Each table gives the fields that it has.</summary>
codeunit 77604 "WMCP Line Reader"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        FieldIndex: Codeunit "WMCP Field Index";
        Projection: Codeunit "WMCP Projection";

    procedure LineRow(Kind: Codeunit "WMCP Document Layout"; var Header: RecordRef; var Line: RecordRef): JsonObject
    var
        LineType: Text;
    begin
        LineType := FieldIndex.TextOf(Line, 'Type');
        Projection.Start(Line);
        Projection.Add('lineNo', 'Line No.');
        if LineType = '' then begin
            Projection.AddText('type', 'Comment');
            Projection.Add('description', 'Description');
            exit(Projection.Finish());
        end;
        Projection.AddText('type', LineType);
        Projection.Add('no', 'No.');
        Projection.Add('description', 'Description');
        Projection.Add('variantCode', 'Variant Code');
        if LineType = 'Item' then
            Projection.AddSpelled('locationCode', 'Location Code')
        else
            Projection.Add('locationCode', 'Location Code');
        Projection.Add('shipmentDate', 'Shipment Date');
        Projection.Add('expectedReceiptDate', 'Expected Receipt Date');
        AddQuantities(Kind);
        // Shipments and receipts have no amounts.
        if FieldIndex.Has(Line, 'Line Amount') then
            AddLineAmounts(Header);
        exit(Projection.Finish());
    end;

    /// <summary>Gives a row of a list the first of some lines of its document.</summary>
    procedure AddMatchingLines(Kind: Codeunit "WMCP Document Layout"; var Header: RecordRef; var Line: RecordRef; var Row: JsonObject)
    var
        Lines: JsonArray;
        More: Boolean;
    begin
        More := Line.Find('-');
        while More and (Lines.Count() < LinesInARow()) do begin
            Lines.Add(LineRow(Kind, Header, Line));
            More := Line.Next() <> 0;
        end;
        Row.Add('matchingLines', Lines);
        if More then
            Row.Add('hasMoreMatchingLines', true);
    end;

    /// <summary>bc_get_document has the rest.</summary>
    procedure LinesInARow(): Integer
    begin
        exit(5);
    end;

    /// <summary>A line of an order, with only what says that it is late.</summary>
    procedure LateLineRow(var Line: RecordRef): JsonObject
    begin
        Projection.Start(Line);
        Projection.Add('lineNo', 'Line No.');
        Projection.Add('type', 'Type');
        Projection.Add('no', 'No.');
        Projection.Add('description', 'Description');
        Projection.Add('variantCode', 'Variant Code');
        Projection.Add('locationCode', 'Location Code');
        Projection.Add('shipmentDate', 'Shipment Date');
        Projection.Add('expectedReceiptDate', 'Expected Receipt Date');
        AddQuantity('outstanding', 'Outstanding Quantity');
        exit(Projection.Finish());
    end;

    local procedure AddQuantities(Kind: Codeunit "WMCP Document Layout")
    begin
        AddQuantity('quantity', 'Quantity');
        AddQuantity('outstanding', 'Outstanding Quantity');
        if Kind.IsReturn() then begin
            AddQuantity('received', 'Return Qty. Received');
            AddQuantity('shipped', 'Return Qty. Shipped');
            AddQuantity('toReceive', 'Return Qty. to Receive');
            AddQuantity('toShip', 'Return Qty. to Ship');
        end else begin
            AddQuantity('shipped', 'Quantity Shipped');
            AddQuantity('received', 'Quantity Received');
            AddQuantity('toShip', 'Qty. to Ship');
            AddQuantity('toReceive', 'Qty. to Receive');
        end;
        AddQuantity('invoiced', 'Quantity Invoiced');
        AddQuantity('toInvoice', 'Qty. to Invoice');
    end;

    local procedure AddQuantity(Name: Text; FieldName: Text)
    begin
        Projection.AddQuantity(Name, FieldName, 'Unit of Measure Code');
    end;

    local procedure AddLineAmounts(var Header: RecordRef)
    var
        CurrencyCode: Code[10];
    begin
        CurrencyCode := FieldIndex.Named(Header, 'Currency Code').Value();
        Projection.AddAmount('unitPrice', 'Unit Price', CurrencyCode);
        Projection.AddAmount('unitPrice', 'Direct Unit Cost', CurrencyCode);
        Projection.Add('lineDiscountPercent', 'Line Discount %');
        Projection.AddAmount('lineAmount', 'Line Amount', CurrencyCode);
        Projection.Add('vatPercent', 'VAT %');
        Projection.AddAmount('amountExcludingVat', 'Amount', CurrencyCode);
        Projection.AddAmount('amountIncludingVat', 'Amount Including VAT', CurrencyCode);
    end;
}

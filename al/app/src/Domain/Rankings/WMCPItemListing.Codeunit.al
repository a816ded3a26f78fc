namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;

/// <summary>Lists items, with their sales or what to reorder.</summary>
codeunit 77169 "WMCP Item Listing" implements "WMCP Listing"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";
        Period: Codeunit "WMCP Period";
        Shortages: Codeunit "WMCP Shortages";
        Total: Codeunit "WMCP Sums";
        Visible: Codeunit "WMCP Sums";
        Whole: Codeunit "WMCP Sums";
        Condition: Text;
        BySales: Boolean;
        WithSales: Boolean;
        IsFiltered: Boolean;

    procedure Start(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Records: RecordRef)
    var
        Item: Record Item;
    begin
        Call.Qualify('*', 'blocked,salesBlocked,purchasingBlocked');
        Call.Qualify('records,totals', 'fromDate,toDate');
        Condition := Arguments.GetText('where');
        BySales := Arguments.GetText('sortBy') = 'sales';
        WithSales := BySales or Arguments.Has('fromDate') or Arguments.Has('toDate');
        if WithSales then begin
            Period.LoadYearToDate(Call, Arguments);
            Call.RequireRead(Database::"Value Entry");
        end;
        if Arguments.Has('asOf') and (Condition <> 'toReorder') then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'For items, asOf only goes with where=toReorder.', 'Leave asOf out. fromDate and toDate date the sales.');
        if Condition = 'toReorder' then begin
            Shortages.Start(Call, Arguments.GetDate('asOf', WorkDate()));
            Records.Field(Item.FieldNo(Type)).SetRange(Item.Type::Inventory);
            Records.Field(Item.FieldNo(Blocked)).SetRange(false);
        end;
        if Condition <> 'blocked' then
            exit;
        // A row passes if any filter of group -1 matches it.
        Records.FilterGroup(-1);
        Records.Field(Item.FieldNo(Blocked)).SetRange(true);
        Records.Field(Item.FieldNo("Sales Blocked")).SetRange(true);
        Records.Field(Item.FieldNo("Purchasing Blocked")).SetRange(true);
        Records.FilterGroup(0);
    end;

    procedure Measure(Scan: Codeunit "WMCP Scan"; Gaps: Codeunit "WMCP Gaps")
    var
        Visibility: Codeunit "WMCP Visibility";
        No: Code[20];
    begin
        if Condition = 'toReorder' then
            Shortages.Measure(Scan, Gaps);
        if not WithSales then
            exit;
        AddSales(Scan, SecurityFilter::Filtered, Visible);
        IsFiltered := Visibility.IsFiltered(Database::"Value Entry");
        if not IsFiltered then
            exit;
        AddSales(Scan, SecurityFilter::Ignored, Whole);
        foreach No in Scan.Numbers() do
            if Visible.DiffersFrom(Whole, No) then begin
                Gaps.NoteIncomplete('records, totals', 'A security filter hides rows behind some figures, so the selection, order and totals follow only what this user may see.');
                exit;
            end;
    end;

    procedure Selects(No: Code[20]; var Figure: Decimal) IsListed: Boolean
    begin
        case Condition of
            'toReorder':
                IsListed := Shortages.Has(No);
            'blocked':
                IsListed := true;
            else
                IsListed := Visible.HasAny(No);
        end;
        if IsListed then
            Total.AddAll('', Visible, No);
        if BySales then
            Figure := Visible.Get(No, 'sales');
    end;

    procedure RowOf(var RecRef: RecordRef) Row: JsonObject
    var
        Item: Record Item;
        RowGaps: Codeunit "WMCP Gaps";
    begin
        RecRef.SetTable(Item);
        Row.Add('no', Item."No.");
        Row.Add('description', Item.Description);
        AddIfTrue(Row, 'blocked', Item.Blocked);
        AddIfTrue(Row, 'salesBlocked', Item."Sales Blocked");
        AddIfTrue(Row, 'purchasingBlocked', Item."Purchasing Blocked");
        if WithSales then begin
            AddAmounts(Row, Visible, Item."No.");
            Json.AddQuantity(Row, 'invoicedSales', Visible.Get(Item."No.", 'quantity'), Item."Base Unit of Measure");
        end;
        if Condition = 'toReorder' then
            Row.Add('locations', Shortages.PlacesOf(Item));
        if IsFiltered then
            if Visible.DiffersFrom(Whole, Item."No.") then
                RowGaps.NoteIncomplete('invoicedSales, salesExcludingVat, costOfSales', 'Only what this user may see: a security filter hides some of the rows behind them.');
        RowGaps.AddTo(Row);
    end;

    procedure AddSummary(var Totals: JsonObject; var Data: JsonObject)
    begin
        if WithSales then begin
            AddAmounts(Totals, Total, '');
            Json.AddDate(Data, 'fromDate', Period.FromDate());
            Json.AddDate(Data, 'toDate', Period.ToDate());
        end;
        if Condition = 'toReorder' then
            Data.Add('rule', Shortages.Rule());
        if Condition = '' then
            Data.Add('rule', 'Records whose figures are all zero are left out.');
    end;

    local procedure AddSales(Scan: Codeunit "WMCP Scan"; Mode: SecurityFilter; Sums: Codeunit "WMCP Sums")
    var
        Sold: Query "WMCP Item Sales";
    begin
        Sold.SecurityFiltering(Mode);
        Sold.SetRange(ItemNo, Scan.FirstNo(), Scan.LastNo());
        Sold.SetRange(PostingDate, Period.FromDate(), Period.ToDate());
        Sold.Open();
        while Scan.GoesOn(Sold.Read()) do
            if Scan.Takes(Sold.ItemNo) then begin
                Sums.Add(Sold.ItemNo, 'sales', Sold.SalesAmount);
                Sums.Add(Sold.ItemNo, 'cost', -Sold.CostAmount);
                Sums.Add(Sold.ItemNo, 'quantity', -Sold.InvoicedQuantity);
            end;
    end;

    local procedure AddAmounts(var Target: JsonObject; Sums: Codeunit "WMCP Sums"; No: Code[20])
    begin
        Json.AddAmount(Target, 'salesExcludingVat', Sums.Get(No, 'sales'), '');
        Json.AddAmount(Target, 'costOfSales', Sums.Get(No, 'cost'), '');
    end;

    local procedure AddIfTrue(var Row: JsonObject; Name: Text; Flag: Boolean)
    begin
        if Flag then
            Row.Add(Name, true);
    end;
}

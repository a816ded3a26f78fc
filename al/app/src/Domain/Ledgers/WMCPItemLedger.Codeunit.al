namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

/// <summary>An item's entries.</summary>
codeunit 77180 "WMCP Item Ledger" implements "WMCP Ledger"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Item: Record Item;
        Json: Codeunit "WMCP Json";
        ThisCall: Codeunit "WMCP Call";
        HasValues: Boolean;

    procedure EntryTableNo(): Integer
    begin
        exit(Database::"Item Ledger Entry");
    end;

    procedure OwnerFieldNo(): Integer
    var
        ItemLedgerEntry: Record "Item Ledger Entry";
    begin
        exit(ItemLedgerEntry.FieldNo("Item No."));
    end;

    procedure Filters() Names: List of [Text]
    begin
        Names.AddRange('openOnly', 'locationCode', 'variantCode');
    end;

    procedure SelectEntries(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Owner: RecordRef; var Entries: RecordRef) RunFieldNo: Integer
    var
        ItemLedgerEntry: Record "Item Ledger Entry";
    begin
        ThisCall := Call;
        Owner.SetTable(Item);
        Call.RequireRead(Database::"Item Ledger Entry");
        HasValues := Call.MayRead(Database::"Value Entry");
        if Arguments.GetBoolean('openOnly') then begin
            ItemLedgerEntry.SetCurrentKey("Item No.", Open);
            ItemLedgerEntry.SetRange(Open, true);
        end else begin
            ItemLedgerEntry.SetCurrentKey("Item No.", "Applied Entry to Adjust", "Entry No.");
            RunFieldNo := ItemLedgerEntry.FieldNo("Applied Entry to Adjust");
        end;
        ApplyFilters(Call, Arguments, ItemLedgerEntry);
        Entries.GetTable(ItemLedgerEntry);
        Entries.SecurityFiltering(SecurityFilter::Filtered);
    end;

    procedure EntryToJson(var Entry: RecordRef) Row: JsonObject
    var
        ItemLedgerEntry: Record "Item Ledger Entry";
        SeesSource: Boolean;
    begin
        Entry.SetTable(ItemLedgerEntry);
        SeesSource := MaySeeSource(ItemLedgerEntry);
        Row.Add('entryNo', ItemLedgerEntry."Entry No.");
        Json.AddDate(Row, 'postingDate', ItemLedgerEntry."Posting Date");
        Row.Add('entryType', Json.OptionName(ItemLedgerEntry, ItemLedgerEntry.FieldNo("Entry Type")));
        Json.AddIfFilled(Row, 'documentType', Json.OptionName(ItemLedgerEntry, ItemLedgerEntry.FieldNo("Document Type")));
        Json.AddIfFilled(Row, 'sourceType', Json.OptionName(ItemLedgerEntry, ItemLedgerEntry.FieldNo("Source Type")));
        if SeesSource then begin
            Json.AddIfFilled(Row, 'sourceNo', ItemLedgerEntry."Source No.");
            Json.AddIfFilled(Row, 'documentNo', ItemLedgerEntry."Document No.");
        end else
            Row.Add('unavailable', Json.TextArray(SourceProperties(ItemLedgerEntry)));
        Row.Add('locationCode', Json.SpelledText(ItemLedgerEntry."Location Code"));
        Json.AddIfFilled(Row, 'variantCode', ItemLedgerEntry."Variant Code");
        Json.AddIfFilled(Row, 'lotNo', ItemLedgerEntry."Lot No.");
        Json.AddIfFilled(Row, 'serialNo', ItemLedgerEntry."Serial No.");
        Row.Add('open', ItemLedgerEntry.Open);
        AddQuantities(Row, ItemLedgerEntry);
        if HasValues then
            AddValues(Row, ItemLedgerEntry, SeesSource);
    end;

    procedure AddLegend(Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    begin
        if Gaps.CanRead('costActual, costExpected, salesActual', Database::"Value Entry") then
            Data.Add('signs', 'Quantities and costs are positive into stock and negative out of it. costExpected is the part not yet invoiced.')
        else
            Data.Add('signs', 'Quantities are positive into stock and negative out of it.');
    end;

    procedure Totals(var Entries: RecordRef; Gaps: Codeunit "WMCP Gaps") Result: JsonObject
    var
        ItemLedgerEntry: Record "Item Ledger Entry";
    begin
        if not Gaps.CanSum('totals', Entries) then
            exit;
        Entries.SetTable(ItemLedgerEntry);
        ItemLedgerEntry.SecurityFiltering(SecurityFilter::Filtered);
        Result.Add('count', ItemLedgerEntry.Count());
        ItemLedgerEntry.CalcSums(Quantity, "Invoiced Quantity", "Remaining Quantity");
        AddQuantities(Result, ItemLedgerEntry);
    end;

    local procedure ApplyFilters(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var ItemLedgerEntry: Record "Item Ledger Entry")
    var
        ItemVariant: Record "Item Variant";
        Lookup: Codeunit "WMCP Lookup";
        Period: Codeunit "WMCP Period";
    begin
        ItemLedgerEntry.SetRange("Item No.", Item."No.");
        Period.Load(Call, Arguments);
        if Period.IsLimited() then
            ItemLedgerEntry.SetRange("Posting Date", Period.FromDate(), Period.ToDate());
        if Arguments.Has('locationCode') then begin
            Lookup.RequireLocation(Call, Arguments.GetCode('locationCode'));
            ItemLedgerEntry.SetRange("Location Code", Arguments.GetCode('locationCode'));
        end;
        if Arguments.Has('variantCode') then begin
            Lookup.GetVariant(Call, Item."No.", Arguments.GetCode('variantCode'), ItemVariant);
            ItemLedgerEntry.SetRange("Variant Code", ItemVariant.Code);
        end;
    end;

    local procedure MaySeeSource(ItemLedgerEntry: Record "Item Ledger Entry"): Boolean
    var
        Account: Codeunit "WMCP Party Account";
    begin
        if ItemLedgerEntry."Source Type" = ItemLedgerEntry."Source Type"::Customer then
            exit(Account.MayName(ThisCall, Database::Customer, ItemLedgerEntry."Source No."));
        if ItemLedgerEntry."Source Type" = ItemLedgerEntry."Source Type"::Vendor then
            exit(Account.MayName(ThisCall, Database::Vendor, ItemLedgerEntry."Source No."));
        exit(true);
    end;

    local procedure SourceProperties(ItemLedgerEntry: Record "Item Ledger Entry") Names: List of [Text]
    begin
        Names.AddRange('sourceNo', 'documentNo');
        if ItemLedgerEntry."Entry Type" = ItemLedgerEntry."Entry Type"::Sale then
            Names.Add('salesActual');
    end;

    // An entry's quantities are in the base unit, whatever its own unit code says.
    local procedure AddQuantities(var Row: JsonObject; var ItemLedgerEntry: Record "Item Ledger Entry")
    begin
        Json.AddQuantity(Row, 'quantity', ItemLedgerEntry.Quantity, Item."Base Unit of Measure");
        Json.AddQuantity(Row, 'invoiced', ItemLedgerEntry."Invoiced Quantity", Item."Base Unit of Measure");
        Json.AddQuantity(Row, 'remaining', ItemLedgerEntry."Remaining Quantity", Item."Base Unit of Measure");
    end;

    local procedure AddValues(var Row: JsonObject; var ItemLedgerEntry: Record "Item Ledger Entry"; SeesSource: Boolean)
    begin
        ItemLedgerEntry.SecurityFiltering(SecurityFilter::Filtered);
        ItemLedgerEntry.CalcFields("Cost Amount (Actual)", "Cost Amount (Expected)", "Sales Amount (Actual)");
        Json.AddAmount(Row, 'costActual', ItemLedgerEntry."Cost Amount (Actual)", '');
        Json.AddAmount(Row, 'costExpected', ItemLedgerEntry."Cost Amount (Expected)", '');
        if SeesSource and (ItemLedgerEntry."Entry Type" = ItemLedgerEntry."Entry Type"::Sale) then
            Json.AddAmount(Row, 'salesActual', ItemLedgerEntry."Sales Amount (Actual)", '');
    end;
}

namespace BCWebMCP;

using System.Reflection;

/// <summary>
/// Finds the records that worksheets, assembly, projects, production or service have open lines for. Their figures are left
/// to Business Central's own procedures. These tables go by number and their fields by name, since not all need be installed.
/// </summary>
codeunit 77184 "WMCP Other Modules"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        FieldIndex: Codeunit "WMCP Field Index";

    procedure ServiceCustomers(Scan: Codeunit "WMCP Scan"; Gaps: Codeunit "WMCP Gaps") Numbers: Dictionary of [Code[20], Boolean]
    var
        Lines: RecordRef;
        No: Code[20];
        More: Boolean;
    begin
        if not IsInstalled(ServiceLineTable()) then
            exit;
        if not MayRead(ServiceLineTable(), Gaps) then
            exit;
        OpenLines(ServiceLineTable(), 'Bill-to Customer No.', Scan, Lines);
        More := Lines.FindSet();
        while Scan.GoesOn(More) do begin
            No := FieldIndex.Named(Lines, 'Bill-to Customer No.').Value();
            if Scan.Takes(No) then
                Numbers.Set(No, true);
            More := Lines.Next() <> 0;
        end;
    end;

    /// <summary>The installed tables of supply and demand. There are none if the user may not read them all, which Gaps is told.</summary>
    procedure StockTables(Gaps: Codeunit "WMCP Gaps") TableNumbers: List of [Integer]
    var
        Readable: List of [Integer];
        TableNo: Integer;
    begin
        foreach TableNo in StockFields().Keys() do
            if IsInstalled(TableNo) then begin
                if not MayRead(TableNo, Gaps) then
                    exit;
                Readable.Add(TableNo);
            end;
        TableNumbers := Readable;
    end;

    /// <summary>Inserts the item, location and variant of each open line of one of the StockTables.</summary>
    procedure AddPlaces(TableNo: Integer; Scan: Codeunit "WMCP Scan"; var TempPlace: Record "WMCP Planned Place" temporary)
    var
        Lines: RecordRef;
        ItemThenQuantity: List of [Text];
        More: Boolean;
    begin
        ItemThenQuantity := StockFields().Get(TableNo).Split(',');
        OpenLines(TableNo, ItemThenQuantity.Get(1), Scan, Lines);
        FieldIndex.Named(Lines, ItemThenQuantity.Get(2)).SetFilter('<>0');
        More := Lines.FindSet();
        while Scan.GoesOn(More) do begin
            TempPlace."Item No." := FieldIndex.Named(Lines, ItemThenQuantity.Get(1)).Value();
            TempPlace."Location Code" := FieldIndex.Named(Lines, 'Location Code').Value();
            TempPlace."Variant Code" := FieldIndex.Named(Lines, 'Variant Code').Value();
            if Scan.Takes(TempPlace."Item No.") then
                if not TempPlace.Get(TempPlace."Item No.", TempPlace."Location Code", TempPlace."Variant Code") then
                    TempPlace.Insert(false);
            More := Lines.Next() <> 0;
        end;
    end;

    procedure IsInstalled(TableNo: Integer): Boolean
    var
        AllObj: Record AllObj;
    begin
        exit(AllObj.Get(AllObj."Object Type"::Table, TableNo));
    end;

    // Requisition lines, assembly headers and lines, project planning lines, production lines and components, and planning components.
    local procedure StockFields() ItemThenQuantity: Dictionary of [Integer, Text]
    begin
        ItemThenQuantity.Add(246, 'No.,Quantity (Base)');
        ItemThenQuantity.Add(900, 'Item No.,Remaining Quantity (Base)');
        ItemThenQuantity.Add(901, 'No.,Remaining Quantity (Base)');
        ItemThenQuantity.Add(1003, 'No.,Remaining Qty. (Base)');
        ItemThenQuantity.Add(5406, 'Item No.,Remaining Qty. (Base)');
        ItemThenQuantity.Add(5407, 'Item No.,Remaining Qty. (Base)');
        ItemThenQuantity.Add(99000829, 'Item No.,Expected Quantity (Base)');
        ItemThenQuantity.Add(ServiceLineTable(), 'No.,Outstanding Qty. (Base)');
    end;

    local procedure ServiceLineTable(): Integer
    begin
        exit(5902);
    end;

    // Hidden lines count too. They only decide how a figure is worked out.
    local procedure OpenLines(TableNo: Integer; NumberFieldName: Text; Scan: Codeunit "WMCP Scan"; var Lines: RecordRef)
    var
        NoField: FieldRef;
    begin
        Lines.Open(TableNo);
        Lines.SecurityFiltering(SecurityFilter::Ignored);
        NoField := FieldIndex.Named(Lines, NumberFieldName);
        Lines.SetView('SORTING(Field' + Format(NoField.Number(), 0, 9) + ')');
        NoField.SetRange(Scan.FirstNo(), Scan.LastNo());
    end;

    local procedure MayRead(TableNo: Integer; Gaps: Codeunit "WMCP Gaps"): Boolean
    var
        Call: Codeunit "WMCP Call";
        Lines: RecordRef;
    begin
        if Call.MayRead(TableNo) then
            exit(true);
        Lines.Open(TableNo);
        Gaps.NoteIncomplete('records, totals', 'Only sales, purchases and transfers are counted: this user may not read the table ' + Lines.Name() + '.');
        exit(false);
    end;
}

namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;

/// <summary>Foresees the questions that posting asks and no setting hides. Each answer completes "would stop to ask".</summary>
codeunit 77253 "WMCP Posting Questions"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        FieldIndex: Codeunit "WMCP Field Index";

    procedure AboutDate(): Text
    begin
        exit('whether to post on a date that is not the work date');
    end;

    /// <summary>Lines is a record filtered to the item lines that leave stock.</summary>
    procedure AboutReservations(Lines: Variant; QuantityFieldNo: Integer): Text
    var
        Line: RecordRef;
    begin
        Line.GetTable(Lines);
        if Line.FindSet() then
            repeat
                if TakesReservedStock(Line, QuantityFieldNo) then
                    exit('whether to ship stock of item ' + Format(FieldIndex.Named(Line, 'No.').Value()) + ' that is reserved for others');
            until Line.Next() = 0;
        exit('');
    end;

    local procedure TakesReservedStock(var Line: RecordRef; QuantityFieldNo: Integer): Boolean
    var
        Item: Record Item;
        Location: Record Location;
        ReservedForOthers: Decimal;
    begin
        // Elsewhere it is an error and no question.
        if not Location.Get(Format(FieldIndex.Named(Line, 'Location Code').Value())) then
            exit(false);
        if not Location."Bin Mandatory" then
            exit(false);
        Item.Get(Format(FieldIndex.Named(Line, 'No.').Value()));
        Item.SetRange("Location Filter", Location.Code);
        Item.SetRange("Variant Filter", Format(FieldIndex.Named(Line, 'Variant Code').Value()));
        Item.CalcFields("Net Change", "Reserved Qty. on Inventory");
        ReservedForOthers := Item."Reserved Qty. on Inventory" - Abs(NumberIn(FieldIndex.Named(Line, 'Reserved Qty. (Base)')));
        exit((ReservedForOthers > 0) and
            (Item."Net Change" - ReservedForOthers < NumberIn(Line.Field(QuantityFieldNo)) * NumberIn(FieldIndex.Named(Line, 'Qty. per Unit of Measure'))));
    end;

    local procedure NumberIn(Source: FieldRef) Result: Decimal
    begin
        if Source.Class() = FieldClass::FlowField then
            Source.CalcField();
        Result := Source.Value();
    end;
}

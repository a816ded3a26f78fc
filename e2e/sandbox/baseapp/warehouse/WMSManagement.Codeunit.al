namespace Microsoft.Warehouse.Journal;

using Microsoft.Inventory.Item;
using Microsoft.Warehouse.Structure;

codeunit 7302 "WMS Management"
{
    /// Asks before stock leaves a dedicated bin, or enters one that cannot bear it.
    internal procedure CheckBin(LocationCode: Code[10]; BinCode: Code[20]; Inbound: Boolean; ItemNo: Code[20]; UnitCode: Code[10]; Quantity: Decimal)
    var
        Bin: Record Bin;
        ItemUnitOfMeasure: Record "Item Unit of Measure";
        Doubtful: Boolean;
        IsHandled: Boolean;
    begin
        if BinCode = '' then
            exit;
        Bin.Get(LocationCode, BinCode);
        Doubtful := Bin.Dedicated and not Inbound;
        if Inbound and (Bin."Maximum Weight" <> 0) then begin
            ItemUnitOfMeasure.Get(ItemNo, UnitCode);
            OnBeforeCheckPutAwayAvailability(BinCode, '', '', ItemUnitOfMeasure.Weight * Quantity, Bin."Maximum Weight", false, IsHandled);
            Doubtful := (ItemUnitOfMeasure.Weight * Quantity > Bin."Maximum Weight") and not IsHandled;
        end;
        if Doubtful then
            if not Confirm('Use the bin anyway?') then
                Error('');
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeCheckPutAwayAvailability(BinCode: Code[20]; CheckFieldCaption: Text[100]; CheckTableCaption: Text[100]; ValueToPutAway: Decimal; ValueAvailable: Decimal; Prohibit: Boolean; var IsHandled: Boolean)
    begin
    end;
}

namespace Microsoft.Inventory.Planning;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;

codeunit 99000855 "Planning-Get Parameters"
{
    var
        OnlyDemand: Boolean;

    /// The stockkeeping unit where there is one, and the item's own figures otherwise, less those that its policy ignores.
    procedure AtSKU(var SKU: Record "Stockkeeping Unit"; ItemNo: Code[20]; VariantCode: Code[10]; LocationCode: Code[10])
    begin
        if not SKU.Get(LocationCode, ItemNo, VariantCode) then
            TakeFromItem(SKU, ItemNo, VariantCode, LocationCode);
        AdjustInvalidSettings(SKU);
    end;

    procedure AdjustInvalidSettings(var SKU: Record "Stockkeeping Unit")
    begin
        if not HasReorderPoint(SKU) then
            SKU."Reorder Point" := 0
        else
            if SKU."Reorder Point" < SKU."Safety Stock Quantity" then
                SKU."Reorder Point" := SKU."Safety Stock Quantity";
        if SKU."Reordering Policy" <> SKU."Reordering Policy"::"Fixed Reorder Qty." then
            SKU."Reorder Quantity" := 0;
        if SKU."Reordering Policy" <> SKU."Reordering Policy"::"Maximum Qty." then
            SKU."Maximum Inventory" := 0;
    end;

    /// Without a stockkeeping unit, AtSKU then only covers demand.
    procedure SetLotForLot()
    begin
        OnlyDemand := true;
    end;

    local procedure HasReorderPoint(SKU: Record "Stockkeeping Unit"): Boolean
    begin
        exit(SKU."Reordering Policy" in [SKU."Reordering Policy"::"Fixed Reorder Qty.", SKU."Reordering Policy"::"Maximum Qty."]);
    end;

    local procedure TakeFromItem(var SKU: Record "Stockkeeping Unit"; ItemNo: Code[20]; VariantCode: Code[10]; LocationCode: Code[10])
    var
        Item: Record Item;
    begin
        Item.Get(ItemNo);
        SKU.Init();
        SKU."Item No." := ItemNo;
        SKU."Variant Code" := VariantCode;
        SKU."Location Code" := LocationCode;
        SKU.CopyFromItem(Item);
        if not OnlyDemand then
            exit;
        SKU."Safety Stock Quantity" := 0;
        if HasReorderPoint(SKU) then
            SKU."Reordering Policy" := SKU."Reordering Policy"::"Lot-for-Lot";
    end;
}

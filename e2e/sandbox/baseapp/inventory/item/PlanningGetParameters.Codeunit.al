namespace Microsoft.Inventory.Planning;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;

codeunit 99000855 "Planning-Get Parameters"
{
    /// The stockkeeping unit where there is one, and the item's own figures otherwise.
    procedure AtSKU(var SKU: Record "Stockkeeping Unit"; ItemNo: Code[20]; VariantCode: Code[10]; LocationCode: Code[10])
    var
        Item: Record Item;
    begin
        if SKU.Get(LocationCode, ItemNo, VariantCode) then
            exit;
        Item.Get(ItemNo);
        SKU.Init();
        SKU."Item No." := ItemNo;
        SKU."Variant Code" := VariantCode;
        SKU."Location Code" := LocationCode;
        SKU."Vendor No." := Item."Vendor No.";
        SKU."Lead Time Calculation" := Item."Lead Time Calculation";
        SKU."Replenishment System" := Item."Replenishment System";
        SKU."Reordering Policy" := Item."Reordering Policy";
        SKU."Reorder Point" := Item."Reorder Point";
        SKU."Reorder Quantity" := Item."Reorder Quantity";
        SKU."Maximum Inventory" := Item."Maximum Inventory";
        SKU."Safety Stock Quantity" := Item."Safety Stock Quantity";
    end;
}

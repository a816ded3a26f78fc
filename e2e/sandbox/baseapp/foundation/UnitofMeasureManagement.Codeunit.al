namespace Microsoft.Foundation.UOM;

using Microsoft.Inventory.Item;

codeunit 5402 "Unit of Measure Management"
{
    SingleInstance = true;

    procedure GetQtyPerUnitOfMeasure(Item: Record Item; UnitOfMeasureCode: Code[10]): Decimal
    var
        ItemUnitOfMeasure: Record "Item Unit of Measure";
    begin
        Item.TestField("No.");
        if UnitOfMeasureCode in ['', Item."Base Unit of Measure"] then
            exit(1);
        ItemUnitOfMeasure.Get(Item."No.", UnitOfMeasureCode);
        ItemUnitOfMeasure.TestField("Qty. per Unit of Measure");
        exit(ItemUnitOfMeasure."Qty. per Unit of Measure");
    end;

    procedure CalcBaseQty(Qty: Decimal; QtyPerUOM: Decimal): Decimal
    begin
        exit(RoundQty(Qty * QtyPerUOM));
    end;

    procedure CalcQtyFromBase(QtyBase: Decimal; QtyPerUOM: Decimal): Decimal
    begin
        exit(RoundQty(QtyBase / QtyPerUOM));
    end;

    procedure RoundQty(Qty: Decimal): Decimal
    begin
        exit(Round(Qty, QtyRndPrecision()));
    end;

    procedure QtyRndPrecision(): Decimal
    begin
        exit(0.00001);
    end;
}

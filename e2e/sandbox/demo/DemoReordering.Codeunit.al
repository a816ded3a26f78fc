namespace Demo;

using Microsoft.Inventory.Location;

/// An item that has run low.
codeunit 50016 "Demo Reordering"
{
    procedure Create()
    var
        StockkeepingUnit: Record "Stockkeeping Unit";
    begin
        StockkeepingUnit."Location Code" := 'MAIN';
        StockkeepingUnit."Item No." := '1500-A';
        StockkeepingUnit."Vendor No." := '10000';
        StockkeepingUnit."Reordering Policy" := StockkeepingUnit."Reordering Policy"::"Fixed Reorder Qty.";
        StockkeepingUnit."Reorder Point" := 200;
        StockkeepingUnit."Reorder Quantity" := 500;
        StockkeepingUnit."Unit Cost" := 3;
        Evaluate(StockkeepingUnit."Lead Time Calculation", '<2W>');
        StockkeepingUnit.Insert();
    end;
}

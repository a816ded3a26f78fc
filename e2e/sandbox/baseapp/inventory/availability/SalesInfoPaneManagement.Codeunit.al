namespace Microsoft.Sales.Document;

using Microsoft.Foundation.Enums;
using Microsoft.Foundation.UOM;
using Microsoft.Inventory.Availability;
using Microsoft.Inventory.Item;

codeunit 7171 "Sales Info-Pane Management"
{
    /// In the line's unit, on its shipment date.
    procedure CalcAvailability(var SalesLine: Record "Sales Line"): Decimal
    var
        Item: Record Item;
        AvailableToPromise: Codeunit "Available to Promise";
        UOMMgt: Codeunit "Unit of Measure Management";
        Lookahead: DateFormula;
        Demand: Decimal;
        Supply: Decimal;
        Available: Decimal;
        Day: Date;
    begin
        if (SalesLine.Type <> SalesLine.Type::Item) or not Item.Get(SalesLine."No.") then
            exit(0);
        Day := SalesLine."Shipment Date";
        if Day = 0D then
            Day := WorkDate();
        Item.SetRange("Date Filter", 0D, Day);
        Item.SetRange("Location Filter", SalesLine."Location Code");
        Item.SetRange("Variant Filter", SalesLine."Variant Code");
        Item.SetRange("Drop Shipment Filter", SalesLine."Drop Shipment");
        Evaluate(Lookahead, '<0D>');
        Available := AvailableToPromise.CalcQtyAvailableToPromise(Item, Demand, Supply, Day, Enum::"Analysis Period Type"::Day, Lookahead);
        exit(UOMMgt.CalcQtyFromBase(Available, SalesLine."Qty. per Unit of Measure"));
    end;
}

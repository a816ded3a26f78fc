namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Inventory.Ledger;
using Microsoft.Inventory.Tracking;
using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

/// <summary>An item's financial info, in its base unit and the local currency.</summary>
codeunit 77189 "WMCP Item Figures"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";

    procedure AddStock(var Item: Record Item; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        ItemLedgerEntry: Record "Item Ledger Entry";
        ReservationEntry: Record "Reservation Entry";
    begin
        ItemLedgerEntry.SetRange("Item No.", Item."No.");
        if Gaps.CanSum('inventory', ItemLedgerEntry) then begin
            Item.CalcFields(Inventory);
            Json.AddQuantity(Data, 'inventory', Item.Inventory, Item."Base Unit of Measure");
        end;
        ReservationEntry.SetRange("Item No.", Item."No.");
        if Gaps.CanSum('reservedInventory', ReservationEntry) then begin
            Item.CalcFields("Reserved Qty. on Inventory");
            Json.AddQuantity(Data, 'reservedInventory', Item."Reserved Qty. on Inventory", Item."Base Unit of Measure");
        end;
    end;

    procedure AddOrders(var Item: Record Item; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        PurchaseLine: Record "Purchase Line";
        SalesLine: Record "Sales Line";
    begin
        SalesLine.SetRange("Document Type", SalesLine."Document Type"::Order);
        SalesLine.SetRange(Type, SalesLine.Type::Item);
        SalesLine.SetRange("No.", Item."No.");
        if Gaps.CanSum('onSalesOrders', SalesLine) then begin
            Item.CalcFields("Qty. on Sales Order");
            Json.AddQuantity(Data, 'onSalesOrders', Item."Qty. on Sales Order", Item."Base Unit of Measure");
        end;
        PurchaseLine.SetRange("Document Type", PurchaseLine."Document Type"::Order);
        PurchaseLine.SetRange(Type, PurchaseLine.Type::Item);
        PurchaseLine.SetRange("No.", Item."No.");
        if Gaps.CanSum('onPurchaseOrders', PurchaseLine) then begin
            Item.CalcFields("Qty. on Purch. Order");
            Json.AddQuantity(Data, 'onPurchaseOrders', Item."Qty. on Purch. Order", Item."Base Unit of Measure");
        end;
    end;

    procedure AddValues(Item: Record Item; Period: Codeunit "WMCP Period"; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        ValueEntry: Record "Value Entry";
    begin
        ValueEntry.SecurityFiltering(SecurityFilter::Filtered);
        ValueEntry.SetRange("Item No.", Item."No.");
        if not Gaps.CanSum('inventoryValue, invoicedSales, salesExcludingVat, costOfSales', ValueEntry) then
            exit;
        if Item.Type = Item.Type::Inventory then begin
            ValueEntry.CalcSums("Cost Amount (Actual)", "Cost Amount (Expected)");
            Json.AddAmount(Data, 'inventoryValue', ValueEntry."Cost Amount (Actual)" + ValueEntry."Cost Amount (Expected)", '');
        end;
        Item.SecurityFiltering(SecurityFilter::Filtered);
        Item.SetRange("Date Filter", Period.FromDate(), Period.ToDate());
        Item.CalcFields("Sales (Qty.)", "Sales (LCY)", "COGS (LCY)");
        Json.AddQuantity(Data, 'invoicedSales', Item."Sales (Qty.)", Item."Base Unit of Measure");
        Json.AddAmount(Data, 'salesExcludingVat', Item."Sales (LCY)", '');
        Json.AddAmount(Data, 'costOfSales', Item."COGS (LCY)", '');
    end;

    procedure AddCard(Item: Record Item; var Data: JsonObject)
    var
        PostingGroups: JsonObject;
    begin
        Data.Add('costingMethod', Json.OptionName(Item, Item.FieldNo("Costing Method")));
        Json.AddAmount(Data, 'unitCost', Item."Unit Cost", '');
        Json.AddAmount(Data, 'standardCost', Item."Standard Cost", '');
        Json.AddAmount(Data, 'lastDirectCost', Item."Last Direct Cost", '');
        Json.AddAmount(Data, 'unitPrice', Item."Unit Price", '');
        Data.Add('pricesIncludeVat', Item."Price Includes VAT");
        Data.Add('baseUnit', Item."Base Unit of Measure");
        Data.Add('rule', 'Costs and price are the card''s, per baseUnit. bc_get_price applies price lists, and bc_check_item_availability tells what can be promised.');
        PostingGroups.Add('inventory', Item."Inventory Posting Group");
        PostingGroups.Add('generalProduct', Item."Gen. Prod. Posting Group");
        PostingGroups.Add('vatProduct', Item."VAT Prod. Posting Group");
        Data.Add('postingGroups', PostingGroups);
    end;
}

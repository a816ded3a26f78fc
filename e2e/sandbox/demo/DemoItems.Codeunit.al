namespace Demo;

using Microsoft.Foundation.ExtendedText;
using Microsoft.Foundation.UOM;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;
using Microsoft.Pricing.PriceList;
using Microsoft.Pricing.Source;

/// Items, with their units, variants and prices.
codeunit 50003 "Demo Items"
{
    procedure Create()
    begin
        AddUnit('PCS', 'Piece');
        AddUnit('BOX', 'Box');
        AddUnit('HOUR', 'Hour');
        CreateStockItems();
        CreateOddItems();
        CreatePrices();
    end;

    local procedure CreateStockItems()
    var
        Item: Record Item;
        StockkeepingUnit: Record "Stockkeeping Unit";
    begin
        AddItem(Item, '1000', 'Oak desk', 250, 150);
        Item."Vendor No." := '10000';
        Item."Reordering Policy" := Item."Reordering Policy"::"Fixed Reorder Qty.";
        Item."Reorder Point" := 20;
        Item."Reorder Quantity" := 50;
        Item.Modify();
        StockkeepingUnit."Location Code" := 'EAST';
        StockkeepingUnit."Item No." := '1000';
        StockkeepingUnit."Reordering Policy" := Item."Reordering Policy";
        StockkeepingUnit."Reorder Point" := 5;
        StockkeepingUnit."Reorder Quantity" := 10;
        StockkeepingUnit."Unit Cost" := 150;
        StockkeepingUnit.Insert();

        AddItem(Item, '1100', 'Office chair', 120, 70);
        Item."Variant Mandatory if Exists" := Item."Variant Mandatory if Exists"::Yes;
        Item.Modify();
        AddVariant('1100', 'BLUE', 'Office chair, blue', false);
        AddVariant('1100', 'RED', 'Office chair, red', false);
        AddVariant('1100', 'PLUM', 'Office chair, plum', true);

        AddItem(Item, '1200', 'Desk lamp', 30, 16);
        AddItemUnit('1200', 'BOX', 12);
        Item."Sales Unit of Measure" := 'BOX';
        Item.Modify();
    end;

    local procedure CreateOddItems()
    var
        Item: Record Item;
    begin
        AddItem(Item, '1500-A', 'Shelf bracket', 8, 3);
        AddItem(Item, '1500-AX', 'Shelf bracket, étagère <i>XL</i>', 80, 30);
        Item."Automatic Ext. Texts" := true;
        Item.Modify();
        AddExtendedText('1500-AX', 'For solid walls only');

        AddItem(Item, '2000', 'Fitting', 60, 0);
        AddItemUnit('2000', 'HOUR', 1);
        Item.Type := Item.Type::Service;
        Item."Inventory Posting Group" := '';
        Item."Gen. Prod. Posting Group" := 'SERVICES';
        Item.Validate("Base Unit of Measure", 'HOUR');
        Item.Modify();

        AddItem(Item, '3000', 'Glass table', 400, 260);
        Item.Blocked := true;
        Item.Modify();
        AddItem(Item, '3100', 'Showroom stool', 45, 20);
        Item."Sales Blocked" := true;
        Item.Modify();
        AddItem(Item, '3200', 'Pine cabinet', 180, 110);
        Item."Purchasing Blocked" := true;
        Item.Modify();
    end;

    local procedure CreatePrices()
    begin
        AddPrice(Enum::"Price Source Type"::Customer, '10000', '1000', 10, 230, 0);
        AddPrice(Enum::"Price Source Type"::Customer, '10000', '1000', 50, 210, 0);
        AddPrice(Enum::"Price Source Type"::"Customer Price Group", 'TRADE', '1000', 0, 220, 0);
        AddPrice(Enum::"Price Source Type"::"All Customers", '', '1100', 20, 0, 10);
        AddPrice(Enum::"Price Source Type"::Vendor, '10000', '1000', 100, 140, 0);
        AddPrice(Enum::"Price Source Type"::Vendor, '31000', '1100', 0, 65, 0);
    end;

    /// Adds a price or, where the price is 0, a line discount.
    local procedure AddPrice(SourceType: Enum "Price Source Type"; SourceNo: Code[20]; ItemNo: Code[20]; MinimumQuantity: Decimal; Price: Decimal; DiscountPercent: Decimal)
    var
        PriceListLine: Record "Price List Line";
    begin
        PriceListLine.Init();
        PriceListLine."Source Type" := SourceType;
        PriceListLine."Source No." := SourceNo;
        PriceListLine."Asset Type" := PriceListLine."Asset Type"::Item;
        PriceListLine."Asset No." := ItemNo;
        PriceListLine."Minimum Quantity" := MinimumQuantity;
        PriceListLine."Line Discount %" := DiscountPercent;
        PriceListLine."Allow Line Disc." := true;
        PriceListLine."Allow Invoice Disc." := true;
        PriceListLine.Status := PriceListLine.Status::Active;
        PriceListLine."Amount Type" := PriceListLine."Amount Type"::Price;
        if Price = 0 then
            PriceListLine."Amount Type" := PriceListLine."Amount Type"::Discount;
        if SourceType = SourceType::Vendor then begin
            PriceListLine."Price Type" := PriceListLine."Price Type"::Purchase;
            PriceListLine."Direct Unit Cost" := Price;
        end else begin
            PriceListLine."Price Type" := PriceListLine."Price Type"::Sale;
            PriceListLine."Unit Price" := Price;
        end;
        PriceListLine."Line No." := (PriceListLine.Count() + 1) * 10000;
        PriceListLine.Insert();
    end;

    local procedure AddItem(var Item: Record Item; No: Code[20]; Description: Text[100]; Price: Decimal; Cost: Decimal)
    begin
        Clear(Item);
        Item.Init();
        Item."No." := No;
        Item.Validate(Description, Description);
        Item."Unit Price" := Price;
        Item."Unit Cost" := Cost;
        Item."Last Direct Cost" := Cost;
        Item."Inventory Posting Group" := 'RESALE';
        Item."Gen. Prod. Posting Group" := 'GOODS';
        Item."VAT Prod. Posting Group" := 'STANDARD';
        Item.Insert(true);
        Item.Validate("Base Unit of Measure", 'PCS');
        Item.Modify();
    end;

    local procedure AddExtendedText(ItemNo: Code[20]; Words: Text[100])
    var
        ExtendedTextHeader: Record "Extended Text Header";
        ExtendedTextLine: Record "Extended Text Line";
    begin
        ExtendedTextHeader.Init();
        ExtendedTextHeader."Table Name" := ExtendedTextHeader."Table Name"::Item;
        ExtendedTextHeader."No." := ItemNo;
        ExtendedTextHeader.Insert();
        ExtendedTextLine."Table Name" := ExtendedTextLine."Table Name"::Item;
        ExtendedTextLine."No." := ItemNo;
        ExtendedTextLine.Text := Words;
        ExtendedTextLine.Insert();
    end;

    local procedure AddUnit(UnitCode: Code[10]; Description: Text[50])
    var
        UnitOfMeasure: Record "Unit of Measure";
    begin
        UnitOfMeasure.Code := UnitCode;
        UnitOfMeasure.Description := Description;
        UnitOfMeasure.Insert();
    end;

    local procedure AddItemUnit(ItemNo: Code[20]; UnitCode: Code[10]; BaseQuantity: Decimal)
    var
        ItemUnitOfMeasure: Record "Item Unit of Measure";
    begin
        ItemUnitOfMeasure."Item No." := ItemNo;
        ItemUnitOfMeasure.Code := UnitCode;
        ItemUnitOfMeasure."Qty. per Unit of Measure" := BaseQuantity;
        ItemUnitOfMeasure.Insert();
    end;

    local procedure AddVariant(ItemNo: Code[20]; VariantCode: Code[10]; Description: Text[100]; Blocked: Boolean)
    var
        ItemVariant: Record "Item Variant";
    begin
        ItemVariant."Item No." := ItemNo;
        ItemVariant.Code := VariantCode;
        ItemVariant.Description := Description;
        ItemVariant.Blocked := Blocked;
        ItemVariant.Insert();
    end;
}

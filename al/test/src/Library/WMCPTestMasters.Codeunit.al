namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Pricing.PriceList;
using Microsoft.Pricing.Source;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

/// <summary>Creates customers, vendors and items that can be posted to, and their prices.</summary>
codeunit 77321 "WMCP Test Masters"
{
    Access = Internal;

    var
        Pricing: Codeunit "WMCP Test Pricing";
        Setup: Codeunit "WMCP Test Setup";

    procedure CreateCustomer(var Customer: Record Customer)
    begin
        Setup.Initialize();
        Clear(Customer);
        Customer.Init();
        Customer."No." := Setup.NewCode();
        Customer.Validate(Name, 'Customer ' + Customer."No.");
        Customer."Customer Posting Group" := Setup.OwnCode();
        Customer."Gen. Bus. Posting Group" := Setup.OwnCode();
        Customer."VAT Bus. Posting Group" := Setup.OwnCode();
        Customer."Payment Terms Code" := Setup.OwnCode();
        Customer.Insert(true);
    end;

    procedure CreateCustomerBilledTo(var Customer: Record Customer; BillToNo: Code[20])
    begin
        CreateCustomer(Customer);
        Customer."Bill-to Customer No." := BillToNo;
        Customer.Modify(true);
    end;

    procedure CreateVendor(var Vendor: Record Vendor)
    begin
        Setup.Initialize();
        Clear(Vendor);
        Vendor.Init();
        Vendor."No." := Setup.NewCode();
        Vendor.Validate(Name, 'Vendor ' + Vendor."No.");
        Vendor."Vendor Posting Group" := Setup.OwnCode();
        Vendor."Gen. Bus. Posting Group" := Setup.OwnCode();
        Vendor."VAT Bus. Posting Group" := Setup.OwnCode();
        Vendor."Payment Terms Code" := Setup.OwnCode();
        Vendor.Insert(true);
    end;

    procedure CreateVendorPaidThrough(var Vendor: Record Vendor; PayToNo: Code[20])
    begin
        CreateVendor(Vendor);
        Vendor."Pay-to Vendor No." := PayToNo;
        Vendor.Modify(true);
    end;

    /// <summary>A stock item that sells at 100 and costs 60 a piece (PCS).</summary>
    procedure CreateItem(var Item: Record Item)
    begin
        Setup.Initialize();
        Clear(Item);
        Item.Init();
        Item."No." := Setup.NewCode();
        Item.Validate(Description, 'Item ' + Item."No.");
        Item."Unit Price" := 100;
        Item."Unit Cost" := 60;
        Item."Last Direct Cost" := 60;
        Item."Inventory Posting Group" := Setup.OwnCode();
        Item."Gen. Prod. Posting Group" := Setup.OwnCode();
        Item."VAT Prod. Posting Group" := Setup.OwnCode();
        Item.Insert(true);
        Item.Validate("Base Unit of Measure", 'PCS');
        Item.Modify(true);
    end;

    procedure CreateService(var Item: Record Item)
    begin
        CreateItem(Item);
        Item.Type := Item.Type::Service;
        Item."Inventory Posting Group" := '';
        Item.Modify(true);
    end;

    procedure AddUnit(ItemNo: Code[20]; UnitCode: Code[10]; Pieces: Decimal)
    var
        ItemUnitOfMeasure: Record "Item Unit of Measure";
    begin
        Setup.CreateUnit(UnitCode);
        ItemUnitOfMeasure."Item No." := ItemNo;
        ItemUnitOfMeasure.Code := UnitCode;
        ItemUnitOfMeasure."Qty. per Unit of Measure" := Pieces;
        ItemUnitOfMeasure.Insert(false);
    end;

    procedure AddVariant(ItemNo: Code[20]; VariantCode: Code[10]; IsBlocked: Boolean)
    var
        ItemVariant: Record "Item Variant";
    begin
        ItemVariant."Item No." := ItemNo;
        ItemVariant.Code := VariantCode;
        ItemVariant.Blocked := IsBlocked;
        ItemVariant.Insert(false);
    end;

    procedure TurnPriceListsOff()
    begin
        Pricing.UsePriceLists(false);
    end;

    /// <summary>A price list line, which turns price lists on. Change PriceListLine afterwards for dates, a variant or a unit.</summary>
    procedure AddPrice(var PriceListLine: Record "Price List Line"; SourceType: Enum "Price Source Type"; SourceNo: Code[20]; ItemNo: Code[20]; MinimumQuantity: Decimal; Price: Decimal)
    begin
        Pricing.UsePriceLists(true);
        Clear(PriceListLine);
        PriceListLine.Init();
        PriceListLine."Price List Code" := Setup.NewCode();
        PriceListLine."Source Type" := SourceType;
        PriceListLine."Source No." := SourceNo;
        PriceListLine."Asset Type" := PriceListLine."Asset Type"::Item;
        PriceListLine."Asset No." := ItemNo;
        PriceListLine."Minimum Quantity" := MinimumQuantity;
        PriceListLine."Amount Type" := PriceListLine."Amount Type"::Price;
        PriceListLine."Allow Line Disc." := true;
        PriceListLine.Status := PriceListLine.Status::Active;
        if SourceType = SourceType::Vendor then begin
            PriceListLine."Price Type" := PriceListLine."Price Type"::Purchase;
            PriceListLine."Direct Unit Cost" := Price;
        end else begin
            PriceListLine."Price Type" := PriceListLine."Price Type"::Sale;
            PriceListLine."Unit Price" := Price;
        end;
        PriceListLine.Insert(false);
    end;

    procedure AddDiscount(SourceType: Enum "Price Source Type"; SourceNo: Code[20]; ItemNo: Code[20]; MinimumQuantity: Decimal; Percent: Decimal)
    var
        PriceListLine: Record "Price List Line";
    begin
        AddPrice(PriceListLine, SourceType, SourceNo, ItemNo, MinimumQuantity, 0);
        PriceListLine."Amount Type" := PriceListLine."Amount Type"::Discount;
        PriceListLine."Line Discount %" := Percent;
        PriceListLine.Modify(false);
    end;
}

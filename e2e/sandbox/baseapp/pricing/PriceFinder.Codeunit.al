namespace Microsoft.Pricing.Calculation;

using Microsoft.Finance.Currency;
using Microsoft.Foundation.UOM;
using Microsoft.Inventory.Item;
using Microsoft.Pricing.Asset;
using Microsoft.Pricing.PriceList;
using Microsoft.Pricing.Source;

/// Picks the best active price list line for one document line.
codeunit 99002 "Price Finder"
{
    Access = Internal;

    var
        Wanted: Record "Price List Line";
        Sources: List of [Text];
        DiscountGroup: Code[20];
        QtyPerUnit: Decimal;
        CurrencyFactor: Decimal;
        VATPercent: Decimal;

    procedure AddSource(SourceType: Enum "Price Source Type"; SourceNo: Code[20])
    begin
        Sources.Add(SourceKey(SourceType, SourceNo));
    end;

    procedure SetItem(Item: Record Item; VariantCode: Code[10]; UnitCode: Code[10]; Quantity: Decimal)
    var
        UOMMgt: Codeunit "Unit of Measure Management";
    begin
        Wanted."Asset No." := Item."No.";
        Wanted."Variant Code" := VariantCode;
        Wanted."Unit of Measure Code" := UnitCode;
        Wanted."Minimum Quantity" := Abs(Quantity);
        DiscountGroup := Item."Item Disc. Group";
        QtyPerUnit := UOMMgt.GetQtyPerUnitOfMeasure(Item, UnitCode);
    end;

    procedure SetTerms(OnDate: Date; CurrencyCode: Code[10]; Factor: Decimal; IncludingVAT: Boolean; NewVATPercent: Decimal)
    begin
        Wanted."Starting Date" := OnDate;
        if OnDate = 0D then
            Wanted."Starting Date" := WorkDate();
        Wanted."Currency Code" := CurrencyCode;
        Wanted."Price Includes VAT" := IncludingVAT;
        CurrencyFactor := Factor;
        VATPercent := NewVATPercent;
    end;

    /// The lowest price wins, but a line for the very currency or variant beats any general one.
    procedure FindPrice(var Best: Record "Price List Line") Found: Boolean
    var
        PriceListLine: Record "Price List Line";
    begin
        PriceListLine.SetFilter("Amount Type", '<>%1', PriceListLine."Amount Type"::Discount);
        if FindLines(PriceListLine, PriceListLine."Asset Type"::Item, Wanted."Asset No.") then
            repeat
                if Applies(PriceListLine) then
                    if not Found or IsBetter(PriceListLine, Best) then begin
                        Best := PriceListLine;
                        Found := true;
                    end;
            until PriceListLine.Next() = 0;
    end;

    procedure FindDiscountPercent() Percent: Decimal
    begin
        RaiseDiscount(Percent, Wanted."Asset Type"::Item, Wanted."Asset No.");
        if DiscountGroup <> '' then
            RaiseDiscount(Percent, Wanted."Asset Type"::"Item Discount Group", DiscountGroup);
    end;

    /// A price list line's price in the document's unit, currency and treatment of VAT.
    procedure PriceOf(PriceListLine: Record "Price List Line") Price: Decimal
    var
        Currency: Record Currency;
    begin
        Price := PriceListLine."Unit Price";
        if PriceListLine."Price Type" = PriceListLine."Price Type"::Purchase then
            Price := PriceListLine."Direct Unit Cost";
        if PriceListLine."Unit of Measure Code" = '' then
            Price *= QtyPerUnit;
        if PriceListLine."Currency Code" <> Wanted."Currency Code" then
            Price *= CurrencyFactor;
        if Wanted."Price Includes VAT" and not PriceListLine."Price Includes VAT" then
            Price *= 1 + VATPercent / 100;
        if PriceListLine."Price Includes VAT" and not Wanted."Price Includes VAT" then
            Price /= 1 + VATPercent / 100;
        Currency.Initialize(Wanted."Currency Code");
        Price := Round(Price, Currency."Unit-Amount Rounding Precision");
    end;

    local procedure RaiseDiscount(var Percent: Decimal; AssetType: Enum "Price Asset Type"; AssetNo: Code[20])
    var
        PriceListLine: Record "Price List Line";
    begin
        PriceListLine.SetFilter("Amount Type", '<>%1', PriceListLine."Amount Type"::Price);
        if FindLines(PriceListLine, AssetType, AssetNo) then
            repeat
                if Applies(PriceListLine) and (PriceListLine."Line Discount %" > Percent) then
                    Percent := PriceListLine."Line Discount %";
            until PriceListLine.Next() = 0;
    end;

    local procedure FindLines(var PriceListLine: Record "Price List Line"; AssetType: Enum "Price Asset Type"; AssetNo: Code[20]): Boolean
    begin
        PriceListLine.SetCurrentKey("Asset Type", "Asset No.");
        PriceListLine.SetRange("Asset Type", AssetType);
        PriceListLine.SetRange("Asset No.", AssetNo);
        PriceListLine.SetRange(Status, PriceListLine.Status::Active);
        PriceListLine.SetRange("Starting Date", 0D, Wanted."Starting Date");
        exit(PriceListLine.FindSet());
    end;

    local procedure Applies(Line: Record "Price List Line"): Boolean
    var
        Quantity: Decimal;
    begin
        Quantity := Wanted."Minimum Quantity";
        if Line."Unit of Measure Code" = '' then
            Quantity *= QtyPerUnit;
        exit(
            Sources.Contains(SourceKey(Line."Source Type", Line."Source No.")) and
            (Line."Minimum Quantity" <= Quantity) and
            ((Line."Ending Date" = 0D) or (Line."Ending Date" >= Wanted."Starting Date")) and
            (Line."Currency Code" in ['', Wanted."Currency Code"]) and
            (Line."Variant Code" in ['', Wanted."Variant Code"]) and
            (Line."Unit of Measure Code" in ['', Wanted."Unit of Measure Code"]));
    end;

    local procedure IsBetter(Line: Record "Price List Line"; Best: Record "Price List Line"): Boolean
    begin
        if Line."Currency Code" <> Best."Currency Code" then
            exit(Line."Currency Code" <> '');
        if Line."Variant Code" <> Best."Variant Code" then
            exit(Line."Variant Code" <> '');
        exit(PriceOf(Line) < PriceOf(Best));
    end;

    local procedure SourceKey(SourceType: Enum "Price Source Type"; SourceNo: Code[20]): Text
    begin
        exit(Format(SourceType.AsInteger()) + ':' + SourceNo);
    end;
}

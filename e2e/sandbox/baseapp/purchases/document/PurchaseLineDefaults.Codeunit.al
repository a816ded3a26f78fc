namespace Microsoft.Purchases.Document;

using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Finance.VAT.Setup;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;
using Microsoft.Pricing.Calculation;
using Microsoft.Pricing.PriceList;
using Microsoft.Purchases.Pricing;
using Microsoft.Purchases.Vendor;

/// Fills a line from its header, its item or account, and the price lists.
codeunit 99020 "Purchase Line Defaults"
{
    Access = Internal;

    /// Clears everything but the key and the type.
    procedure Restart(var Line: Record "Purchase Line")
    var
        LineType: Enum "Purchase Line Type";
    begin
        LineType := Line.Type;
        Line.Init();
        Line.Type := LineType;
    end;

    /// Starts the line afresh for its "No.". Only the quantity survives.
    procedure Fill(var Line: Record "Purchase Line"; Header: Record "Purchase Header")
    var
        VATPostingSetup: Record "VAT Posting Setup";
        No: Code[20];
        Quantity: Decimal;
    begin
        Quantity := Line.Quantity;
        No := Line."No.";
        Restart(Line);
        Line."No." := No;
        if No = '' then
            exit;
        CopyFromHeader(Line, Header);
        case Line.Type of
            Line.Type::Item:
                begin
                    CopyFromItem(Line);
                    AllowForLeadTime(Line, Header);
                end;
            Line.Type::"G/L Account":
                CopyFromAccount(Line);
            else
                Line.FieldError(Type, 'is not one that the sandbox knows');
        end;
        VATPostingSetup.Get(Line."VAT Bus. Posting Group", Line."VAT Prod. Posting Group");
        Line."VAT %" := VATPostingSetup."VAT %";
        Line."VAT Identifier" := VATPostingSetup."VAT Identifier";
        Line."VAT Calculation Type" := VATPostingSetup."VAT Calculation Type";
        Line.Quantity := Quantity;
        Line.Validate("Unit of Measure Code");
    end;

    /// Prices are the buy-from vendor's. With no list price, the line keeps its own unless UseItemCard is set.
    procedure SetPrice(var Line: Record "Purchase Line"; Header: Record "Purchase Header"; UseItemCard: Boolean)
    var
        Item: Record Item;
        PriceFinder: Codeunit "Price Finder";
        PriceCalculationMgt: Codeunit "Price Calculation Mgt.";
        OldPrice: Record "Purchase Price";
        Best: Record "Price List Line";
    begin
        Item.Get(Line."No.");
        // With price lists off, they are the pay-to vendor's. The stand-in then knows only plain ones.
        if not PriceCalculationMgt.IsExtendedPriceCalculationEnabled() then begin
            Line."Direct Unit Cost" := Item."Last Direct Cost";
            if OldPrice.Get(Line."No.", Line."Pay-to Vendor No.") then
                Line."Direct Unit Cost" := OldPrice."Direct Unit Cost";
            exit;
        end;
        PriceFinder.SetItem(Item, Line."Variant Code", Line."Unit of Measure Code", Line.Quantity);
        PriceFinder.SetTerms(Header.PriceDate(), Header."Currency Code", Header."Currency Factor", Header."Prices Including VAT", Line."VAT %");
        PriceFinder.AddSource(Best."Source Type"::"All Vendors", '');
        PriceFinder.AddSource(Best."Source Type"::Vendor, Header."Buy-from Vendor No.");
        if PriceFinder.FindPrice(Best) then begin
            Line."Direct Unit Cost" := PriceFinder.PriceOf(Best);
            Line."Allow Invoice Disc." := Best."Allow Invoice Disc.";
        end else begin
            Best."Unit Price" := Item."Last Direct Cost";
            Best."Allow Line Disc." := true;
            if UseItemCard then
                Line."Direct Unit Cost" := PriceFinder.PriceOf(Best);
        end;
        Line."Line Discount %" := 0;
        if Best."Allow Line Disc." then
            Line."Line Discount %" := PriceFinder.FindDiscountPercent();
    end;

    local procedure CopyFromHeader(var Line: Record "Purchase Line"; Header: Record "Purchase Header")
    begin
        Header.TestField("Buy-from Vendor No.");
        Line."Buy-from Vendor No." := Header."Buy-from Vendor No.";
        Line."Pay-to Vendor No." := Header."Pay-to Vendor No.";
        Line."Currency Code" := Header."Currency Code";
        Line."Location Code" := Header."Location Code";
        Line."Responsibility Center" := Header."Responsibility Center";
        Line."Gen. Bus. Posting Group" := Header."Gen. Bus. Posting Group";
        Line."VAT Bus. Posting Group" := Header."VAT Bus. Posting Group";
        Line."Price Calculation Method" := Header."Price Calculation Method";
        Line."Order Date" := Header."Order Date";
        Line."Expected Receipt Date" := Header."Expected Receipt Date";
        if Line."Expected Receipt Date" = 0D then
            Line."Expected Receipt Date" := Header."Order Date";
    end;

    local procedure CopyFromItem(var Line: Record "Purchase Line")
    var
        Item: Record Item;
    begin
        Item.Get(Line."No.");
        Line.CheckBlockedItem(Item);
        Item.TestField("Gen. Prod. Posting Group");
        if Item.IsInventoriableType() then
            Item.TestField("Inventory Posting Group");
        Line.Description := Item.Description;
        Line."Description 2" := Item."Description 2";
        Line."Posting Group" := Item."Inventory Posting Group";
        Line."Gen. Prod. Posting Group" := Item."Gen. Prod. Posting Group";
        Line."VAT Prod. Posting Group" := Item."VAT Prod. Posting Group";
        Line."Allow Invoice Disc." := Item."Allow Invoice Disc.";
        Line."Unit of Measure Code" := Item."Purch. Unit of Measure";
    end;

    /// The lead time is the stockkeeping unit's, the item's or the vendor's. A requested date is met by ordering early enough, even in the past.
    local procedure AllowForLeadTime(var Line: Record "Purchase Line"; Header: Record "Purchase Header")
    var
        Item: Record Item;
        StockkeepingUnit: Record "Stockkeeping Unit";
        Vendor: Record Vendor;
        LeadTime: DateFormula;
        Days: Integer;
    begin
        if (Header."Expected Receipt Date" <> 0D) or (Header."Order Date" = 0D) or Header.IsCreditDocType() then
            exit;
        Item.Get(Line."No.");
        if StockkeepingUnit.Get(Line."Location Code", Line."No.", '') then
            LeadTime := StockkeepingUnit."Lead Time Calculation";
        if Format(LeadTime) = '' then
            LeadTime := Item."Lead Time Calculation";
        if (Format(LeadTime) = '') and Vendor.Get(Line."Buy-from Vendor No.") then
            LeadTime := Vendor."Lead Time Calculation";
        if Format(LeadTime) <> '' then
            Days := CalcDate(LeadTime, Header."Order Date") - Header."Order Date";
        if Header."Requested Receipt Date" <> 0D then
            Line."Order Date" := Header."Requested Receipt Date" - Days;
        Line."Expected Receipt Date" := Line."Order Date" + Days;
    end;

    local procedure CopyFromAccount(var Line: Record "Purchase Line")
    var
        GLAccount: Record "G/L Account";
    begin
        GLAccount.Get(Line."No.");
        GLAccount.CheckGLAcc();
        GLAccount.TestField("Direct Posting", true);
        Line.Description := GLAccount.Name;
        Line."Gen. Prod. Posting Group" := GLAccount."Gen. Prod. Posting Group";
        Line."VAT Prod. Posting Group" := GLAccount."VAT Prod. Posting Group";
        Line."Allow Invoice Disc." := false;
    end;
}

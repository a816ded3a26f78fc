namespace BCWebMCP.Test;

using Microsoft.Inventory.Item;
using Microsoft.Pricing.PriceList;
using Microsoft.Pricing.Source;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.History;
using Microsoft.Purchases.Pricing;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;

/// <summary>These need the price list experience, which older environments turn on in Feature Management.</summary>
codeunit 77335 "WMCP Price Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Masters: Codeunit "WMCP Test Masters";
        Days: Codeunit "WMCP Test Days";
        Purchases: Codeunit "WMCP Test Purchases";
        Sales: Codeunit "WMCP Test Sales";
        Setup: Codeunit "WMCP Test Setup";
        ItemNo: Code[20];

    [Test]
    procedure BillToPriceAndBreaksAgreeWithARealQuote()
    var
        BillTo: Record Customer;
        SellTo: Record Customer;
        SalesHeader: Record "Sales Header";
        SalesLine: Record "Sales Line";
    begin
        CreateItem();
        Masters.CreateCustomer(BillTo);
        Masters.CreateCustomerBilledTo(SellTo, BillTo."No.");
        AddPrice("Price Source Type"::Customer, SellTo."No.", 0, 1);
        AddPrice("Price Source Type"::Customer, BillTo."No.", 50, 80);
        Masters.AddDiscount("Price Source Type"::Customer, BillTo."No.", ItemNo, 50, 10);

        Ask(Page::"Customer Card", SellTo, ',"quantity":"49"');
        Agent.ExpectAmount('data.unitPrice', 100);
        Call(',"quantity":"50"');
        Agent.ExpectAmount('data.unitPrice', 80);
        Agent.Expect('data.lineDiscountPercent', '10');
        Agent.ExpectAmount('data.lineAmount', 3600);
        Agent.ExpectAmount('data.amountIncludingVat', 4500);
        Agent.Expect('data.billToCustomerNo', BillTo."No.");

        Sales.CreateHeader(SalesHeader, SalesHeader."Document Type"::Quote, SellTo."No.", 0);
        Sales.AddItem(SalesHeader, SalesLine, ItemNo, 50);
        Agent.ExpectAmount('data.lineAmount', SalesLine."Line Amount");
    end;

    [Test]
    procedure CurrencyAndVatComeFromBillTo()
    var
        BillTo: Record Customer;
        SellTo: Record Customer;
    begin
        CreateItem();
        Masters.CreateCustomer(BillTo);
        BillTo."Currency Code" := Setup.CreateCurrency(2);
        BillTo."Prices Including VAT" := true;
        BillTo.Modify(true);
        Masters.CreateCustomerBilledTo(SellTo, BillTo."No.");

        Ask(Page::"Customer Card", SellTo, '');
        Agent.ExpectAmount('data.unitPrice', 62.5);
        Agent.Expect('data.unitPrice.currency', BillTo."Currency Code");
        Agent.Expect('data.pricesIncludeVat', 'true');
        Call(',"currency":"' + Setup.LocalCurrency() + '"');
        Agent.ExpectAmount('data.unitPrice', 125);
    end;

    [Test]
    procedure ItemCardGivesThePriceForAllInTheSalesUnit()
    var
        Customer: Record Customer;
        Item: Record Item;
        PriceListLine: Record "Price List Line";
    begin
        CreateItem();
        Masters.AddUnit(ItemNo, 'BOX', 6);
        Masters.AddVariant(ItemNo, 'RED', false);
        Item.Get(ItemNo);
        Item."Sales Unit of Measure" := 'BOX';
        Item.Modify(true);
        Masters.CreateCustomer(Customer);
        AddPrice("Price Source Type"::Customer, Customer."No.", 0, 70);
        Masters.AddPrice(PriceListLine, "Price Source Type"::"All Customers", '', ItemNo, 0, 90);
        PriceListLine."Variant Code" := 'RED';
        PriceListLine.Modify(false);

        Agent.OpenCard(Page::"Item Card", Item);
        Agent.Call('bc_get_price', '');
        Agent.ExpectAmount('data.unitPrice', 600);
        Agent.Expect('data.quantity.unit', 'BOX');
        Call(',"unit":"PCS","variantCode":"RED","quantity":"2"');
        Agent.ExpectAmount('data.lineAmount', 180);
        Call(',"customerNo":"' + Customer."No." + '"');
        Agent.ExpectAmount('data.unitPrice', 420);
    end;

    [Test]
    procedure OrderPricesByOrderDateAndInvoiceByPostingDate()
    var
        Customer: Record Customer;
        PriceListLine: Record "Price List Line";
        SalesHeader: Record "Sales Header";
    begin
        CreateItem();
        Masters.CreateCustomer(Customer);
        Masters.AddPrice(PriceListLine, "Price Source Type"::Customer, Customer."No.", ItemNo, 0, 75);
        PriceListLine."Ending Date" := WorkDate() - 10;
        PriceListLine.Modify(false);

        CreateBackdatedOrderDate(SalesHeader, SalesHeader."Document Type"::Invoice, Customer."No.");
        Ask(Page::"Sales Invoice", SalesHeader, '');
        Agent.ExpectAmount('data.unitPrice', 100);

        CreateBackdatedOrderDate(SalesHeader, SalesHeader."Document Type"::Order, Customer."No.");
        SalesHeader.Status := SalesHeader.Status::Released;
        SalesHeader.Modify(false);
        Ask(Page::"Sales Order", SalesHeader, '');
        Agent.ExpectAmount('data.unitPrice', 75);
        Agent.Expect('data.date', Days.Iso(-10));
        Call(',"date":"' + Days.Iso(-9) + '"');
        Agent.ExpectAmount('data.unitPrice', 100);
    end;

    [Test]
    procedure DocumentKeepsItsBillToAndUntilPostedItsRate()
    var
        BillTo: Record Customer;
        SellTo: Record Customer;
        SalesHeader: Record "Sales Header";
        SalesInvoiceHeader: Record "Sales Invoice Header";
        SalesLine: Record "Sales Line";
    begin
        CreateItem();
        Masters.CreateCustomer(SellTo);
        Masters.CreateCustomer(BillTo);
        BillTo."Currency Code" := Setup.CreateCurrency(2);
        BillTo.Modify(true);
        AddPrice("Price Source Type"::Customer, BillTo."No.", 0, 80);
        Sales.CreateHeader(SalesHeader, SalesHeader."Document Type"::Invoice, SellTo."No.", -5);
        SalesHeader.Validate("Bill-to Customer No.", BillTo."No.");
        SalesHeader.Modify(true);
        Sales.AddItem(SalesHeader, SalesLine, ItemNo, 1);
        Setup.AddRate(BillTo."Currency Code", -20, 4);

        Ask(Page::"Sales Invoice", SalesHeader, '');
        Agent.ExpectAmount('data.unitPrice', 40);

        Sales.Post(SalesHeader, true);
        SalesInvoiceHeader.Get(SalesHeader."Last Posting No.");
        Ask(Page::"Posted Sales Invoice", SalesInvoiceHeader, '');
        Agent.ExpectAmount('data.unitPrice', 20);
        Agent.Expect('data.date', Days.Iso(0));
    end;

    [Test]
    procedure PurchasePriceWithoutPriceListsIsThePayToVendors()
    var
        BuyFrom: Record Vendor;
        PayTo: Record Vendor;
#pragma warning disable AL0432 // Versions before 29 may mark it as obsolete.
        PurchasePrice: Record "Purchase Price";
#pragma warning restore AL0432
    begin
        CreateItem();
        Masters.CreateVendor(PayTo);
        Masters.CreateVendorPaidThrough(BuyFrom, PayTo."No.");
        PurchasePrice."Item No." := ItemNo;
        PurchasePrice."Vendor No." := BuyFrom."No.";
        PurchasePrice."Direct Unit Cost" := 40;
        PurchasePrice.Insert(false);
        PurchasePrice."Vendor No." := PayTo."No.";
        PurchasePrice."Direct Unit Cost" := 45;
        PurchasePrice.Insert(false);

        Masters.TurnPriceListsOff();
        Ask(Page::"Vendor Card", BuyFrom, '');

        Agent.ExpectAmount('data.unitPrice', 45);
        Assert.Contains(Agent.Read('data.rule'), 'pay-to');
        Agent.Expect('data.payToVendorNo', PayTo."No.");
    end;

    [Test]
    procedure PurchasePriceIsTheBuyFromVendors()
    var
        BuyFrom: Record Vendor;
        PayTo: Record Vendor;
        Item: Record Item;
        PurchaseHeader: Record "Purchase Header";
        PurchInvHeader: Record "Purch. Inv. Header";
        PurchaseLine: Record "Purchase Line";
    begin
        CreateItem();
        Masters.CreateVendor(PayTo);
        Masters.CreateVendor(BuyFrom);
        AddPrice("Price Source Type"::Vendor, PayTo."No.", 0, 1);
        AddPrice("Price Source Type"::Vendor, BuyFrom."No.", 10, 55);

        Ask(Page::"Vendor Card", BuyFrom, '');
        Agent.ExpectAmount('data.unitPrice', 60);
        Item.Get(ItemNo);
        Ask(Page::"Item Card", Item, ',"quantity":"10","vendorNo":"' + BuyFrom."No." + '"');
        Agent.ExpectAmount('data.lineAmount', 550);

        Purchases.CreateHeader(PurchaseHeader, PurchaseHeader."Document Type"::Order, BuyFrom."No.", 0);
        PurchaseHeader.Validate("Pay-to Vendor No.", PayTo."No.");
        PurchaseHeader.Modify(true);
        Purchases.AddItem(PurchaseHeader, PurchaseLine, ItemNo, 1);
        Ask(Page::"Purchase Order", PurchaseHeader, ',"quantity":"10"');
        Agent.ExpectAmount('data.unitPrice', 55);
        Assert.Contains(Agent.Read('data.rule'), 'buy-from');

        Purchases.Post(PurchaseHeader, true);
        PurchInvHeader.Get(PurchaseHeader."Last Posting No.");
        Ask(Page::"Posted Purchase Invoice", PurchInvHeader, ',"quantity":"10"');
        Agent.ExpectAmount('data.unitPrice', 55);
    end;

    [Test]
    procedure WhatNoLineCouldTakeIsRefused()
    var
        Customer: Record Customer;
        Item: Record Item;
        PurchaseHeader: Record "Purchase Header";
    begin
        CreateItem();
        Masters.AddVariant(ItemNo, 'PLUM', true);
        Masters.CreateCustomer(Customer);
        Customer.Blocked := Customer.Blocked::Ship;
        Customer.Modify(true);
        Item.Get(ItemNo);

        Ask(Page::"Item Card", Item, ',"variantCode":"PLUM"');
        Agent.ExpectError('BUSINESS_RULE');
        Call(',"customerNo":"' + Customer."No." + '"');
        Agent.ExpectError('BUSINESS_RULE');
        Call(',"customerNo":"W*"');
        Agent.ExpectError('RECORD_NOT_FOUND');
        Call(',"vendorNo":"W*"');
        Agent.ExpectError('RECORD_NOT_FOUND');
        Call(',"customerNo":"A","vendorNo":"B"');
        Agent.ExpectError('INVALID_ARGUMENTS');

        PurchaseHeader."Document Type" := PurchaseHeader."Document Type"::Order;
        PurchaseHeader.Insert(true);
        Ask(Page::"Purchase Order", PurchaseHeader, '');
        Agent.ExpectError('BUSINESS_RULE');
    end;

    local procedure CreateItem()
    var
        Item: Record Item;
    begin
        Masters.CreateItem(Item);
        ItemNo := Item."No.";
    end;

    local procedure AddPrice(SourceType: Enum "Price Source Type"; SourceNo: Code[20]; MinimumQuantity: Decimal; Price: Decimal)
    var
        PriceListLine: Record "Price List Line";
    begin
        Masters.AddPrice(PriceListLine, SourceType, SourceNo, ItemNo, MinimumQuantity, Price);
    end;

    local procedure CreateBackdatedOrderDate(var SalesHeader: Record "Sales Header"; DocumentType: Enum "Sales Document Type"; CustomerNo: Code[20])
    begin
        Sales.CreateHeader(SalesHeader, DocumentType, CustomerNo, 0);
        SalesHeader."Order Date" := WorkDate() - 10;
        SalesHeader.Modify(true);
    end;

    local procedure Ask(PageId: Integer; Current: Variant; MoreMembers: Text)
    begin
        Agent.OpenCard(PageId, Current);
        Call(MoreMembers);
    end;

    local procedure Call(MoreMembers: Text)
    begin
        Agent.Call('bc_get_price', '{"itemNo":"' + ItemNo + '"' + MoreMembers + '}');
    end;
}

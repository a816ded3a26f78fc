namespace Demo;

using Microsoft.CRM.Team;
using Microsoft.Finance.Currency;
using Microsoft.Finance.Dimension;
using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Finance.VAT.Setup;
using Microsoft.Foundation.Address;
using Microsoft.Foundation.Company;
using Microsoft.Foundation.NoSeries;
using Microsoft.Foundation.PaymentTerms;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Setup;
using Microsoft.Purchases.Setup;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Setup;

/// The chart of accounts, posting setup, number series and codes.
codeunit 50001 "Demo Setup"
{
    procedure Create()
    begin
        CreateCompany();
        CreateAccounts();
        CreatePostingGroups();
        CreateCodes();
        CreateSalesSetup();
        CreatePurchaseSetup();
        CreateInventorySetup();
    end;

    local procedure CreateCompany()
    var
        CompanyInformation: Record "Company Information";
        GeneralLedgerSetup: Record "General Ledger Setup";
    begin
        CompanyInformation.Name := CompanyName();
        CompanyInformation."Country/Region Code" := 'GB';
        CompanyInformation.Insert();
        GeneralLedgerSetup."LCY Code" := 'GBP';
        GeneralLedgerSetup."Local Currency Symbol" := '£';
        GeneralLedgerSetup."Global Dimension 1 Code" := 'AREA';
        GeneralLedgerSetup.Insert();
    end;

    local procedure CreateAccounts()
    begin
        AddAccount('1100', 'Bank');
        AddAccount('1200', 'Receivables');
        AddAccount('1300', 'Inventory');
        AddAccount('1400', 'Purchase VAT');
        AddAccount('2100', 'Payables');
        AddAccount('2200', 'Sales VAT');
        AddAccount('3000', 'Opening balances');
        AddAccount('4000', 'Sales');
        AddAccount('4100', 'Discounts given');
        AddAccount('5000', 'Cost of goods sold');
        AddAccount('5100', 'Purchases');
        AddAccount('5200', 'Discounts received');
        AddAccount('5300', 'Direct cost applied');
        AddAccount('5400', 'Inventory adjustments');
        AddAccount('7000', 'Exchange gains and losses');
    end;

    local procedure AddAccount(No: Code[20]; Name: Text[100])
    var
        GLAccount: Record "G/L Account";
    begin
        GLAccount.Init();
        GLAccount."No." := No;
        GLAccount.Name := Name;
        if No >= '4000' then begin
            GLAccount."Gen. Prod. Posting Group" := 'SERVICES';
            GLAccount."VAT Prod. Posting Group" := 'STANDARD';
        end else
            GLAccount."Income/Balance" := GLAccount."Income/Balance"::"Balance Sheet";
        GLAccount.Insert();
    end;

    local procedure CreatePostingGroups()
    var
        VATProductPostingGroup: Record "VAT Product Posting Group";
    begin
        AddProductGroup('GOODS');
        AddProductGroup('SERVICES');
        VATProductPostingGroup.Code := 'STANDARD';
        VATProductPostingGroup.Insert();
        AddBusinessGroup('DOMESTIC', 20);
        AddBusinessGroup('EXPORT', 0);
    end;

    local procedure AddProductGroup(GroupCode: Code[20])
    var
        GenProductPostingGroup: Record "Gen. Product Posting Group";
    begin
        GenProductPostingGroup.Code := GroupCode;
        GenProductPostingGroup.Insert();
        // Item journals post with a blank business group.
        AddPostingSetup('', GroupCode);
    end;

    local procedure AddBusinessGroup(GroupCode: Code[20]; VATPercent: Decimal)
    var
        GenBusinessPostingGroup: Record "Gen. Business Posting Group";
        VATBusinessPostingGroup: Record "VAT Business Posting Group";
        CustomerPostingGroup: Record "Customer Posting Group";
        VendorPostingGroup: Record "Vendor Posting Group";
        VATPostingSetup: Record "VAT Posting Setup";
    begin
        GenBusinessPostingGroup.Code := GroupCode;
        GenBusinessPostingGroup.Insert();
        VATBusinessPostingGroup.Code := GroupCode;
        VATBusinessPostingGroup.Insert();
        CustomerPostingGroup.Code := GroupCode;
        CustomerPostingGroup."Receivables Account" := '1200';
        CustomerPostingGroup.Insert();
        VendorPostingGroup.Code := GroupCode;
        VendorPostingGroup."Payables Account" := '2100';
        VendorPostingGroup.Insert();
        VATPostingSetup."VAT Bus. Posting Group" := GroupCode;
        VATPostingSetup."VAT Prod. Posting Group" := 'STANDARD';
        VATPostingSetup."VAT Identifier" := GroupCode;
        VATPostingSetup."VAT %" := VATPercent;
        VATPostingSetup."Sales VAT Account" := '2200';
        VATPostingSetup."Purchase VAT Account" := '1400';
        VATPostingSetup.Insert();
        AddPostingSetup(GroupCode, 'GOODS');
        AddPostingSetup(GroupCode, 'SERVICES');
    end;

    local procedure AddPostingSetup(BusinessGroup: Code[20]; ProductGroup: Code[20])
    var
        GeneralPostingSetup: Record "General Posting Setup";
    begin
        GeneralPostingSetup."Gen. Bus. Posting Group" := BusinessGroup;
        GeneralPostingSetup."Gen. Prod. Posting Group" := ProductGroup;
        GeneralPostingSetup."Sales Account" := '4000';
        GeneralPostingSetup."Sales Credit Memo Account" := '4000';
        GeneralPostingSetup."Sales Line Disc. Account" := '4100';
        GeneralPostingSetup."Sales Inv. Disc. Account" := '4100';
        GeneralPostingSetup."COGS Account" := '5000';
        GeneralPostingSetup."Purch. Account" := '5100';
        GeneralPostingSetup."Purch. Credit Memo Account" := '5100';
        GeneralPostingSetup."Purch. Line Disc. Account" := '5200';
        GeneralPostingSetup."Purch. Inv. Disc. Account" := '5200';
        GeneralPostingSetup."Direct Cost Applied Account" := '5300';
        GeneralPostingSetup."Inventory Adjmt. Account" := '5400';
        GeneralPostingSetup.Insert();
    end;

    local procedure CreateCodes()
    var
        Dimension: Record Dimension;
        ResponsibilityCenter: Record "Responsibility Center";
        SalespersonPurchaser: Record "Salesperson/Purchaser";
    begin
        AddCountry('GB', 'United Kingdom');
        AddCountry('DK', 'Denmark');
        AddCountry('FI', 'Finland');
        AddTerms('14 DAYS', 'Net 14 days', '<14D>');
        AddTerms('30 DAYS', 'Net 30 days', '<30D>');
        AddCurrency('EUR', 'Euro');
        AddRate('EUR', -730, 0.8);
        AddRate('EUR', -30, 0.85);
        AddCurrency('USD', 'US dollar');
        AddRate('USD', -730, 0.75);
        AddCurrency('CHF', 'Swiss franc, with no rate');
        Dimension.Code := 'AREA';
        Dimension.Name := 'Area';
        Dimension.Insert();
        AddArea('HOME', 'Home market');
        AddArea('ABROAD', 'Abroad');
        ResponsibilityCenter.Code := 'NORTH';
        ResponsibilityCenter.Name := 'Northern office';
        ResponsibilityCenter.Insert();
        SalespersonPurchaser.Code := 'DESK';
        SalespersonPurchaser.Name := 'Trade desk';
        SalespersonPurchaser.Insert();
    end;

    local procedure AddCountry(CountryCode: Code[10]; Name: Text[50])
    var
        CountryRegion: Record "Country/Region";
    begin
        CountryRegion.Code := CountryCode;
        CountryRegion.Name := Name;
        CountryRegion.Insert();
    end;

    local procedure AddTerms(TermsCode: Code[10]; Description: Text[100]; DueAfter: Text)
    var
        PaymentTerms: Record "Payment Terms";
    begin
        PaymentTerms.Code := TermsCode;
        PaymentTerms.Description := Description;
        Evaluate(PaymentTerms."Due Date Calculation", DueAfter);
        PaymentTerms.Insert();
    end;

    local procedure AddCurrency(CurrencyCode: Code[3]; Description: Text[30])
    var
        Currency: Record Currency;
    begin
        Currency.Init();
        Currency.Code := CurrencyCode;
        Currency."ISO Code" := CurrencyCode;
        Currency.Description := Description;
        Currency."Realized Gains Acc." := '7000';
        Currency."Realized Losses Acc." := '7000';
        Currency.Insert();
    end;

    local procedure AddRate(CurrencyCode: Code[10]; FromDay: Integer; Pounds: Decimal)
    var
        CurrencyExchangeRate: Record "Currency Exchange Rate";
    begin
        CurrencyExchangeRate."Currency Code" := CurrencyCode;
        CurrencyExchangeRate."Starting Date" := WorkDate() + FromDay;
        CurrencyExchangeRate."Exchange Rate Amount" := 1;
        CurrencyExchangeRate."Relational Exch. Rate Amount" := Pounds;
        CurrencyExchangeRate.Insert();
    end;

    local procedure AddArea(AreaCode: Code[20]; Name: Text[50])
    var
        DimensionValue: Record "Dimension Value";
    begin
        DimensionValue."Dimension Code" := 'AREA';
        DimensionValue.Code := AreaCode;
        DimensionValue.Name := Name;
        DimensionValue.Insert();
    end;

    local procedure CreateSalesSetup()
    var
        Setup: Record "Sales & Receivables Setup";
    begin
        Setup."Discount Posting" := Setup."Discount Posting"::"All Discounts";
        Setup."Calc. Inv. Discount" := true;
        Setup."Ext. Doc. No. Mandatory" := false;
        Setup."Shipment on Invoice" := true;
        Setup."Return Receipt on Credit Memo" := true;
        Setup."Customer Nos." := AddSeries('C');
        Setup."Quote Nos." := AddSeries('SQ');
        Setup."Order Nos." := AddSeries('SO');
        Setup."Invoice Nos." := AddSeries('SI');
        Setup."Credit Memo Nos." := AddSeries('SC');
        Setup."Blanket Order Nos." := AddSeries('SB');
        Setup."Return Order Nos." := AddSeries('SR');
        Setup."Posted Invoice Nos." := AddSeries('INV');
        Setup."Posted Credit Memo Nos." := AddSeries('CRM');
        Setup."Posted Shipment Nos." := AddSeries('SHP');
        Setup."Posted Return Receipt Nos." := AddSeries('RRC');
        Setup.Insert();
    end;

    local procedure CreatePurchaseSetup()
    var
        Setup: Record "Purchases & Payables Setup";
    begin
        Setup."Discount Posting" := Setup."Discount Posting"::"All Discounts";
        Setup."Calc. Inv. Discount" := true;
        Setup."Ext. Doc. No. Mandatory" := true;
        Setup."Receipt on Invoice" := true;
        Setup."Return Shipment on Credit Memo" := true;
        Setup."Vendor Nos." := AddSeries('V');
        Setup."Quote Nos." := AddSeries('PQ');
        Setup."Order Nos." := AddSeries('PO');
        Setup."Invoice Nos." := AddSeries('PI');
        Setup."Credit Memo Nos." := AddSeries('PC');
        Setup."Blanket Order Nos." := AddSeries('PB');
        Setup."Return Order Nos." := AddSeries('PR');
        Setup."Posted Invoice Nos." := AddSeries('PINV');
        Setup."Posted Credit Memo Nos." := AddSeries('PCRM');
        Setup."Posted Receipt Nos." := AddSeries('RCP');
        Setup."Posted Return Shpt. Nos." := AddSeries('RSH');
        Setup.Insert();
    end;

    local procedure CreateInventorySetup()
    var
        InventorySetup: Record "Inventory Setup";
        InventoryPostingGroup: Record "Inventory Posting Group";
    begin
        InventorySetup."Automatic Cost Posting" := true;
        InventorySetup."Item Nos." := AddSeries('I');
        InventorySetup.Insert();
        InventoryPostingGroup.Code := 'RESALE';
        InventoryPostingGroup.Insert();
        AddInventoryAccount('');
        AddLocation('MAIN', 'Main warehouse', false);
        AddLocation('EAST', 'East depot', false);
        AddLocation('TRUCK', 'On the road', true);
    end;

    local procedure AddLocation(LocationCode: Code[10]; Name: Text[100]; InTransit: Boolean)
    var
        Location: Record Location;
    begin
        Location.Code := LocationCode;
        Location.Name := Name;
        Location."Use As In-Transit" := InTransit;
        Location.Insert();
        AddInventoryAccount(LocationCode);
    end;

    local procedure AddInventoryAccount(LocationCode: Code[10])
    var
        InventoryPostingSetup: Record "Inventory Posting Setup";
    begin
        InventoryPostingSetup."Location Code" := LocationCode;
        InventoryPostingSetup."Invt. Posting Group Code" := 'RESALE';
        InventoryPostingSetup."Inventory Account" := '1300';
        InventoryPostingSetup.Insert();
    end;

    local procedure AddSeries(Prefix: Code[10]): Code[20]
    var
        NoSeriesLine: Record "No. Series Line";
        NoSeries: Record "No. Series";
    begin
        NoSeries.Code := Prefix;
        NoSeries."Default Nos." := true;
        NoSeries."Manual Nos." := true;
        NoSeries.Insert();
        NoSeriesLine.Init();
        NoSeriesLine."Series Code" := Prefix;
        NoSeriesLine."Line No." := 10000;
        NoSeriesLine."Starting No." := Prefix + '-1001';
        NoSeriesLine.Insert();
        exit(Prefix);
    end;
}

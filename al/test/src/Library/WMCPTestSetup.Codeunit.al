namespace BCWebMCP.Test;

using Microsoft.Finance.Currency;
using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Finance.VAT.Setup;
using Microsoft.Foundation.NoSeries;
using Microsoft.Foundation.PaymentTerms;
using Microsoft.Foundation.UOM;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Setup;
using Microsoft.Purchases.Setup;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Setup;

/// <summary>The tests' own posting setup, with VAT at 25%. It changes the company's settings, so run the tests with isolation.</summary>
codeunit 77320 "WMCP Test Setup"
{
    Access = Internal;

    /// <summary>Does nothing the second time. The other libraries call it.</summary>
    procedure Initialize()
    var
        PaymentTerms: Record "Payment Terms";
    begin
        if PaymentTerms.Get(OwnCode()) then
            exit;
        PaymentTerms.Code := OwnCode();
        Evaluate(PaymentTerms."Due Date Calculation", '<30D>');
        PaymentTerms.Insert(false);
        CreateAccounts();
        CreatePostingGroups();
        CreateVatSetup();
        CreateGeneralSetup('');
        CreateGeneralSetup(OwnCode());
        CreateInventoryAccount('');
        SetUpSales();
        SetUpPurchases();
        LiftRestrictions();
        CreateUnit('PCS');
    end;

    /// <summary>The code of every posting group, and of payment terms of 30 days.</summary>
    procedure OwnCode(): Code[10]
    begin
        exit('WMCP');
    end;

    procedure NewCode(): Code[10]
    begin
        exit(CopyStr('W' + DelChr(Format(CreateGuid()), '=', '{}-'), 1, 10));
    end;

    /// <summary>A G/L account that document lines and journals can post to.</summary>
    procedure IncomeAccount(): Code[20]
    begin
        exit('WMCP-INCOME');
    end;

    procedure BalanceAccount(): Code[20]
    begin
        exit('WMCP-BALANCE');
    end;

    procedure LocalCurrency(): Text
    var
        GeneralLedgerSetup: Record "General Ledger Setup";
    begin
        GeneralLedgerSetup.Get();
        exit(GeneralLedgerSetup."LCY Code");
    end;

    /// <param name="Rate">The local worth of one unit, since 1,000 days before the work date. With 0 there is no rate.</param>
    procedure CreateCurrency(Rate: Decimal): Code[10]
    var
        Currency: Record Currency;
    begin
        Initialize();
        Currency.Init();
        Currency.Code := NewCode();
        Currency."Realized Gains Acc." := IncomeAccount();
        Currency."Realized Losses Acc." := IncomeAccount();
        Currency.Insert(false);
        if Rate <> 0 then
            AddRate(Currency.Code, -1000, Rate);
        exit(Currency.Code);
    end;

    procedure AddRate(CurrencyCode: Code[10]; FromDay: Integer; Rate: Decimal)
    var
        CurrencyExchangeRate: Record "Currency Exchange Rate";
    begin
        CurrencyExchangeRate."Currency Code" := CurrencyCode;
        CurrencyExchangeRate."Starting Date" := WorkDate() + FromDay;
        CurrencyExchangeRate."Exchange Rate Amount" := 1;
        CurrencyExchangeRate."Relational Exch. Rate Amount" := Rate;
        CurrencyExchangeRate."Adjustment Exch. Rate Amount" := 1;
        CurrencyExchangeRate."Relational Adjmt Exch Rate Amt" := Rate;
        CurrencyExchangeRate.Insert(false);
    end;

    procedure CreateLocation(InTransit: Boolean): Code[10]
    var
        Location: Record Location;
    begin
        Initialize();
        Location.Code := NewCode();
        Location."Use As In-Transit" := InTransit;
        Location.Insert(false);
        CreateInventoryAccount(Location.Code);
        exit(Location.Code);
    end;

    /// <summary>Sets the Missing SKU Planning Policy by name, since not every supported version need have the field.</summary>
    /// <returns>False if this version has no such field.</returns>
    procedure SetPolicyWithoutUnit(LocationCode: Code[10]; PolicyName: Text): Boolean
    var
        Location: Record Location;
        RecRef: RecordRef;
        Policy: FieldRef;
        FieldPosition: Integer;
        ValuePosition: Integer;
    begin
        Location.Get(LocationCode);
        RecRef.GetTable(Location);
        for FieldPosition := 1 to RecRef.FieldCount() do begin
            Policy := RecRef.FieldIndex(FieldPosition);
            if Policy.Name() = 'Missing SKU Planning Policy' then begin
                for ValuePosition := 1 to Policy.EnumValueCount() do
                    if Policy.GetEnumValueName(ValuePosition) = PolicyName then
                        Policy.Value(Policy.GetEnumValueOrdinal(ValuePosition));
                RecRef.Modify(false);
                exit(true);
            end;
        end;
        exit(false);
    end;

    procedure CreateUnit(UnitCode: Code[10])
    var
        UnitOfMeasure: Record "Unit of Measure";
    begin
        if UnitOfMeasure.Get(UnitCode) then
            exit;
        UnitOfMeasure.Code := UnitCode;
        UnitOfMeasure.Insert(false);
    end;

    local procedure CreateAccounts()
    var
        GLAccount: Record "G/L Account";
    begin
        GLAccount.Init();
        GLAccount."No." := BalanceAccount();
        GLAccount."Income/Balance" := GLAccount."Income/Balance"::"Balance Sheet";
        GLAccount.Insert(false);
        GLAccount."No." := IncomeAccount();
        GLAccount."Income/Balance" := GLAccount."Income/Balance"::"Income Statement";
        GLAccount."Gen. Prod. Posting Group" := OwnCode();
        GLAccount."VAT Prod. Posting Group" := OwnCode();
        GLAccount.Insert(false);
    end;

    local procedure CreatePostingGroups()
    var
        CustomerPostingGroup: Record "Customer Posting Group";
        GenBusinessPostingGroup: Record "Gen. Business Posting Group";
        GenProductPostingGroup: Record "Gen. Product Posting Group";
        InventoryPostingGroup: Record "Inventory Posting Group";
        VendorPostingGroup: Record "Vendor Posting Group";
    begin
        CustomerPostingGroup.Code := OwnCode();
        CustomerPostingGroup."Receivables Account" := BalanceAccount();
        CustomerPostingGroup.Insert(false);
        VendorPostingGroup.Code := OwnCode();
        VendorPostingGroup."Payables Account" := BalanceAccount();
        VendorPostingGroup.Insert(false);
        GenBusinessPostingGroup.Code := OwnCode();
        GenBusinessPostingGroup.Insert(false);
        GenProductPostingGroup.Code := OwnCode();
        GenProductPostingGroup.Insert(false);
        InventoryPostingGroup.Code := OwnCode();
        InventoryPostingGroup.Insert(false);
    end;

    local procedure CreateVatSetup()
    var
        VATBusinessPostingGroup: Record "VAT Business Posting Group";
        VATPostingSetup: Record "VAT Posting Setup";
        VATProductPostingGroup: Record "VAT Product Posting Group";
    begin
        VATBusinessPostingGroup.Code := OwnCode();
        VATBusinessPostingGroup.Insert(false);
        VATProductPostingGroup.Code := OwnCode();
        VATProductPostingGroup.Insert(false);
        VATPostingSetup."VAT Bus. Posting Group" := OwnCode();
        VATPostingSetup."VAT Prod. Posting Group" := OwnCode();
        VATPostingSetup."VAT Identifier" := OwnCode();
        VATPostingSetup."VAT %" := 25;
        VATPostingSetup."Sales VAT Account" := BalanceAccount();
        VATPostingSetup."Purchase VAT Account" := BalanceAccount();
        VATPostingSetup.Insert(false);
    end;

    local procedure CreateGeneralSetup(BusinessGroup: Code[20])
    var
        GeneralPostingSetup: Record "General Posting Setup";
    begin
        GeneralPostingSetup."Gen. Bus. Posting Group" := BusinessGroup;
        GeneralPostingSetup."Gen. Prod. Posting Group" := OwnCode();
        GeneralPostingSetup."Sales Account" := IncomeAccount();
        GeneralPostingSetup."Sales Credit Memo Account" := IncomeAccount();
        GeneralPostingSetup."Sales Line Disc. Account" := IncomeAccount();
        GeneralPostingSetup."Sales Inv. Disc. Account" := IncomeAccount();
        GeneralPostingSetup."Purch. Account" := IncomeAccount();
        GeneralPostingSetup."Purch. Credit Memo Account" := IncomeAccount();
        GeneralPostingSetup."Purch. Line Disc. Account" := IncomeAccount();
        GeneralPostingSetup."Purch. Inv. Disc. Account" := IncomeAccount();
        GeneralPostingSetup."COGS Account" := IncomeAccount();
        GeneralPostingSetup."COGS Account (Interim)" := BalanceAccount();
        GeneralPostingSetup."Invt. Accrual Acc. (Interim)" := BalanceAccount();
        GeneralPostingSetup."Direct Cost Applied Account" := IncomeAccount();
        GeneralPostingSetup."Inventory Adjmt. Account" := IncomeAccount();
        GeneralPostingSetup.Insert(false);
    end;

    local procedure CreateInventoryAccount(LocationCode: Code[10])
    var
        InventoryPostingSetup: Record "Inventory Posting Setup";
    begin
        InventoryPostingSetup."Location Code" := LocationCode;
        InventoryPostingSetup."Invt. Posting Group Code" := OwnCode();
        InventoryPostingSetup."Inventory Account" := BalanceAccount();
        InventoryPostingSetup."Inventory Account (Interim)" := BalanceAccount();
        InventoryPostingSetup.Insert(false);
    end;

    // The tests post in the past, which the company's own series and settings may refuse or ask about.
    local procedure SetUpSales()
    var
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
    begin
        if not SalesReceivablesSetup.Get() then
            SalesReceivablesSetup.Insert(false);
        SalesReceivablesSetup."Quote Nos." := CreateSeries('WSQ');
        SalesReceivablesSetup."Order Nos." := CreateSeries('WSO');
        SalesReceivablesSetup."Invoice Nos." := CreateSeries('WSI');
        SalesReceivablesSetup."Credit Memo Nos." := CreateSeries('WSC');
        SalesReceivablesSetup."Blanket Order Nos." := CreateSeries('WSB');
        SalesReceivablesSetup."Return Order Nos." := CreateSeries('WSR');
        SalesReceivablesSetup."Posted Invoice Nos." := CreateSeries('WSPI');
        SalesReceivablesSetup."Posted Credit Memo Nos." := CreateSeries('WSPC');
        SalesReceivablesSetup."Posted Shipment Nos." := CreateSeries('WSPS');
        SalesReceivablesSetup."Posted Return Receipt Nos." := CreateSeries('WSPR');
        SalesReceivablesSetup."Ext. Doc. No. Mandatory" := false;
        SalesReceivablesSetup."Posting Date Check on Posting" := false;
        SalesReceivablesSetup."Archive Quotes" := SalesReceivablesSetup."Archive Quotes"::Never;
        SalesReceivablesSetup.Modify(false);
    end;

    local procedure SetUpPurchases()
    var
        PurchasesPayablesSetup: Record "Purchases & Payables Setup";
    begin
        if not PurchasesPayablesSetup.Get() then
            PurchasesPayablesSetup.Insert(false);
        PurchasesPayablesSetup."Quote Nos." := CreateSeries('WPQ');
        PurchasesPayablesSetup."Order Nos." := CreateSeries('WPO');
        PurchasesPayablesSetup."Invoice Nos." := CreateSeries('WPI');
        PurchasesPayablesSetup."Credit Memo Nos." := CreateSeries('WPC');
        PurchasesPayablesSetup."Blanket Order Nos." := CreateSeries('WPB');
        PurchasesPayablesSetup."Return Order Nos." := CreateSeries('WPR');
        PurchasesPayablesSetup."Posted Invoice Nos." := CreateSeries('WPPI');
        PurchasesPayablesSetup."Posted Credit Memo Nos." := CreateSeries('WPPC');
        PurchasesPayablesSetup."Posted Receipt Nos." := CreateSeries('WPPR');
        PurchasesPayablesSetup."Posted Return Shpt. Nos." := CreateSeries('WPPS');
        PurchasesPayablesSetup."Posting Date Check on Posting" := false;
        PurchasesPayablesSetup."Archive Quotes" := PurchasesPayablesSetup."Archive Quotes"::Never;
        PurchasesPayablesSetup.Modify(false);
    end;

    local procedure CreateSeries(Prefix: Code[10]): Code[20]
    var
        NoSeries: Record "No. Series";
        NoSeriesLine: Record "No. Series Line";
    begin
        NoSeries.Code := Prefix;
        NoSeries."Default Nos." := true;
        NoSeries."Manual Nos." := true;
        NoSeries.Insert(false);
        NoSeriesLine.Init();
        NoSeriesLine."Series Code" := Prefix;
        NoSeriesLine."Line No." := 10000;
        NoSeriesLine."Starting No." := Prefix + '-00001';
        NoSeriesLine.Insert(false);
        exit(Prefix);
    end;

    local procedure LiftRestrictions()
    var
        GeneralLedgerSetup: Record "General Ledger Setup";
        InventorySetup: Record "Inventory Setup";
    begin
        if not GeneralLedgerSetup.Get() then
            GeneralLedgerSetup.Insert(false);
        if GeneralLedgerSetup."LCY Code" = '' then
            GeneralLedgerSetup."LCY Code" := 'LCY';
        GeneralLedgerSetup."Allow Posting From" := 0D;
        GeneralLedgerSetup."Allow Posting To" := 0D;
        GeneralLedgerSetup.Modify(false);
        if not InventorySetup.Get() then
            InventorySetup.Insert(false);
        InventorySetup."Location Mandatory" := false;
        InventorySetup."Prevent Negative Inventory" := false;
        InventorySetup.Modify(false);
    end;
}

namespace BCWebMCP;

using Microsoft.Finance.Currency;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

/// <summary>Finds exactly what an agent named, among what the user may see, or ends the call with an error that says what to try.</summary>
codeunit 77173 "WMCP Lookup"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";

    /// <summary>Reads the item with exactly this number, unless that record type is turned off.</summary>
    procedure GetItem(Call: Codeunit "WMCP Call"; No: Code[20]; var Item: Record Item)
    begin
        Call.RequireReach(Database::Item);
        Item.SecurityFiltering(SecurityFilter::Filtered);
        if not Item.Get(No) then
            FailNotFound(Call, 'item', No);
    end;

    /// <summary>Reads the customer with exactly this number, unless that record type is turned off.</summary>
    procedure GetCustomer(Call: Codeunit "WMCP Call"; No: Code[20]; var Customer: Record Customer)
    begin
        Call.RequireReach(Database::Customer);
        Customer.SecurityFiltering(SecurityFilter::Filtered);
        if not Customer.Get(No) then
            FailNotFound(Call, 'customer', No);
    end;

    /// <summary>Reads the vendor with exactly this number, unless that record type is turned off.</summary>
    procedure GetVendor(Call: Codeunit "WMCP Call"; No: Code[20]; var Vendor: Record Vendor)
    begin
        Call.RequireReach(Database::Vendor);
        Vendor.SecurityFiltering(SecurityFilter::Filtered);
        if not Vendor.Get(No) then
            FailNotFound(Call, 'vendor', No);
    end;

    /// <summary>A blank code is valid, and gives a blank variant.</summary>
    procedure GetVariant(Call: Codeunit "WMCP Call"; ItemNo: Code[20]; VariantCode: Code[10]; var ItemVariant: Record "Item Variant")
    begin
        Clear(ItemVariant);
        if VariantCode = '' then
            exit;
        Call.RequireRead(Database::"Item Variant");
        ItemVariant.SecurityFiltering(SecurityFilter::Filtered);
        ItemVariant.SetRange("Item No.", ItemNo);
        if not ItemVariant.Get(ItemNo, VariantCode) then
            FailUnknown(Call, 'Item ' + ItemNo + ' has no variant ' + VariantCode, CodesIn(ItemVariant, ItemVariant.FieldNo(Code)));
    end;

    /// <summary>Ends the call with INVALID_ARGUMENTS, and names the variants to choose from.</summary>
    procedure FailWithoutVariant(Call: Codeunit "WMCP Call"; ItemNo: Code[20])
    var
        ItemVariant: Record "Item Variant";
        Display: Codeunit "WMCP Display";
    begin
        Call.RequireRead(Database::"Item Variant");
        ItemVariant.SecurityFiltering(SecurityFilter::Filtered);
        ItemVariant.SetRange("Item No.", ItemNo);
        ItemVariant.SetRange(Blocked, false);
        Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Item ' + ItemNo + ' needs a variantCode.',
            'Ask the person which variant they want: ' + Display.Join(CodesIn(ItemVariant, ItemVariant.FieldNo(Code)), ', ') + '.');
    end;

    /// <returns>How many base units one such unit holds.</returns>
    procedure RequireUnit(Call: Codeunit "WMCP Call"; Item: Record Item; UnitCode: Code[10]): Decimal
    var
        ItemUnitOfMeasure: Record "Item Unit of Measure";
    begin
        if UnitCode = Item."Base Unit of Measure" then
            exit(1);
        Call.RequireRead(Database::"Item Unit of Measure");
        ItemUnitOfMeasure.SecurityFiltering(SecurityFilter::Filtered);
        ItemUnitOfMeasure.SetRange("Item No.", Item."No.");
        if not ItemUnitOfMeasure.Get(Item."No.", UnitCode) then
            FailUnknown(Call, 'Item ' + Item."No." + ' has no unit ' + Json.SpelledText(UnitCode), CodesIn(ItemUnitOfMeasure, ItemUnitOfMeasure.FieldNo(Code)));
        ItemUnitOfMeasure.TestField("Qty. per Unit of Measure");
        exit(ItemUnitOfMeasure."Qty. per Unit of Measure");
    end;

    /// <summary>A blank code is valid: it is the blank location.</summary>
    procedure RequireLocation(Call: Codeunit "WMCP Call"; LocationCode: Code[10])
    var
        Location: Record Location;
    begin
        if LocationCode = '' then
            exit;
        Call.RequireRead(Database::Location);
        Location.SecurityFiltering(SecurityFilter::Filtered);
        if not Location.Get(LocationCode) then
            FailUnknown(Call, 'There is no location ' + LocationCode, CodesIn(Location, Location.FieldNo(Code)));
    end;

    /// <returns>The code as Business Central stores it: blank for the local currency.</returns>
    procedure RequireCurrency(Call: Codeunit "WMCP Call"; CurrencyCode: Code[10]): Code[10]
    var
        Currency: Record Currency;
        Choices: List of [Text];
    begin
        if Json.StoredCurrency(CurrencyCode) = '' then
            exit('');
        Call.RequireRead(Database::Currency);
        Currency.SecurityFiltering(SecurityFilter::Filtered);
        if Currency.Get(CurrencyCode) then
            exit(CurrencyCode);
        Choices.Add(Json.CurrencyName(''));
        Choices.AddRange(CodesIn(Currency, Currency.FieldNo(Code)));
        FailUnknown(Call, 'There is no currency ' + CurrencyCode, Choices);
    end;

    /// <returns>A document's Currency Factor for that day: 0 for the local currency.</returns>
    procedure CurrencyFactor(Call: Codeunit "WMCP Call"; CurrencyCode: Code[10]; Day: Date): Decimal
    var
        CurrencyExchangeRate: Record "Currency Exchange Rate";
    begin
        if CurrencyCode = '' then
            exit(0);
        Call.RequireRead(Database::"Currency Exchange Rate");
        CurrencyExchangeRate.SecurityFiltering(SecurityFilter::Filtered);
        CurrencyExchangeRate.SetRange("Currency Code", CurrencyCode);
        CurrencyExchangeRate.SetRange("Starting Date", 0D, Day);
        if CurrencyExchangeRate.IsEmpty() then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'There is no exchange rate for ' + CurrencyCode + ' on ' + Json.DateText(Day) + '.',
                'Ask in ' + Json.CurrencyName('') + ', or tell the person that the rate is missing.');
        exit(CurrencyExchangeRate.ExchangeRate(Day, CurrencyCode));
    end;

    local procedure FailNotFound(Call: Codeunit "WMCP Call"; Entity: Text; No: Code[20])
    begin
        Call.Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'There is no ' + Entity + ' with the number ' + No + '.',
            'The number must be exact. Look it up with bc_find_records.');
    end;

    local procedure FailUnknown(Call: Codeunit "WMCP Call"; Problem: Text; Choices: List of [Text])
    var
        Display: Codeunit "WMCP Display";
    begin
        if Choices.Count() = 0 then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Problem + '.', 'There are none to choose from, so omit the argument.');
        Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Problem + '.', 'Choose from: ' + Display.Join(Choices, ', ') + '.');
    end;

    local procedure CodesIn(Rows: Variant; CodeFieldNo: Integer) Codes: List of [Text]
    var
        RecRef: RecordRef;
    begin
        RecRef.GetTable(Rows);
        RecRef.SecurityFiltering(SecurityFilter::Filtered);
        if RecRef.FindSet() then
            repeat
                if Codes.Count() = 50 then begin
                    Codes.Add('and more');
                    exit;
                end;
                Codes.Add(Format(RecRef.Field(CodeFieldNo).Value()));
            until RecRef.Next() = 0;
    end;
}

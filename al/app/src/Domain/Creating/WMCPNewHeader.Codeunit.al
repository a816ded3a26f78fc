namespace BCWebMCP;

using Microsoft.Foundation.NoSeries;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Utilities;

/// <summary>Inserts a sales or purchase header, and fills it from a call's arguments. The caller binds "WMCP Quiet Dialogs".</summary>
codeunit 77273 "WMCP New Header"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Arguments: Codeunit "WMCP Arguments";
        Kind: Codeunit "WMCP Document Layout";
        FieldIndex: Codeunit "WMCP Field Index";
        Lookup: Codeunit "WMCP Lookup";
        QuietDialogs: Codeunit "WMCP Quiet Dialogs";
        HeaderFields: Codeunit "WMCP New Header Fields";

    procedure Start(NewCall: Codeunit "WMCP Call"; NewArguments: Codeunit "WMCP Arguments"; NewKind: Codeunit "WMCP Document Layout")
    begin
        Call := NewCall;
        Arguments := NewArguments;
        Kind := NewKind;
        HeaderFields.Start(Call, Arguments, Kind);
    end;

    /// <summary>The header has no lines, not even recurring ones.</summary>
    procedure InsertFor(PartyNo: Code[20]; var Header: RecordRef)
    var
        PurchaseHeader: Record "Purchase Header";
        SalesHeader: Record "Sales Header";
    begin
        if Kind.IsSales() then begin
            SalesHeader."Document Type" := Enum::"Sales Document Type".FromInteger(TypeOrdinal());
            InsertSale(SalesHeader, PartyNo);
            Header.GetTable(SalesHeader);
        end else begin
            PurchaseHeader."Document Type" := Enum::"Purchase Document Type".FromInteger(TypeOrdinal());
            InsertPurchase(PurchaseHeader, PartyNo);
            Header.GetTable(PurchaseHeader);
        end;
    end;

    /// <summary>Moves a copy of an invoice's header to the day of the credit. It keeps the invoice's rate, so that the two cancel out.</summary>
    procedure Redate(var Header: RecordRef)
    var
        Json: Codeunit "WMCP Json";
        Invoiced: Date;
        Day: Date;
        Factor: Decimal;
    begin
        Invoiced := FieldIndex.Named(Header, 'Posting Date').Value();
        Factor := FieldIndex.Named(Header, 'Currency Factor').Value();
        if Arguments.GetDate('postingDate', Invoiced) < Invoiced then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'postingDate is before ' + Json.DateText(Invoiced) + ', when the invoice was posted.', 'Pass a later date, or omit it.');
        Day := WorkDate();
        if Day < Invoiced then
            Day := Invoiced;
        Day := Arguments.GetDate('postingDate', Day);
        QuietDialogs.HideFor(Header);
        FieldIndex.Named(Header, 'Posting Date').Validate(Day);
        FieldIndex.Named(Header, 'Document Date').Validate(Day);
        FieldIndex.Named(Header, 'Currency Factor').Value(Factor);
    end;

    /// <summary>Call it before there are lines, which take their location and dates from the header.</summary>
    procedure Fill(var Header: RecordRef; Warnings: List of [Text])
    begin
        QuietDialogs.HideFor(Header);
        HeaderFields.Fill(Header, Warnings);
        Header.Modify(true);
    end;

    /// <summary>Only for a sale. A purchase or a return has just the lines that were asked for, or are on the paper.</summary>
    procedure AddRecurringLines(var Header: RecordRef)
    var
        SalesHeader: Record "Sales Header";
        StandardCodesMgt: Codeunit "Standard Codes Mgt.";
    begin
        if (not Kind.IsSales()) or Kind.IsReturn() then
            exit;
        Header.SetTable(SalesHeader);
        SalesHeader.SetHideValidationDialog(true);
        StandardCodesMgt.CheckCreateSalesRecurringLines(SalesHeader);
    end;

    procedure Disclose(var Header: RecordRef)
    begin
        HeaderFields.Disclose(Header);
    end;

    local procedure InsertSale(var SalesHeader: Record "Sales Header"; CustomerNo: Code[20])
    var
        Customer: Record Customer;
        StandardCodesMgt: Codeunit "Standard Codes Mgt.";
    begin
        Lookup.GetCustomer(Call, CustomerNo, Customer);
        Customer.CheckBlockedCustOnDocs(Customer, SalesHeader."Document Type", false, false);
        if Customer."Bill-to Customer No." <> '' then
            Lookup.GetCustomer(Call, Customer."Bill-to Customer No.", Customer);
        Customer.CheckBlockedCustOnDocs(Customer, SalesHeader."Document Type", false, false);
        // A missing rate only sends a notification.
        Lookup.CurrencyFactor(Call, Customer."Currency Code", WorkDate());

        SalesHeader.SetHideValidationDialog(true);
        SalesHeader.SetHideCreditCheckDialogue(true);
        // Recurring lines wait until the header is stored, which one that is assembled to order needs.
        StandardCodesMgt.SetSkipRecurringLines(true);
        SalesHeader.SetStandardCodesMgt(StandardCodesMgt);
        SalesHeader.Init();
        if NeedsNumber(SalesHeader.GetNoSeriesCode()) then
            SalesHeader.Validate("No.", Arguments.GetNo('documentNo'));
        // Before the insert, which a security filter on the customer would otherwise refuse.
        SalesHeader.Validate("Sell-to Customer No.", CustomerNo);
        SalesHeader.Insert(true);
    end;

    local procedure InsertPurchase(var PurchaseHeader: Record "Purchase Header"; VendorNo: Code[20])
    var
        Vendor: Record Vendor;
        StandardCodesMgt: Codeunit "Standard Codes Mgt.";
    begin
        Lookup.GetVendor(Call, VendorNo, Vendor);
        Vendor.CheckBlockedVendOnDocs(Vendor, false);
        if Vendor."Pay-to Vendor No." <> '' then
            Lookup.GetVendor(Call, Vendor."Pay-to Vendor No.", Vendor);
        Vendor.CheckBlockedVendOnDocs(Vendor, false);
        Lookup.CurrencyFactor(Call, Vendor."Currency Code", WorkDate());

        PurchaseHeader.SetHideValidationDialog(true);
        StandardCodesMgt.SetSkipRecurringLines(true);
        PurchaseHeader.SetStandardCodesMgt(StandardCodesMgt);
        PurchaseHeader.Init();
        if NeedsNumber(PurchaseHeader.GetNoSeriesCode()) then
            PurchaseHeader.Validate("No.", Arguments.GetNo('documentNo'));
        PurchaseHeader.Validate("Buy-from Vendor No.", VendorNo);
        PurchaseHeader.Insert(true);
    end;

    local procedure NeedsNumber(SeriesCode: Code[20]): Boolean
    var
        NoSeries: Codeunit "No. Series";
        Other: RecordRef;
    begin
        // Business Central names a series that is not set up.
        if SeriesCode = '' then
            exit(false);
        if NoSeries.IsAutomatic(SeriesCode) then begin
            if Arguments.Has('documentNo') then
                Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Business Central numbers each ' + Kind.KindName() + ' itself.',
                    'Omit documentNo. The other party''s number goes in externalDocumentNo.');
            exit(false);
        end;
        if Kind.KindName() = 'salesQuote' then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'Sales quotes are numbered by hand in this company.', 'The person can create the quote in Business Central.');
        if Arguments.GetNo('documentNo') = '' then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Each ' + Kind.KindName() + ' is numbered by hand in this company.', 'Ask the person for the number, and pass it as documentNo.');
        HeaderFields.RequireOneLine('documentNo');
        if Kind.FindHeader(Other, Arguments.GetNo('documentNo')) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'The number ' + Arguments.GetNo('documentNo') + ' is taken.', 'Ask the person for another documentNo.');
        exit(true);
    end;

    local procedure TypeOrdinal() Ordinal: Integer
    var
        Header: RecordRef;
    begin
        Kind.OpenHeaders(Header);
        Ordinal := FieldIndex.Named(Header, 'Document Type').Value();
    end;
}

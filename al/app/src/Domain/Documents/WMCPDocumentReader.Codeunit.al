namespace BCWebMCP;

using Microsoft.Purchases.Payables;
using Microsoft.Sales.Receivables;

/// <summary>Turns the header of any kind of document into JSON. Each table gives the fields that it has.</summary>
codeunit 77213 "WMCP Document Reader"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        FieldIndex: Codeunit "WMCP Field Index";
        Projection: Codeunit "WMCP Projection";

    procedure Qualify(Call: Codeunit "WMCP Call")
    begin
        Call.Qualify('totalExcludingVat,totalIncludingVat,remaining,closed,dueDate', 'cancelled,onHold');
        Call.Qualify('dueDate', 'promisedPayDate');
        Call.Qualify('unitPrice', 'quantity,lineDiscountPercent');
        Call.Qualify('matchingLines', 'hasMoreMatchingLines,pricesIncludeVat');
        Call.Qualify('lateLines', 'lateLineCount');
    end;

    /// <summary>A document as a row of a list.</summary>
    procedure Summary(Kind: Codeunit "WMCP Document Layout"; var Header: RecordRef): JsonObject
    begin
        StartHeader(Kind, Header);
        exit(Projection.Finish());
    end;

    /// <summary>As Summary, with the other columns that Business Central's document lists show.</summary>
    procedure ListedRow(Kind: Codeunit "WMCP Document Layout"; var Header: RecordRef): JsonObject
    begin
        StartHeader(Kind, Header);
        Projection.Add('locationCode', 'Location Code');
        Projection.Add('requestedDeliveryDate', 'Requested Delivery Date');
        Projection.Add('vendorAuthorizationNo', 'Vendor Authorization No.');
        Projection.Add('sellToContact', 'Sell-to Contact');
        Projection.Add('assignedUser', 'Assigned User ID');
        if Projection.IsSet('Quote Accepted') then
            Projection.Add('quoteAccepted', 'Quote Accepted');
        if Kind.IsOrder() and Kind.IsSales() then begin
            Projection.Add('completelyShipped', 'Completely Shipped');
            Projection.AddAmount('shippedNotInvoicedExcludingVat', 'Amt. Ship. Not Inv. (LCY) Base', '');
            Projection.AddAmount('shippedNotInvoicedIncludingVat', 'Amt. Ship. Not Inv. (LCY)', '');
        end;
        if Kind.IsPosted() then begin
            Projection.Add('corrective', 'Corrective');
            Projection.Add('timesPrinted', 'No. Printed');
        end;
        exit(Projection.Finish());
    end;

    /// <summary>A document's whole header.</summary>
    procedure Details(Kind: Codeunit "WMCP Document Layout"; var Header: RecordRef) Result: JsonObject
    begin
        StartHeader(Kind, Header);
        AddReferences();
        AddDatesAndTerms();
        AddDelivery();
        Projection.AddAmount('invoiceDiscount', 'Invoice Discount Amount', CurrencyOf(Header));
        Result := Projection.Finish();
        if not Kind.IsPosted() then
            AddOutstanding(Kind, Header, Result);
    end;

    local procedure StartHeader(Kind: Codeunit "WMCP Document Layout"; var Header: RecordRef)
    begin
        Projection.Start(Header);
        Projection.AddText('documentKind', Kind.KindName());
        Projection.Add('no', 'No.');
        Projection.Add('status', 'Status');
        if Kind.IsSales() then begin
            Projection.Add('sellToCustomerNo', 'Sell-to Customer No.');
            Projection.Add('sellToName', 'Sell-to Customer Name');
            Projection.Add('billToCustomerNo', 'Bill-to Customer No.');
            Projection.Add('billToName', 'Bill-to Name');
        end else begin
            Projection.Add('buyFromVendorNo', 'Buy-from Vendor No.');
            Projection.Add('buyFromName', 'Buy-from Vendor Name');
            Projection.Add('payToVendorNo', 'Pay-to Vendor No.');
            Projection.Add('payToName', 'Pay-to Name');
        end;
        Projection.Add('externalDocumentNo', 'External Document No.');
        Projection.Add('vendorInvoiceNo', 'Vendor Invoice No.');
        Projection.Add('vendorCreditMemoNo', 'Vendor Cr. Memo No.');
        Projection.Add('documentDate', 'Document Date');
        Projection.Add('postingDate', 'Posting Date');
        Projection.Add('validUntil', 'Quote Valid Until Date');
        if not FieldIndex.Has(Header, 'Amount') then
            exit;
        Projection.Add('dueDate', 'Due Date');
        Projection.Add('pricesIncludeVat', 'Prices Including VAT');
        Projection.AddAmount('totalExcludingVat', 'Amount', CurrencyOf(Header));
        Projection.AddAmount('totalIncludingVat', 'Amount Including VAT', CurrencyOf(Header));
        if Projection.IsSet('Recalculate Invoice Disc.') then
            Projection.MarkIncomplete('totalExcludingVat, totalIncludingVat, invoiceDiscount, outstandingIncludingVat',
                'The lines have changed since the invoice discount was last calculated, so these may change when it is.');
        if Kind.IsPosted() then
            AddSettlement(Kind, Header)
        else
            Projection.Add('onHold', 'On Hold');
    end;

    local procedure AddReferences()
    begin
        Projection.Add('orderNo', 'Order No.');
        Projection.Add('returnOrderNo', 'Return Order No.');
        Projection.Add('yourReference', 'Your Reference');
        Projection.Add('vendorOrderNo', 'Vendor Order No.');
        Projection.Add('vendorShipmentNo', 'Vendor Shipment No.');
        Projection.Add('vendorAuthorizationNo', 'Vendor Authorization No.');
        Projection.Add('postingDescription', 'Posting Description');
        Projection.Add('salespersonCode', 'Salesperson Code');
        Projection.Add('purchaserCode', 'Purchaser Code');
        Projection.Add('dimension1Code', 'Shortcut Dimension 1 Code');
        Projection.Add('dimension2Code', 'Shortcut Dimension 2 Code');
    end;

    local procedure AddDatesAndTerms()
    begin
        Projection.Add('orderDate', 'Order Date');
        Projection.Add('shipmentDate', 'Shipment Date');
        Projection.Add('requestedDeliveryDate', 'Requested Delivery Date');
        Projection.Add('promisedDeliveryDate', 'Promised Delivery Date');
        Projection.Add('expectedReceiptDate', 'Expected Receipt Date');
        Projection.Add('requestedReceiptDate', 'Requested Receipt Date');
        Projection.Add('promisedReceiptDate', 'Promised Receipt Date');
        Projection.Add('paymentTermsCode', 'Payment Terms Code');
        Projection.Add('paymentDiscountPercent', 'Payment Discount %');
        Projection.Add('paymentDiscountDate', 'Pmt. Discount Date');
    end;

    local procedure AddDelivery()
    begin
        Projection.AddSpelled('locationCode', 'Location Code');
        Projection.Add('shipmentMethodCode', 'Shipment Method Code');
        Projection.Add('shippingAgentCode', 'Shipping Agent Code');
        Projection.Add('shippingAgentServiceCode', 'Shipping Agent Service Code');
        Projection.Add('packageTrackingNo', 'Package Tracking No.');
        Projection.Add('shipToCode', 'Ship-to Code');
        Projection.Add('shipToName', 'Ship-to Name');
        Projection.Add('shipToName2', 'Ship-to Name 2');
        Projection.Add('shipToAddress', 'Ship-to Address');
        Projection.Add('shipToAddress2', 'Ship-to Address 2');
        Projection.Add('shipToPostCode', 'Ship-to Post Code');
        Projection.Add('shipToCity', 'Ship-to City');
        Projection.Add('shipToCounty', 'Ship-to County');
        Projection.Add('shipToCountryCode', 'Ship-to Country/Region Code');
        Projection.Add('shipToContact', 'Ship-to Contact');
        Projection.Add('shipToPhone', 'Ship-to Phone No.');
    end;

    local procedure AddSettlement(Kind: Codeunit "WMCP Document Layout"; var Header: RecordRef)
    var
        Json: Codeunit "WMCP Json";
        OnHold: Code[3];
        PromisedPayDate: Date;
    begin
        Projection.Add('cancelled', 'Cancelled');
        // The header's FlowFields would call a document paid whose ledger entries are only hidden from this user.
        if not TryReadEntry(Kind, Header, OnHold, PromisedPayDate) then begin
            Projection.MarkUnavailable('remaining');
            Projection.MarkUnavailable('closed');
            Projection.MarkUnavailable('onHold');
            exit;
        end;
        // A hold is set and lifted on the entry. The header only remembers the one at posting.
        if OnHold <> '' then
            Projection.AddText('onHold', OnHold);
        if PromisedPayDate <> 0D then
            Projection.AddText('promisedPayDate', Json.DateText(PromisedPayDate));
        Projection.AddAmount('remaining', 'Remaining Amount', CurrencyOf(Header));
        Projection.Add('closed', 'Closed');
        Projection.Add('closed', 'Paid');
    end;

    [TryFunction]
    local procedure TryReadEntry(Kind: Codeunit "WMCP Document Layout"; var Header: RecordRef; var OnHold: Code[3]; var PromisedPayDate: Date)
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
        VendorLedgerEntry: Record "Vendor Ledger Entry";
        EntryNo: Integer;
    begin
        // In the default mode, Validated, a hidden entry or detail raises an error.
        EntryNo := FieldIndex.Named(Header, Kind.BySide('Cust. Ledger Entry No.', 'Vendor Ledger Entry No.')).Value();
        if Kind.IsSales() then begin
            CustLedgerEntry.Get(EntryNo);
            CustLedgerEntry.CalcFields("Remaining Amount");
            OnHold := CustLedgerEntry."On Hold";
            PromisedPayDate := CustLedgerEntry."Promised Pay Date";
        end else begin
            VendorLedgerEntry.Get(EntryNo);
            VendorLedgerEntry.CalcFields("Remaining Amount");
            OnHold := VendorLedgerEntry."On Hold";
        end;
    end;

    local procedure AddOutstanding(Kind: Codeunit "WMCP Document Layout"; var Header: RecordRef; var Result: JsonObject)
    var
        Json: Codeunit "WMCP Json";
        Line: RecordRef;
        Outstanding: FieldRef;
        Amount: Decimal;
    begin
        Kind.OpenLinesOf(Line, Header);
        Outstanding := FieldIndex.Named(Line, 'Outstanding Amount');
        Outstanding.CalcSum();
        Amount := Outstanding.Value();
        Json.AddAmount(Result, 'outstandingIncludingVat', Amount, CurrencyOf(Header));
    end;

    local procedure CurrencyOf(var Header: RecordRef) CurrencyCode: Code[10]
    begin
        CurrencyCode := FieldIndex.Named(Header, 'Currency Code').Value();
    end;
}

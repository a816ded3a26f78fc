namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.History;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;

/// <summary>Who is buying or selling in the call's record, and in which currency, from where and when.</summary>
codeunit 77190 "WMCP Trade"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Lookup: Codeunit "WMCP Lookup";
        RecordTypes: Codeunit "WMCP Record Types";
        PartyNo: Code[20];
        PayerNo: Code[20];
        LocationCode: Code[10];
        DocumentCurrency: Code[10];
        DocumentFactor: Decimal;
        PriceDate: Date;
        DeliveryDate: Date;
        Purchase: Boolean;
        OnDocument: Boolean;
        Named: Boolean;
        SalesOnly: Boolean;

    procedure OfferOnSales(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        TypeNames: List of [Text];
    begin
        TypeNames.Add(RecordTypes.NameOf(Database::Customer));
        RecordTypes.OfferRead(Definition, Parameters, TypeNames);
        Definition.OfferForNamedRecords('no');
        OfferOnSalesDocuments(Definition);
    end;

    procedure OfferOnAll(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        TypeNames: List of [Text];
    begin
        TypeNames.Add(RecordTypes.NameOf(Database::Customer));
        TypeNames.Add(RecordTypes.NameOf(Database::Vendor));
        TypeNames.Add(RecordTypes.NameOf(Database::Item));
        RecordTypes.OfferRead(Definition, Parameters, TypeNames);
        OfferOnSalesDocuments(Definition);
        Definition.OfferOn(Database::"Purchase Header");
        Definition.OfferOn(Database::"Purch. Inv. Header");
        Definition.OfferOn(Database::"Purch. Cr. Memo Hdr.");
    end;

    /// <summary>As Load, for a tool of OfferOnSales. There a number can only be a customer's, so it needs no recordType.</summary>
    procedure LoadSale(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments")
    begin
        SalesOnly := true;
        Load(Call, Arguments);
    end;

    /// <summary>An item has a party only if the argument customerNo or vendorNo names one.</summary>
    procedure Load(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments")
    var
        RecRef: RecordRef;
    begin
        Aim(Call, Arguments);
        Call.GetRecord(RecRef);
        if NamesParty(Arguments) and (RecRef.Number() <> Database::Item) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'customerNo and vendorNo go only with an item, and this record has a party of its own.',
                'Omit them for this record''s party. For another party, pass recordType and no with itemNo.');
        case RecRef.Number() of
            Database::Item:
                LoadNamedParty(Call, Arguments);
            Database::Customer:
                LoadCustomer(Call, RecRef.Field(1).Value());
            Database::Vendor:
                LoadVendor(Call, RecRef.Field(1).Value());
            else
                LoadDocument(RecRef);
        end;
    end;

    procedure NamesParty(Arguments: Codeunit "WMCP Arguments"): Boolean
    begin
        exit(Arguments.Has('customerNo') or Arguments.Has('vendorNo'));
    end;

    /// <summary>Tells the audit of a record that the answer is about, unless the call named its own.</summary>
    procedure NoteRecord(Call: Codeunit "WMCP Call"; Subject: Variant)
    begin
        if not Named then
            Call.NoteRecord(Subject);
    end;

    procedure IsPurchase(): Boolean
    begin
        exit(Purchase);
    end;

    /// <summary>The sell-to customer or buy-from vendor, or blank.</summary>
    procedure GetPartyNo(): Code[20]
    begin
        exit(PartyNo);
    end;

    /// <summary>The bill-to customer or pay-to vendor. On a document it is the header's, not the party's default.</summary>
    procedure GetPayerNo(): Code[20]
    begin
        exit(PayerNo);
    end;

    /// <summary>A document always has a location, if only the blank one. A party has one only if its card names it.</summary>
    procedure GetLocation(var DefaultLocationCode: Code[10]): Boolean
    begin
        DefaultLocationCode := LocationCode;
        exit(OnDocument or (LocationCode <> ''));
    end;

    procedure GetPriceDate(): Date
    begin
        exit(OrWorkDate(PriceDate));
    end;

    procedure GetDeliveryDate(): Date
    begin
        exit(OrWorkDate(DeliveryDate));
    end;

    /// <summary>The argument currency, else the document's, else Fallback.</summary>
    procedure ChooseCurrency(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Fallback: Code[10]): Code[10]
    begin
        if Arguments.Has('currency') then
            exit(Lookup.RequireCurrency(Call, Arguments.GetCode('currency')));
        if OnDocument then
            exit(DocumentCurrency);
        exit(Fallback);
    end;

    /// <summary>An unposted document keeps its own rate, which someone may have agreed.</summary>
    procedure CurrencyFactor(Call: Codeunit "WMCP Call"; CurrencyCode: Code[10]; Day: Date): Decimal
    begin
        if (CurrencyCode = DocumentCurrency) and (DocumentFactor <> 0) then
            exit(DocumentFactor);
        exit(Lookup.CurrencyFactor(Call, CurrencyCode, Day));
    end;

    local procedure OfferOnSalesDocuments(Definition: Codeunit "WMCP Definition")
    begin
        Definition.OfferOn(Database::"Sales Header");
        Definition.OfferOn(Database::"Sales Invoice Header");
        Definition.OfferOn(Database::"Sales Cr.Memo Header");
    end;

    // Where the page gives the call no record, itemNo names one.
    local procedure Aim(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments")
    var
        Item: Record Item;
    begin
        Named := Call.TableNo() = 0;
        if SalesOnly and Arguments.Has('no') then
            RecordTypes.AimAtType(Call, Arguments, RecordTypes.NameOf(Database::Customer))
        else
            RecordTypes.Aim(Call, Arguments);
        if (Call.TableNo() <> 0) or (not Arguments.Has('itemNo')) then
            exit;
        Lookup.GetItem(Call, Arguments.GetNo('itemNo'), Item);
        Call.AimAt(Item);
    end;

    local procedure LoadNamedParty(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments")
    begin
        if Arguments.Has('customerNo') and Arguments.Has('vendorNo') then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'customerNo and vendorNo cannot be used together.', 'Call once for each.');
        if Arguments.Has('customerNo') then
            LoadCustomer(Call, Arguments.GetNo('customerNo'));
        if Arguments.Has('vendorNo') then
            LoadVendor(Call, Arguments.GetNo('vendorNo'));
    end;

    local procedure LoadCustomer(Call: Codeunit "WMCP Call"; No: Code[20])
    var
        Customer: Record Customer;
    begin
        Lookup.GetCustomer(Call, No, Customer);
        NoteRecord(Call, Customer);
        SetParty(No, Customer."Bill-to Customer No.", Customer."Location Code");
    end;

    local procedure LoadVendor(Call: Codeunit "WMCP Call"; No: Code[20])
    var
        Vendor: Record Vendor;
    begin
        Lookup.GetVendor(Call, No, Vendor);
        NoteRecord(Call, Vendor);
        SetParty(No, Vendor."Pay-to Vendor No.", Vendor."Location Code");
        Purchase := true;
    end;

    // Sales and purchase headers, posted or not, number these fields alike.
    local procedure LoadDocument(var Header: RecordRef)
    var
        SalesHeader: Record "Sales Header";
        Json: Codeunit "WMCP Json";
    begin
        OnDocument := true;
        Purchase := Header.Number() in [Database::"Purchase Header", Database::"Purch. Inv. Header", Database::"Purch. Cr. Memo Hdr."];
        SetParty(Header.Field(SalesHeader.FieldNo("Sell-to Customer No.")).Value(), Header.Field(SalesHeader.FieldNo("Bill-to Customer No.")).Value(),
            Header.Field(SalesHeader.FieldNo("Location Code")).Value());
        DocumentCurrency := Header.Field(SalesHeader.FieldNo("Currency Code")).Value();
        // A posted document is history: a question asked there is about a new sale or purchase, at today's rate.
        if not (Header.Number() in [Database::"Sales Header", Database::"Purchase Header"]) then
            exit;
        DocumentFactor := Header.Field(SalesHeader.FieldNo("Currency Factor")).Value();
        DeliveryDate := Header.Field(SalesHeader.FieldNo("Shipment Date")).Value();
        if Json.FieldText(Header.Field(SalesHeader.FieldNo("Document Type"))) in ['Invoice', 'Credit Memo'] then
            PriceDate := Header.Field(SalesHeader.FieldNo("Posting Date")).Value()
        else
            PriceDate := Header.Field(SalesHeader.FieldNo("Order Date")).Value();
    end;

    local procedure SetParty(NewPartyNo: Code[20]; NewPayerNo: Code[20]; NewLocationCode: Code[10])
    begin
        PartyNo := NewPartyNo;
        PayerNo := NewPayerNo;
        if PayerNo = '' then
            PayerNo := PartyNo;
        LocationCode := NewLocationCode;
    end;

    local procedure OrWorkDate(Day: Date): Date
    begin
        if Day = 0D then
            exit(WorkDate());
        exit(Day);
    end;
}

namespace BCWebMCP;

using Microsoft.Purchases.Document;
using Microsoft.Purchases.History;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;
using System.Security.User;

/// <summary>Where one kind of document is stored and shown. The twenty kinds differ in nothing else.</summary>
codeunit 77210 "WMCP Document Layout"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        FieldIndex: Codeunit "WMCP Field Index";
        Kind: Enum "WMCP Document Kind";
        HeaderTable: Integer;
        LineTable: Integer;
        CardPage: Integer;
        DocumentType: Integer;
        SalesSide: Boolean;
        Posted: Boolean;
        UnplacedErr: Label 'The document kind %1 has no layout.', Locked = true;

    procedure Load(NewKind: Enum "WMCP Document Kind")
    begin
        Kind := NewKind;
        case Kind of
            Kind::salesQuote:
                PlaceSales("Sales Document Type"::Quote, Page::"Sales Quote");
            Kind::salesOrder:
                PlaceSales("Sales Document Type"::Order, Page::"Sales Order");
            Kind::salesInvoice:
                PlaceSales("Sales Document Type"::Invoice, Page::"Sales Invoice");
            Kind::salesCreditMemo:
                PlaceSales("Sales Document Type"::"Credit Memo", Page::"Sales Credit Memo");
            Kind::salesBlanketOrder:
                PlaceSales("Sales Document Type"::"Blanket Order", Page::"Blanket Sales Order");
            Kind::salesReturnOrder:
                PlaceSales("Sales Document Type"::"Return Order", Page::"Sales Return Order");
            Kind::purchaseQuote:
                PlacePurchase("Purchase Document Type"::Quote, Page::"Purchase Quote");
            Kind::purchaseOrder:
                PlacePurchase("Purchase Document Type"::Order, Page::"Purchase Order");
            Kind::purchaseInvoice:
                PlacePurchase("Purchase Document Type"::Invoice, Page::"Purchase Invoice");
            Kind::purchaseCreditMemo:
                PlacePurchase("Purchase Document Type"::"Credit Memo", Page::"Purchase Credit Memo");
            Kind::purchaseBlanketOrder:
                PlacePurchase("Purchase Document Type"::"Blanket Order", Page::"Blanket Purchase Order");
            Kind::purchaseReturnOrder:
                PlacePurchase("Purchase Document Type"::"Return Order", Page::"Purchase Return Order");
            Kind::postedSalesInvoice:
                PlacePostedSales(Database::"Sales Invoice Header", Database::"Sales Invoice Line", Page::"Posted Sales Invoice");
            Kind::postedSalesCreditMemo:
                PlacePostedSales(Database::"Sales Cr.Memo Header", Database::"Sales Cr.Memo Line", Page::"Posted Sales Credit Memo");
            Kind::postedSalesShipment:
                PlacePostedSales(Database::"Sales Shipment Header", Database::"Sales Shipment Line", Page::"Posted Sales Shipment");
            Kind::postedSalesReturnReceipt:
                PlacePostedSales(Database::"Return Receipt Header", Database::"Return Receipt Line", Page::"Posted Return Receipt");
            Kind::postedPurchaseInvoice:
                PlacePostedPurchase(Database::"Purch. Inv. Header", Database::"Purch. Inv. Line", Page::"Posted Purchase Invoice");
            Kind::postedPurchaseCreditMemo:
                PlacePostedPurchase(Database::"Purch. Cr. Memo Hdr.", Database::"Purch. Cr. Memo Line", Page::"Posted Purchase Credit Memo");
            Kind::postedPurchaseReceipt:
                PlacePostedPurchase(Database::"Purch. Rcpt. Header", Database::"Purch. Rcpt. Line", Page::"Posted Purchase Receipt");
            Kind::postedPurchaseReturnShipment:
                PlacePostedPurchase(Database::"Return Shipment Header", Database::"Return Shipment Line", Page::"Posted Return Shipment");
            else
                Error(UnplacedErr, KindName());
        end;
    end;

    procedure LoadByName(Name: Text)
    begin
        Load(Enum::"WMCP Document Kind".FromInteger(Kind.Ordinals().Get(Kind.Names().IndexOf(Name))));
    end;

    /// <returns>False if the record is not a document header.</returns>
    procedure LoadFor(var Header: RecordRef): Boolean
    var
        Ordinal: Integer;
        StoredType: Integer;
    begin
        foreach Ordinal in Kind.Ordinals() do begin
            Load(Enum::"WMCP Document Kind".FromInteger(Ordinal));
            if HeaderTable = Header.Number() then begin
                if IsPosted() then
                    exit(true);
                StoredType := FieldIndex.Named(Header, 'Document Type').Value();
                if StoredType = DocumentType then
                    exit(true);
            end;
        end;
        exit(false);
    end;

    procedure UnpostedNames() Names: List of [Text]
    var
        Ordinal: Integer;
    begin
        foreach Ordinal in Kind.Ordinals() do begin
            Load(Enum::"WMCP Document Kind".FromInteger(Ordinal));
            if not IsPosted() then
                Names.Add(KindName());
        end;
    end;

    procedure HeaderTablesOfSide(OfSales: Boolean) TableNumbers: List of [Integer]
    var
        Ordinal: Integer;
    begin
        foreach Ordinal in Kind.Ordinals() do begin
            Load(Enum::"WMCP Document Kind".FromInteger(Ordinal));
            if (IsSales() = OfSales) and (not TableNumbers.Contains(HeaderTable)) then
                TableNumbers.Add(HeaderTable);
        end;
    end;

    procedure OfferOnEveryKind(Definition: Codeunit "WMCP Definition")
    var
        TableNo: Integer;
    begin
        foreach TableNo in HeaderTablesOfSide(true) do
            Definition.OfferOn(TableNo);
        foreach TableNo in HeaderTablesOfSide(false) do
            Definition.OfferOn(TableNo);
    end;

    procedure KindName(): Text
    begin
        exit(Kind.Names().Get(Kind.Ordinals().IndexOf(Kind.AsInteger())));
    end;

    procedure PageId(): Integer
    begin
        exit(CardPage);
    end;

    procedure HeaderTableNo(): Integer
    begin
        exit(HeaderTable);
    end;

    procedure LineTableNo(): Integer
    begin
        exit(LineTable);
    end;

    /// <summary>The Document Type of an unposted kind.</summary>
    procedure TypeOrdinal(): Integer
    begin
        exit(DocumentType);
    end;

    procedure IsOrder(): Boolean
    begin
        exit(Kind in [Kind::salesOrder, Kind::purchaseOrder]);
    end;

    procedure IsSales(): Boolean
    begin
        exit(SalesSide);
    end;

    procedure IsPosted(): Boolean
    begin
        exit(Posted);
    end;

    /// <summary>Whether goods come back on it, which has its own quantity fields.</summary>
    procedure IsReturn(): Boolean
    begin
        exit(Kind in [Kind::salesCreditMemo, Kind::salesReturnOrder, Kind::purchaseCreditMemo, Kind::purchaseReturnOrder]);
    end;

    /// <summary>Picks the sales or the purchase form of a name.</summary>
    procedure BySide(SalesName: Text; PurchaseName: Text): Text
    begin
        if IsSales() then
            exit(SalesName);
        exit(PurchaseName);
    end;

    /// <summary>Opens the headers that this user's own document lists would show.</summary>
    procedure OpenHeaders(var Header: RecordRef)
    var
        Centre: Code[10];
    begin
        OpenTable(Header, HeaderTable);
        Centre := UsersCentre();
        if Centre <> '' then
            FieldIndex.Named(Header, 'Responsibility Center').SetRange(Centre);
    end;

    /// <summary>Opens even the headers that this user may not see. They serve only to count and order numbers.</summary>
    procedure OpenAllHeaders(var Header: RecordRef)
    begin
        OpenTable(Header, HeaderTable);
        Header.SecurityFiltering(SecurityFilter::Ignored);
    end;

    /// <returns>A sentence on the responsibility centre that narrows this user's documents, or ''.</returns>
    procedure CentreNote(): Text
    begin
        if UsersCentre() = '' then
            exit('');
        exit('This user sees only the documents of responsibility centre ' + UsersCentre() + '.');
    end;

    procedure FindHeader(var Header: RecordRef; DocumentNo: Code[20]): Boolean
    begin
        OpenHeaders(Header);
        FieldIndex.Named(Header, 'No.').SetRange(DocumentNo);
        if not Header.FindFirst() then
            exit(false);
        FieldIndex.Named(Header, 'No.').SetRange();
        exit(true);
    end;

    /// <summary>As FindHeader, for the document that a call is about. One that is missing or hidden ends the call.</summary>
    procedure RequireHeader(var Header: RecordRef; DocumentNo: Code[20]; Call: Codeunit "WMCP Call")
    begin
        Call.NoteNoRecord();
        Call.RequireReach(HeaderTable);
        if not FindHeader(Header, DocumentNo) then
            FailAsMissing(DocumentNo, Call);
        Call.NoteRecord(Header);
    end;

    procedure FailAsMissing(DocumentNo: Code[20]; Call: Codeunit "WMCP Call")
    begin
        Call.Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'There is no ' + KindName() + ' numbered ' + DocumentNo + DelChr(' that this user may see. ' + CentreNote(), '>', ' '),
            'List the documents with bc_get_documents. A document that was posted in full is found under its posted kind and number.');
    end;

    procedure OpenLines(var Line: RecordRef)
    begin
        OpenTable(Line, LineTable);
    end;

    procedure OpenLinesOf(var Line: RecordRef; var Header: RecordRef)
    begin
        OpenLines(Line);
        FieldIndex.Named(Line, 'Document No.').SetRange(NumberOf(Header));
    end;

    procedure NumberOf(var Header: RecordRef) DocumentNo: Code[20]
    begin
        DocumentNo := FieldIndex.Named(Header, 'No.').Value();
    end;

    procedure UsersCentre(): Code[10]
    var
        UserSetupManagement: Codeunit "User Setup Management";
    begin
        if IsSales() then
            exit(UserSetupManagement.GetSalesFilter());
        exit(UserSetupManagement.GetPurchasesFilter());
    end;

    local procedure OpenTable(var RecRef: RecordRef; TableNo: Integer)
    var
        TypeField: FieldRef;
    begin
        Clear(RecRef);
        RecRef.Open(TableNo);
        RecRef.SecurityFiltering(SecurityFilter::Filtered);
        if IsPosted() then
            exit;
        // The value too, so that Find can start from a number.
        TypeField := FieldIndex.Named(RecRef, 'Document Type');
        TypeField.Value(DocumentType);
        TypeField.SetRange(DocumentType);
    end;

    local procedure PlaceSales(SalesType: Enum "Sales Document Type"; NewCardPage: Integer)
    begin
        Place(Database::"Sales Header", Database::"Sales Line", NewCardPage, true, false);
        DocumentType := SalesType.AsInteger();
    end;

    local procedure PlacePurchase(PurchaseType: Enum "Purchase Document Type"; NewCardPage: Integer)
    begin
        Place(Database::"Purchase Header", Database::"Purchase Line", NewCardPage, false, false);
        DocumentType := PurchaseType.AsInteger();
    end;

    local procedure PlacePostedSales(NewHeaderTable: Integer; NewLineTable: Integer; NewCardPage: Integer)
    begin
        Place(NewHeaderTable, NewLineTable, NewCardPage, true, true);
    end;

    local procedure PlacePostedPurchase(NewHeaderTable: Integer; NewLineTable: Integer; NewCardPage: Integer)
    begin
        Place(NewHeaderTable, NewLineTable, NewCardPage, false, true);
    end;

    local procedure Place(NewHeaderTable: Integer; NewLineTable: Integer; NewCardPage: Integer; IsOfSales: Boolean; IsOfPosted: Boolean)
    begin
        HeaderTable := NewHeaderTable;
        LineTable := NewLineTable;
        CardPage := NewCardPage;
        SalesSide := IsOfSales;
        Posted := IsOfPosted;
    end;
}

namespace BCWebMCP;

using Microsoft.CRM.BusinessRelation;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Payables;
using Microsoft.Purchases.Vendor;

codeunit 77152 "WMCP Vendor Provider" implements "WMCP Card", "WMCP Aliases", "WMCP Figures", "WMCP Entries", "WMCP Rankings", "WMCP Updates"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure TableNo(): Integer
    begin
        exit(Database::Vendor);
    end;

    procedure RelatedTables() TableNumbers: List of [Integer]
    var
        Kind: Codeunit "WMCP Document Layout";
    begin
        TableNumbers := Kind.HeaderTablesOfSide(false);
        TableNumbers.Add(Database::"Vendor Ledger Entry");
    end;

    procedure CardPageId(): Integer
    begin
        exit(Page::"Vendor Card");
    end;

    procedure NameFieldNo(): Integer
    var
        Vendor: Record Vendor;
    begin
        exit(Vendor.FieldNo(Name));
    end;

    procedure AddRecordInfo(Call: Codeunit "WMCP Call"; var RecRef: RecordRef; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        Vendor: Record Vendor;
        Json: Codeunit "WMCP Json";
    begin
        RecRef.SetTable(Vendor);
        Json.AddIfFilled(Data, 'no', Vendor."No.");
        Data.Add('name', Vendor.Name);
        Json.AddIfFilled(Data, 'name2', Vendor."Name 2");
        Json.AddIfFilled(Data, 'address', Vendor.Address);
        Json.AddIfFilled(Data, 'address2', Vendor."Address 2");
        Json.AddIfFilled(Data, 'postCode', Vendor."Post Code");
        Json.AddIfFilled(Data, 'city', Vendor.City);
        Json.AddIfFilled(Data, 'county', Vendor.County);
        Json.AddIfFilled(Data, 'countryCode', Vendor."Country/Region Code");
        Json.AddIfFilled(Data, 'contact', Vendor.Contact);
        Json.AddIfFilled(Data, 'phone', Vendor."Phone No.");
        Json.AddIfFilled(Data, 'email', Vendor."E-Mail");
        Json.AddIfFilled(Data, 'vatRegistrationNo', Vendor."VAT Registration No.");
        Json.AddIfFilled(Data, 'payToVendorNo', Vendor."Pay-to Vendor No.");
        Json.AddIfFilled(Data, 'purchaserCode', Vendor."Purchaser Code");
        Json.AddIfFilled(Data, 'locationCode', Vendor."Location Code");
        Json.AddIfFilled(Data, 'searchName', Vendor."Search Name");
        Json.AddIfFilled(Data, 'mobilePhone', Vendor."Mobile Phone No.");
        Json.AddIfFilled(Data, 'homePage', Vendor."Home Page");
        Json.AddIfFilled(Data, 'languageCode', Vendor."Language Code");
        Json.AddIfFilled(Data, 'ourAccountNo', Vendor."Our Account No.");
        Json.AddIfFilled(Data, 'shipmentMethodCode', Vendor."Shipment Method Code");
        Json.AddIfFilled(Data, 'leadTime', Json.FormulaText(Vendor."Lead Time Calculation"));
        Data.Add('currency', Json.CurrencyName(Vendor."Currency Code"));
        Data.Add('blocked', Json.OptionName(Vendor, Vendor.FieldNo(Blocked)));
        Data.Add('privacyBlocked', Vendor."Privacy Blocked");
    end;

    procedure FindByAlias(Call: Codeunit "WMCP Call"; Search: Interface "WMCP Search")
    var
        PartyAliases: Codeunit "WMCP Party Aliases";
    begin
        PartyAliases.FindParties(Search, Database::Vendor, "Contact Business Relation Link To Table"::Vendor);
    end;

    procedure RowOf(var RecRef: RecordRef; WithFigures: Boolean): JsonObject
    var
        Vendor: Record Vendor;
        PartyFigures: Codeunit "WMCP Party Figures";
        Projection: Codeunit "WMCP Projection";
    begin
        PartyFigures.StartRow(Projection, RecRef, WithFigures);
        if WithFigures then
            Projection.AddAmount('totalPayments', Vendor.FieldName("Payments (LCY)"), '');
        exit(Projection.Finish());
    end;

    procedure AddFinancialInfo(Call: Codeunit "WMCP Call"; var RecRef: RecordRef; Period: Codeunit "WMCP Period"; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        Vendor: Record Vendor;
        Json: Codeunit "WMCP Json";
        PartyFigures: Codeunit "WMCP Party Figures";
    begin
        RecRef.SetTable(Vendor);
        Data.Add('no', Vendor."No.");
        Data.Add('name', Vendor.Name);
        Json.AddIfFilled(Data, 'payToVendorNo', Vendor."Pay-to Vendor No.");
        PartyFigures.AddLedgerFigures(RecRef, 'purchasesExcludingVat', Period, Gaps, Data);
        AddOutstanding(Vendor, Gaps, Data);
        PartyFigures.AddTerms(RecRef, Data);
    end;

    procedure NewLedger(): Interface "WMCP Ledger"
    var
        PartyLedger: Codeunit "WMCP Party Ledger";
    begin
        PartyLedger.UseTableOf(TableNo());
        exit(PartyLedger);
    end;

    procedure ListQuestions() Questions: List of [Text]
    begin
        Questions.AddRange('where=overdue', 'where=blocked');
        Questions.AddRange('sortBy=balance', 'sortBy=overdue', 'sortBy=purchases', 'fromDate', 'toDate', 'asOf');
    end;

    procedure NewListing(): Interface "WMCP Listing"
    var
        PartyListing: Codeunit "WMCP Party Listing";
    begin
        exit(PartyListing);
    end;

    procedure VettedFields() FieldNumbers: List of [Integer]
    var
        Vendor: Record Vendor;
    begin
        FieldNumbers.AddRange(Vendor.FieldNo(Name), Vendor.FieldNo("Name 2"), Vendor.FieldNo("Search Name"), Vendor.FieldNo(Address));
        FieldNumbers.AddRange(Vendor.FieldNo("Address 2"), Vendor.FieldNo(City), Vendor.FieldNo(County), Vendor.FieldNo("Post Code"));
        FieldNumbers.AddRange(Vendor.FieldNo(Contact), Vendor.FieldNo("Phone No."), Vendor.FieldNo("Mobile Phone No."), Vendor.FieldNo("E-Mail"));
        FieldNumbers.AddRange(Vendor.FieldNo("Home Page"), Vendor.FieldNo("Language Code"), Vendor.FieldNo("Our Account No."));
        FieldNumbers.AddRange(Vendor.FieldNo("Currency Code"), Vendor.FieldNo("Payment Terms Code"), Vendor.FieldNo("Prepayment %"));
        FieldNumbers.AddRange(Vendor.FieldNo("Shipment Method Code"), Vendor.FieldNo("Location Code"), Vendor.FieldNo(Blocked));
        FieldNumbers.AddRange(Vendor.FieldNo("Purchaser Code"), Vendor.FieldNo("Lead Time Calculation"));
    end;

    local procedure AddOutstanding(var Vendor: Record Vendor; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        PurchaseLine: Record "Purchase Line";
        Json: Codeunit "WMCP Json";
    begin
        PurchaseLine.SetRange("Document Type", PurchaseLine."Document Type"::Order, PurchaseLine."Document Type"::Invoice);
        PurchaseLine.SetRange("Pay-to Vendor No.", Vendor."No.");
        if not Gaps.CanSum('outstandingOrders, receivedNotInvoiced, outstandingInvoices', PurchaseLine) then
            exit;
        Vendor.SecurityFiltering(SecurityFilter::Filtered);
        Vendor.CalcFields("Outstanding Orders (LCY)", "Amt. Rcd. Not Invoiced (LCY)", "Outstanding Invoices (LCY)");
        Json.AddAmount(Data, 'outstandingOrders', Vendor."Outstanding Orders (LCY)", '');
        Json.AddAmount(Data, 'receivedNotInvoiced', Vendor."Amt. Rcd. Not Invoiced (LCY)", '');
        Json.AddAmount(Data, 'outstandingInvoices', Vendor."Outstanding Invoices (LCY)", '');
    end;
}

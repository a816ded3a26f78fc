namespace BCWebMCP;

using Microsoft.CRM.BusinessRelation;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.Receivables;

codeunit 77151 "WMCP Customer Provider" implements "WMCP Card", "WMCP Aliases", "WMCP Figures", "WMCP Entries", "WMCP Rankings", "WMCP Updates"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure TableNo(): Integer
    begin
        exit(Database::Customer);
    end;

    procedure RelatedTables() TableNumbers: List of [Integer]
    var
        Kind: Codeunit "WMCP Document Layout";
    begin
        TableNumbers := Kind.HeaderTablesOfSide(true);
        TableNumbers.Add(Database::"Cust. Ledger Entry");
    end;

    procedure CardPageId(): Integer
    begin
        exit(Page::"Customer Card");
    end;

    procedure NameFieldNo(): Integer
    var
        Customer: Record Customer;
    begin
        exit(Customer.FieldNo(Name));
    end;

    procedure AddRecordInfo(Call: Codeunit "WMCP Call"; var RecRef: RecordRef; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        Customer: Record Customer;
        Json: Codeunit "WMCP Json";
        RelatedLists: Codeunit "WMCP Related Lists";
    begin
        RecRef.SetTable(Customer);
        Json.AddIfFilled(Data, 'no', Customer."No.");
        Data.Add('name', Customer.Name);
        Json.AddIfFilled(Data, 'name2', Customer."Name 2");
        Json.AddIfFilled(Data, 'address', Customer.Address);
        Json.AddIfFilled(Data, 'address2', Customer."Address 2");
        Json.AddIfFilled(Data, 'postCode', Customer."Post Code");
        Json.AddIfFilled(Data, 'city', Customer.City);
        Json.AddIfFilled(Data, 'county', Customer.County);
        Json.AddIfFilled(Data, 'countryCode', Customer."Country/Region Code");
        Json.AddIfFilled(Data, 'contact', Customer.Contact);
        Json.AddIfFilled(Data, 'phone', Customer."Phone No.");
        Json.AddIfFilled(Data, 'email', Customer."E-Mail");
        Json.AddIfFilled(Data, 'vatRegistrationNo', Customer."VAT Registration No.");
        Json.AddIfFilled(Data, 'billToCustomerNo', Customer."Bill-to Customer No.");
        Json.AddIfFilled(Data, 'salespersonCode', Customer."Salesperson Code");
        Json.AddIfFilled(Data, 'locationCode', Customer."Location Code");
        Json.AddIfFilled(Data, 'searchName', Customer."Search Name");
        Json.AddIfFilled(Data, 'mobilePhone', Customer."Mobile Phone No.");
        Json.AddIfFilled(Data, 'homePage', Customer."Home Page");
        Json.AddIfFilled(Data, 'languageCode', Customer."Language Code");
        Json.AddIfFilled(Data, 'ourAccountNo', Customer."Our Account No.");
        Json.AddIfFilled(Data, 'shipmentMethodCode', Customer."Shipment Method Code");
        Json.AddIfFilled(Data, 'shippingAgentCode', Customer."Shipping Agent Code");
        Data.Add('currency', Json.CurrencyName(Customer."Currency Code"));
        Data.Add('blocked', Json.OptionName(Customer, Customer.FieldNo(Blocked)));
        Data.Add('privacyBlocked', Customer."Privacy Blocked");
        Json.AddIfFilled(Data, 'defaultShipToCode', Customer."Ship-to Code");
        RelatedLists.AddShipToAddresses(Customer, Gaps, Data);
    end;

    procedure FindByAlias(Call: Codeunit "WMCP Call"; Search: Interface "WMCP Search")
    var
        PartyAliases: Codeunit "WMCP Party Aliases";
    begin
        PartyAliases.FindParties(Search, Database::Customer, "Contact Business Relation Link To Table"::Customer);
    end;

    procedure RowOf(var RecRef: RecordRef; WithFigures: Boolean): JsonObject
    var
        Customer: Record Customer;
        PartyFigures: Codeunit "WMCP Party Figures";
        Projection: Codeunit "WMCP Projection";
    begin
        PartyFigures.StartRow(Projection, RecRef, WithFigures);
        if WithFigures then begin
            Projection.AddAmount('totalSales', Customer.FieldName("Sales (LCY)"), '');
            Projection.AddAmount('totalPayments', Customer.FieldName("Payments (LCY)"), '');
        end;
        exit(Projection.Finish());
    end;

    procedure AddFinancialInfo(Call: Codeunit "WMCP Call"; var RecRef: RecordRef; Period: Codeunit "WMCP Period"; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        Customer: Record Customer;
        SalesLine: Record "Sales Line";
        Credit: Codeunit "WMCP Credit";
        Json: Codeunit "WMCP Json";
        PartyFigures: Codeunit "WMCP Party Figures";
    begin
        RecRef.SetTable(Customer);
        Data.Add('no', Customer."No.");
        Data.Add('name', Customer.Name);
        Json.AddIfFilled(Data, 'billToCustomerNo', Customer."Bill-to Customer No.");
        PartyFigures.AddLedgerFigures(RecRef, 'salesExcludingVat', Period, Gaps, Data);
        Credit.SelectCountedLines(Customer."No.", SalesLine);
        if Gaps.CanSum('outstandingOrders, shippedNotInvoiced, outstandingInvoices', SalesLine) then
            Credit.AddOutstanding(Customer, Data);
        Credit.AddLimit(Customer, Data);
        PartyFigures.AddTerms(RecRef, Data);
        Json.AddIfFilled(Data, 'reminderTermsCode', Customer."Reminder Terms Code");
        Json.AddIfFilled(Data, 'priceGroup', Customer."Customer Price Group");
        Json.AddIfFilled(Data, 'discountGroup', Customer."Customer Disc. Group");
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
        Questions.AddRange('where=overdue', 'where=overLimit', 'where=blocked');
        Questions.AddRange('sortBy=balance', 'sortBy=overdue', 'sortBy=sales', 'fromDate', 'toDate', 'asOf');
    end;

    procedure NewListing(): Interface "WMCP Listing"
    var
        PartyListing: Codeunit "WMCP Party Listing";
    begin
        exit(PartyListing);
    end;

    procedure VettedFields() FieldNumbers: List of [Integer]
    var
        Customer: Record Customer;
    begin
        FieldNumbers.AddRange(Customer.FieldNo(Name), Customer.FieldNo("Name 2"), Customer.FieldNo("Search Name"), Customer.FieldNo(Address));
        FieldNumbers.AddRange(Customer.FieldNo("Address 2"), Customer.FieldNo(City), Customer.FieldNo(County), Customer.FieldNo("Post Code"));
        FieldNumbers.AddRange(Customer.FieldNo(Contact), Customer.FieldNo("Phone No."), Customer.FieldNo("Mobile Phone No."));
        FieldNumbers.AddRange(Customer.FieldNo("E-Mail"), Customer.FieldNo("Home Page"), Customer.FieldNo("Language Code"));
        FieldNumbers.AddRange(Customer.FieldNo("Our Account No."), Customer.FieldNo("Currency Code"), Customer.FieldNo("Payment Terms Code"));
        FieldNumbers.AddRange(Customer.FieldNo("Prepayment %"), Customer.FieldNo("Shipment Method Code"), Customer.FieldNo("Location Code"));
        FieldNumbers.AddRange(Customer.FieldNo(Blocked), Customer.FieldNo("Salesperson Code"), Customer.FieldNo("Credit Limit (LCY)"));
        FieldNumbers.AddRange(Customer.FieldNo("Reminder Terms Code"), Customer.FieldNo("Shipping Agent Code"));
        FieldNumbers.AddRange(Customer.FieldNo("Customer Price Group"), Customer.FieldNo("Customer Disc. Group"));
    end;
}

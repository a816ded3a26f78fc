namespace BCWebMCP;

using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

/// <summary>
/// Microsoft's fields that agents may be given. Before adding one, read its validation for what depends on CurrFieldNo or
/// xRec, and for questions, messages and notifications: "WMCP Field Guards" must make up for each.
/// </summary>
codeunit 77264 "WMCP Vetted Fields"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        RecordTypes: Codeunit "WMCP Record Types";

    procedure Tables() TableNumbers: List of [Integer]
    begin
        TableNumbers := RecordTypes.TablesOf(RecordTypes.NamesWithUpdates());
        TableNumbers.AddRange(Database::"Sales Header", Database::"Purchase Header");
    end;

    /// <summary>TableId is one of Tables.</summary>
    procedure OfTable(TableId: Integer): List of [Integer]
    var
        Card: Interface "WMCP Card";
        Updates: Interface "WMCP Updates";
    begin
        if TableId = Database::"Sales Header" then
            exit(OfSalesDocuments());
        if TableId = Database::"Purchase Header" then
            exit(OfPurchaseDocuments());
        Card := RecordTypes.Named(RecordTypes.NameOf(TableId));
        Updates := Card as "WMCP Updates";
        exit(Updates.VettedFields());
    end;

    local procedure OfSalesDocuments() FieldNumbers: List of [Integer]
    var
        Header: Record "Sales Header";
    begin
        FieldNumbers.AddRange(Header.FieldNo("Your Reference"), Header.FieldNo("Posting Description"), Header.FieldNo("On Hold"));
        FieldNumbers.AddRange(Header.FieldNo("Order Date"), Header.FieldNo("Posting Date"), Header.FieldNo("Document Date"));
        FieldNumbers.AddRange(Header.FieldNo("Due Date"), Header.FieldNo("Payment Terms Code"), Header.FieldNo("Payment Discount %"));
        FieldNumbers.AddRange(Header.FieldNo("Pmt. Discount Date"), Header.FieldNo("Shipment Method Code"), Header.FieldNo("Location Code"));
        FieldNumbers.AddRange(Header.FieldNo("Shortcut Dimension 1 Code"), Header.FieldNo("Shortcut Dimension 2 Code"));
        FieldNumbers.AddRange(Header.FieldNo("Ship-to Name"), Header.FieldNo("Ship-to Name 2"), Header.FieldNo("Ship-to Address"));
        FieldNumbers.AddRange(Header.FieldNo("Ship-to Address 2"), Header.FieldNo("Ship-to City"), Header.FieldNo("Ship-to County"));
        FieldNumbers.AddRange(Header.FieldNo("Ship-to Post Code"), Header.FieldNo("Ship-to Country/Region Code"), Header.FieldNo("Ship-to Contact"));
        FieldNumbers.AddRange(Header.FieldNo("Ship-to Phone No."), Header.FieldNo("External Document No."), Header.FieldNo("Salesperson Code"));
        FieldNumbers.AddRange(Header.FieldNo("Shipment Date"), Header.FieldNo("Requested Delivery Date"), Header.FieldNo("Promised Delivery Date"));
        FieldNumbers.AddRange(Header.FieldNo("Quote Valid Until Date"), Header.FieldNo("Shipping Agent Code"));
        FieldNumbers.AddRange(Header.FieldNo("Shipping Agent Service Code"), Header.FieldNo("Package Tracking No."), Header.FieldNo("Ship-to Code"));
    end;

    local procedure OfPurchaseDocuments() FieldNumbers: List of [Integer]
    var
        Header: Record "Purchase Header";
    begin
        FieldNumbers.AddRange(Header.FieldNo("Your Reference"), Header.FieldNo("Posting Description"), Header.FieldNo("On Hold"));
        FieldNumbers.AddRange(Header.FieldNo("Order Date"), Header.FieldNo("Posting Date"), Header.FieldNo("Document Date"));
        FieldNumbers.AddRange(Header.FieldNo("Due Date"), Header.FieldNo("Payment Terms Code"), Header.FieldNo("Payment Discount %"));
        FieldNumbers.AddRange(Header.FieldNo("Pmt. Discount Date"), Header.FieldNo("Shipment Method Code"), Header.FieldNo("Location Code"));
        FieldNumbers.AddRange(Header.FieldNo("Shortcut Dimension 1 Code"), Header.FieldNo("Shortcut Dimension 2 Code"));
        FieldNumbers.AddRange(Header.FieldNo("Ship-to Name"), Header.FieldNo("Ship-to Name 2"), Header.FieldNo("Ship-to Address"));
        FieldNumbers.AddRange(Header.FieldNo("Ship-to Address 2"), Header.FieldNo("Ship-to City"), Header.FieldNo("Ship-to County"));
        FieldNumbers.AddRange(Header.FieldNo("Ship-to Post Code"), Header.FieldNo("Ship-to Country/Region Code"), Header.FieldNo("Ship-to Contact"));
        FieldNumbers.AddRange(Header.FieldNo("Ship-to Phone No."), Header.FieldNo("Vendor Order No."), Header.FieldNo("Vendor Shipment No."));
        FieldNumbers.AddRange(Header.FieldNo("Vendor Invoice No."), Header.FieldNo("Vendor Cr. Memo No."), Header.FieldNo("Purchaser Code"));
        FieldNumbers.AddRange(Header.FieldNo("Expected Receipt Date"));
        FieldNumbers.AddRange(Header.FieldNo("Requested Receipt Date"), Header.FieldNo("Promised Receipt Date"));
    end;
}

namespace BCWebMCP;

using Microsoft.Purchases.Document;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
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
        Card := RecordTypes.OfTable(TableId);
        Updates := Card as "WMCP Updates";
        exit(Updates.VettedFields());
    end;

    /// <summary>Fields that are safe only on a record with no entries, documents or registrations yet. "WMCP New Party" guards them.</summary>
    procedure OnlyOfNew(TableId: Integer) FieldNumbers: List of [Integer]
    var
        Customer: Record Customer;
        Vendor: Record Vendor;
    begin
        case TableId of
            Database::Customer:
                FieldNumbers.AddRange(Customer.FieldNo("Country/Region Code"), Customer.FieldNo("VAT Registration No."));
            Database::Vendor:
                FieldNumbers.AddRange(Vendor.FieldNo("Country/Region Code"), Vendor.FieldNo("VAT Registration No."));
        end;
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

namespace BCWebMCP;

using Microsoft.Purchases.History;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.History;

codeunit 77271 "WMCP Create Document" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Titles: Dictionary of [Text, Text];
        SalesOrderLbl: Label 'Create a sales order';
        SalesInvoiceLbl: Label 'Create a sales invoice';
        SalesCreditMemoLbl: Label 'Create a sales credit memo';
        SalesReturnLbl: Label 'Create a sales return order';
        SalesBlanketLbl: Label 'Create a blanket sales order';
        PurchaseQuoteLbl: Label 'Create a purchase quote';
        PurchaseOrderLbl: Label 'Create a purchase order';
        PurchaseInvoiceLbl: Label 'Create a purchase invoice';
        PurchaseCreditMemoLbl: Label 'Create a purchase credit memo';
        PurchaseReturnLbl: Label 'Create a purchase return order';
        PurchaseBlanketLbl: Label 'Create a blanket purchase order';

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Entry: Codeunit "WMCP Schema";
        KindName: Text;
    begin
        Definition.Declare('bc_create_document', 'Create a document',
            'Creates an unposted document once the person approves in Business Central. record is a customer or vendor, whose prices apply, or a posted invoice to credit at its own prices. Numbers must be exact. For a sales quote, use bc_create_sales_quote.');
        Definition.OfferOn(Database::Customer);
        Definition.OfferOn(Database::Vendor);
        Definition.OfferOn(Database::"Sales Invoice Header");
        Definition.OfferOn(Database::"Purch. Inv. Header");
        Definition.OfferCompanyWide();
        ListKinds();
        foreach KindName in Titles.Keys() do
            Definition.AddAction('documentKind', KindName, Titles.Get(KindName), false);
        Parameters.AddChoice('documentKind', '', Definition.ActionNames());
        Parameters.Require('documentKind');
        DeclareLine(Entry);
        Parameters.AddArray('lines', 'Each has one of itemNo, itemReference, gtin and glAccountNo, or only a description. To credit an invoice, pass lineNo and quantity, or omit lines for all that is left.', Entry, 1, 50);
        Parameters.AddText('externalDocumentNo', 'Their number for it. A purchase invoice needs it.', 35);
        Parameters.AddDecimal('statedTotal', 'The total with VAT on their paper, to compare.');
        Parameters.AddText('shipToCode', 'One of the customer''s addresses. A wrong code lists them.', 10);
        Parameters.AddText('locationCode', '', 10);
        Parameters.AddDate('documentDate', 'The date on their paper.');
        Parameters.AddDate('postingDate', '');
        Parameters.AddDate('dueDate', 'Default: by the payment terms.');
        Parameters.AddDate('requestedDate', 'When an order should arrive.');
        Parameters.AddText('documentNo', 'Only if an error asks for it.', 20);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Kind: Codeunit "WMCP Document Layout";
        NewDocument: Codeunit "WMCP New Document";
    begin
        Kind.LoadByName(Arguments.GetText('documentKind'));
        ListKinds();
        Call.NameAction(Titles.Get(Kind.KindName()));
        CheckRecord(Call, Kind);
        CheckArguments(Call, Arguments, Kind);
        Call.RequireReach(Kind.HeaderTableNo());
        NewDocument.Make(Call, Arguments, Kind, Data);
    end;

    local procedure ListKinds()
    begin
        Titles.Set('salesOrder', SalesOrderLbl);
        Titles.Set('salesInvoice', SalesInvoiceLbl);
        Titles.Set('salesCreditMemo', SalesCreditMemoLbl);
        Titles.Set('salesReturnOrder', SalesReturnLbl);
        Titles.Set('salesBlanketOrder', SalesBlanketLbl);
        Titles.Set('purchaseQuote', PurchaseQuoteLbl);
        Titles.Set('purchaseOrder', PurchaseOrderLbl);
        Titles.Set('purchaseInvoice', PurchaseInvoiceLbl);
        Titles.Set('purchaseCreditMemo', PurchaseCreditMemoLbl);
        Titles.Set('purchaseReturnOrder', PurchaseReturnLbl);
        Titles.Set('purchaseBlanketOrder', PurchaseBlanketLbl);
    end;

    local procedure DeclareLine(Entry: Codeunit "WMCP Schema")
    var
        LineParameters: Codeunit "WMCP Line Parameters";
    begin
        LineParameters.DeclareItem(Entry);
        Entry.AddText('itemReference', 'Their own number for the item.', 50);
        Entry.AddText('gtin', '', 14);
        Entry.AddText('glAccountNo', 'It needs unitPrice.', 20);
        Entry.AddText('description', '', 100);
        LineParameters.DeclareBounded(Entry, 'unitPrice', 'Only if their paper states it. It has VAT in it if their prices do, and replaces any discount.', 0);
        LineParameters.DeclareBounded(Entry, 'lineDiscountPercent', '', 100);
        Entry.AddInteger('lineNo', 'A line of the invoice, from bc_get_document.', 1);
    end;

    local procedure CheckRecord(Call: Codeunit "WMCP Call"; Kind: Codeunit "WMCP Document Layout")
    var
        Document: Codeunit "WMCP Working Document";
    begin
        Document.RequireCentre(Call);
        if (Call.TableNo() in [Database::Customer, Database::"Sales Invoice Header"]) <> Kind.IsSales() then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'record is on the other side of trade from a ' + Kind.KindName() + '.',
                'Pass the token of a ' + Kind.BySide('customer', 'vendor') + ', or another documentKind.');
        if IsFromInvoice(Call) and (not Kind.IsReturn()) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Only a credit memo or a return order is made from a posted invoice.',
                'For a ' + Kind.KindName() + ', pass the token of the ' + Kind.BySide('customer.', 'vendor.'));
    end;

    local procedure CheckArguments(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; Kind: Codeunit "WMCP Document Layout")
    var
        Json: Codeunit "WMCP Json";
        Misfits: List of [Text];
        Name: Text;
    begin
        if Kind.IsReturn() or (not Kind.IsSales()) then
            Misfits.Add('shipToCode');
        if IsFromInvoice(Call) then
            Misfits.Add('locationCode');
        if not (Kind.KindName() in ['salesOrder', 'purchaseOrder', 'purchaseQuote']) then
            Misfits.Add('requestedDate');
        if Kind.KindName() in ['purchaseQuote', 'salesBlanketOrder', 'purchaseBlanketOrder'] then begin
            Misfits.Add('postingDate');
            Misfits.Add('dueDate');
        end;
        foreach Name in Misfits do
            if Arguments.Has(Name) then
                Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'This ' + Kind.KindName() + ' takes no ' + Name + '.', 'Omit ' + Name + '.');
        if (Kind.KindName() = 'purchaseInvoice') and (DelChr(Json.StoredText(Arguments.GetText('externalDocumentNo')), '=', ' ') = '') then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'A purchaseInvoice needs the vendor''s invoice number, so that it is not entered twice.', 'Pass it as externalDocumentNo.');
    end;

    local procedure IsFromInvoice(Call: Codeunit "WMCP Call"): Boolean
    begin
        exit(Call.TableNo() in [Database::"Sales Invoice Header", Database::"Purch. Inv. Header"]);
    end;
}

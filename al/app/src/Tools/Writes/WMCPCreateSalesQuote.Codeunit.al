namespace BCWebMCP;

using Microsoft.Sales.Customer;

codeunit 77243 "WMCP Create Sales Quote" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Entry: Codeunit "WMCP Schema";
        LineParameters: Codeunit "WMCP Line Parameters";
    begin
        Definition.Declare('bc_create_sales_quote', 'Create a sales quote',
            'Creates a quote for a customer at Business Central''s prices and discounts, once the person approves there. Item numbers must be exact: look them up with bc_find_records.');
        Definition.OfferOn(Database::Customer);
        Definition.OfferCompanyWide();
        LineParameters.DeclareItem(Entry);
        Entry.Require('itemNo');
        Entry.Require('quantity');
        Parameters.AddArray('lines', 'The items to quote.', Entry, 1, 50);
        Parameters.Require('lines');
        Parameters.AddText('externalDocumentNo', 'The customer''s own reference.', 35);
        Parameters.AddDate('validUntil', 'The last day on which the quote holds. Default: as the sales setup says.');
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Kind: Codeunit "WMCP Document Layout";
        NewDocument: Codeunit "WMCP New Document";
    begin
        Kind.Load("WMCP Document Kind"::salesQuote);
        NewDocument.Make(Call, Arguments, Kind, Data);
    end;
}

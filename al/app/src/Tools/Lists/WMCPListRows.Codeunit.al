namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

/// <summary>A record as a row of a list or a search.</summary>
codeunit 77221 "WMCP List Rows"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Projection: Codeunit "WMCP Projection";
        RecordNames: Codeunit "WMCP Record Names";

    procedure Qualify(Call: Codeunit "WMCP Call")
    begin
        Call.Qualify('unitPrice', 'pricesIncludeVat');
    end;

    /// <summary>WithFigures adds the other columns that the list shows, under the flow filters that RecRef has.</summary>
    procedure RowOf(var RecRef: RecordRef; WithFigures: Boolean): JsonObject
    var
        Row: RecordRef;
    begin
        Row := RecRef.Duplicate();
        Projection.Start(Row);
        case RecRef.Number() of
            Database::Customer:
                AddParty(Row, 'customer', WithFigures);
            Database::Vendor:
                AddParty(Row, 'vendor', WithFigures);
            Database::Item:
                AddItem(WithFigures);
            else
                // A partner's table: which of its fields may leave the page is for the partner's own tool to say.
                Projection.AddText('recordName', RecordNames.NameOf(RecRef));
        end;
        exit(Projection.Finish());
    end;

    local procedure AddParty(var RecRef: RecordRef; RecordType: Text; WithFigures: Boolean)
    var
        FieldIndex: Codeunit "WMCP Field Index";
        Json: Codeunit "WMCP Json";
        CurrencyCode: Code[10];
    begin
        Projection.AddText('recordType', RecordType);
        Projection.Add('no', 'No.');
        Projection.Add('name', 'Name');
        Projection.Add('city', 'City');
        Projection.Add('countryCode', 'Country/Region Code');
        Projection.Add('blocked', 'Blocked');
        if not WithFigures then
            exit;
        Projection.Add('contact', 'Contact');
        Projection.Add('phone', 'Phone No.');
        Projection.Add('locationCode', 'Location Code');
        // The lists set this filter themselves. Without it, the whole balance would count as due.
        if FieldIndex.Named(RecRef, 'Date Filter').GetFilter() = '' then
            FieldIndex.Named(RecRef, 'Date Filter').SetRange(0D, WorkDate());
        CurrencyCode := FieldIndex.Named(RecRef, 'Currency Code').Value();
        Projection.AddText('currency', Json.CurrencyName(CurrencyCode));
        Projection.AddAmount('balance', 'Balance (LCY)', '');
        Projection.AddAmount('balanceDue', 'Balance Due (LCY)', '');
        Projection.AddAmount('totalSales', 'Sales (LCY)', '');
        Projection.AddAmount('totalPayments', 'Payments (LCY)', '');
    end;

    local procedure AddItem(WithFigures: Boolean)
    begin
        Projection.AddText('recordType', 'item');
        Projection.Add('no', 'No.');
        Projection.Add('description', 'Description');
        Projection.Add('type', 'Type');
        Projection.Add('blocked', 'Blocked');
        if not WithFigures then
            exit;
        Projection.AddQuantity('inventory', 'Inventory', 'Base Unit of Measure');
        Projection.Add('vendorNo', 'Vendor No.');
        Projection.AddAmount('unitCost', 'Unit Cost', '');
        Projection.AddAmount('unitPrice', 'Unit Price', '');
        if Projection.IsSet('Price Includes VAT') then
            Projection.Add('pricesIncludeVat', 'Price Includes VAT');
    end;
}

namespace BCWebMCP;

using Microsoft.Inventory.Item;

codeunit 77194 "WMCP Get Price" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Request: Codeunit "WMCP Item Request";
        Trade: Codeunit "WMCP Trade";
    begin
        Definition.Declare('bc_get_price', 'Get a price',
            'Returns the price and line discount that a new line would get for the open customer, vendor or document, with price lists and quantity breaks. Use it, not the item''s unit price, before you quote.');
        Definition.MarkAsRead();
        Trade.OfferOnAll(Definition);
        Request.DeclareParameters(Definition, Parameters);
        if Definition.PageTableNo() = Database::Item then begin
            Parameters.AddText('customerNo', 'The sell-to customer. With no customer or vendor, the sales price for all customers.', 20);
            Parameters.AddText('vendorNo', 'The buy-from vendor, for a purchase price.', 20);
        end;
        Parameters.AddDecimal('quantity', 'Default: 1.');
        Parameters.AddText('unit', 'Default: the item''s sales or purchase unit.', 10);
        Parameters.AddText('variantCode', 'Default: none.', 10);
        Parameters.AddDate('date', 'Default: the open document''s order or posting date, else the work date.');
        Parameters.AddText('currency', 'Default: that of the document or of the party that is invoiced.', 10);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Json: Codeunit "WMCP Json";
        PurchasePrice: Codeunit "WMCP Purchase Price";
        Request: Codeunit "WMCP Item Request";
        SalesPrice: Codeunit "WMCP Sales Price";
        Trade: Codeunit "WMCP Trade";
        Day: Date;
    begin
        Trade.Load(Call, Arguments);
        Request.Load(Call, Arguments, Trade.IsPurchase(), true);
        if Request.IsBlockedFor(Trade.IsPurchase()) then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'Item ' + Request.GetItemNo() + ' or this variant of it is blocked, so no line could take it.',
                'Tell the person, or choose another item or variant.');
        Day := Arguments.GetDate('date', Trade.GetPriceDate());
        Call.Qualify('*', 'quantity,pricesIncludeVat');
        Call.Qualify('unitPrice', 'lineDiscountPercent');
        Request.AddIdentity(Data);
        Json.AddQuantity(Data, 'quantity', Request.GetQuantity(), Request.GetUnitCode());
        Json.AddDate(Data, 'date', Day);
        if Trade.IsPurchase() then
            PurchasePrice.AddPrice(Call, Arguments, Trade, Request, Day, Data)
        else
            SalesPrice.AddPrice(Call, Arguments, Trade, Request, Day, Data);
    end;
}

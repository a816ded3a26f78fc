namespace BCWebMCP;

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
            'Returns the price and discount that a new line would get for a customer, a vendor or the open document. Quote this, not the item''s unit price.');
        Definition.MarkAsRead();
        Trade.OfferOnAll(Definition, Parameters);
        Request.DeclareParameters(Parameters);
        Parameters.AddText('customerNo', 'Only if the record is an item.', 20);
        Parameters.AddText('vendorNo', 'As customerNo.', 20);
        Parameters.AddDecimal('quantity', 'Default: 1.');
        Parameters.AddText('unit', 'Default: the sales or purchase unit.', 10);
        Parameters.AddText('variantCode', '', 10);
        Parameters.AddDate('date', '');
        Parameters.AddText('currency', '', 10);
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
        // On a shipment, say, the price for all customers would be taken for that customer's.
        if (Call.TableNo() = 0) and Arguments.Has('itemNo') and (not Arguments.Has('no')) and (not Trade.NamesParty(Arguments)) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'The call does not say who the price is for, and this page gives no party.',
                'Add customerNo or vendorNo. For the price for all customers, pass recordType item and no.');
        Trade.Load(Call, Arguments);
        Request.Load(Call, Arguments, Trade, true);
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

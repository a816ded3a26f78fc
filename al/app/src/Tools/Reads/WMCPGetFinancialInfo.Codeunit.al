namespace BCWebMCP;

using Microsoft.Finance.Dimension;

codeunit 77185 "WMCP Get Financial Info" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        RecordTypes: Codeunit "WMCP Record Types";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    begin
        Definition.Declare('bc_get_financial_info', 'Read balances and terms',
            'Returns the balance, overdue amount, open orders, turnover and terms of a customer or vendor, or the stock, costs and sales of an item, with posting groups and dimensions. Use it first for "what do they owe?".');
        Definition.MarkAsRead();
        RecordTypes.OfferRead(Definition, Parameters, RecordTypes.NamesWithFigures());
        Parameters.AddDate('fromDate', 'Start of the period for sales or purchases. Default: 1 January of toDate''s year.');
        Parameters.AddDate('toDate', 'End of that period; it does not date the balances. Default: the work date.');
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Gaps: Codeunit "WMCP Gaps";
        Json: Codeunit "WMCP Json";
        Period: Codeunit "WMCP Period";
        RecRef: RecordRef;
        Card: Interface "WMCP Card";
        Figures: Interface "WMCP Figures";
    begin
        Call.Qualify('*', 'billToCustomerNo,payToVendorNo');
        Call.Qualify('creditLimit', 'unlimitedCredit,blocked');
        Call.Qualify('inventory', 'reservedInventory');
        Call.Qualify('unitPrice', 'pricesIncludeVat,baseUnit');
        Call.Qualify('unitCost,standardCost,lastDirectCost', 'baseUnit');
        Call.Qualify('salesExcludingVat,purchasesExcludingVat,invoicedSales,costOfSales', 'fromDate,toDate');
        Card := RecordTypes.Load(Call, Arguments, RecRef);
        Period.LoadYearToDate(Call, Arguments);
        Figures := Card as "WMCP Figures";
        Figures.AddFinancialInfo(RecRef, Period, Gaps, Data);
        Json.AddDate(Data, 'fromDate', Period.FromDate());
        Json.AddDate(Data, 'toDate', Period.ToDate());
        AddDimensions(RecRef, Gaps, Data);
        Gaps.AddTo(Data);
    end;

    local procedure AddDimensions(var RecRef: RecordRef; Gaps: Codeunit "WMCP Gaps"; var Data: JsonObject)
    var
        DefaultDimension: Record "Default Dimension";
        Dimensions: JsonObject;
        No: Code[20];
    begin
        No := RecordTypes.NumberField(RecRef).Value();
        DefaultDimension.SecurityFiltering(SecurityFilter::Filtered);
        DefaultDimension.SetRange("Table ID", RecRef.Number());
        DefaultDimension.SetRange("No.", No);
        if not Gaps.CanSum('dimensions', DefaultDimension) then
            exit;
        if DefaultDimension.FindSet() then
            repeat
                Dimensions.Add(DefaultDimension."Dimension Code", DefaultDimension."Dimension Value Code");
            until DefaultDimension.Next() = 0;
        Data.Add('dimensions', Dimensions);
    end;
}

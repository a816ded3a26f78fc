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
            'Returns a customer''s or vendor''s balance, overdue amount, open orders, turnover, days late and terms; an item''s stock, costs and sales; or an account''s balance at toDate and net change.');
        Definition.MarkAsRead();
        RecordTypes.OfferRead(Definition, Parameters, RecordTypes.NamesWithFigures());
        Parameters.AddDate('fromDate', 'Default: 1 January.');
        Parameters.AddDate('toDate', 'It does not date balance or stock.');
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
        Call.Qualify('salesExcludingVat,purchasesExcludingVat,invoicedSales,costOfSales,paymentBehaviour', 'fromDate,toDate');
        Call.Qualify('averageDaysLate', 'invoices,rule');
        Card := RecordTypes.Load(Call, Arguments, RecRef);
        Period.LoadYearToDate(Call, Arguments);
        Figures := Card as "WMCP Figures";
        Figures.AddFinancialInfo(Call, RecRef, Period, Gaps, Data);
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

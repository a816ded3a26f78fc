namespace Microsoft.Utilities;

using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

codeunit 1320 "Lines Instruction Mgt."
{
    procedure SalesCheckAllLinesHaveQuantityAssigned(SalesHeader: Record "Sales Header")
    var
        SalesLine: Record "Sales Line";
    begin
        SalesHeader.SelectLines(SalesLine);
        SalesLine.SetFilter("No.", '<>%1', '');
        SalesLine.SetRange(Quantity, 0);
        if not SalesLine.IsEmpty() then
            AskToContinue();
    end;

    procedure PurchaseCheckAllLinesHaveQuantityAssigned(PurchaseHeader: Record "Purchase Header")
    var
        PurchaseLine: Record "Purchase Line";
    begin
        PurchaseHeader.SelectLines(PurchaseLine);
        PurchaseLine.SetFilter("No.", '<>%1', '');
        PurchaseLine.SetRange(Quantity, 0);
        if not PurchaseLine.IsEmpty() then
            AskToContinue();
    end;

    local procedure AskToContinue()
    begin
        if GuiAllowed() then
            if not Confirm('Some lines have no quantity. Continue?') then
                Error('');
    end;
}

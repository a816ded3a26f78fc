namespace Microsoft.Manufacturing.Document;

using Microsoft.Inventory.Tracking;
using Microsoft.Manufacturing.Setup;
using Microsoft.Sales.Document;

codeunit 99000777 "Check Prod. Order Status"
{
    internal procedure AskIfPlanned(SalesLine: Record "Sales Line")
    var
        Setup: Record "Manufacturing Setup";
        Demand: Record "Reservation Entry";
        Supply: Record "Reservation Entry";
        Checked: Boolean;
    begin
        OnBeforeCheckReceiptOrderStatus(SalesLine, Checked);
        if Checked or not Setup.Get() then
            exit;
        Demand.SelectSource(Database::"Sales Line", SalesLine."Document Type".AsInteger(), SalesLine."Document No.", SalesLine."Line No.");
        if Setup."Planning Warning" and Demand.FindFirst() then
            if Supply.Get(Demand."Entry No.", true) and (Supply."Source Type" = Database::"Prod. Order Line") then
                if not Confirm('The line has a production order, which will not follow. Continue?') then
                    Error('');
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeCheckReceiptOrderStatus(SalesLine: Record "Sales Line"; var Checked: Boolean)
    begin
    end;
}

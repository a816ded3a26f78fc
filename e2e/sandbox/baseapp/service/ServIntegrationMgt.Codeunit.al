namespace Microsoft.Utilities;

using Microsoft.Sales.Customer;
using Microsoft.Service.Document;

codeunit 6450 "Serv. Integration Mgt."
{
    [EventSubscriber(ObjectType::Table, Database::Customer, 'OnAfterGetTotalAmountLCYCommon', '', true, false)]
    local procedure AddServiceOrders(var Customer: Record Customer; var TotalAmountLCY: Decimal)
    var
        ServiceLine: Record "Service Line";
    begin
        ServiceLine.SetRange("Document Type", ServiceLine."Document Type"::Order);
        ServiceLine.SetRange("Bill-to Customer No.", Customer."No.");
        ServiceLine.CalcSums("Outstanding Amount (LCY)");
        TotalAmountLCY += ServiceLine."Outstanding Amount (LCY)";
    end;
}

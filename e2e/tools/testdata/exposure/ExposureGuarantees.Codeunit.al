namespace Exposure.Guarantees;

using Microsoft.Sales.Customer;

codeunit 77430 "Exposure Guarantees"
{
    [EventSubscriber(ObjectType::Table, Database::Customer, 'OnAfterGetTotalAmountLCYCommon', '', false, false)]
    local procedure AddGuarantee(var TotalAmountLCY: Decimal)
    begin
        TotalAmountLCY += 1000;
    end;
}

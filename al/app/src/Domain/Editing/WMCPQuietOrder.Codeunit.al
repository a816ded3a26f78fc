namespace BCWebMCP;

using Microsoft.Sales.Document;

/// <summary>While bound, hides the questions of an order that is made from a quote, which has no other way to hide them.</summary>
codeunit 77248 "WMCP Quiet Order"
{
    Access = Internal;
    EventSubscriberInstance = Manual;
    InherentEntitlements = X;
    InherentPermissions = X;

    // The order then takes its posting date's exchange rate, which our dialog shows.
    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Sales-Quote to Order", OnBeforeInsertSalesOrderHeader, '', false, false)]
    local procedure HideForSalesOrder(var SalesOrderHeader: Record "Sales Header")
    begin
        SalesOrderHeader.SetHideValidationDialog(true);
    end;
}

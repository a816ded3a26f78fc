namespace Microsoft.Sales.Customer;

using Microsoft.Sales.Document;

codeunit 1302 "Customer Mgt."
{
    /// Business Central also looks at posted documents.
    procedure SearchForExternalDocNo(var OriginalSalesHeader: Record "Sales Header"): Boolean
    var
        Other: Record "Sales Header";
        Found: Boolean;
        IsHandled: Boolean;
    begin
        OnBeforeSearchForExternalDocNo(OriginalSalesHeader, Found, IsHandled);
        if IsHandled then
            exit(Found);
        Other.SetCurrentKey("Document Type", "Sell-to Customer No.");
        Other.SetRange("Document Type", OriginalSalesHeader."Document Type");
        Other.SetRange("Sell-to Customer No.", OriginalSalesHeader."Sell-to Customer No.");
        Other.SetRange("External Document No.", OriginalSalesHeader."External Document No.");
        Other.SetFilter("No.", '<>%1', OriginalSalesHeader."No.");
        exit(not Other.IsEmpty());
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeSearchForExternalDocNo(var OriginalSalesHeader: Record "Sales Header"; var ResultFound: Boolean; var IsHandled: Boolean)
    begin
    end;
}

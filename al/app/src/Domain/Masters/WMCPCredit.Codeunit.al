namespace BCWebMCP;

using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;

/// <summary>A customer's credit limit, and the exposure that Business Central holds against it.</summary>
codeunit 77187 "WMCP Credit"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Json: Codeunit "WMCP Json";

    /// <summary>Business Central stores "no limit" as 0, which an agent would read as "no credit".</summary>
    procedure AddLimit(Customer: Record Customer; var Data: JsonObject)
    begin
        Data.Add('unlimitedCredit', Customer."Credit Limit (LCY)" = 0);
        AddIfLimited(Customer, Data, 'creditLimit', Customer."Credit Limit (LCY)");
    end;

    procedure AddIfLimited(Customer: Record Customer; var Data: JsonObject; Name: Text; Amount: Decimal)
    begin
        if Customer."Credit Limit (LCY)" = 0 then
            Json.AddNull(Data, Name)
        else
            Json.AddAmount(Data, Name, Amount, '');
    end;

    /// <summary>Filters the lines behind the customer's outstanding amounts. They follow bill-to.</summary>
    procedure SelectCountedLines(CustomerNo: Code[20]; var SalesLine: Record "Sales Line")
    begin
        SalesLine.SetCurrentKey("Document Type", "Bill-to Customer No.");
        SalesLine.SetFilter("Document Type", '%1|%2|%3',
            SalesLine."Document Type"::Order, SalesLine."Document Type"::Invoice, SalesLine."Document Type"::"Return Order");
        SalesLine.SetRange("Bill-to Customer No.", CustomerNo);
    end;

    /// <summary>Adds the amounts on unposted documents, including VAT.</summary>
    procedure AddOutstanding(var Customer: Record Customer; var Data: JsonObject)
    begin
        Customer.SecurityFiltering(SecurityFilter::Filtered);
        Customer.CalcFields("Outstanding Orders (LCY)", "Shipped Not Invoiced (LCY)", "Outstanding Invoices (LCY)");
        Json.AddAmount(Data, 'outstandingOrders', Customer."Outstanding Orders (LCY)", '');
        Json.AddAmount(Data, 'shippedNotInvoiced', Customer."Shipped Not Invoiced (LCY)", '');
        Json.AddAmount(Data, 'outstandingInvoices', Customer."Outstanding Invoices (LCY)", '');
    end;

    /// <summary>Adds the exposure and its parts, and returns it. Ends the call if the user may not see all that is in it.</summary>
    procedure AddExposure(Call: Codeunit "WMCP Call"; var Customer: Record Customer; var Data: JsonObject) Exposure: Decimal
    var
        Account: Codeunit "WMCP Party Account";
        Aging: Codeunit "WMCP Aging";
        Party: RecordRef;
    begin
        Party.GetTable(Customer);
        Account.Load(Party);
        RequireAllRows(Call, Account);
        Exposure := Customer.GetTotalAmountLCY();
        Json.AddAmount(Data, 'exposure', Exposure, '');
        Aging.AddCurrentBalances(Account, Data);
        AddOutstanding(Customer, Data);
        Customer.CalcFields("Balance (LCY)");
        Json.AddAmount(Data, 'adjustments', Exposure - Customer."Balance (LCY)" - Customer."Outstanding Orders (LCY)" -
            Customer."Shipped Not Invoiced (LCY)" - Customer."Outstanding Invoices (LCY)", '');
        Data.Add('exposureRule', 'balance + outstandingOrders + shippedNotInvoiced + outstandingInvoices + adjustments, including VAT. ' +
            'adjustments take off invoiced prepayments, returns not yet credited and invoice lines drawn from shipments, and add what other modules count.');
    end;

    // GetTotalAmountLCY switches security filters off, so it would give away hidden rows, and a filtered sum would be too low.
    local procedure RequireAllRows(Call: Codeunit "WMCP Call"; Account: Codeunit "WMCP Party Account")
    var
        BilledLine: Record "Sales Line";
        DrawnFromShipmentLine: Record "Sales Line";
        Visibility: Codeunit "WMCP Visibility";
        Rows: RecordRef;
    begin
        Account.GetEntries(false, Rows);
        Visibility.RequireAll(Call, Rows);
        Account.GetDetails(Rows);
        Visibility.RequireAll(Call, Rows);
        SelectCountedLines(Account.GetNo(), BilledLine);
        Visibility.RequireAll(Call, BilledLine);
        DrawnFromShipmentLine.SetRange("Document Type", DrawnFromShipmentLine."Document Type"::Invoice);
        DrawnFromShipmentLine.SetRange("Sell-to Customer No.", Account.GetNo());
        DrawnFromShipmentLine.SetFilter("Shipment No.", '<>%1', '');
        Visibility.RequireAll(Call, DrawnFromShipmentLine);
    end;
}

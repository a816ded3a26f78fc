namespace Microsoft.Sales.Document;

using Microsoft.Finance.ReceivablesPayables;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Setup;
using Microsoft.Sales.Setup;
using System.Automation;

/// Run and Reopen skip checks that only the manual procedures make.
codeunit 414 "Release Sales Document"
{
    TableNo = "Sales Header";

    trigger OnRun()
    begin
        Release(Rec, false);
    end;

    procedure PerformManualRelease(var SalesHeader: Record "Sales Header")
    var
        PrepaymentMgt: Codeunit "Prepayment Mgt.";
        ApprovalsMgmt: Codeunit "Approvals Mgmt.";
    begin
        SalesHeader.TestPrepaymentInvoiced();
        if PrepaymentMgt.TestSalesPayment(SalesHeader) then begin
            // The status outlives the error.
            SalesHeader.Status := SalesHeader.Status::"Pending Prepayment";
            SalesHeader.Modify();
            Commit();
            SalesHeader.TestPrepaymentPaid();
        end;
        if ApprovalsMgmt.IsSalesHeaderPendingApproval(SalesHeader) then
            Error('This document needs approval before it is released.');
        Release(SalesHeader, false);
    end;

    procedure PerformManualReopen(var SalesHeader: Record "Sales Header")
    begin
        if SalesHeader.Status = SalesHeader.Status::"Pending Approval" then
            Error('Finish or cancel the approval before you reopen this document.');
        Reopen(SalesHeader);
    end;

    procedure Reopen(var SalesHeader: Record "Sales Header")
    begin
        if SalesHeader.Status = SalesHeader.Status::Open then
            exit;
        SalesHeader.Status := SalesHeader.Status::Open;
        SalesHeader.Modify(true);
    end;

    internal procedure Release(var Header: Record "Sales Header"; PreviewMode: Boolean)
    var
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
        Discounts: Codeunit "Sales - Calc Discount By Type";
    begin
        if Header.Status = Header.Status::Released then
            exit;
        if not PreviewMode then
            Header.CheckSalesReleaseRestrictions();
        Header.TestField("Sell-to Customer No.");
        CheckLines(Header);
        SalesReceivablesSetup.Get();
        if SalesReceivablesSetup."Calc. Inv. Discount" then begin
            Header.Modify();
            Discounts.ApplyDefaultInvoiceDiscount(0, Header);
        end;
        Header.Status := Header.Status::Released;
        Header.Modify(true);
    end;

    local procedure CheckLines(Header: Record "Sales Header")
    var
        SalesLine: Record "Sales Line";
        InventorySetup: Record "Inventory Setup";
        Item: Record Item;
    begin
        Header.SelectLines(SalesLine);
        SalesLine.SetFilter(Quantity, '<>0');
        if SalesLine.IsEmpty() then
            Error('%1 %2 has no line with a quantity.', Header."Document Type", Header."No.");
        InventorySetup.Get();
        SalesLine.SetRange(Type, SalesLine.Type::Item);
        if SalesLine.FindSet() then
            repeat
                Item.Get(SalesLine."No.");
                if InventorySetup."Location Mandatory" and Item.IsInventoriableType() then
                    SalesLine.TestField("Location Code");
                if Item.IsVariantMandatory() then
                    SalesLine.TestField("Variant Code");
            until SalesLine.Next() = 0;
    end;
}

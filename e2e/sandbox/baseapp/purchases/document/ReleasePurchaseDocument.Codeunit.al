namespace Microsoft.Purchases.Document;

using Microsoft.Finance.ReceivablesPayables;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Setup;
using Microsoft.Purchases.Setup;
using System.Automation;

/// Run and Reopen skip checks that only the manual procedures make.
codeunit 415 "Release Purchase Document"
{
    TableNo = "Purchase Header";

    trigger OnRun()
    begin
        Release(Rec, false);
    end;

    procedure PerformManualRelease(var PurchHeader: Record "Purchase Header")
    var
        PrepaymentMgt: Codeunit "Prepayment Mgt.";
        ApprovalsMgmt: Codeunit "Approvals Mgmt.";
    begin
        PurchHeader.TestPrepaymentInvoiced();
        if PrepaymentMgt.TestPurchasePayment(PurchHeader) then begin
            // The status outlives the error.
            PurchHeader.Status := PurchHeader.Status::"Pending Prepayment";
            PurchHeader.Modify();
            Commit();
            PurchHeader.TestPrepaymentPaid();
        end;
        if ApprovalsMgmt.IsPurchaseHeaderPendingApproval(PurchHeader) then
            Error('This document needs approval before it is released.');
        Release(PurchHeader, false);
    end;

    procedure PerformManualReopen(var PurchHeader: Record "Purchase Header")
    begin
        if PurchHeader.Status = PurchHeader.Status::"Pending Approval" then
            Error('Finish or cancel the approval before you reopen this document.');
        Reopen(PurchHeader);
    end;

    procedure Reopen(var PurchHeader: Record "Purchase Header")
    begin
        if PurchHeader.Status = PurchHeader.Status::Open then
            exit;
        PurchHeader.Status := PurchHeader.Status::Open;
        PurchHeader.Modify(true);
    end;

    internal procedure Release(var Header: Record "Purchase Header"; PreviewMode: Boolean)
    var
        PurchasesPayablesSetup: Record "Purchases & Payables Setup";
        Discounts: Codeunit "Purch - Calc Disc. By Type";
    begin
        if Header.Status = Header.Status::Released then
            exit;
        if not PreviewMode then
            Header.CheckPurchaseReleaseRestrictions();
        Header.TestField("Buy-from Vendor No.");
        CheckLines(Header);
        PurchasesPayablesSetup.Get();
        if PurchasesPayablesSetup."Calc. Inv. Discount" then begin
            Header.Modify();
            Discounts.ApplyDefaultInvoiceDiscount(0, Header);
        end;
        Header.Status := Header.Status::Released;
        Header.Modify(true);
    end;

    local procedure CheckLines(Header: Record "Purchase Header")
    var
        PurchaseLine: Record "Purchase Line";
        InventorySetup: Record "Inventory Setup";
        Item: Record Item;
    begin
        Header.SelectLines(PurchaseLine);
        PurchaseLine.SetFilter(Quantity, '<>0');
        if PurchaseLine.IsEmpty() then
            Error('%1 %2 has no line with a quantity.', Header."Document Type", Header."No.");
        InventorySetup.Get();
        PurchaseLine.SetRange(Type, PurchaseLine.Type::Item);
        if PurchaseLine.FindSet() then
            repeat
                Item.Get(PurchaseLine."No.");
                if InventorySetup."Location Mandatory" and Item.IsInventoriableType() then
                    PurchaseLine.TestField("Location Code");
                if Item.IsVariantMandatory() then
                    PurchaseLine.TestField("Variant Code");
            until PurchaseLine.Next() = 0;
    end;
}

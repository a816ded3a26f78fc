namespace BCWebMCP;

using Microsoft.Foundation.ExtendedText;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.History;
using Microsoft.Purchases.Posting;
using Microsoft.Purchases.Setup;
using Microsoft.Purchases.Vendor;
using System.Automation;
using System.Security.User;

codeunit 77231 "WMCP Purchase Side" implements "WMCP Document Side"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure CheckParties(var Header: RecordRef)
    var
        PurchaseHeader: Record "Purchase Header";
        Vendor: Record Vendor;
    begin
        Header.SetTable(PurchaseHeader);
        if Vendor.Get(PurchaseHeader."Buy-from Vendor No.") then
            Vendor.CheckBlockedVendOnDocs(Vendor, false);
        if Vendor.Get(PurchaseHeader."Pay-to Vendor No.") then
            Vendor.CheckBlockedVendOnDocs(Vendor, false);
    end;

    procedure CompleteLine(var Line: RecordRef; IsNew: Boolean; Warnings: List of [Text])
    var
        PurchaseLine: Record "Purchase Line";
        TransferExtendedText: Codeunit "Transfer Extended Text";
    begin
        Line.SetTable(PurchaseLine);
        if IsNew and (PurchaseLine.Type = PurchaseLine.Type::Item) then
            if TransferExtendedText.PurchCheckIfAnyExtText(PurchaseLine, false) then
                TransferExtendedText.InsertPurchExtText(PurchaseLine);
    end;

    procedure ApplyInvoiceDiscount(var Header: RecordRef)
    var
        PurchaseHeader: Record "Purchase Header";
        PurchCalcDiscByType: Codeunit "Purch - Calc Disc. By Type";
    begin
        Header.SetTable(PurchaseHeader);
        PurchCalcDiscByType.ApplyDefaultInvoiceDiscount(PurchaseHeader."Invoice Discount Value", PurchaseHeader);
    end;

    procedure WarnOfCredit(Call: Codeunit "WMCP Call"; var Header: RecordRef; TotalLCY: Decimal)
    begin
        // A vendor has no credit limit.
    end;

    procedure Release(var Header: RecordRef)
    var
        PurchaseHeader: Record "Purchase Header";
        ReleasePurchaseDocument: Codeunit "Release Purchase Document";
    begin
        Header.SetTable(PurchaseHeader);
        ReleasePurchaseDocument.PerformManualRelease(PurchaseHeader);
    end;

    procedure Reopen(var Header: RecordRef)
    var
        PurchaseHeader: Record "Purchase Header";
        ReleasePurchaseDocument: Codeunit "Release Purchase Document";
    begin
        Header.SetTable(PurchaseHeader);
        ReleasePurchaseDocument.PerformManualReopen(PurchaseHeader);
    end;

    procedure HasApprovalWorkflow(var Header: RecordRef): Boolean
    var
        PurchaseHeader: Record "Purchase Header";
        ApprovalsMgmt: Codeunit "Approvals Mgmt.";
    begin
        Header.SetTable(PurchaseHeader);
        exit(ApprovalsMgmt.IsPurchaseApprovalsWorkflowEnabled(PurchaseHeader));
    end;

    procedure RequestApproval(var Header: RecordRef)
    var
        PurchaseHeader: Record "Purchase Header";
        ApprovalsMgmt: Codeunit "Approvals Mgmt.";
    begin
        Header.SetTable(PurchaseHeader);
        if ApprovalsMgmt.CheckPurchaseApprovalPossible(PurchaseHeader) then
            ApprovalsMgmt.OnSendPurchaseDocForApproval(PurchaseHeader);
    end;

    procedure CancelApproval(var Header: RecordRef)
    var
        PurchaseHeader: Record "Purchase Header";
        ApprovalsMgmt: Codeunit "Approvals Mgmt.";
    begin
        Header.SetTable(PurchaseHeader);
        ApprovalsMgmt.OnCancelPurchaseApprovalRequest(PurchaseHeader);
    end;

    procedure AsksToArchiveQuotes(): Boolean
    var
        PurchasesPayablesSetup: Record "Purchases & Payables Setup";
    begin
        PurchasesPayablesSetup.Get();
        exit(PurchasesPayablesSetup."Archive Quotes" = PurchasesPayablesSetup."Archive Quotes"::Question);
    end;

    procedure MakeOrder(Call: Codeunit "WMCP Call"; var Header: RecordRef)
    var
        PurchaseHeader: Record "Purchase Header";
        OrderPurchaseHeader: Record "Purchase Header";
        ApprovalsMgmt: Codeunit "Approvals Mgmt.";
        PurchQuoteToOrder: Codeunit "Purch.-Quote to Order";
    begin
        Header.SetTable(PurchaseHeader);
        if not ApprovalsMgmt.PrePostApprovalCheckPurch(PurchaseHeader) then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The quote needs approval first.', 'The person can send it for approval.');
        PurchQuoteToOrder.Run(PurchaseHeader);
        PurchQuoteToOrder.GetPurchOrderHeader(OrderPurchaseHeader);
        Header.Get(OrderPurchaseHeader.RecordId());
    end;

    procedure CheckApproval(var Header: RecordRef)
    var
        PurchaseHeader: Record "Purchase Header";
    begin
        Header.SetTable(PurchaseHeader);
        PurchaseHeader.CheckPurchasePostRestrictions();
        if not PurchaseHeader.IsApprovedForPosting() then
            PurchaseHeader.FieldError(Status);
    end;

    procedure GetPostingPolicy(var MustMove: Boolean; var MustInvoice: Boolean)
    var
        UserSetupManagement: Codeunit "User Setup Management";
    begin
        UserSetupManagement.GetPurchaseInvoicePostingPolicy(MustMove, MustInvoice);
    end;

    procedure PostingQuestion(var Header: RecordRef): Text
    var
        PurchaseHeader: Record "Purchase Header";
        PurchaseLine: Record "Purchase Line";
        PurchasesPayablesSetup: Record "Purchases & Payables Setup";
        PostingQuestions: Codeunit "WMCP Posting Questions";
    begin
        Header.SetTable(PurchaseHeader);
        PurchasesPayablesSetup.Get();
        if PurchasesPayablesSetup."Posting Date Check on Posting" and (PurchaseHeader."Posting Date" <> WorkDate()) then
            exit(PostingQuestions.AboutDate());
        if PurchaseHeader.Invoice then
            if MayBeIntercompanyDuplicate(PurchaseHeader) then
                exit('whether it duplicates an intercompany invoice');
        if not PurchaseHeader.Ship then
            exit('');
        PurchaseLine.SetRange("Document Type", PurchaseHeader."Document Type");
        PurchaseLine.SetRange("Document No.", PurchaseHeader."No.");
        PurchaseLine.SetRange(Type, PurchaseLine.Type::Item);
        PurchaseLine.SetRange("Drop Shipment", false);
        PurchaseLine.SetFilter("Return Qty. to Ship", '>0');
        exit(PostingQuestions.AboutReservations(PurchaseLine, PurchaseLine.FieldNo("Return Qty. to Ship")));
    end;

    procedure UsesJobQueue(): Boolean
    var
        PurchasesPayablesSetup: Record "Purchases & Payables Setup";
    begin
        PurchasesPayablesSetup.Get();
        exit(PurchasesPayablesSetup."Post with Job Queue");
    end;

    procedure Preview(var Header: RecordRef) Problems: List of [Text]
    var
        PurchaseHeader: Record "Purchase Header";
        PurchPostYesNo: Codeunit "Purch.-Post (Yes/No)";
        HeadlessPreview: Codeunit "WMCP Headless Preview";
    begin
        Header.SetTable(PurchaseHeader);
        BindSubscription(PurchPostYesNo);
        Problems := HeadlessPreview.FindProblems(PurchPostYesNo, PurchaseHeader);
        UnbindSubscription(PurchPostYesNo);
    end;

    procedure Post(var Header: RecordRef)
    var
        PurchaseHeader: Record "Purchase Header";
        PurchPost: Codeunit "Purch.-Post";
    begin
        Header.SetTable(PurchaseHeader);
        PurchPost.SetSuppressCommit(true);
        PurchPost.Run(PurchaseHeader);
        if PurchaseHeader."Document Type" = PurchaseHeader."Document Type"::"Credit Memo" then
            PurchaseHeader.UpdatePurchaseOrderLineIfExist();
    end;

    local procedure MayBeIntercompanyDuplicate(PurchaseHeader: Record "Purchase Header"): Boolean
    var
        PurchInvHeader: Record "Purch. Inv. Header";
    begin
        if PurchaseHeader."IC Direction" = PurchaseHeader."IC Direction"::Incoming then
            exit(true);
        PurchInvHeader.SetRange("Buy-from Vendor No.", PurchaseHeader."Buy-from Vendor No.");
        PurchInvHeader.SetRange("Pay-to Vendor No.", PurchaseHeader."Pay-to Vendor No.");
        PurchInvHeader.SetRange("Your Reference", PurchaseHeader."No.");
        exit(not PurchInvHeader.IsEmpty());
    end;
}

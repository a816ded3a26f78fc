namespace BCWebMCP;

using Microsoft.CRM.Opportunity;
using Microsoft.Foundation.ExtendedText;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.Posting;
using Microsoft.Sales.Setup;
using System.Automation;
using System.Security.User;

codeunit 77230 "WMCP Sales Side" implements "WMCP Document Side"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        CreditMsg: Label 'Warning: with this, %1 is over their credit limit.', Comment = '%1 = customer name';
        NoCreditCheckMsg: Label 'Warning: the credit limit of %1 could not be checked. %2', Comment = '%1 = customer name, %2 = the reason';
        StockMsg: Label 'Warning: too little is available for %1; %2', Comment = '%1 = quantity, unit, item number and variant, %2 = description';
        NoStockCheckMsg: Label 'Warning: the stock could not be checked for %1. %2', Comment = '%1 = quantity, unit, item number and variant, %2 = the reason';

    procedure CheckParties(var Header: RecordRef)
    var
        SalesHeader: Record "Sales Header";
        Customer: Record Customer;
    begin
        Header.SetTable(SalesHeader);
        if Customer.Get(SalesHeader."Sell-to Customer No.") then
            Customer.CheckBlockedCustOnDocs(Customer, SalesHeader."Document Type", false, false);
        if Customer.Get(SalesHeader."Bill-to Customer No.") then
            Customer.CheckBlockedCustOnDocs(Customer, SalesHeader."Document Type", false, false);
    end;

    procedure CompleteLine(var Line: RecordRef; IsNew: Boolean; Warnings: List of [Text])
    var
        SalesLine: Record "Sales Line";
        TransferExtendedText: Codeunit "Transfer Extended Text";
        Wording: Codeunit "WMCP Line Wording";
        Available: Decimal;
    begin
        Line.SetTable(SalesLine);
        if SalesLine.Type <> SalesLine.Type::Item then
            exit;
        if IsNew then
            if TransferExtendedText.SalesCheckIfAnyExtText(SalesLine, false) then
                TransferExtendedText.InsertSalesExtText(SalesLine);
        if not (SalesLine."Document Type" in [SalesLine."Document Type"::Order, SalesLine."Document Type"::Invoice]) then
            exit;
        if not TryGetAvailable(SalesLine, Available) then
            Warnings.Add(StrSubstNo(NoStockCheckMsg, Wording.Goods(Line), GetLastErrorText()));
        if Available < 0 then
            Warnings.Add(StrSubstNo(StockMsg, Wording.Goods(Line), SalesLine.Description));
        if SalesLine.Reserve = SalesLine.Reserve::Always then
            SalesLine.AutoReserve(false);
    end;

    procedure ApplyInvoiceDiscount(var Header: RecordRef)
    var
        SalesHeader: Record "Sales Header";
        SalesCalcDiscountByType: Codeunit "Sales - Calc Discount By Type";
    begin
        Header.SetTable(SalesHeader);
        SalesCalcDiscountByType.ApplyDefaultInvoiceDiscount(SalesHeader."Invoice Discount Value", SalesHeader);
    end;

    procedure WarnOfCredit(Call: Codeunit "WMCP Call"; var Header: RecordRef; TotalLCY: Decimal)
    var
        SalesHeader: Record "Sales Header";
        Exceeded: Boolean;
    begin
        Header.SetTable(SalesHeader);
        if SalesHeader.IsCreditDocType() or (SalesHeader."Document Type" = SalesHeader."Document Type"::"Blanket Order") then
            exit;
        // The exposure counts orders and invoices already.
        if SalesHeader."Document Type" <> SalesHeader."Document Type"::Quote then
            TotalLCY := 0;
        if not TryCheckCredit(SalesHeader."Bill-to Customer No.", TotalLCY, Exceeded) then
            Call.Disclose(StrSubstNo(NoCreditCheckMsg, SalesHeader."Bill-to Name", GetLastErrorText()));
        if Exceeded then
            Call.Disclose(StrSubstNo(CreditMsg, SalesHeader."Bill-to Name"));
    end;

    procedure Release(var Header: RecordRef)
    var
        SalesHeader: Record "Sales Header";
        ReleaseSalesDocument: Codeunit "Release Sales Document";
    begin
        Header.SetTable(SalesHeader);
        ReleaseSalesDocument.PerformManualRelease(SalesHeader);
    end;

    procedure Reopen(var Header: RecordRef)
    var
        SalesHeader: Record "Sales Header";
        ReleaseSalesDocument: Codeunit "Release Sales Document";
    begin
        Header.SetTable(SalesHeader);
        ReleaseSalesDocument.PerformManualReopen(SalesHeader);
    end;

    procedure HasApprovalWorkflow(var Header: RecordRef): Boolean
    var
        SalesHeader: Record "Sales Header";
        ApprovalsMgmt: Codeunit "Approvals Mgmt.";
    begin
        Header.SetTable(SalesHeader);
        exit(ApprovalsMgmt.IsSalesApprovalsWorkflowEnabled(SalesHeader));
    end;

    procedure RequestApproval(var Header: RecordRef)
    var
        SalesHeader: Record "Sales Header";
        ApprovalsMgmt: Codeunit "Approvals Mgmt.";
    begin
        Header.SetTable(SalesHeader);
        if ApprovalsMgmt.CheckSalesApprovalPossible(SalesHeader) then
            ApprovalsMgmt.OnSendSalesDocForApproval(SalesHeader);
    end;

    procedure CancelApproval(var Header: RecordRef)
    var
        SalesHeader: Record "Sales Header";
        ApprovalsMgmt: Codeunit "Approvals Mgmt.";
    begin
        Header.SetTable(SalesHeader);
        ApprovalsMgmt.OnCancelSalesApprovalRequest(SalesHeader);
    end;

    procedure AsksToArchiveQuotes(): Boolean
    var
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
    begin
        SalesReceivablesSetup.Get();
        exit(SalesReceivablesSetup."Archive Quotes" = SalesReceivablesSetup."Archive Quotes"::Question);
    end;

    procedure MakeOrder(Call: Codeunit "WMCP Call"; var Header: RecordRef)
    var
        SalesHeader: Record "Sales Header";
        OrderSalesHeader: Record "Sales Header";
        ApprovalsMgmt: Codeunit "Approvals Mgmt.";
        SalesQuoteToOrder: Codeunit "Sales-Quote to Order";
    begin
        Header.SetTable(SalesHeader);
        RequireLiveQuote(Call, SalesHeader);
        if not ApprovalsMgmt.PrePostApprovalCheckSales(SalesHeader) then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The quote needs approval first.', 'The person can send it for approval.');
        SalesQuoteToOrder.Run(SalesHeader);
        SalesQuoteToOrder.GetSalesOrderHeader(OrderSalesHeader);
        Header.Get(OrderSalesHeader.RecordId());
    end;

    procedure CheckApproval(var Header: RecordRef)
    var
        SalesHeader: Record "Sales Header";
    begin
        Header.SetTable(SalesHeader);
        SalesHeader.CheckSalesPostRestrictions();
        if not SalesHeader.IsApprovedForPosting() then
            SalesHeader.FieldError(Status);
    end;

    procedure GetPostingPolicy(var MustMove: Boolean; var MustInvoice: Boolean)
    var
        UserSetupManagement: Codeunit "User Setup Management";
    begin
        UserSetupManagement.GetSalesInvoicePostingPolicy(MustMove, MustInvoice);
    end;

    procedure PostingQuestion(var Header: RecordRef): Text
    var
        SalesHeader: Record "Sales Header";
        SalesLine: Record "Sales Line";
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
        PostingQuestions: Codeunit "WMCP Posting Questions";
    begin
        Header.SetTable(SalesHeader);
        SalesReceivablesSetup.Get();
        if SalesReceivablesSetup."Posting Date Check on Posting" and (SalesHeader."Posting Date" <> WorkDate()) then
            exit(PostingQuestions.AboutDate());
        if not SalesHeader.Ship then
            exit('');
        SalesLine.SetRange("Document Type", SalesHeader."Document Type");
        SalesLine.SetRange("Document No.", SalesHeader."No.");
        SalesLine.SetRange(Type, SalesLine.Type::Item);
        SalesLine.SetRange("Drop Shipment", false);
        SalesLine.SetFilter("Qty. to Ship", '>0');
        exit(PostingQuestions.AboutReservations(SalesLine, SalesLine.FieldNo("Qty. to Ship")));
    end;

    procedure UsesJobQueue(): Boolean
    var
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
    begin
        SalesReceivablesSetup.Get();
        exit(SalesReceivablesSetup."Post with Job Queue");
    end;

    procedure Preview(var Header: RecordRef) Problems: List of [Text]
    var
        SalesHeader: Record "Sales Header";
        SalesPostYesNo: Codeunit "Sales-Post (Yes/No)";
        HeadlessPreview: Codeunit "WMCP Headless Preview";
    begin
        Header.SetTable(SalesHeader);
        BindSubscription(SalesPostYesNo);
        Problems := HeadlessPreview.FindProblems(SalesPostYesNo, SalesHeader);
        UnbindSubscription(SalesPostYesNo);
    end;

    procedure Post(var Header: RecordRef)
    var
        SalesHeader: Record "Sales Header";
        SalesPost: Codeunit "Sales-Post";
    begin
        Header.SetTable(SalesHeader);
        SalesPost.SetSuppressCommit(true);
        SalesPost.Run(SalesHeader);
        if SalesHeader."Document Type" = SalesHeader."Document Type"::"Credit Memo" then
            SalesHeader.UpdateSalesOrderLineIfExist();
    end;

    local procedure RequireLiveQuote(Call: Codeunit "WMCP Call"; SalesHeader: Record "Sales Header")
    var
        Opportunity: Record Opportunity;
        Json: Codeunit "WMCP Json";
    begin
        if (SalesHeader."Quote Valid Until Date" <> 0D) and (SalesHeader."Quote Valid Until Date" < WorkDate()) then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The quote expired on ' + Json.DateText(SalesHeader."Quote Valid Until Date") + '.',
                'Ask the person whether to extend it or to quote afresh.');
        Opportunity.SetCurrentKey("Sales Document Type", "Sales Document No.");
        Opportunity.SetRange("Sales Document Type", Opportunity."Sales Document Type"::Quote);
        Opportunity.SetRange("Sales Document No.", SalesHeader."No.");
        Opportunity.SetRange(Status, Opportunity.Status::"In Progress");
        if not Opportunity.IsEmpty() then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The quote has an opportunity in progress, which must be closed first.',
                'The person can choose Make Order in Business Central, which asks how to close it.');
    end;

    // A user who may not read what a warning rests on is told so, and can still do the work.
    [TryFunction]
    local procedure TryCheckCredit(CustomerNo: Code[20]; FurtherLCY: Decimal; var Exceeded: Boolean)
    var
        Customer: Record Customer;
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
    begin
        SalesReceivablesSetup.Get();
        if not (SalesReceivablesSetup."Credit Warnings" in [SalesReceivablesSetup."Credit Warnings"::"Both Warnings", SalesReceivablesSetup."Credit Warnings"::"Credit Limit"]) then
            exit;
        // A quote to a contact has no customer yet.
        if CustomerNo = '' then
            exit;
        Customer.Get(CustomerNo);
        if Customer."Credit Limit (LCY)" <> 0 then
            Exceeded := Customer.CalcAvailableCredit() < FurtherLCY;
    end;

    [TryFunction]
    local procedure TryGetAvailable(SalesLine: Record "Sales Line"; var Available: Decimal)
    var
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
        SalesInfoPaneManagement: Codeunit "Sales Info-Pane Management";
    begin
        SalesReceivablesSetup.Get();
        if SalesReceivablesSetup."Stockout Warning" and SalesLine.IsInventoriableItem() then
            Available := SalesInfoPaneManagement.CalcAvailability(SalesLine);
    end;
}

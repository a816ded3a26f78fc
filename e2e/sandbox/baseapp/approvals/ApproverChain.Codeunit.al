namespace System.Automation;

using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;
using System.Security.User;

/// Stands for a document's approval workflow. The sender's own step is approved at once, so a sender whose limit is
/// enough releases the document. It cancels for anyone: only the page asks who may.
codeunit 99083 "Approver Chain"
{
    Access = Internal;

    var
        ApprovalsMgmt: Codeunit "Approvals Mgmt.";
        Restrictions: Codeunit "Record Restriction Mgt.";

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Approvals Mgmt.", 'OnSendSalesDocForApproval', '', false, false)]
    local procedure SendSales(var SalesHeader: Record "Sales Header")
    var
        Request: Record "Approval Entry";
        Release: Codeunit "Release Sales Document";
    begin
        SalesHeader.TestField(Status, SalesHeader.Status::Open);
        SalesHeader.Status := SalesHeader.Status::"Pending Approval";
        SalesHeader.Modify(true);
        SalesHeader.CalcFields(Amount);
        Request."Document Type" := "Approval Document Type".FromInteger(SalesHeader."Document Type".AsInteger());
        Request."Document No." := SalesHeader."No.";
        Request."Record ID to Approve" := SalesHeader.RecordId();
        Request."Currency Code" := SalesHeader."Currency Code";
        Request.Amount := SalesHeader.Amount;
        Request."Amount (LCY)" := SalesHeader.ToLCY(SalesHeader.Amount);
        if Climb(Request) then
            Restrictions.RestrictRecordUsage(SalesHeader, 'It is waiting for approval.')
        else
            Release.Release(SalesHeader, false);
        ApprovalsMgmt.AnnounceSales(SalesHeader);
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Approvals Mgmt.", 'OnCancelSalesApprovalRequest', '', false, false)]
    local procedure CancelSales(var SalesHeader: Record "Sales Header")
    begin
        if SalesHeader.Status <> SalesHeader.Status::"Pending Approval" then
            exit;
        Cancel(SalesHeader.RecordId());
        Restrictions.AllowRecordUsage(SalesHeader);
        SalesHeader.Status := SalesHeader.Status::Open;
        SalesHeader.Modify(true);
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Approvals Mgmt.", 'OnSendPurchaseDocForApproval', '', false, false)]
    local procedure SendPurchase(var PurchaseHeader: Record "Purchase Header")
    var
        Request: Record "Approval Entry";
        Release: Codeunit "Release Purchase Document";
    begin
        PurchaseHeader.TestField(Status, PurchaseHeader.Status::Open);
        PurchaseHeader.Status := PurchaseHeader.Status::"Pending Approval";
        PurchaseHeader.Modify(true);
        PurchaseHeader.CalcFields(Amount);
        Request."Document Type" := "Approval Document Type".FromInteger(PurchaseHeader."Document Type".AsInteger());
        Request."Document No." := PurchaseHeader."No.";
        Request."Record ID to Approve" := PurchaseHeader.RecordId();
        Request."Currency Code" := PurchaseHeader."Currency Code";
        Request.Amount := PurchaseHeader.Amount;
        Request."Amount (LCY)" := PurchaseHeader.ToLCY(PurchaseHeader.Amount);
        if Climb(Request) then
            Restrictions.RestrictRecordUsage(PurchaseHeader, 'It is waiting for approval.')
        else
            Release.Release(PurchaseHeader, false);
        ApprovalsMgmt.AnnouncePurchase(PurchaseHeader);
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Approvals Mgmt.", 'OnCancelPurchaseApprovalRequest', '', false, false)]
    local procedure CancelPurchase(var PurchaseHeader: Record "Purchase Header")
    begin
        if PurchaseHeader.Status <> PurchaseHeader.Status::"Pending Approval" then
            exit;
        Cancel(PurchaseHeader.RecordId());
        Restrictions.AllowRecordUsage(PurchaseHeader);
        PurchaseHeader.Status := PurchaseHeader.Status::Open;
        PurchaseHeader.Modify(true);
    end;

    /// Adds a step for each user from the sender up to one whose limit is enough. True if that is somebody else.
    local procedure Climb(Request: Record "Approval Entry"): Boolean
    var
        Approver: Record "User Setup";
    begin
        Request."Table ID" := Request."Record ID to Approve".TableNo();
        Request."Sender ID" := CopyStr(UserId(), 1, MaxStrLen(Request."Sender ID"));
        Request."Date-Time Sent for Approval" := CurrentDateTime();
        Request."Due Date" := Today();
        Request."Workflow Step Instance ID" := CreateGuid();
        Approver.Get(UserId());
        AddStep(Request, Approver, Request.Status::Approved);
        while not IsEnough(Approver, Request) do begin
            Approver.TestField("Approver ID");
            Approver.Get(Approver."Approver ID");
            if Request."Sequence No." = 1 then
                AddStep(Request, Approver, Request.Status::Open)
            else
                AddStep(Request, Approver, Request.Status::Created);
        end;
        exit(Request."Sequence No." > 1);
    end;

    local procedure AddStep(var Request: Record "Approval Entry"; Approver: Record "User Setup"; Status: Enum "Approval Status")
    begin
        Request."Entry No." := 0;
        Request."Sequence No." += 1;
        Request."Approver ID" := Approver."User ID";
        Request.Status := Status;
        Request.Insert();
        if Status = Status::Open then
            ApprovalsMgmt.Notify(Request);
    end;

    local procedure IsEnough(Approver: Record "User Setup"; Request: Record "Approval Entry"): Boolean
    begin
        if Request."Table ID" = Database::"Sales Header" then
            exit(Approver."Unlimited Sales Approval" or (Request."Amount (LCY)" <= Approver."Sales Amount Approval Limit"));
        exit(Approver."Unlimited Purchase Approval" or (Request."Amount (LCY)" <= Approver."Purchase Amount Approval Limit"));
    end;

    local procedure Cancel(Id: RecordID)
    var
        Step: Record "Approval Entry";
        Responses: Codeunit "Workflow Response Handling";
    begin
        Step.SetRange("Record ID to Approve", Id);
        Step.SetFilter(Status, '<>%1', Step.Status::Rejected);
        Step.ModifyAll(Status, Step.Status::Canceled);
        Responses.Announce('The request is cancelled.');
    end;
}

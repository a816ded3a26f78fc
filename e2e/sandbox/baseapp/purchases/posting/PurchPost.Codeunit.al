namespace Microsoft.Purchases.Posting;

using Microsoft.Finance.GeneralLedger.Posting;
using Microsoft.Finance.GeneralLedger.Preview;
using Microsoft.Foundation.NoSeries;
using Microsoft.Intercompany.Outbox;
using Microsoft.Inventory.Costing;
using Microsoft.Inventory.Posting;
using Microsoft.Projects.Project.Job;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.History;
using Microsoft.Purchases.Setup;
using Microsoft.Purchases.Vendor;
using Microsoft.Warehouse.Journal;
using System.Security.User;
using System.Utilities;

/// Checks neither the user's posting policy nor IsApprovedForPosting: the pages do.
/// Unless commits are suppressed, it commits the posting numbers first, and they outlive a failure.
codeunit 90 "Purch.-Post"
{
    TableNo = "Purchase Header";

    trigger OnRun()
    var
        ReleasePurchaseDocument: Codeunit "Release Purchase Document";
        Header: Record "Purchase Header";
        ItemJnlPostLine: Codeunit "Item Jnl.-Post Line";
        HideProgressWindow: Boolean;
        IsHandled: Boolean;
    begin
        OnBeforePostPurchaseDoc(Rec, PreviewMode, SuppressCommit, HideProgressWindow, ItemJnlPostLine, IsHandled);
        if IsHandled then
            exit;
        Header := Rec;
        SetFlags(Header);
        Check(Header);
        ReserveNumbers(Header);
        if Header.Status = Header.Status::Open then
            ReleasePurchaseDocument.Release(Header, PreviewMode);
        Post(Header);
        Rec := Header;
    end;

    var
        PreviewMode: Boolean;
        SuppressCommit: Boolean;

    procedure SetPreviewMode(NewPreviewMode: Boolean)
    begin
        PreviewMode := NewPreviewMode;
    end;

    procedure SetSuppressCommit(NewSuppressCommit: Boolean)
    begin
        SuppressCommit := NewSuppressCommit;
    end;

    local procedure SetFlags(var Header: Record "Purchase Header")
    begin
        if Header."Document Type" in [Header."Document Type"::Quote, Header."Document Type"::"Blanket Order"] then
            Header.FieldError("Document Type", 'cannot be posted');
        if Header."Document Type" in [Header."Document Type"::Invoice, Header."Document Type"::"Credit Memo"] then begin
            Header.Ship := true;
            Header.Receive := true;
            Header.Invoice := true;
        end;
        DropIdleFlags(Header);
    end;

    /// A flag with no quantity behind it is dropped.
    local procedure DropIdleFlags(var Header: Record "Purchase Header")
    var
        Line: Record "Purchase Line";
        Moves: Boolean;
        Invoices: Boolean;
    begin
        Header.SelectLines(Line);
        if Line.FindSet() then
            repeat
                LimitQuantities(Line, Header);
                Moves := Moves or (Line.QuantityToMove() <> 0);
                Invoices := Invoices or (Line."Qty. to Invoice" <> 0);
            until Line.Next() = 0;
        Header.Receive := Moves and not Header.IsCreditDocType();
        Header.Ship := Moves and Header.IsCreditDocType();
        Header.Invoice := Invoices;
    end;

    /// Leaves on the line only the quantities that the header's flags post.
    local procedure LimitQuantities(var Line: Record "Purchase Line"; Header: Record "Purchase Header")
    var
        Invoiceable: Decimal;
    begin
        if not Header.Receive then
            Line."Qty. to Receive" := 0;
        if not Header.Ship then
            Line."Return Qty. to Ship" := 0;
        Invoiceable := Line.QuantityMoved() + Line.QuantityToMove() - Line."Quantity Invoiced";
        if Abs(Line."Qty. to Invoice") > Abs(Invoiceable) then
            Line."Qty. to Invoice" := Invoiceable;
        if not Header.Invoice then
            Line."Qty. to Invoice" := 0;
    end;

    local procedure Check(var Header: Record "Purchase Header")
    var
        Vendor: Record Vendor;
        PurchasesPayablesSetup: Record "Purchases & Payables Setup";
        UserSetupManagement: Codeunit "User Setup Management";
        ErrorMessageManagement: Codeunit "Error Message Management";
    begin
        Header.TestField("Buy-from Vendor No.");
        Header.TestField("Pay-to Vendor No.");
        Header.TestField("Posting Date");
        Header.TestField("Document Date");
        UserSetupManagement.CheckAllowedPostingDate(Header."Posting Date");
        if not (Header.Ship or Header.Receive or Header.Invoice) then
            ErrorMessageManagement.LogSimpleErrorMessage('The document has no quantity to post.');
        if not PreviewMode then
            Header.CheckPurchasePostRestrictions();
        Vendor.Get(Header."Buy-from Vendor No.");
        Vendor.CheckBlockedVendOnDocs(Vendor, true);
        Vendor.Get(Header."Pay-to Vendor No.");
        Vendor.CheckBlockedVendOnDocs(Vendor, true);
        PurchasesPayablesSetup.Get();
        if PurchasesPayablesSetup."Posting Date Check on Posting" and (Header."Posting Date" <> WorkDate()) then
            if not Confirm('The posting date is not the work date. Continue?') then
                Error('');
        if Header.Invoice and (Header."IC Direction" = Header."IC Direction"::Incoming) then
            if not Confirm('This may duplicate an intercompany invoice. Continue?') then
                Error('');
        if Header.Invoice and PurchasesPayablesSetup."Ext. Doc. No. Mandatory" then
            if Header.IsCreditDocType() then
                Header.TestField("Vendor Cr. Memo No.")
            else
                Header.TestField("Vendor Invoice No.");
        if Header."Send IC Document" and (Header."IC Status" = Header."IC Status"::New) then
            AskIfSentBefore(Header."No.");
        ErrorMessageManagement.Finish(Header.RecordId());
    end;

    local procedure AskIfSentBefore(DocumentNo: Code[20])
    var
        Sent: Record "Handled IC Outbox Trans.";
    begin
        Sent.SetRange("IC Source Type", Sent."IC Source Type"::"Purchase Document");
        Sent.SetRange("Document No.", DocumentNo);
        if not Sent.IsEmpty() then
            if not Confirm('The partner has this document already. Send it again?') then
                Error('');
    end;

    local procedure ReserveNumbers(var Header: Record "Purchase Header")
    var
        Setup: Record "Purchases & Payables Setup";
    begin
        Setup.Get();
        if Header.Receive and (Setup."Receipt on Invoice" or (Header."Document Type" = Header."Document Type"::Order)) then
            Reserve(Header."Receiving No.", Setup."Posted Receipt Nos.", Header);
        if Header.Ship and (Setup."Return Shipment on Credit Memo" or (Header."Document Type" = Header."Document Type"::"Return Order")) then
            Reserve(Header."Return Shipment No.", Setup."Posted Return Shpt. Nos.", Header);
        if Header.Invoice then
            if Header.IsCreditDocType() then
                Reserve(Header."Posting No.", Setup."Posted Credit Memo Nos.", Header)
            else
                Reserve(Header."Posting No.", Setup."Posted Invoice Nos.", Header);
        Header.Modify();
        if not (PreviewMode or SuppressCommit) then
            Commit();
    end;

    local procedure Reserve(var No: Code[20]; SeriesCode: Code[20]; Header: Record "Purchase Header")
    var
        NoSeries: Codeunit "No. Series";
    begin
        if No = '' then
            No := NoSeries.GetNextNo(SeriesCode, Header."Posting Date");
    end;

    local procedure Post(var Header: Record "Purchase Header")
    var
        GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line";
        GenJnlPostPreview: Codeunit "Gen. Jnl.-Post Preview";
        Line: Record "Purchase Line";
        WMSManagement: Codeunit "WMS Management";
        Lines: Codeunit "Purchase Line Posting";
        Posted: Codeunit "Posted Purchase Documents";
    begin
        Posted.InsertHeaders(Header);
        Header.SelectLines(Line);
        Line.FindSet();
        repeat
            LimitQuantities(Line, Header);
            if Line."Job No." <> '' then
                AskAboutProject(Line);
            if Header.Receive then
                WMSManagement.CheckBin(Line."Location Code", Line."Bin Code", true, Line."No.", Line."Unit of Measure Code", Line.QuantityToMove());
            Lines.PostLine(Header, Line, Posted);
        until Line.Next() = 0;
        if Header.Invoice then begin
            Lines.PostInvoice(Header, GenJnlPostLine);
            Posted.LinkToLastEntry();
        end;
        AdjustCost(Header, GenJnlPostLine);
        Finish(Header, Posted);
        Finalize(Header, GenJnlPostLine);
        if PreviewMode then
            GenJnlPostPreview.ThrowError();
        if not SuppressCommit then
            Commit();
        OnAfterPostPurchaseDoc(
            Header, GenJnlPostLine, Posted.MovementNo(), Posted.ReturnNo(), Posted.InvoiceNo(), Posted.CreditMemoNo(),
            SuppressCommit);
    end;

    local procedure Finalize(var Header: Record "Purchase Header"; var GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line")
    var
        Receipt: Record "Purch. Rcpt. Header";
        Invoice: Record "Purch. Inv. Header";
        CreditMemo: Record "Purch. Cr. Memo Hdr.";
        Shipment: Record "Return Shipment Header";
    begin
        OnAfterFinalizePostingOnBeforeCommit(Header, Receipt, Invoice, CreditMemo, Shipment, GenJnlPostLine, PreviewMode, SuppressCommit, false);
    end;

    local procedure AdjustCost(var Header: Record "Purchase Header"; var GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line")
    var
        Receipt: Record "Purch. Rcpt. Header";
        Invoice: Record "Purch. Inv. Header";
        ItemJnlPostLine: Codeunit "Item Jnl.-Post Line";
        AverageCostAdjustment: Codeunit "Average Cost Adjustment";
        Skip: Boolean;
    begin
        OnRunOnBeforeMakeInventoryAdjustment(Header, GenJnlPostLine, ItemJnlPostLine, PreviewMode, Receipt, Invoice, Skip);
        if not Skip then
            AverageCostAdjustment.AdjustAfterPosting(PreviewMode);
    end;

    /// A fully invoiced document is deleted.
    local procedure Finish(var Header: Record "Purchase Header"; var Posted: Codeunit "Posted Purchase Documents")
    var
        Line: Record "Purchase Line";
    begin
        if Posted.MovementNo() <> '' then begin
            Header."Last Receiving No." := Header."Receiving No.";
            Header."Receiving No." := '';
        end;
        if Posted.ReturnNo() <> '' then begin
            Header."Last Return Shipment No." := Header."Return Shipment No.";
            Header."Return Shipment No." := '';
        end;
        if Header.Invoice then begin
            Header."Last Posting No." := Header."Posting No.";
            Header."Posting No." := '';
        end;
        Header.Modify();
        Header.SelectLines(Line);
        Line.SetFilter("Qty. to Invoice", '<>0');
        if Line.IsEmpty() then
            Header.Delete(true);
    end;

    /// The stand-in matches no planning lines, so it asks about every line of a project, in one of three places.
    local procedure AskAboutProject(Line: Record "Purchase Line")
    var
        Job: Record Job;
        JobLinkUsage: Codeunit "Job Link Usage";
        HideDialog: Boolean;
        IsHandled: Boolean;
    begin
        if Job.Get(Line."Job No.") and Job."Apply Usage Link" then begin
            JobLinkUsage.AskAboutUnmatchedUsage();
            exit;
        end;
        if Line.Type = Line.Type::Item then
            OnBeforeConfirmJobPlanningLineNo(Line, HideDialog, IsHandled)
        else
            OnBeforeConfirmJobLineType(Line, HideDialog, IsHandled);
        if not (HideDialog or IsHandled) then
            if not Confirm('The line is not linked to a planning line. Continue?') then
                Error('');
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeConfirmJobLineType(PurchLine: Record "Purchase Line"; var HideDialog: Boolean; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnBeforeConfirmJobPlanningLineNo(PurchLine: Record "Purchase Line"; var HideDialog: Boolean; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(true, false)]
    local procedure OnBeforePostPurchaseDoc(var PurchaseHeader: Record "Purchase Header"; PreviewMode: Boolean; CommitIsSupressed: Boolean; var HideProgressWindow: Boolean; var ItemJnlPostLine: Codeunit "Item Jnl.-Post Line"; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnAfterPostPurchaseDoc(var PurchaseHeader: Record "Purchase Header"; var GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line"; PurchRcpHdrNo: Code[20]; RetShptHdrNo: Code[20]; PurchInvHdrNo: Code[20]; PurchCrMemoHdrNo: Code[20]; CommitIsSupressed: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnRunOnBeforeMakeInventoryAdjustment(var PurchaseHeader: Record "Purchase Header"; var GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line"; var ItemJnlPostLine: Codeunit "Item Jnl.-Post Line"; PreviewMode: Boolean; PurchRcptHeader: Record "Purch. Rcpt. Header"; PurchInvHeader: Record "Purch. Inv. Header"; var IsHandled: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnAfterFinalizePostingOnBeforeCommit(var PurchHeader: Record "Purchase Header"; var PurchRcptHeader: Record "Purch. Rcpt. Header"; var PurchInvHeader: Record "Purch. Inv. Header"; var PurchCrMemoHdr: Record "Purch. Cr. Memo Hdr."; var ReturnShptHeader: Record "Return Shipment Header"; var GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line"; PreviewMode: Boolean; CommitIsSupressed: Boolean; EverythingInvoiced: Boolean)
    begin
    end;
}

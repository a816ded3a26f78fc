namespace Microsoft.Sales.Posting;

using Microsoft.Finance.GeneralLedger.Posting;
using Microsoft.Finance.GeneralLedger.Preview;
using Microsoft.Foundation.NoSeries;
using Microsoft.Intercompany.Outbox;
using Microsoft.Inventory.Costing;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Posting;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;
using Microsoft.Sales.Receivables;
using Microsoft.Sales.Setup;
using Microsoft.Service.Item;
using Microsoft.Warehouse.Journal;
using System.Security.User;
using System.Utilities;

/// Checks neither the user's posting policy nor IsApprovedForPosting: the pages do.
/// Unless commits are suppressed, it commits the posting numbers first, and they outlive a failure.
codeunit 80 "Sales-Post"
{
    TableNo = "Sales Header";

    trigger OnRun()
    var
        ReleaseSalesDocument: Codeunit "Release Sales Document";
        Header: Record "Sales Header";
        HideProgressWindow: Boolean;
        IsHandled: Boolean;
        CalledBy: Integer;
    begin
        OnBeforePostSalesDoc(Rec, SuppressCommit, PreviewMode, HideProgressWindow, IsHandled, CalledBy);
        if IsHandled then
            exit;
        Header := Rec;
        SetFlags(Header);
        Check(Header);
        ReserveNumbers(Header);
        if Header.Status = Header.Status::Open then
            ReleaseSalesDocument.Release(Header, PreviewMode);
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

    local procedure SetFlags(var Header: Record "Sales Header")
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
    local procedure DropIdleFlags(var Header: Record "Sales Header")
    var
        Line: Record "Sales Line";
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
        Header.Ship := Moves and not Header.IsCreditDocType();
        Header.Receive := Moves and Header.IsCreditDocType();
        Header.Invoice := Invoices;
    end;

    /// Leaves on the line only the quantities that the header's flags post.
    local procedure LimitQuantities(var Line: Record "Sales Line"; Header: Record "Sales Header")
    var
        Invoiceable: Decimal;
    begin
        if not Header.Ship then
            Line."Qty. to Ship" := 0;
        if not Header.Receive then
            Line."Return Qty. to Receive" := 0;
        Invoiceable := Line.QuantityMoved() + Line.QuantityToMove() - Line."Quantity Invoiced";
        if Abs(Line."Qty. to Invoice") > Abs(Invoiceable) then
            Line."Qty. to Invoice" := Invoiceable;
        if not Header.Invoice then
            Line."Qty. to Invoice" := 0;
    end;

    local procedure Check(var Header: Record "Sales Header")
    var
        Customer: Record Customer;
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
        UserSetupManagement: Codeunit "User Setup Management";
        ErrorMessageManagement: Codeunit "Error Message Management";
    begin
        Header.TestField("Sell-to Customer No.");
        Header.TestField("Bill-to Customer No.");
        Header.TestField("Posting Date");
        Header.TestField("Document Date");
        UserSetupManagement.CheckAllowedPostingDate(Header."Posting Date");
        if not (Header.Ship or Header.Receive or Header.Invoice) then
            ErrorMessageManagement.LogSimpleErrorMessage('The document has no quantity to post.');
        if not PreviewMode then
            Header.CheckSalesPostRestrictions();
        Customer.Get(Header."Sell-to Customer No.");
        Customer.CheckBlockedCustOnDocs(Customer, Header."Document Type", Header.Ship, true);
        Customer.Get(Header."Bill-to Customer No.");
        Customer.CheckBlockedCustOnDocs(Customer, Header."Document Type", false, true);
        SalesReceivablesSetup.Get();
        if SalesReceivablesSetup."Posting Date Check on Posting" and (Header."Posting Date" <> WorkDate()) then
            if not Confirm('The posting date is not the work date. Continue?') then
                Error('');
        if Header.Invoice and SalesReceivablesSetup."Ext. Doc. No. Mandatory" then
            Header.TestField("External Document No.");
        if Header."Send IC Document" and (Header."IC Status" = Header."IC Status"::New) then
            AskIfSentBefore(Header."No.");
        ErrorMessageManagement.Finish(Header.RecordId());
    end;

    local procedure AskIfSentBefore(DocumentNo: Code[20])
    var
        Sent: Record "Handled IC Outbox Trans.";
    begin
        Sent.SetRange("IC Source Type", Sent."IC Source Type"::"Sales Document");
        Sent.SetRange("Document No.", DocumentNo);
        if not Sent.IsEmpty() then
            if not Confirm('The partner has this document already. Send it again?') then
                Error('');
    end;

    local procedure ReserveNumbers(var Header: Record "Sales Header")
    var
        Setup: Record "Sales & Receivables Setup";
    begin
        Setup.Get();
        if Header.Ship and (Setup."Shipment on Invoice" or (Header."Document Type" = Header."Document Type"::Order)) then
            Reserve(Header."Shipping No.", Setup."Posted Shipment Nos.", Header);
        if Header.Receive and (Setup."Return Receipt on Credit Memo" or (Header."Document Type" = Header."Document Type"::"Return Order")) then
            Reserve(Header."Return Receipt No.", Setup."Posted Return Receipt Nos.", Header);
        if Header.Invoice then
            if Header.IsCreditDocType() then
                Reserve(Header."Posting No.", Setup."Posted Credit Memo Nos.", Header)
            else
                Reserve(Header."Posting No.", Setup."Posted Invoice Nos.", Header);
        Header.Modify();
        if not (PreviewMode or SuppressCommit) then
            Commit();
    end;

    local procedure Reserve(var No: Code[20]; SeriesCode: Code[20]; Header: Record "Sales Header")
    var
        NoSeries: Codeunit "No. Series";
    begin
        if No = '' then
            No := NoSeries.GetNextNo(SeriesCode, Header."Posting Date");
    end;

    local procedure Post(var Header: Record "Sales Header")
    var
        GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line";
        GenJnlPostPreview: Codeunit "Gen. Jnl.-Post Preview";
        Line: Record "Sales Line";
        Entry: Record "Cust. Ledger Entry";
        WMSManagement: Codeunit "WMS Management";
        Lines: Codeunit "Sales Line Posting";
        Posted: Codeunit "Posted Sales Documents";
    begin
        Posted.InsertHeaders(Header);
        Header.SelectLines(Line);
        Line.FindSet();
        repeat
            LimitQuantities(Line, Header);
            AskAboutReservedStock(Line);
            if Header.Receive then
                WMSManagement.CheckBin(Line."Location Code", Line."Bin Code", true, Line."No.", Line."Unit of Measure Code", Line.QuantityToMove());
            if Header.IsCreditDocType() then
                DeleteServiceItems(Line);
            Lines.PostLine(Header, Line, Posted);
        until Line.Next() = 0;
        if Header.Invoice then begin
            Lines.PostInvoice(Header, GenJnlPostLine);
            Posted.LinkToLastEntry();
            Entry.FindLast();
        end;
        AdjustCost(Header, GenJnlPostLine);
        Finish(Header, Posted);
        Finalize(Header, GenJnlPostLine);
        if PreviewMode then
            GenJnlPostPreview.ThrowError();
        if not SuppressCommit then
            Commit();
        ReopenAfterReturn(Header);
        OnAfterPostSalesDoc(
            Header, GenJnlPostLine, Posted.MovementNo(), Posted.ReturnNo(), Posted.InvoiceNo(), Posted.CreditMemoNo(),
            SuppressCommit, false, Entry, false, false, PreviewMode);
    end;

    local procedure Finalize(var Header: Record "Sales Header"; var GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line")
    var
        Shipment: Record "Sales Shipment Header";
        Invoice: Record "Sales Invoice Header";
        CreditMemo: Record "Sales Cr.Memo Header";
        Receipt: Record "Return Receipt Header";
        Complete: Boolean;
    begin
        OnAfterFinalizePostingOnBeforeCommit(Header, Shipment, Invoice, CreditMemo, Receipt, GenJnlPostLine, SuppressCommit, PreviewMode, false, false, Complete);
    end;

    /// A preview ends before this. Every posting of a return order goes by its first credit memo, even a later one.
    local procedure ReopenAfterReturn(Header: Record "Sales Header")
    var
        CreditMemo: Record "Sales Cr.Memo Header";
        Reopening: Codeunit "Sales Order Reopening";
    begin
        if Header."Document Type" <> Header."Document Type"::"Return Order" then
            exit;
        CreditMemo.SetRange("Return Order No.", Header."No.");
        Reopening.Reopen(CreditMemo);
    end;

    /// The stand-in has no serial numbers, so a return takes all the customer's service items of its item.
    local procedure DeleteServiceItems(Line: Record "Sales Line")
    var
        ServiceItem: Record "Service Item";
    begin
        ServiceItem.SetRange("Item No.", Line."No.");
        ServiceItem.SetRange("Customer No.", Line."Sell-to Customer No.");
        if ServiceItem.IsEmpty() then
            exit;
        ServiceItem.DeleteAll(true);
        Message('The service item has been deleted.');
    end;

    /// Asks in a preview too, and only where bins are mandatory.
    local procedure AskAboutReservedStock(Line: Record "Sales Line")
    var
        Item: Record Item;
        Location: Record Location;
        Promised: Decimal;
    begin
        if (Line.Type <> Line.Type::Item) or (Line."Qty. to Ship" <= 0) or not Location.Get(Line."Location Code") then
            exit;
        if not Location."Bin Mandatory" then
            exit;
        Item.Get(Line."No.");
        Item.SetRange("Location Filter", Location.Code);
        Item.SetRange("Variant Filter", Line."Variant Code");
        Item.CalcFields(Inventory, "Reserved Qty. on Inventory");
        Line.CalcFields("Reserved Qty. (Base)");
        Promised := Item."Reserved Qty. on Inventory" - Line."Reserved Qty. (Base)";
        if (Promised > 0) and (Line."Qty. to Ship" * Line."Qty. per Unit of Measure" + Promised > Item.Inventory) then
            if not Confirm('This ships stock that is reserved for others. Continue?') then
                Error('');
    end;

    local procedure AdjustCost(var Header: Record "Sales Header"; var GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line")
    var
        Invoice: Record "Sales Invoice Header";
        ItemJnlPostLine: Codeunit "Item Jnl.-Post Line";
        AverageCostAdjustment: Codeunit "Average Cost Adjustment";
        Skip: Boolean;
    begin
        OnRunOnBeforeMakeInventoryAdjustment(Header, Invoice, GenJnlPostLine, ItemJnlPostLine, PreviewMode, Skip);
        if not Skip then
            AverageCostAdjustment.AdjustAfterPosting(PreviewMode);
    end;

    /// A fully invoiced document is deleted.
    local procedure Finish(var Header: Record "Sales Header"; var Posted: Codeunit "Posted Sales Documents")
    var
        Line: Record "Sales Line";
    begin
        if Posted.MovementNo() <> '' then begin
            Header."Last Shipping No." := Header."Shipping No.";
            Header."Shipping No." := '';
        end;
        if Posted.ReturnNo() <> '' then begin
            Header."Last Return Receipt No." := Header."Return Receipt No.";
            Header."Return Receipt No." := '';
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

    [IntegrationEvent(true, false)]
    local procedure OnBeforePostSalesDoc(var SalesHeader: Record "Sales Header"; CommitIsSuppressed: Boolean; PreviewMode: Boolean; var HideProgressWindow: Boolean; var IsHandled: Boolean; var CalledBy: Integer)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnAfterPostSalesDoc(var SalesHeader: Record "Sales Header"; var GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line"; SalesShptHdrNo: Code[20]; RetRcpHdrNo: Code[20]; SalesInvHdrNo: Code[20]; SalesCrMemoHdrNo: Code[20]; CommitIsSuppressed: Boolean; InvtPickPutaway: Boolean; var CustLedgerEntry: Record "Cust. Ledger Entry"; WhseShip: Boolean; WhseReceiv: Boolean; PreviewMode: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnRunOnBeforeMakeInventoryAdjustment(var SalesHeader: Record "Sales Header"; SalesInvHeader: Record "Sales Invoice Header"; var GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line"; var ItemJnlPostLine: Codeunit "Item Jnl.-Post Line"; PreviewMode: Boolean; var SkipInventoryAdjustment: Boolean)
    begin
    end;

    [IntegrationEvent(false, false)]
    local procedure OnAfterFinalizePostingOnBeforeCommit(var SalesHeader: Record "Sales Header"; var SalesShipmentHeader: Record "Sales Shipment Header"; var SalesInvoiceHeader: Record "Sales Invoice Header"; var SalesCrMemoHeader: Record "Sales Cr.Memo Header"; var ReturnReceiptHeader: Record "Return Receipt Header"; var GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line"; var CommitIsSuppressed: Boolean; var PreviewMode: Boolean; WhseShip: Boolean; WhseReceive: Boolean; var EverythingInvoiced: Boolean)
    begin
    end;
}

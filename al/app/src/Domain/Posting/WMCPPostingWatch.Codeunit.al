namespace BCWebMCP;

using Microsoft.Finance.GeneralLedger.Ledger;
using Microsoft.Finance.VAT.Ledger;
using Microsoft.Inventory.Ledger;
using Microsoft.Inventory.Setup;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Payables;
using Microsoft.Purchases.Posting;
using Microsoft.Sales.Document;
using Microsoft.Sales.Posting;
using Microsoft.Sales.Receivables;

/// <summary>Bound while a document posts. It sees a preview and a real posting alike, so their entries can be compared.</summary>
codeunit 77254 "WMCP Posting Watch"
{
    Access = Internal;
    EventSubscriberInstance = Manual;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Entries: Codeunit "WMCP Posted Entries";
        Ships: Boolean;
        Receives: Boolean;
        Invoices: Boolean;
        Adjusting: Boolean;

    procedure Start(NewEntries: Codeunit "WMCP Posted Entries"; Ship: Boolean; Receive: Boolean; Invoice: Boolean)
    begin
        Entries := NewEntries;
        Ships := Ship;
        Receives := Receive;
        Invoices := Invoice;
    end;

    // The standard preview always ships or receives, and invoices.
    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Sales-Post (Yes/No)", OnRunPreviewOnAfterSetPostingFlags, '', false, false)]
    local procedure SetSalesMode(var SalesHeader: Record "Sales Header")
    begin
        SalesHeader.Ship := Ships;
        SalesHeader.Receive := Receives;
        SalesHeader.Invoice := Invoices;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Purch.-Post (Yes/No)", OnRunPreviewOnBeforePurchPostRun, '', false, false)]
    local procedure SetPurchaseMode(var PurchaseHeader: Record "Purchase Header")
    begin
        PurchaseHeader.Ship := Ships;
        PurchaseHeader.Receive := Receives;
        PurchaseHeader.Invoice := Invoices;
    end;

    // A progress window would cover the page, and with it the add-in.
    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Sales-Post", OnBeforePostSalesDoc, '', false, false)]
    local procedure HideSalesProgress(var HideProgressWindow: Boolean)
    begin
        HideProgressWindow := true;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Purch.-Post", OnBeforePostPurchaseDoc, '', false, false)]
    local procedure HidePurchaseProgress(var HideProgressWindow: Boolean)
    begin
        HideProgressWindow := true;
    end;

    // The automatic cost adjustment comes next. With concurrent inventory posting, it passes over a preview's entries of
    // Average-cost items, so what it posts cannot be compared.
    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Sales-Post", OnRunOnBeforeMakeInventoryAdjustment, '', false, false)]
    local procedure EndSalesCosts()
    begin
        EndCosts();
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Purch.-Post", OnRunOnBeforeMakeInventoryAdjustment, '', false, false)]
    local procedure EndPurchaseCosts()
    begin
        EndCosts();
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Sales-Post", OnAfterPostSalesDoc, '', false, false)]
    local procedure NoteSalesDocuments(SalesShptHdrNo: Code[20]; RetRcpHdrNo: Code[20]; SalesInvHdrNo: Code[20]; SalesCrMemoHdrNo: Code[20])
    begin
        Entries.AddDocument("WMCP Document Kind"::postedSalesShipment, SalesShptHdrNo);
        Entries.AddDocument("WMCP Document Kind"::postedSalesReturnReceipt, RetRcpHdrNo);
        Entries.AddDocument("WMCP Document Kind"::postedSalesInvoice, SalesInvHdrNo);
        Entries.AddDocument("WMCP Document Kind"::postedSalesCreditMemo, SalesCrMemoHdrNo);
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Purch.-Post", OnAfterPostPurchaseDoc, '', false, false)]
    local procedure NotePurchaseDocuments(PurchRcpHdrNo: Code[20]; RetShptHdrNo: Code[20]; PurchInvHdrNo: Code[20]; PurchCrMemoHdrNo: Code[20])
    begin
        Entries.AddDocument("WMCP Document Kind"::postedPurchaseReceipt, PurchRcpHdrNo);
        Entries.AddDocument("WMCP Document Kind"::postedPurchaseReturnShipment, RetShptHdrNo);
        Entries.AddDocument("WMCP Document Kind"::postedPurchaseInvoice, PurchInvHdrNo);
        Entries.AddDocument("WMCP Document Kind"::postedPurchaseCreditMemo, PurchCrMemoHdrNo);
    end;

    [EventSubscriber(ObjectType::Table, Database::"G/L Entry", OnAfterInsertEvent, '', false, false)]
    local procedure NoteGLEntry(var Rec: Record "G/L Entry")
    begin
        if not (Rec.IsTemporary() or Adjusting) then
            Entries.AddGL(Rec."G/L Account No.", Rec.Amount);
    end;

    [EventSubscriber(ObjectType::Table, Database::"VAT Entry", OnAfterInsertEvent, '', false, false)]
    local procedure NoteVATEntry(var Rec: Record "VAT Entry")
    begin
        if not Rec.IsTemporary() then
            Entries.AddVat(Rec."VAT Bus. Posting Group", Rec."VAT Prod. Posting Group", Rec.Base, Rec.Amount);
    end;

    [EventSubscriber(ObjectType::Table, Database::"Detailed Cust. Ledg. Entry", OnAfterInsertEvent, '', false, false)]
    local procedure NoteCustomerEntry(var Rec: Record "Detailed Cust. Ledg. Entry")
    begin
        if not Rec.IsTemporary() then
            Entries.AddParty('customerNo', Rec."Customer No.", Rec."Document Type", Rec."Currency Code", Rec.Amount, Rec."Amount (LCY)");
    end;

    // As on the vendor card, what is owed is positive.
    [EventSubscriber(ObjectType::Table, Database::"Detailed Vendor Ledg. Entry", OnAfterInsertEvent, '', false, false)]
    local procedure NoteVendorEntry(var Rec: Record "Detailed Vendor Ledg. Entry")
    begin
        if not Rec.IsTemporary() then
            Entries.AddParty('vendorNo', Rec."Vendor No.", Rec."Document Type", Rec."Currency Code", -Rec.Amount, -Rec."Amount (LCY)");
    end;

    [EventSubscriber(ObjectType::Table, Database::"Item Ledger Entry", OnAfterInsertEvent, '', false, false)]
    local procedure NoteItemEntry(var Rec: Record "Item Ledger Entry")
    begin
        if not Rec.IsTemporary() then
            Entries.AddItem(Rec."Item No.", Rec."Variant Code", Rec."Location Code", Rec.Quantity, 0);
    end;

    [EventSubscriber(ObjectType::Table, Database::"Value Entry", OnAfterInsertEvent, '', false, false)]
    local procedure NoteValueEntry(var Rec: Record "Value Entry")
    begin
        if not (Rec.IsTemporary() or Adjusting) then
            Entries.AddItem(Rec."Item No.", Rec."Variant Code", Rec."Location Code", 0, Rec."Cost Amount (Actual)" + Rec."Cost Amount (Expected)");
    end;

    local procedure EndCosts()
    var
        InventorySetup: Record "Inventory Setup";
    begin
        if not InventorySetup.Get() then
            exit;
        Adjusting := InventorySetup."Automatic Cost Adjustment" <> InventorySetup."Automatic Cost Adjustment"::Never;
        if Adjusting then
            Entries.NoteCostAdjustment();
    end;
}

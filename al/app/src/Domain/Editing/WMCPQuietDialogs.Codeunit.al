namespace BCWebMCP;

using Microsoft.Assembly.Document;
using Microsoft.CRM.Contact;
using Microsoft.Finance.ReceivablesPayables;
using Microsoft.Inventory.Item;
using Microsoft.Manufacturing.Document;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.Setup;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.Setup;
using Microsoft.Utilities;
using System.Environment.Configuration;

/// <summary>While bound, keeps Business Central's own questions, messages and notifications out of the work, where they would show twice and hold locks.</summary>
codeunit 77234 "WMCP Quiet Dialogs"
{
    Access = Internal;
    EventSubscriberInstance = Manual;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Reserving: Boolean;

    /// <summary>
    /// SetHideValidationDialog for a document header in a RecordRef, which cannot call it. Validating a field that has no
    /// trigger hands the record to a subscriber, which can. Hidden questions are answered yes.
    /// </summary>
    procedure HideFor(var Header: RecordRef)
    var
        FieldIndex: Codeunit "WMCP Field Index";
    begin
        FieldIndex.Named(Header, 'Quote No.').Validate();
    end;

    [EventSubscriber(ObjectType::Table, Database::"Sales Header", OnBeforeValidateEvent, "Quote No.", false, false)]
    local procedure HideForSalesHeader(var Rec: Record "Sales Header")
    begin
        Rec.SetHideValidationDialog(true);
        Rec.SetHideCreditCheckDialogue(true);
    end;

    [EventSubscriber(ObjectType::Table, Database::"Purchase Header", OnBeforeValidateEvent, "Quote No.", false, false)]
    local procedure HideForPurchaseHeader(var Rec: Record "Purchase Header")
    begin
        Rec.SetHideValidationDialog(true);
    end;

    [EventSubscriber(ObjectType::Table, Database::"Assembly Header", OnBeforeValidateEvent, "Dimension Set ID", false, false)]
    local procedure PassDimensionsToComponents(var Rec: Record "Assembly Header")
    begin
        Rec.SetHideValidationDialog(true);
    end;

    // A header moves its lines through a variable of its own, which hides nothing.
    [EventSubscriber(ObjectType::Table, Database::"Sales Line", OnBeforeCheckShipmentDateBeforeWorkDate, '', false, false)]
    local procedure SkipPastShipmentDate(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Table, Database::"Sales Line", OnBeforeShowUnitPriceChangedMsg, '', false, false)]
    local procedure SkipPriceDiffersFromInvoice(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Check Prod. Order Status", OnBeforeCheckReceiptOrderStatus, '', false, false)]
    local procedure SkipPlanningWarning(var Checked: Boolean)
    begin
        Checked := true;
    end;

    [EventSubscriber(ObjectType::Table, Database::"Assembly Header", OnBeforeShowDueDateBeforeWorkDateMsg, '', false, false)]
    local procedure SkipPastComponentDate(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Table, Database::Contact, OnBeforeLaunchDuplicateForm, '', false, false)]
    local procedure SkipDuplicateContacts(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    // Making an order reserves what it can, and would then offer to reserve the rest by hand.
    [EventSubscriber(ObjectType::Table, Database::"Sales Line", OnBeforeAutoReserve, '', false, false)]
    local procedure ReserveWithoutAsking(var SalesLine: Record "Sales Line"; var IsHandled: Boolean)
    begin
        if Reserving or IsHandled then
            exit;
        Reserving := true;
        SalesLine.AutoReserve(false);
        Reserving := false;
        IsHandled := true;
    end;

    // Our dialog has its own warnings of credit, stock, a repeated document number and a blocked item on a return.
    [EventSubscriber(ObjectType::Table, Database::"Sales Header", OnBeforeCheckCreditLimitIfLineNotInsertedYet, '', false, false)]
    local procedure SkipCreditNotification(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Table, Database::"Sales Line", OnCheckItemAvailableOnBeforeSalesLineCheck, '', false, false)]
    local procedure SkipStockNotification(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Customer Mgt.", OnBeforeSearchForExternalDocNo, '', false, false)]
    local procedure SkipRepeatedExternalNo(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Table, Database::"Purchase Header", OnBeforeValidateVendorInvoiceNo, '', false, false)]
    local procedure SkipRepeatedInvoiceNo(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Table, Database::"Purchase Header", OnBeforeValidateVendorCrMemoNo, '', false, false)]
    local procedure SkipRepeatedCreditMemoNo(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Table, Database::"Sales Line", OnBeforeCopyFromItem, '', false, false)]
    local procedure SkipSalesBlockedItem(var SalesLine: Record "Sales Line"; Item: Record Item; var IsHandled: Boolean)
    begin
        if IsHandled or (not Item."Sales Blocked") or (not SalesLine.IsCreditDocType()) then
            exit;
        // Handling the event also skips these.
        Item.TestField(Blocked, false);
        Item.TestField("Gen. Prod. Posting Group");
        if Item.IsInventoriableType() then begin
            Item.TestField("Inventory Posting Group");
            SalesLine."Posting Group" := Item."Inventory Posting Group";
        end;
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Table, Database::"Purchase Line", OnBeforeCopyFromItem, '', false, false)]
    local procedure SkipPurchasingBlockedItem(var PurchaseLine: Record "Purchase Line"; var Item: Record Item)
    begin
        // The item is the line's own copy, which is not saved.
        if PurchaseLine.IsCreditDocType() then
            Item."Purchasing Blocked" := false;
    end;

    [EventSubscriber(ObjectType::Table, Database::"Sales Line", OnValidateVariantCodeBeforeCheckBlocked, '', false, false)]
    local procedure SkipSalesBlockedVariant(var SalesLine: Record "Sales Line"; var IsHandled: Boolean)
    begin
        if SalesLine.IsCreditDocType() then
            IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Table, Database::"Purchase Line", OnValidateVariantCodeBeforeCheckBlocked, '', false, false)]
    local procedure SkipPurchasingBlockedVariant(var PurchaseLine: Record "Purchase Line"; var IsHandled: Boolean)
    begin
        if PurchaseLine.IsCreditDocType() then
            IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Standard Codes Mgt.", OnBeforeShowGetSalesRecurringLinesNotification, '', false, false)]
    local procedure SkipOfferOfRecurringLines(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Instruction Mgt.", OnAfterIsEnabled, '', false, false)]
    local procedure SkipMissingDimensionPriorities(InstructionType: Code[50]; var Result: Boolean)
    var
        InstructionMgt: Codeunit "Instruction Mgt.";
    begin
        if InstructionType = InstructionMgt.DefaultDimPrioritiesCode() then
            Result := false;
    end;

    // No event holds back the notification of a missing discount account, which is about the setup, so it is withdrawn.
    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Notification Lifecycle Mgt.", OnAfterNotificationSent, '', false, false)]
    local procedure WithdrawMissingDiscountAccount(CurrentNotification: Notification; TableNo: Integer)
    begin
        if TableNo in [Database::"Sales & Receivables Setup", Database::"Purchases & Payables Setup"] then
            CurrentNotification.Recall();
    end;

    // Posting names a missing account. These checks only notify, and would insert setup rows that no dialog shows.
    [EventSubscriber(ObjectType::Codeunit, Codeunit::PostingSetupManagement, OnBeforeCheckCustPostingGroupReceivablesAccount, '', false, false)]
    local procedure SkipMissingReceivablesAccount(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::PostingSetupManagement, OnBeforeCheckGenPostingSetupSalesAccount, '', false, false)]
    local procedure SkipMissingSalesAccount(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::PostingSetupManagement, OnBeforeCheckGenPostingSetupPurchAccount, '', false, false)]
    local procedure SkipMissingPurchaseAccount(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::PostingSetupManagement, OnBeforeCheckGenPostingSetupCOGSAccount, '', false, false)]
    local procedure SkipMissingCostAccount(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::PostingSetupManagement, OnBeforeCheckVATPostingSetupSalesAccount, '', false, false)]
    local procedure SkipMissingSalesVatAccount(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::PostingSetupManagement, OnBeforeCheckVATPostingSetupPurchAccount, '', false, false)]
    local procedure SkipMissingPurchaseVatAccount(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::PostingSetupManagement, OnBeforeCheckInvtPostingSetupInventoryAccount, '', false, false)]
    local procedure SkipMissingInventoryAccount(var IsHandled: Boolean)
    begin
        IsHandled := true;
    end;
}

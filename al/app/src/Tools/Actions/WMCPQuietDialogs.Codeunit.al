namespace BCWebMCP;

using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

/// <summary>While bound, keeps Business Central's own dialogs out of the work, where they would show twice and hold locks.</summary>
codeunit 77234 "WMCP Quiet Dialogs"
{
    Access = Internal;
    EventSubscriberInstance = Manual;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Reserving: Boolean;

    /// <summary>
    /// SetHideValidationDialog for a document header or line in a RecordRef, which cannot call it. Validating a field that
    /// has no trigger hands the record to a subscriber, which can. Hidden questions are answered yes.
    /// </summary>
    procedure HideFor(var RecRef: RecordRef)
    var
        FieldIndex: Codeunit "WMCP Field Index";
        Inert: FieldRef;
    begin
        if FieldIndex.Has(RecRef, 'Line No.') then
            Inert := FieldIndex.Named(RecRef, 'System-Created Entry')
        else
            Inert := FieldIndex.Named(RecRef, 'Quote No.');
        Inert.Validate();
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

    [EventSubscriber(ObjectType::Table, Database::"Sales Line", OnBeforeValidateEvent, "System-Created Entry", false, false)]
    local procedure HideForSalesLine(var Rec: Record "Sales Line")
    begin
        Rec.SetHideValidationDialog(true);
    end;

    // Before version 29, a purchase line has no SetHideValidationDialog.
    [EventSubscriber(ObjectType::Table, Database::"Purchase Line", OnShowEarlyOrderDateMessageOnAfterCalcShowMessage, '', false, false)]
    local procedure HideEarlyOrderDate(var ShowMessage: Boolean)
    begin
        ShowMessage := false;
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
}

namespace BCWebMCP;

using Microsoft.Assembly.Document;
using Microsoft.Inventory.Tracking;
using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;
using Microsoft.Warehouse.Journal;

/// <summary>While bound, acts inside Business Central's validation where a person who typed would be stopped or asked.</summary>
codeunit 77265 "WMCP Typing Checks"
{
    Access = Internal;
    EventSubscriberInstance = Manual;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        KeepingBin: Boolean;
        ReleasedAssemblyErr: Label 'Assembly order %1 is released, and Business Central would ask whether to reopen it.', Locked = true;
        BinFullErr: Label 'Bin %1 has too little room, and Business Central would ask whether to use it anyway.', Locked = true;
        RebuildErr: Label 'Business Central would ask whether to delete the lines and make them again.', Locked = true;

    // For code, Business Central cancels a reservation that a new date conflicts with.
    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Reservation-Check Date Confl.", OnSalesLineCheckOnBeforeIssueError, '', false, false)]
    local procedure KeepSalesReservations(var ForceRequest: Boolean)
    begin
        ForceRequest := true;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Reservation-Check Date Confl.", OnPurchLineCheckOnBeforeIssueError, '', false, false)]
    local procedure KeepPurchaseReservations(var ForceRequest: Boolean)
    begin
        ForceRequest := true;
    end;

    // This is the one question about lines that is answered no when it is hidden.
    [EventSubscriber(ObjectType::Table, Database::"Purchase Header", OnAfterValidateEvent, "Order Date", false, false)]
    local procedure MoveLinesWithOrderDate(var Rec: Record "Purchase Header")
    begin
        if Rec."Document Type" in [Rec."Document Type"::Quote, Rec."Document Type"::Order] then
            Rec.UpdatePurchLinesByFieldNo(Rec.FieldNo("Order Date"), false);
    end;

    // Every new quantity validates this field, which for code also puts the line back in its default bin.
    [EventSubscriber(ObjectType::Table, Database::"Sales Line", OnBeforeValidateEvent, "Qty. to Assemble to Order", false, false)]
    local procedure StartKeepingBin()
    begin
        KeepingBin := true;
    end;

    [EventSubscriber(ObjectType::Table, Database::"Sales Line", OnAfterValidateEvent, "Qty. to Assemble to Order", false, false)]
    local procedure StopKeepingBin()
    begin
        KeepingBin := false;
    end;

    [EventSubscriber(ObjectType::Table, Database::"Sales Line", OnBeforeGetDefaultBin, '', false, false)]
    local procedure KeepBin(var IsHandled: Boolean)
    begin
        if KeepingBin then
            IsHandled := true;
    end;

    // Rebuilt lines lose what was typed on them, more than a dialog could show.
    [EventSubscriber(ObjectType::Table, Database::"Sales Header", OnBeforeRecreateSalesLinesHandler, '', false, false)]
    local procedure RefuseToRebuildLines()
    begin
        Error(RebuildErr);
    end;

    [EventSubscriber(ObjectType::Table, Database::"Assemble-to-Order Link", OnUpdateAsmOnBeforeAsmReOpenIfReleased, '', false, false)]
    local procedure RefuseReleasedAssembly(var AssemblyHeader: Record "Assembly Header")
    begin
        if AssemblyHeader.Status = AssemblyHeader.Status::Released then
            Error(ReleasedAssemblyErr, AssemblyHeader."No.");
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"WMS Management", OnBeforeCheckPutAwayAvailability, '', false, false)]
    local procedure RefuseFullBin(BinCode: Code[20]; ValueToPutAway: Decimal; ValueAvailable: Decimal)
    begin
        if ValueToPutAway > ValueAvailable then
            Error(BinFullErr, BinCode);
    end;
}

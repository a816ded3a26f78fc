namespace BCWebMCP;

using Microsoft.Assembly.Document;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;
using Microsoft.Inventory.Tracking;
using Microsoft.Manufacturing.Document;
using Microsoft.Projects.Project.Posting;
using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;
using Microsoft.Service.Item;
using Microsoft.Warehouse.Request;
using Microsoft.Warehouse.Structure;

/// <summary>The checks of a line that Business Central skips when CurrFieldNo is 0, as it is for code.</summary>
codeunit 77270 "WMCP Line Guards"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        FieldIndex: Codeunit "WMCP Field Index";
        Wording: Codeunit "WMCP Line Wording";
        Before: RecordRef;
        After: RecordRef;
        IsNew: Boolean;

    /// <summary>Call it before the line's fields are validated.</summary>
    procedure Start(NewCall: Codeunit "WMCP Call"; var Line: RecordRef; LineIsNew: Boolean)
    begin
        Call := NewCall;
        Before := Line.Duplicate();
        IsNew := LineIsNew;
    end;

    /// <summary>Refuses a new location that Business Central would ask about, whatever dialogs are hidden.</summary>
    procedure CheckMayMove()
    var
        AssemblyHeader: Record "Assembly Header";
        SalesLine: Record "Sales Line";
    begin
        if Wording.NumberIn(Before, 'Prepmt. Amt. Inv.') <> 0 then
            Refuse('The line has an invoiced prepayment, so its location cannot be changed here.');
        if Before.Number() <> Database::"Sales Line" then
            exit;
        Before.SetTable(SalesLine);
        if SalesLine.AsmToOrderExists(AssemblyHeader) then
            Refuse('The line is assembled to order, and Business Central would ask whether its components move too.');
    end;

    /// <summary>Call it before validating a quantity to ship or receive. Outbound means to ship.</summary>
    procedure CheckMayPost(var Line: RecordRef; FieldName: Text; Quantity: Decimal; Outbound: Boolean)
    var
        Location: Record Location;
        WhseValidateSourceLine: Codeunit "Whse. Validate Source Line";
        LocationCode: Code[10];
        DocumentNo: Code[20];
        DocumentType: Integer;
        LineNo: Integer;
    begin
        if Quantity > Abs(Wording.NumberIn(Line, 'Outstanding Quantity')) then
            Refuse(FieldName + ' is above the ' + FieldIndex.TextOf(Line, 'Outstanding Quantity') + ' that are outstanding.');
        if not MovesStock(Line) then
            exit;
        LocationCode := FieldIndex.Named(Line, 'Location Code').Value();
        if Quantity <> 0 then
            if (Outbound and Location.RequireShipment(LocationCode)) or ((not Outbound) and Location.RequireReceive(LocationCode)) then
                Refuse('At the line''s location, a warehouse document sets ' + FieldName + '.');
        DocumentType := FieldIndex.Named(Line, 'Document Type').Value();
        DocumentNo := FieldIndex.Named(Line, 'Document No.').Value();
        LineNo := FieldIndex.Named(Line, 'Line No.').Value();
        if WhseValidateSourceLine.WhseLinesExist(Line.Number(), DocumentType, DocumentNo, LineNo, 0, Wording.NumberIn(Line, 'Quantity')) then
            Refuse('The line is on a warehouse document, such as a pick, which sets ' + FieldName + '.');
    end;

    /// <summary>Call it after the line's fields are validated, and before it is saved.</summary>
    procedure CheckResult(var Line: RecordRef)
    begin
        After := Line.Duplicate();
        if Changed('Quantity|Line Amount') then
            CheckSettledAmounts();
        if Line.Number() = Database::"Sales Line" then
            CheckSalesLine()
        else
            CheckPurchaseLine();
    end;

    /// <summary>After CheckResult: whether a sales line has a new quantity or date that its production order will not follow.</summary>
    procedure LeavesProductionBehind(): Boolean
    var
        DemandReservationEntry: Record "Reservation Entry";
        SupplyReservationEntry: Record "Reservation Entry";
        SalesLine: Record "Sales Line";
    begin
        if (After.Number() <> Database::"Sales Line") or (not DemandReservationEntry.ReadPermission()) then
            exit(false);
        if not Changed('Quantity|Shipment Date') then
            exit(false);
        After.SetTable(SalesLine);
        DemandReservationEntry.SetRange("Source ID", SalesLine."Document No.");
        DemandReservationEntry.SetRange("Source Ref. No.", SalesLine."Line No.");
        DemandReservationEntry.SetRange("Source Type", Database::"Sales Line");
        DemandReservationEntry.SetRange("Source Subtype", SalesLine."Document Type".AsInteger());
        if DemandReservationEntry.FindSet() then
            repeat
                if SupplyReservationEntry.Get(DemandReservationEntry."Entry No.", true) then
                    if SupplyReservationEntry."Source Type" = Database::"Prod. Order Line" then
                        exit(true);
            until DemandReservationEntry.Next() = 0;
        exit(false);
    end;

    local procedure CheckSettledAmounts()
    begin
        if FieldIndex.TextOf(After, 'Type') = 'Charge (Item)' then begin
            FieldIndex.Named(After, 'Qty. Assigned').CalcField();
            if Wording.NumberIn(After, 'Qty. Assigned') <> 0 then
                Refuse('Part of the charge is assigned and posted, so its quantity and amount are fixed.');
        end;
        // A new quantity works the prepayment out again, so After no longer tells.
        if (FieldIndex.TextOf(Before, 'Document Type') = 'Invoice') and (Wording.NumberIn(Before, 'Prepmt. Amt. Inv.') <> 0) and (Wording.NumberIn(Before, 'Prepayment %') = 100) then
            if Changed('Line Amount') then
                Refuse('The line is prepaid in full, so its amount is fixed.');
    end;

    local procedure CheckSalesLine()
    var
        SalesLine: Record "Sales Line";
        JobPostLine: Codeunit "Job Post-Line";
    begin
        After.SetTable(SalesLine);
        if Changed('Variant Code|Location Code|Unit of Measure Code|Quantity|Unit Price|Line Discount %') then
            JobPostLine.TestSalesLine(SalesLine);
        if SalesLine.Type <> SalesLine.Type::Item then
            exit;
        if Changed('Location Code|Unit of Measure Code|Quantity') then
            SalesLine.CheckLocationOnWMS();
        if Changed('Quantity') and (SalesLine.Quantity = SalesLine."Quantity Invoiced") then
            RequireNoChargeToAssign(SalesLine);
        if Changed('Qty. to Ship (Base)') then
            RequireWholeServiceItems(SalesLine);
        if Changed('Location Code|Quantity (Base)|Return Qty. to Receive') then begin
            if not SalesLine.IsInbound() then
                RefuseDedicatedBin(SalesLine."Location Code", SalesLine."Bin Code");
            SalesLine.CheckWarehouse(false);
        end;
        // On this copy, validation only checks that the entry has enough left.
        if Changed('Location Code|Return Qty. to Receive') and (SalesLine."Return Qty. to Receive" > 0) then
            SalesLine.Validate("Appl.-from Item Entry");
    end;

    local procedure CheckPurchaseLine()
    var
        PurchaseLine: Record "Purchase Line";
    begin
        After.SetTable(PurchaseLine);
        if PurchaseLine.Type <> PurchaseLine.Type::Item then
            exit;
        if Changed('Location Code|Unit of Measure Code|Quantity') then
            PurchaseLine.CheckLocationOnWMS();
        if Changed('Location Code|Quantity (Base)|Return Qty. to Ship') then begin
            if not PurchaseLine.IsInbound() then
                RefuseDedicatedBin(PurchaseLine."Location Code", PurchaseLine."Bin Code");
            PurchaseLine.CheckWarehouse(false);
        end;
        if Changed('Return Qty. to Ship') and (PurchaseLine."Return Qty. to Ship" > 0) then
            PurchaseLine.Validate("Appl.-to Item Entry");
    end;

    local procedure RequireNoChargeToAssign(SalesLine: Record "Sales Line")
    var
        ItemChargeAssignmentSales: Record "Item Charge Assignment (Sales)";
    begin
        ItemChargeAssignmentSales.SetRange("Document Type", SalesLine."Document Type");
        ItemChargeAssignmentSales.SetRange("Document No.", SalesLine."Document No.");
        ItemChargeAssignmentSales.SetRange("Applies-to Doc. No.", SalesLine."Document No.");
        ItemChargeAssignmentSales.SetRange("Applies-to Doc. Line No.", SalesLine."Line No.");
        ItemChargeAssignmentSales.SetFilter("Qty. to Assign", '<>0');
        if not ItemChargeAssignmentSales.IsEmpty() then
            Refuse('A charge is still to be assigned to the line, so it cannot be cut to what is invoiced.');
    end;

    local procedure RequireWholeServiceItems(SalesLine: Record "Sales Line")
    var
        Item: Record Item;
        ServiceItemGroup: Record "Service Item Group";
    begin
        if SalesLine."Qty. to Ship (Base)" = Round(SalesLine."Qty. to Ship (Base)", 1) then
            exit;
        Item.Get(SalesLine."No.");
        if Item."Service Item Group" = '' then
            exit;
        if ServiceItemGroup.Get(Item."Service Item Group") then
            if ServiceItemGroup."Create Service Item" then
                Refuse('Each unit of item ' + Item."No." + ' becomes a service item, so only whole units can be shipped.');
    end;

    local procedure RefuseDedicatedBin(LocationCode: Code[10]; BinCode: Code[20])
    var
        Bin: Record Bin;
    begin
        if BinCode <> '' then
            if Bin.Get(LocationCode, BinCode) then
                if Bin.Dedicated then
                    Refuse('Bin ' + BinCode + ' is dedicated, and Business Central would ask whether to use it anyway.');
    end;

    local procedure MovesStock(var Line: RecordRef): Boolean
    var
        Item: Record Item;
    begin
        if (FieldIndex.TextOf(Line, 'Type') <> 'Item') or (FieldIndex.TextOf(Line, 'Drop Shipment') = 'true') then
            exit(false);
        Item.Get(FieldIndex.TextOf(Line, 'No.'));
        exit(Item.IsInventoriableType());
    end;

    // A new line can have its quantity from the setup, and so from before Start.
    local procedure Changed(FieldNames: Text): Boolean
    var
        Name: Text;
    begin
        foreach Name in FieldNames.Split('|') do
            if IsNew or (FieldIndex.TextOf(After, Name) <> FieldIndex.TextOf(Before, Name)) then
                exit(true);
        exit(false);
    end;

    local procedure Refuse(Reason: Text)
    begin
        Call.Fail("WMCP Error Code"::BUSINESS_RULE, Reason, 'Tell the person, who can see to it in Business Central.');
    end;
}

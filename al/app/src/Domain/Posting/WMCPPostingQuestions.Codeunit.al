namespace BCWebMCP;

using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Finance.VAT.Reporting;
using Microsoft.Intercompany.Outbox;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Location;
using Microsoft.Projects.Project.Job;
using Microsoft.Purchases.Posting;
using Microsoft.Service.Item;
using Microsoft.Warehouse.Journal;

/// <summary>
/// The questions that posting asks and no setting hides. Some are foreseen, and each answer then completes "would stop to
/// ask". While it is bound, it ends the posting just before any of the others.
/// </summary>
codeunit 77253 "WMCP Posting Questions"
{
    Access = Internal;
    EventSubscriberInstance = Manual;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        FieldIndex: Codeunit "WMCP Field Index";
        WouldAskErr: Label 'Business Central would stop to ask %1. The person can post it there.', Locked = true;
        ProjectTxt: Label 'how a line relates to its project''s planning lines', Locked = true;
        FullBinTxt: Label 'whether to fill bin %1 beyond its capacity', Locked = true;
        ServiceItemErr: Label 'Business Central would delete service item %1, which the dialog cannot show. The person can post it there.', Locked = true;
        VatPeriodTxt: Label 'whether to post into a period whose VAT return is released, submitted or closed', Locked = true;

    procedure AboutDate(): Text
    begin
        exit('whether to post on a date that is not the work date');
    end;

    procedure AboutResending(Document: Codeunit "WMCP Working Document"): Text
    var
        HandledICOutboxTrans: Record "Handled IC Outbox Trans.";
        Kind: Codeunit "WMCP Document Layout";
    begin
        if (Document.TextOf('Send IC Document') <> 'true') or (Document.TextOf('IC Status') <> 'New') then
            exit('');
        if not (Document.TextOf('Document Type') in ['Order', 'Return Order']) then
            exit('');
        Kind := Document.GetKind();
        if Kind.IsSales() then
            HandledICOutboxTrans.SetRange("IC Source Type", HandledICOutboxTrans."IC Source Type"::"Sales Document")
        else
            HandledICOutboxTrans.SetRange("IC Source Type", HandledICOutboxTrans."IC Source Type"::"Purchase Document");
        HandledICOutboxTrans.SetRange("Document No.", Document.TextOf('No.'));
        if HandledICOutboxTrans.IsEmpty() then
            exit('');
        exit('whether to send it to the intercompany partner again');
    end;

    /// <summary>Lines is a record filtered to the item lines that leave stock.</summary>
    procedure AboutReservations(Lines: Variant; QuantityFieldNo: Integer): Text
    var
        Line: RecordRef;
    begin
        Line.GetTable(Lines);
        if Line.FindSet() then
            repeat
                if TakesReservedStock(Line, QuantityFieldNo) then
                    exit('whether to ship stock of item ' + Format(FieldIndex.Named(Line, 'No.').Value()) + ' that is reserved for others');
            until Line.Next() = 0;
        exit('');
    end;

    local procedure TakesReservedStock(var Line: RecordRef; QuantityFieldNo: Integer): Boolean
    var
        Item: Record Item;
        Location: Record Location;
        ReservedForOthers: Decimal;
    begin
        // Elsewhere it is an error and no question.
        if not Location.Get(Format(FieldIndex.Named(Line, 'Location Code').Value())) then
            exit(false);
        if not Location."Bin Mandatory" then
            exit(false);
        Item.Get(Format(FieldIndex.Named(Line, 'No.').Value()));
        Item.SetRange("Location Filter", Location.Code);
        Item.SetRange("Variant Filter", Format(FieldIndex.Named(Line, 'Variant Code').Value()));
        Item.CalcFields("Net Change", "Reserved Qty. on Inventory");
        ReservedForOthers := Item."Reserved Qty. on Inventory" - Abs(NumberIn(FieldIndex.Named(Line, 'Reserved Qty. (Base)')));
        exit((ReservedForOthers > 0) and
            (Item."Net Change" - ReservedForOthers < NumberIn(Line.Field(QuantityFieldNo)) * NumberIn(FieldIndex.Named(Line, 'Qty. per Unit of Measure'))));
    end;

    local procedure NumberIn(Source: FieldRef) Result: Decimal
    begin
        if Source.Class() = FieldClass::FlowField then
            Source.CalcField();
        Result := Source.Value();
    end;

    local procedure AsksAboutVatDate(VatDate: Date): Boolean
    var
        GeneralLedgerSetup: Record "General Ledger Setup";
        VATReturnPeriod: Record "VAT Return Period";
    begin
        VATReturnPeriod.SetFilter("Start Date", '<=%1', VatDate);
        VATReturnPeriod.SetFilter("End Date", '>=%1', VatDate);
        if not VATReturnPeriod.FindFirst() then
            exit(false);
        GeneralLedgerSetup.Get();
        // Under any other setting, a closed period is an error or nothing at all.
        if VATReturnPeriod.Status = VATReturnPeriod.Status::Closed then
            exit(GeneralLedgerSetup."Control VAT Period" = GeneralLedgerSetup."Control VAT Period"::"Warn when posting in closed period");
        if GeneralLedgerSetup."Control VAT Period" <> GeneralLedgerSetup."Control VAT Period"::"Block posting within closed and warn for released period" then
            exit(false);
        VATReturnPeriod.CalcFields("VAT Return Status");
        exit(VATReturnPeriod."VAT Return Status" in [VATReturnPeriod."VAT Return Status"::Released, VATReturnPeriod."VAT Return Status"::Submitted]);
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Gen. Jnl.-Check Line", OnBeforeCheckVATDate, '', false, false)]
    local procedure RefuseVatPeriodQuestion(var GenJournalLine: Record "Gen. Journal Line")
    begin
        if AsksAboutVatDate(GenJournalLine."VAT Reporting Date") then
            Error(WouldAskErr, VatPeriodTxt);
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Purch.-Post", OnBeforeConfirmJobLineType, '', false, false)]
    local procedure RefuseLineTypeQuestion()
    begin
        Error(WouldAskErr, ProjectTxt);
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Purch.-Post", OnBeforeConfirmJobPlanningLineNo, '', false, false)]
    local procedure RefusePlanningLineQuestion()
    begin
        Error(WouldAskErr, ProjectTxt);
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Job Link Usage", OnMatchUsageUnspecifiedOnBeforeConfirm, '', false, false)]
    local procedure RefuseUnlinkedUsageQuestion()
    begin
        Error(WouldAskErr, ProjectTxt);
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"WMS Management", OnBeforeCheckPutAwayAvailability, '', false, false)]
    local procedure RefuseFullBinQuestion(BinCode: Code[20]; ValueToPutAway: Decimal; ValueAvailable: Decimal; Prohibit: Boolean)
    var
        Question: Text;
    begin
        if (ValueToPutAway <= ValueAvailable) or Prohibit then
            exit;
        Question := StrSubstNo(FullBinTxt, BinCode);
        Error(WouldAskErr, Question);
    end;

    // A return deletes the service items of its serial numbers, and then shows a message that no event hides.
    [EventSubscriber(ObjectType::Table, Database::"Service Item", OnBeforeDeleteEvent, '', false, false)]
    local procedure RefuseToDeleteServiceItem(var Rec: Record "Service Item")
    begin
        if not Rec.IsTemporary() then
            Error(ServiceItemErr, Rec."No.");
    end;
}

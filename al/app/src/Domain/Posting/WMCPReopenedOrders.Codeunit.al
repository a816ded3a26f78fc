namespace BCWebMCP;

using Microsoft.Purchases.Document;
using Microsoft.Purchases.Posting;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;
using Microsoft.Sales.Posting;

/// <summary>
/// Bound while a credit memo or return order posts, it sees what Business Central puts back on the orders that were
/// invoiced. That comes after the point at which a preview ends, so in a preview it starts that step itself.
/// </summary>
codeunit 77288 "WMCP Reopened Orders"
{
    Access = Internal;
    EventSubscriberInstance = Manual;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Listing: Codeunit "WMCP Line Listing";
        Rows: JsonArray;
        EarlierMemoNo: Code[20];
        PreviewsReturn: Boolean;
        GoodsMsg: Label '%1 of %2; %3', Comment = '%1 = quantity and unit, %2 = item or account number, and variant, %3 = description';
        SaleMsg: Label 'Back on sales order %1, to be shipped and invoiced again: %2', Comment = '%1 = order number, %2 = quantity, unit, item and description';
        PurchaseMsg: Label 'Back on purchase order %1, to be received and invoiced again: %2', Comment = '%1 = order number, %2 = quantity, unit, item and description';
        RepeatMsg: Label 'Warning: Business Central goes by the earlier credit memo %1 again when it puts quantities back on the original order. If that order still exists, check it afterwards.', Comment = '%1 = document number';
        PreviewTok: Label 'WMCP PREVIEW', Locked = true, MaxLength = 20;

    procedure Start(Call: Codeunit "WMCP Call"; Document: Codeunit "WMCP Working Document"; AsPreview: Boolean)
    var
        SalesCrMemoHeader: Record "Sales Cr.Memo Header";
        Kind: Codeunit "WMCP Document Layout";
        Header: RecordRef;
    begin
        Kind := Document.GetKind();
        if not (Kind.IsSales() and (Document.TextOf('Document Type') = 'Return Order')) then
            exit;
        Document.GetHeader(Header);
        SalesCrMemoHeader.SecurityFiltering(SecurityFilter::Filtered);
        SalesCrMemoHeader.SetRange("Return Order No.", Kind.NumberOf(Header));
        if Call.MayRead(Database::"Sales Cr.Memo Header") then
            if SalesCrMemoHeader.FindFirst() then
                EarlierMemoNo := SalesCrMemoHeader."No.";
        PreviewsReturn := AsPreview and (EarlierMemoNo = '');
    end;

    /// <summary>What an earlier credit memo will do again cannot be previewed, so there is a warning in its place.</summary>
    procedure Disclose(Call: Codeunit "WMCP Call")
    var
        Fact: Text;
    begin
        if EarlierMemoNo <> '' then begin
            Call.Disclose(StrSubstNo(RepeatMsg, EarlierMemoNo));
            exit;
        end;
        Listing.Disclose(Call, true);
        Rows.WriteTo(Fact);
        Call.Pin(Fact);
    end;

    procedure AddTo(Call: Codeunit "WMCP Call"; var Data: JsonObject)
    begin
        if (Rows.Count() > 0) and (not Call.IsConfined()) then
            Data.Add('reopenedOrderLines', Rows);
    end;

    local procedure Note(OrderLine: Variant; Quantity: Decimal)
    var
        Display: Codeunit "WMCP Display";
        FieldIndex: Codeunit "WMCP Field Index";
        Json: Codeunit "WMCP Json";
        Line: RecordRef;
        Row: JsonObject;
        UnitCode: Code[10];
        Goods: Text;
    begin
        if Quantity = 0 then
            exit;
        Line.GetTable(OrderLine);
        UnitCode := FieldIndex.Named(Line, 'Unit of Measure Code').Value();
        Goods := StrSubstNo(GoodsMsg, DelChr(Display.Number(Quantity) + ' ' + UnitCode, '>', ' '),
            DelChr(FieldIndex.TextOf(Line, 'No.') + ' ' + FieldIndex.TextOf(Line, 'Variant Code'), '>', ' '), FieldIndex.TextOf(Line, 'Description'));
        if Line.Number() = Database::"Sales Line" then
            Listing.Add(StrSubstNo(SaleMsg, FieldIndex.TextOf(Line, 'Document No.'), Goods), '', 0)
        else
            Listing.Add(StrSubstNo(PurchaseMsg, FieldIndex.TextOf(Line, 'Document No.'), Goods), '', 0);
        Json.AddField(Row, 'orderNo', FieldIndex.Named(Line, 'Document No.'));
        Json.AddField(Row, 'lineNo', FieldIndex.Named(Line, 'Line No.'));
        Json.AddQuantity(Row, 'quantity', Quantity, UnitCode);
        Rows.Add(Row);
    end;

    // The step finds its credit memo by this field, which a return order leaves blank.
    [EventSubscriber(ObjectType::Table, Database::"Sales Cr.Memo Header", OnBeforeInsertEvent, '', false, false)]
    local procedure MarkPreviewedReturn(var Rec: Record "Sales Cr.Memo Header")
    begin
        if PreviewsReturn and (not Rec.IsTemporary()) then
            Rec."Pre-Assigned No." := PreviewTok;
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Sales-Post", OnAfterFinalizePostingOnBeforeCommit, '', false, false)]
    local procedure ReopenInSalesPreview(var SalesHeader: Record "Sales Header"; var PreviewMode: Boolean)
    var
        MarkedSalesHeader: Record "Sales Header";
    begin
        if PreviewMode and (SalesHeader."Document Type" = SalesHeader."Document Type"::"Credit Memo") then
            SalesHeader.UpdateSalesOrderLineIfExist();
        if not PreviewsReturn then
            exit;
        MarkedSalesHeader := SalesHeader;
        MarkedSalesHeader."No." := PreviewTok;
        MarkedSalesHeader.UpdateSalesOrderLineIfExist();
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Purch.-Post", OnAfterFinalizePostingOnBeforeCommit, '', false, false)]
    local procedure ReopenInPurchasePreview(var PurchHeader: Record "Purchase Header"; PreviewMode: Boolean)
    begin
        if PreviewMode and (PurchHeader."Document Type" = PurchHeader."Document Type"::"Credit Memo") then
            PurchHeader.UpdatePurchaseOrderLineIfExist();
    end;

    [EventSubscriber(ObjectType::Table, Database::"Sales Line", OnBeforeModifyEvent, '', false, false)]
    local procedure NoteSalesOrderLine(var Rec: Record "Sales Line")
    var
        StoredSalesLine: Record "Sales Line";
    begin
        if Rec.IsTemporary() or (Rec."Document Type" <> Rec."Document Type"::Order) then
            exit;
        if StoredSalesLine.Get(Rec."Document Type", Rec."Document No.", Rec."Line No.") then
            Note(StoredSalesLine, StoredSalesLine."Quantity Invoiced" - Rec."Quantity Invoiced");
    end;

    [EventSubscriber(ObjectType::Table, Database::"Purchase Line", OnBeforeModifyEvent, '', false, false)]
    local procedure NotePurchaseOrderLine(var Rec: Record "Purchase Line")
    var
        StoredPurchaseLine: Record "Purchase Line";
    begin
        if Rec.IsTemporary() or (Rec."Document Type" <> Rec."Document Type"::Order) then
            exit;
        if StoredPurchaseLine.Get(Rec."Document Type", Rec."Document No.", Rec."Line No.") then
            Note(StoredPurchaseLine, StoredPurchaseLine."Quantity Invoiced" - Rec."Quantity Invoiced");
    end;
}

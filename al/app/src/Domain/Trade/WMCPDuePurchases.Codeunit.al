namespace BCWebMCP;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;

/// <summary>What is still to come of an item on purchase orders, at any date, so that nobody orders it twice.</summary>
codeunit 77199 "WMCP Due Purchases"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    /// <summary>Item has its Variant Filter and Location Filter.</summary>
    procedure AddTo(var Data: JsonObject; Call: Codeunit "WMCP Call"; Request: Codeunit "WMCP Item Request"; var Item: Record Item; Gaps: Codeunit "WMCP Gaps")
    var
        PurchaseLine: Record "Purchase Line";
        Rows: JsonArray;
    begin
        PurchaseLine.SecurityFiltering(SecurityFilter::Filtered);
        PurchaseLine.SetCurrentKey("Expected Receipt Date");
        PurchaseLine.SetRange("Document Type", PurchaseLine."Document Type"::Order);
        PurchaseLine.SetRange(Type, PurchaseLine.Type::Item);
        PurchaseLine.SetRange("No.", Item."No.");
        PurchaseLine.SetRange("Drop Shipment", false);
        PurchaseLine.SetFilter("Outstanding Qty. (Base)", '>0');
        Item.CopyFilter("Variant Filter", PurchaseLine."Variant Code");
        Item.CopyFilter("Location Filter", PurchaseLine."Location Code");
        if not Gaps.CanSum('purchaseOrders', PurchaseLine) then
            exit;
        if not Gaps.CanRead('purchaseOrders', Database::"Purchase Header") then
            exit;
        if not PurchaseLine.FindSet() then
            exit;
        repeat
            if Rows.Count() = 10 then begin
                Gaps.NoteIncomplete('purchaseOrders', 'Only the first ten lines. bc_get_documents lists all orders of the item.');
                break;
            end;
            Rows.Add(RowOf(Call, PurchaseLine, Request));
        until PurchaseLine.Next() = 0;
        Data.Add('purchaseOrders', Rows);
    end;

    local procedure RowOf(Call: Codeunit "WMCP Call"; PurchaseLine: Record "Purchase Line"; Request: Codeunit "WMCP Item Request") Row: JsonObject
    var
        Json: Codeunit "WMCP Json";
        Kind: Codeunit "WMCP Document Layout";
        Header: RecordRef;
    begin
        // An order that the responsibility centre or policy hides is supply all the same, but not this agent's to look up.
        Kind.Load("WMCP Document Kind"::purchaseOrder);
        if Call.MayReach(Database::"Purchase Header") and Kind.FindHeader(Header, PurchaseLine."Document No.") then begin
            Row.Add('no', PurchaseLine."Document No.");
            Row.Add('vendorNo', PurchaseLine."Buy-from Vendor No.");
        end;
        Json.AddIfFilled(Row, 'variantCode', PurchaseLine."Variant Code");
        Row.Add('locationCode', Json.SpelledText(PurchaseLine."Location Code"));
        Request.AddQuantity(Row, 'outstanding', PurchaseLine."Outstanding Qty. (Base)");
        Json.AddDate(Row, 'expectedReceiptDate', PurchaseLine."Expected Receipt Date");
        if (PurchaseLine."Expected Receipt Date" <> 0D) and (PurchaseLine."Expected Receipt Date" < WorkDate()) then
            Row.Add('daysLate', WorkDate() - PurchaseLine."Expected Receipt Date");
    end;
}

namespace Microsoft.Purchases.Document;

using Microsoft.Foundation.NoSeries;
using Microsoft.Inventory.Item;
using Microsoft.Purchases.Setup;
using Microsoft.Purchases.Vendor;

/// Deletes the quote. It checks neither approval nor expiry.
codeunit 96 "Purch.-Quote to Order"
{
    TableNo = "Purchase Header";

    trigger OnRun()
    var
        QuotePurchaseLine: Record "Purchase Line";
    begin
        Rec.TestField("Document Type", Rec."Document Type"::Quote);
        Rec.CheckPurchasePostRestrictions();
        CheckParty(Rec."Buy-from Vendor No.");
        CheckParty(Rec."Pay-to Vendor No.");
        CreateHeader(Rec);
        Rec.SelectLines(QuotePurchaseLine);
        if QuotePurchaseLine.FindSet() then
            repeat
                CreateLine(QuotePurchaseLine);
            until QuotePurchaseLine.Next() = 0;
        QuotePurchaseLine.DeleteAll();
        Rec.Delete();
    end;

    var
        OrderHeader: Record "Purchase Header";

    procedure GetPurchOrderHeader(var PurchHeader: Record "Purchase Header")
    begin
        PurchHeader := OrderHeader;
    end;

    local procedure CheckParty(PartyNo: Code[20])
    var
        Vendor: Record Vendor;
    begin
        Vendor.Get(PartyNo);
        Vendor.CheckBlockedVendOnDocs(Vendor, false);
    end;

    local procedure CreateHeader(Quote: Record "Purchase Header")
    var
        PurchasesPayablesSetup: Record "Purchases & Payables Setup";
        NoSeries: Codeunit "No. Series";
    begin
        PurchasesPayablesSetup.Get();
        PurchasesPayablesSetup.TestField("Order Nos.");
        if PurchasesPayablesSetup."Archive Quotes" = PurchasesPayablesSetup."Archive Quotes"::Question then
            if Confirm('Archive the quote?') then
                Message('The sandbox keeps no archive.');
        OrderHeader := Quote;
        OrderHeader."Document Type" := OrderHeader."Document Type"::Order;
        OrderHeader."No. Series" := PurchasesPayablesSetup."Order Nos.";
        OrderHeader."No." := NoSeries.GetNextNo(OrderHeader."No. Series");
        OrderHeader."Quote No." := Quote."No.";
        OrderHeader."Posting Description" := Format(OrderHeader."Document Type") + ' ' + OrderHeader."No.";
        OrderHeader.Status := OrderHeader.Status::Open;
        OrderHeader.Insert();
    end;

    local procedure CreateLine(Line: Record "Purchase Line")
    var
        Item: Record Item;
    begin
        if (Line.Type = Line.Type::Item) and Item.Get(Line."No.") then begin
            Item.TestField(Blocked, false);
            Item.TestField("Purchasing Blocked", false);
        end;
        Line."Document Type" := OrderHeader."Document Type";
        Line."Document No." := OrderHeader."No.";
        Line.Insert();
    end;
}

namespace BCWebMCP.Test;

using Microsoft.Purchases.Document;
using Microsoft.Purchases.Posting;

/// <summary>Enters and posts purchase documents. A day is counted from the work date.</summary>
codeunit 77324 "WMCP Test Purchases"
{
    Access = Internal;

    /// <summary>Its posting, order and receipt dates are all Day.</summary>
    procedure CreateHeader(var PurchaseHeader: Record "Purchase Header"; DocumentType: Enum "Purchase Document Type"; VendorNo: Code[20]; Day: Integer)
    begin
        Clear(PurchaseHeader);
        PurchaseHeader.SetHideValidationDialog(true);
        PurchaseHeader."Document Type" := DocumentType;
        PurchaseHeader.Insert(true);
        PurchaseHeader.Validate("Buy-from Vendor No.", VendorNo);
        PurchaseHeader.Validate("Posting Date", WorkDate() + Day);
        PurchaseHeader."Order Date" := WorkDate() + Day;
        PurchaseHeader."Expected Receipt Date" := WorkDate() + Day;
        PurchaseHeader."Vendor Invoice No." := PurchaseHeader."No.";
        PurchaseHeader."Vendor Cr. Memo No." := PurchaseHeader."No.";
        PurchaseHeader.Modify(true);
    end;

    /// <summary>A document with one item line, dated on the work date.</summary>
    procedure CreateDocument(var PurchaseHeader: Record "Purchase Header"; DocumentType: Enum "Purchase Document Type"; VendorNo: Code[20]; ItemNo: Code[20]; Quantity: Decimal)
    var
        PurchaseLine: Record "Purchase Line";
    begin
        CreateHeader(PurchaseHeader, DocumentType, VendorNo, 0);
        AddItem(PurchaseHeader, PurchaseLine, ItemNo, Quantity);
    end;

    procedure AddItem(PurchaseHeader: Record "Purchase Header"; var PurchaseLine: Record "Purchase Line"; ItemNo: Code[20]; Quantity: Decimal)
    begin
        StartLine(PurchaseHeader, PurchaseLine);
        PurchaseLine.Validate(Type, PurchaseLine.Type::Item);
        PurchaseLine.Validate("No.", ItemNo);
        PurchaseLine.Validate(Quantity, Quantity);
        PurchaseLine.Insert(true);
    end;

    procedure AddComment(PurchaseHeader: Record "Purchase Header"; Comment: Text[100])
    var
        PurchaseLine: Record "Purchase Line";
    begin
        StartLine(PurchaseHeader, PurchaseLine);
        PurchaseLine.Type := PurchaseLine.Type::" ";
        PurchaseLine.Description := Comment;
        PurchaseLine.Insert(true);
    end;

    /// <summary>Receives or ships, and invoices if asked. The header's "Last Posting No." and its like name the results.</summary>
    procedure Post(var PurchaseHeader: Record "Purchase Header"; Invoice: Boolean)
    var
        PurchPost: Codeunit "Purch.-Post";
    begin
        PurchaseHeader.Get(PurchaseHeader."Document Type", PurchaseHeader."No.");
        PurchaseHeader.Receive := not PurchaseHeader.IsCreditDocType();
        PurchaseHeader.Ship := PurchaseHeader.IsCreditDocType();
        PurchaseHeader.Invoice := Invoice;
        PurchPost.SetSuppressCommit(true);
        PurchPost.Run(PurchaseHeader);
    end;

    local procedure StartLine(PurchaseHeader: Record "Purchase Header"; var PurchaseLine: Record "Purchase Line")
    var
        LastPurchaseLine: Record "Purchase Line";
    begin
        Clear(PurchaseLine);
        PurchaseLine."Document Type" := PurchaseHeader."Document Type";
        PurchaseLine."Document No." := PurchaseHeader."No.";
        PurchaseLine."Line No." := 10000;
        LastPurchaseLine.SetRange("Document Type", PurchaseHeader."Document Type");
        LastPurchaseLine.SetRange("Document No.", PurchaseHeader."No.");
        if LastPurchaseLine.FindLast() then
            PurchaseLine."Line No." += LastPurchaseLine."Line No.";
    end;
}

namespace BCWebMCP.Test;

using Microsoft.Sales.Document;
using Microsoft.Sales.Posting;

/// <summary>Enters and posts sales documents. A day is counted from the work date.</summary>
codeunit 77323 "WMCP Test Sales"
{
    Access = Internal;

    /// <summary>Its posting, order and shipment dates are all Day.</summary>
    procedure CreateHeader(var SalesHeader: Record "Sales Header"; DocumentType: Enum "Sales Document Type"; CustomerNo: Code[20]; Day: Integer)
    begin
        Clear(SalesHeader);
        SalesHeader.SetHideValidationDialog(true);
        SalesHeader."Document Type" := DocumentType;
        SalesHeader.Insert(true);
        SalesHeader.Validate("Sell-to Customer No.", CustomerNo);
        SalesHeader.Validate("Posting Date", WorkDate() + Day);
        SalesHeader."Order Date" := WorkDate() + Day;
        SalesHeader."Shipment Date" := WorkDate() + Day;
        SalesHeader.Modify(true);
    end;

    /// <summary>A document with one item line, dated on the work date.</summary>
    procedure CreateDocument(var SalesHeader: Record "Sales Header"; DocumentType: Enum "Sales Document Type"; CustomerNo: Code[20]; ItemNo: Code[20]; Quantity: Decimal)
    var
        SalesLine: Record "Sales Line";
    begin
        CreateHeader(SalesHeader, DocumentType, CustomerNo, 0);
        AddItem(SalesHeader, SalesLine, ItemNo, Quantity);
    end;

    procedure AddItem(SalesHeader: Record "Sales Header"; var SalesLine: Record "Sales Line"; ItemNo: Code[20]; Quantity: Decimal)
    begin
        StartLine(SalesHeader, SalesLine);
        SalesLine.Validate(Type, SalesLine.Type::Item);
        SalesLine.Validate("No.", ItemNo);
        SalesLine.Validate(Quantity, Quantity);
        SalesLine.Insert(true);
    end;

    procedure AddComment(SalesHeader: Record "Sales Header"; Comment: Text[100])
    var
        SalesLine: Record "Sales Line";
    begin
        StartLine(SalesHeader, SalesLine);
        SalesLine.Type := SalesLine.Type::" ";
        SalesLine.Description := Comment;
        SalesLine.Insert(true);
    end;

    /// <summary>Ships or receives, and invoices if asked. The header's "Last Posting No." and its like name the results.</summary>
    procedure Post(var SalesHeader: Record "Sales Header"; Invoice: Boolean)
    var
        SalesPost: Codeunit "Sales-Post";
    begin
        SalesHeader.Get(SalesHeader."Document Type", SalesHeader."No.");
        SalesHeader.Ship := not SalesHeader.IsCreditDocType();
        SalesHeader.Receive := SalesHeader.IsCreditDocType();
        SalesHeader.Invoice := Invoice;
        SalesPost.SetSuppressCommit(true);
        SalesPost.Run(SalesHeader);
    end;

    local procedure StartLine(SalesHeader: Record "Sales Header"; var SalesLine: Record "Sales Line")
    var
        LastSalesLine: Record "Sales Line";
    begin
        Clear(SalesLine);
        SalesLine.SetHideValidationDialog(true);
        SalesLine."Document Type" := SalesHeader."Document Type";
        SalesLine."Document No." := SalesHeader."No.";
        SalesLine."Line No." := 10000;
        LastSalesLine.SetRange("Document Type", SalesHeader."Document Type");
        LastSalesLine.SetRange("Document No.", SalesHeader."No.");
        if LastSalesLine.FindLast() then
            SalesLine."Line No." += LastSalesLine."Line No.";
    end;
}

namespace Microsoft.Foundation.ExtendedText;

using Microsoft.Inventory.Item;
using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

/// Adds an item's standard texts as comment lines. Validating a line does not do it: pages call this.
codeunit 378 "Transfer Extended Text"
{
    var
        Texts: List of [Text];

    procedure SalesCheckIfAnyExtText(var SalesLine: Record "Sales Line"; Unconditionally: Boolean): Boolean
    var
        ExtendedTextHeader: Record "Extended Text Header";
    begin
        Clear(Texts);
        if SalesLine.Type <> SalesLine.Type::Item then
            exit(false);
        case SalesLine."Document Type" of
            SalesLine."Document Type"::Quote:
                ExtendedTextHeader.SetRange("Sales Quote", true);
            SalesLine."Document Type"::Order:
                ExtendedTextHeader.SetRange("Sales Order", true);
            SalesLine."Document Type"::Invoice:
                ExtendedTextHeader.SetRange("Sales Invoice", true);
            else
                exit(false);
        end;
        exit(ReadTexts(ExtendedTextHeader, SalesLine."No.", Unconditionally));
    end;

    procedure InsertSalesExtText(var SalesLine: Record "Sales Line")
    var
        NewSalesLine: Record "Sales Line";
        Index: Integer;
    begin
        for Index := 1 to Texts.Count() do begin
            NewSalesLine.Init();
            NewSalesLine."Document Type" := SalesLine."Document Type";
            NewSalesLine."Document No." := SalesLine."Document No.";
            NewSalesLine."Line No." := SalesLine."Line No." + 10 * Index;
            NewSalesLine."Attached to Line No." := SalesLine."Line No.";
            NewSalesLine.Description := CopyStr(Texts.Get(Index), 1, MaxStrLen(NewSalesLine.Description));
            NewSalesLine.Insert();
        end;
    end;

    procedure PurchCheckIfAnyExtText(var PurchaseLine: Record "Purchase Line"; Unconditionally: Boolean): Boolean
    var
        ExtendedTextHeader: Record "Extended Text Header";
    begin
        Clear(Texts);
        if PurchaseLine.Type <> PurchaseLine.Type::Item then
            exit(false);
        case PurchaseLine."Document Type" of
            PurchaseLine."Document Type"::Quote:
                ExtendedTextHeader.SetRange("Purchase Quote", true);
            PurchaseLine."Document Type"::Order:
                ExtendedTextHeader.SetRange("Purchase Order", true);
            PurchaseLine."Document Type"::Invoice:
                ExtendedTextHeader.SetRange("Purchase Invoice", true);
            else
                exit(false);
        end;
        exit(ReadTexts(ExtendedTextHeader, PurchaseLine."No.", Unconditionally));
    end;

    procedure InsertPurchExtText(var PurchLine: Record "Purchase Line")
    var
        NewPurchaseLine: Record "Purchase Line";
        Index: Integer;
    begin
        for Index := 1 to Texts.Count() do begin
            NewPurchaseLine.Init();
            NewPurchaseLine."Document Type" := PurchLine."Document Type";
            NewPurchaseLine."Document No." := PurchLine."Document No.";
            NewPurchaseLine."Line No." := PurchLine."Line No." + 10 * Index;
            NewPurchaseLine."Attached to Line No." := PurchLine."Line No.";
            NewPurchaseLine.Description := CopyStr(Texts.Get(Index), 1, MaxStrLen(NewPurchaseLine.Description));
            NewPurchaseLine.Insert();
        end;
    end;

    local procedure ReadTexts(var ExtendedTextHeader: Record "Extended Text Header"; ItemNo: Code[20]; Unconditionally: Boolean): Boolean
    var
        Item: Record Item;
        ExtendedTextLine: Record "Extended Text Line";
    begin
        if not Item.Get(ItemNo) then
            exit(false);
        ExtendedTextHeader.SetRange("Table Name", ExtendedTextHeader."Table Name"::Item);
        ExtendedTextHeader.SetRange("No.", ItemNo);
        if not (ExtendedTextHeader.FindLast() and (Unconditionally or Item."Automatic Ext. Texts")) then
            exit(false);
        ExtendedTextLine.SetRange("Table Name", ExtendedTextLine."Table Name"::Item);
        ExtendedTextLine.SetRange("No.", ItemNo);
        ExtendedTextLine.SetRange("Text No.", ExtendedTextHeader."Text No.");
        if ExtendedTextLine.FindSet() then
            repeat
                Texts.Add(ExtendedTextLine.Text);
            until ExtendedTextLine.Next() = 0;
        exit(Texts.Count() > 0);
    end;
}

namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Inventory.Item.Catalog;
using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

/// <summary>An agent that may create every kind of document from one record.</summary>
codeunit 77550 "WMCP Test Clerk"
{
    Access = Internal;

    var
        Configuration: Record "WMCP Configuration";
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Configurations: Codeunit "WMCP Configurations";
        DocumentsBefore: Integer;

    procedure Open(PageId: Integer; Current: Variant)
    var
        Policy: Codeunit "WMCP Test Policy";
        KindName: Text;
    begin
        Policy.UseWithTool(Configuration, 'bc_create_document');
        foreach KindName in Kinds() do
            Switch(KindName, true);
        Clear(Agent);
        Agent.OpenCard(PageId, Current);
    end;

    procedure Kinds(): List of [Text]
    var
        Names: Text;
    begin
        Names := 'salesOrder,salesInvoice,salesCreditMemo,salesReturnOrder,salesBlanketOrder,' +
            'purchaseQuote,purchaseOrder,purchaseInvoice,purchaseCreditMemo,purchaseReturnOrder,purchaseBlanketOrder';
        exit(Names.Split(','));
    end;

    procedure Switch(KindName: Text; TurnOn: Boolean)
    begin
        Configurations.SwitchTool(Configuration."Code", CopyStr('bc_create_document.' + KindName, 1, 40), TurnOn);
    end;

    procedure SwitchType(TypeName: Text; TurnOn: Boolean)
    begin
        Configurations.SwitchTool(Configuration."Code", CopyStr('recordType.' + TypeName, 1, 40), TurnOn);
    end;

    procedure Restrict(Ceiling: Decimal; Confined: Boolean)
    begin
        Configuration.Get(Configuration."Code");
        Configuration."Amount Ceiling (LCY)" := Ceiling;
        Configuration."Confine to Open Record" := Confined;
        Configuration.Modify(true);
    end;

    /// <summary>Lines are JSON objects without the array's brackets, and Members are properties without their braces.</summary>
    procedure Create(KindName: Text; Lines: Text; Members: Text)
    begin
        if Lines <> '' then
            Members += ',"lines":[' + Lines + ']';
        DocumentsBefore := DocumentCount();
        Agent.Write('bc_create_document', DelChr(Members + ',"documentKind":"' + KindName + '"', '<', ','));
    end;

    procedure ItemLine(ItemNo: Code[20]; Quantity: Decimal): Text
    begin
        exit('{"itemNo":"' + ItemNo + '","quantity":' + Format(Quantity, 0, 9) + '}');
    end;

    procedure Part(LineNo: Integer; Quantity: Decimal): Text
    begin
        exit('{"lineNo":' + Format(LineNo, 0, 9) + ',"quantity":' + Format(Quantity, 0, 9) + '}');
    end;

    procedure AddReference(var ItemReference: Record "Item Reference"; ItemNo: Code[20]; UnitCode: Code[10]; ReferenceType: Enum "Item Reference Type"; PartyNo: Code[20]; ReferenceNo: Code[50])
    begin
        Clear(ItemReference);
        ItemReference."Item No." := ItemNo;
        ItemReference."Unit of Measure" := UnitCode;
        ItemReference."Reference Type" := ReferenceType;
        ItemReference."Reference Type No." := PartyNo;
        ItemReference."Reference No." := ReferenceNo;
        ItemReference.Insert(false);
    end;

    procedure Read(Path: Text): Text
    begin
        exit(Agent.Read(Path));
    end;

    /// <summary>Reads the document that was made, with its totals, and its first line that is no comment.</summary>
    procedure GetSale(DocumentType: Enum "Sales Document Type"; var SalesHeader: Record "Sales Header"; var SalesLine: Record "Sales Line")
    begin
        ExpectMade();
        SalesHeader.Get(DocumentType, Agent.Read('data.no'));
        SalesHeader.CalcFields(Amount, "Amount Including VAT");
        SalesLine.Reset();
        SalesLine.SetRange("Document Type", DocumentType);
        SalesLine.SetRange("Document No.", SalesHeader."No.");
        SalesLine.SetFilter(Type, '<>%1', SalesLine.Type::" ");
        SalesLine.FindFirst();
    end;

    procedure GetPurchase(DocumentType: Enum "Purchase Document Type"; var PurchaseHeader: Record "Purchase Header"; var PurchaseLine: Record "Purchase Line")
    begin
        ExpectMade();
        PurchaseHeader.Get(DocumentType, Agent.Read('data.no'));
        PurchaseHeader.CalcFields(Amount, "Amount Including VAT");
        PurchaseLine.Reset();
        PurchaseLine.SetRange("Document Type", DocumentType);
        PurchaseLine.SetRange("Document No.", PurchaseHeader."No.");
        PurchaseLine.SetFilter(Type, '<>%1', PurchaseLine.Type::" ");
        PurchaseLine.FindFirst();
    end;

    procedure ExpectMade()
    begin
        Agent.Expect('ok', 'true');
        Assert.AreEqual(DocumentsBefore + 1, DocumentCount(), 'documents');
    end;

    procedure ExpectShown(Fragment: Text)
    begin
        ExpectMade();
        Assert.Contains(Agent.Read('data.summary'), Fragment);
    end;

    procedure ExpectNotShown(Fragment: Text)
    begin
        ExpectMade();
        Assert.IsTrue(not Agent.Read('data.summary').Contains(Fragment), Fragment + ' is not in ' + Agent.Read('data.summary'));
    end;

    /// <summary>Fragment is in the error's message or hint, and no document was made.</summary>
    procedure ExpectError(ErrorCode: Text; Fragment: Text)
    begin
        Agent.ExpectError(ErrorCode);
        Assert.Contains(Agent.Read('error.message') + ' ' + Agent.Read('error.hint'), Fragment);
        Assert.AreEqual(DocumentsBefore, DocumentCount(), 'documents');
    end;

    /// <summary>For a confirm handler: says yes to our dialog, and fails on any other question.</summary>
    procedure Approve(Question: Text): Boolean
    begin
        Assert.Contains(Question, 'An AI agent asks');
        exit(true);
    end;

    local procedure DocumentCount(): Integer
    var
        PurchaseHeader: Record "Purchase Header";
        SalesHeader: Record "Sales Header";
    begin
        exit(SalesHeader.Count() + PurchaseHeader.Count());
    end;
}

namespace Demo;

using Microsoft.Purchases.Document;
using Microsoft.Purchases.Posting;

/// Enters and posts one purchase document at a time. A day is counted from the work date.
codeunit 50011 "Demo Purchase Document"
{
    var
        Header: Record "Purchase Header";
        Line: Record "Purchase Line";

    procedure Start(DocumentType: Enum "Purchase Document Type"; PartyNo: Code[20]; Day: Integer)
    begin
        Clear(Header);
        Header.Init();
        Header.SetHideValidationDialog(true);
        Header."Document Type" := DocumentType;
        Header.Insert(true);
        Header.Validate("Posting Date", WorkDate() + Day);
        Header."Order Date" := WorkDate() + Day;
        Header."Expected Receipt Date" := WorkDate() + Day;
        Header.Validate("Buy-from Vendor No.", PartyNo);
        if Header.IsCreditDocType() then
            Header."Vendor Cr. Memo No." := 'THEIR-' + Header."No."
        else
            Header."Vendor Invoice No." := 'THEIR-' + Header."No.";
        Header.Modify(true);
        Clear(Line);
    end;

    procedure GetHeader(var Copy: Record "Purchase Header")
    begin
        Copy.Get(Header."Document Type", Header."No.");
    end;

    procedure DeliverOn(Day: Integer)
    begin
        Header."Expected Receipt Date" := WorkDate() + Day;
        Header.Modify(true);
    end;

    procedure Hold()
    begin
        Header."On Hold" := 'QRY';
        Header.Modify(true);
    end;

    procedure AddItem(ItemNo: Code[20]; VariantCode: Code[10]; Quantity: Decimal)
    begin
        NewLine(Line.Type::Item);
        Line.Validate("No.", ItemNo);
        Line.Validate("Variant Code", VariantCode);
        Line.Validate(Quantity, Quantity);
        Line.Insert(true);
    end;

    procedure AddAccount(AccountNo: Code[20]; Amount: Decimal)
    begin
        NewLine(Line.Type::"G/L Account");
        Line.Validate("No.", AccountNo);
        Line.Validate(Quantity, 1);
        Line.Validate("Direct Unit Cost", Amount);
        Line.Insert(true);
    end;

    procedure AddComment(Comment: Text[100])
    begin
        NewLine(Line.Type::" ");
        Line.Description := Comment;
        Line.Insert(true);
    end;

    /// Limits what the last line receives in the next posting.
    procedure ReceiveOnly(Quantity: Decimal)
    begin
        Line.Validate("Qty. to Receive", Quantity);
        Line.Modify(true);
    end;

    procedure Post(Move: Boolean; Invoice: Boolean)
    var
        PurchPost: Codeunit "Purch.-Post";
    begin
        Header.Ship := Move;
        Header.Receive := Move;
        Header.Invoice := Invoice;
        PurchPost.SetSuppressCommit(true);
        PurchPost.Run(Header);
    end;

    local procedure NewLine(LineType: Enum "Purchase Line Type")
    begin
        Line.Init();
        Line."Document Type" := Header."Document Type";
        Line."Document No." := Header."No.";
        Line."Line No." += 10000;
        Line.Validate(Type, LineType);
    end;
}

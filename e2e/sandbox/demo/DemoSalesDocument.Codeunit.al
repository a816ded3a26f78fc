namespace Demo;

using Microsoft.Sales.Document;
using Microsoft.Sales.Posting;

/// Enters and posts one sales document at a time. A day is counted from the work date.
codeunit 50010 "Demo Sales Document"
{
    var
        Header: Record "Sales Header";
        Line: Record "Sales Line";

    procedure Start(DocumentType: Enum "Sales Document Type"; PartyNo: Code[20]; Day: Integer)
    begin
        Clear(Header);
        Header.Init();
        Header.SetHideValidationDialog(true);
        Header."Document Type" := DocumentType;
        Header.Insert(true);
        Header.Validate("Posting Date", WorkDate() + Day);
        Header."Order Date" := WorkDate() + Day;
        Header."Shipment Date" := WorkDate() + Day;
        Header.Validate("Sell-to Customer No.", PartyNo);
        Header.Modify(true);
        Clear(Line);
    end;

    procedure GetHeader(var Copy: Record "Sales Header")
    begin
        Copy.Get(Header."Document Type", Header."No.");
    end;

    procedure DeliverOn(Day: Integer)
    begin
        Header."Shipment Date" := WorkDate() + Day;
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
        Line.Validate("Unit Price", Amount);
        Line.Insert(true);
    end;

    procedure AddComment(Comment: Text[100])
    begin
        NewLine(Line.Type::" ");
        Line.Description := Comment;
        Line.Insert(true);
    end;

    /// Limits what the last line ships in the next posting.
    procedure ShipOnly(Quantity: Decimal)
    begin
        Line.Validate("Qty. to Ship", Quantity);
        Line.Modify(true);
    end;

    procedure ReserveLastLine()
    begin
        Line.Find();
        Line.AutoReserve(false);
    end;

    procedure Post(Move: Boolean; Invoice: Boolean)
    var
        SalesPost: Codeunit "Sales-Post";
    begin
        Header.Ship := Move;
        Header.Receive := Move;
        Header.Invoice := Invoice;
        SalesPost.SetSuppressCommit(true);
        SalesPost.Run(Header);
    end;

    local procedure NewLine(LineType: Enum "Sales Line Type")
    begin
        Line.Init();
        Line."Document Type" := Header."Document Type";
        Line."Document No." := Header."No.";
        Line."Line No." += 10000;
        Line.Validate(Type, LineType);
    end;
}

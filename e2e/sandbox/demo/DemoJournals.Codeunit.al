namespace Demo;

using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.GeneralLedger.Posting;
using Microsoft.Inventory.Journal;
using Microsoft.Inventory.Posting;
using Microsoft.Inventory.Transfer;

/// Posts single journal lines. A day is counted from the work date.
codeunit 50012 "Demo Journals"
{
    /// An empty invoice number leaves the payment unapplied.
    procedure Pay(AccountType: Enum "Gen. Journal Account Type"; PartyNo: Code[20]; Day: Integer; Amount: Decimal; InvoiceNo: Code[20])
    var
        GenJournalLine: Record "Gen. Journal Line";
        GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line";
    begin
        StartLine(GenJournalLine, GenJournalLine."Document Type"::Payment, AccountType, PartyNo, Day);
        GenJournalLine."Document No." := 'PAY-' + Format(GenJournalLine."Posting Date", 0, 9);
        GenJournalLine."Bal. Account No." := '1100';
        GenJournalLine."Applies-to Doc. Type" := GenJournalLine."Applies-to Doc. Type"::Invoice;
        GenJournalLine."Applies-to Doc. No." := InvoiceNo;
        if AccountType = AccountType::Customer then
            Amount := -Amount;
        GenJournalLine.Validate(Amount, Amount);
        GenJnlPostLine.RunWithCheck(GenJournalLine);
    end;

    /// An invoice in local currency, with no posted document behind it.
    procedure OpeningDebt(CustomerNo: Code[20]; Day: Integer; Amount: Decimal)
    var
        GenJournalLine: Record "Gen. Journal Line";
        GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line";
    begin
        StartLine(GenJournalLine, GenJournalLine."Document Type"::Invoice, GenJournalLine."Account Type"::Customer, CustomerNo, Day);
        GenJournalLine."Document No." := CopyStr('OPEN-' + CustomerNo, 1, MaxStrLen(GenJournalLine."Document No."));
        GenJournalLine."Bal. Account No." := '3000';
        GenJournalLine.Validate("Currency Code", '');
        GenJournalLine.Validate(Amount, Amount);
        GenJnlPostLine.RunWithCheck(GenJournalLine);
    end;

    procedure OpeningStock(ItemNo: Code[20]; VariantCode: Code[10]; LocationCode: Code[10]; Day: Integer; Quantity: Decimal)
    var
        ItemJournalLine: Record "Item Journal Line";
    begin
        ItemJournalLine."Entry Type" := ItemJournalLine."Entry Type"::"Positive Adjmt.";
        ItemJournalLine."Document No." := 'OPENING';
        ItemJournalLine."Variant Code" := VariantCode;
        PostItem(ItemJournalLine, ItemNo, LocationCode, Day, Quantity);
    end;

    /// Ships from the main warehouse to the depot, and leaves the goods in transit.
    procedure ShipTransfer(ItemNo: Code[20]; Day: Integer; ArrivalDay: Integer; Quantity: Decimal)
    var
        TransferLine: Record "Transfer Line";
        ItemJournalLine: Record "Item Journal Line";
    begin
        TransferLine."Document No." := 'TR-1001';
        TransferLine."Line No." := 10000;
        TransferLine."Item No." := ItemNo;
        TransferLine."Transfer-from Code" := 'MAIN';
        TransferLine."Transfer-to Code" := 'EAST';
        TransferLine."In-Transit Code" := 'TRUCK';
        TransferLine."Shipment Date" := WorkDate() + Day;
        TransferLine."Receipt Date" := WorkDate() + ArrivalDay;
        TransferLine.Quantity := Quantity;
        TransferLine."Quantity (Base)" := Quantity;
        TransferLine."Qty. Shipped (Base)" := Quantity;
        TransferLine."Qty. in Transit (Base)" := Quantity;
        TransferLine.Insert();
        ItemJournalLine."Entry Type" := ItemJournalLine."Entry Type"::Transfer;
        ItemJournalLine."Order Type" := ItemJournalLine."Order Type"::Transfer;
        ItemJournalLine."Document No." := TransferLine."Document No.";
        ItemJournalLine."New Location Code" := TransferLine."In-Transit Code";
        PostItem(ItemJournalLine, ItemNo, TransferLine."Transfer-from Code", Day, Quantity);
    end;

    local procedure StartLine(var Line: Record "Gen. Journal Line"; DocumentType: Enum "Gen. Journal Document Type"; AccountType: Enum "Gen. Journal Account Type"; PartyNo: Code[20]; Day: Integer)
    begin
        Line.Validate("Posting Date", WorkDate() + Day);
        Line."Document Type" := DocumentType;
        Line."Account Type" := AccountType;
        Line.Validate("Account No.", PartyNo);
    end;

    local procedure PostItem(var Line: Record "Item Journal Line"; ItemNo: Code[20]; LocationCode: Code[10]; Day: Integer; Quantity: Decimal)
    var
        ItemJnlPostLine: Codeunit "Item Jnl.-Post Line";
    begin
        Line.Validate("Posting Date", WorkDate() + Day);
        Line.Validate("Item No.", ItemNo);
        Line."Location Code" := LocationCode;
        Line.Validate(Quantity, Quantity);
        ItemJnlPostLine.RunWithCheck(Line);
    end;
}

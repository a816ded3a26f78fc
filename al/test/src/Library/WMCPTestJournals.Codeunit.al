namespace BCWebMCP.Test;

using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.GeneralLedger.Posting;
using Microsoft.Inventory.Journal;
using Microsoft.Inventory.Posting;
using Microsoft.Inventory.Transfer;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

/// <summary>Posts single journal lines. A day is counted from the work date, and an amount is given as a positive one.</summary>
codeunit 77322 "WMCP Test Journals"
{
    Access = Internal;

    var
        Setup: Codeunit "WMCP Test Setup";
        AccountType: Enum "Gen. Journal Account Type";
        AccountNo: Code[20];
        CurrencyCode: Code[10];
        OnHold: Code[3];

    procedure UseCustomer(Customer: Record Customer)
    begin
        AccountType := AccountType::Customer;
        AccountNo := Customer."No.";
    end;

    procedure UseVendor(Vendor: Record Vendor)
    begin
        AccountType := AccountType::Vendor;
        AccountNo := Vendor."No.";
    end;

    /// <summary>For the lines that follow. They start in local currency.</summary>
    procedure UseCurrency(NewCurrencyCode: Code[10])
    begin
        CurrencyCode := NewCurrencyCode;
    end;

    procedure HoldNext()
    begin
        OnHold := 'QRY';
    end;

    /// <returns>The document number.</returns>
    procedure Invoice(Day: Integer; DueDay: Integer; Amount: Decimal): Code[20]
    var
        GenJournalLine: Record "Gen. Journal Line";
    begin
        StartLine(GenJournalLine, GenJournalLine."Document Type"::Invoice, Day, Amount);
        GenJournalLine."Due Date" := WorkDate() + DueDay;
        Post(GenJournalLine);
        exit(GenJournalLine."Document No.");
    end;

    /// <summary>A blank InvoiceNo leaves the payment unapplied.</summary>
    procedure Pay(Day: Integer; Amount: Decimal; InvoiceNo: Code[20])
    var
        GenJournalLine: Record "Gen. Journal Line";
    begin
        StartLine(GenJournalLine, GenJournalLine."Document Type"::Payment, Day, -Amount);
        GenJournalLine."Due Date" := WorkDate() + Day;
        if InvoiceNo <> '' then begin
            GenJournalLine."Applies-to Doc. Type" := GenJournalLine."Applies-to Doc. Type"::Invoice;
            GenJournalLine."Applies-to Doc. No." := InvoiceNo;
        end;
        Post(GenJournalLine);
    end;

    /// <summary>Adds stock, in pieces at the item's cost.</summary>
    procedure AddStock(ItemNo: Code[20]; VariantCode: Code[10]; LocationCode: Code[10]; Day: Integer; Quantity: Decimal)
    var
        ItemJournalLine: Record "Item Journal Line";
        ItemJnlPostLine: Codeunit "Item Jnl.-Post Line";
    begin
        ItemJournalLine."Entry Type" := ItemJournalLine."Entry Type"::"Positive Adjmt.";
        ItemJournalLine."Document No." := Setup.NewCode();
        ItemJournalLine.Validate("Posting Date", WorkDate() + Day);
        ItemJournalLine.Validate("Item No.", ItemNo);
        ItemJournalLine."Variant Code" := VariantCode;
        ItemJournalLine."Location Code" := LocationCode;
        ItemJournalLine.Validate(Quantity, Quantity);
        ItemJnlPostLine.RunWithCheck(ItemJournalLine);
    end;

    /// <summary>Moves stock from the blank location, as shipping a transfer order does: nothing else may post to transit.</summary>
    procedure ShipToTransit(TransferLine: Record "Transfer Line"; Day: Integer)
    var
        ItemJournalLine: Record "Item Journal Line";
        ItemJnlPostLine: Codeunit "Item Jnl.-Post Line";
    begin
        ItemJournalLine."Entry Type" := ItemJournalLine."Entry Type"::Transfer;
        ItemJournalLine."Document No." := TransferLine."Document No.";
        ItemJournalLine.Validate("Posting Date", WorkDate() + Day);
        ItemJournalLine.Validate("Item No.", TransferLine."Item No.");
        ItemJournalLine.Validate(Quantity, TransferLine."Qty. Shipped (Base)");
        ItemJournalLine."Order Type" := ItemJournalLine."Order Type"::Transfer;
        ItemJournalLine."Order No." := TransferLine."Document No.";
        ItemJournalLine."New Location Code" := TransferLine."In-Transit Code";
        ItemJnlPostLine.RunWithCheck(ItemJournalLine);
    end;

    local procedure StartLine(var GenJournalLine: Record "Gen. Journal Line"; DocumentType: Enum "Gen. Journal Document Type"; Day: Integer; Amount: Decimal)
    begin
        GenJournalLine.Validate("Posting Date", WorkDate() + Day);
        GenJournalLine."Document Type" := DocumentType;
        GenJournalLine."Document No." := Setup.NewCode();
        GenJournalLine."External Document No." := GenJournalLine."Document No.";
        GenJournalLine."Account Type" := AccountType;
        GenJournalLine.Validate("Account No.", AccountNo);
        GenJournalLine."Bal. Account No." := Setup.BalanceAccount();
        GenJournalLine."On Hold" := OnHold;
        OnHold := '';
        GenJournalLine.Validate("Currency Code", CurrencyCode);
        if AccountType = AccountType::Vendor then
            GenJournalLine.Validate(Amount, -Amount)
        else
            GenJournalLine.Validate(Amount, Amount);
    end;

    local procedure Post(GenJournalLine: Record "Gen. Journal Line")
    var
        GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line";
    begin
        GenJnlPostLine.RunWithCheck(GenJournalLine);
    end;
}

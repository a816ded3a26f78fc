namespace Microsoft.Purchases.Posting;

using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Finance.GeneralLedger.Posting;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Finance.ReceivablesPayables;
using Microsoft.Inventory.Item;
using Microsoft.Inventory.Journal;
using Microsoft.Inventory.Posting;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.History;
using Microsoft.Purchases.Setup;

/// Posts a document's lines to the item ledger, and gathers their amounts for the general ledger.
codeunit 99022 "Purchase Line Posting"
{
    Access = Internal;

    var
        InvoicePosting: Codeunit "Invoice Posting";

    /// Posts the line's quantities to post, and leaves the line with what remains.
    procedure PostLine(Header: Record "Purchase Header"; Line: Record "Purchase Line"; var Posted: Codeunit "Posted Purchase Documents")
    var
        InvoicedNow: Decimal;
        ItemEntryNo: Integer;
    begin
        // This movement is invoiced first, and earlier ones with what is left.
        InvoicedNow := Line."Qty. to Invoice";
        if Abs(InvoicedNow) > Abs(Line.QuantityToMove()) then
            InvoicedNow := Line.QuantityToMove();
        InvoiceEarlierMovements(Header, Line, Line."Qty. to Invoice" - InvoicedNow, Posted);
        if Line.QuantityToMove() <> 0 then
            ItemEntryNo := PostItem(Header, Line, Line.QuantityToMove(), InvoicedNow, 0);
        Posted.InsertLines(Line, InvoicedNow, ItemEntryNo);
        if Line."Qty. to Invoice" <> 0 then
            AddAmounts(Header, Line);
        Line."Quantity Received" += Line."Qty. to Receive";
        Line."Return Qty. Shipped" += Line."Return Qty. to Ship";
        Line."Quantity Invoiced" += Line."Qty. to Invoice";
        Line.UpdateQuantities();
        Line.Modify(true);
    end;

    procedure PostInvoice(Header: Record "Purchase Header"; var GenJnlPostLine: Codeunit "Gen. Jnl.-Post Line")
    var
        Party: Record "Gen. Journal Line";
    begin
        Party."Account Type" := Party."Account Type"::Vendor;
        Party."Account No." := Header."Pay-to Vendor No.";
        Party."Bill-to/Pay-to No." := Header."Pay-to Vendor No.";
        Party."Sell-to/Buy-from No." := Header."Buy-from Vendor No.";
        Party."Source Type" := Party."Source Type"::Vendor;
        Party."Source No." := Header."Pay-to Vendor No.";
        Party."Document Type" := Header.LedgerDocumentType();
        Party."Document No." := Header."Posting No.";
        Party."External Document No." := Header.ExternalNo();
        Party.Description := Header."Posting Description";
        Party."Posting Date" := Header."Posting Date";
        Party."Document Date" := Header."Document Date";
        Party."Due Date" := Header."Due Date";
        Party."Currency Code" := Header."Currency Code";
        Party."Currency Factor" := Header."Currency Factor";
        Party."Posting Group" := Header."Vendor Posting Group";
        Party."Salespers./Purch. Code" := Header."Purchaser Code";
        Party."Shortcut Dimension 1 Code" := Header."Shortcut Dimension 1 Code";
        Party."Shortcut Dimension 2 Code" := Header."Shortcut Dimension 2 Code";
        Party."On Hold" := Header."On Hold";
        Party."Applies-to Doc. Type" := Header."Applies-to Doc. Type";
        Party."Applies-to Doc. No." := Header."Applies-to Doc. No.";
        InvoicePosting.Post(Party, GenJnlPostLine);
    end;

    local procedure InvoiceEarlierMovements(Header: Record "Purchase Header"; Line: Record "Purchase Line"; Remaining: Decimal; var Posted: Codeunit "Posted Purchase Documents")
    var
        Invoiced: Decimal;
        ItemEntryNo: Integer;
    begin
        while Remaining <> 0 do begin
            Invoiced := Posted.InvoiceOldestMovement(Line, Remaining, ItemEntryNo);
            PostItem(Header, Line, 0, Invoiced, ItemEntryNo);
            Remaining -= Invoiced;
        end;
    end;

    /// With no quantity to move, it invoices the given item ledger entry. Returns the entry's number.
    local procedure PostItem(Header: Record "Purchase Header"; Line: Record "Purchase Line"; Moved: Decimal; Invoiced: Decimal; ItemEntryNo: Integer): Integer
    var
        Item: Record Item;
        ItemJnlPostLine: Codeunit "Item Jnl.-Post Line";
        Journal: Record "Item Journal Line";
    begin
        if Line.Type <> Line.Type::Item then
            exit(0);
        Item.Get(Line."No.");
        if not Header.IsCreditDocType() then
            Item.TestField("Purchasing Blocked", false);
        Journal."Entry Type" := Journal."Entry Type"::Purchase;
        Journal."Item No." := Line."No.";
        Journal."Variant Code" := Line."Variant Code";
        Journal."Location Code" := Line."Location Code";
        Journal."Unit of Measure Code" := Line."Unit of Measure Code";
        Journal."Qty. per Unit of Measure" := Line."Qty. per Unit of Measure";
        Journal."Gen. Bus. Posting Group" := Line."Gen. Bus. Posting Group";
        Journal."Gen. Prod. Posting Group" := Line."Gen. Prod. Posting Group";
        Journal."Source Type" := Journal."Source Type"::Vendor;
        Journal."Source No." := Header."Buy-from Vendor No.";
        Journal."Posting Date" := Header."Posting Date";
        Journal."Document Date" := Header."Document Date";
        Journal."External Document No." := Header.ExternalNo();
        Journal."Document Line No." := Line."Line No.";
        NameDocuments(Journal, Header);
        Journal.Quantity := Direction(Header) * Moved;
        Journal."Invoiced Quantity" := Direction(Header) * Invoiced;
        Journal."Unit Amount" := Header.ToLCY(Line.Amount) / Line.Quantity;
        Journal."Unit Cost" := Journal."Unit Amount";
        Journal."Item Shpt. Entry No." := ItemEntryNo;
        Journal."Applies-to Entry" := Line."Appl.-to Item Entry";
        ItemJnlPostLine.RunWithCheck(Journal);
        exit(Journal."Item Shpt. Entry No.");
    end;

    local procedure NameDocuments(var Journal: Record "Item Journal Line"; Header: Record "Purchase Header")
    begin
        Journal."Invoice No." := Header."Posting No.";
        if Header.IsCreditDocType() then begin
            Journal."Document Type" := Journal."Document Type"::"Purchase Return Shipment";
            Journal."Document No." := Header."Return Shipment No.";
        end else begin
            Journal."Document Type" := Journal."Document Type"::"Purchase Receipt";
            Journal."Document No." := Header."Receiving No.";
        end;
        if Journal."Document No." = '' then
            Journal.SwitchToInvoice();
    end;

    local procedure AddAmounts(Header: Record "Purchase Header"; Line: Record "Purchase Line")
    var
        Accounts: Record "General Posting Setup";
        Setup: Record "Purchases & Payables Setup";
        Base: Decimal;
        VAT: Decimal;
    begin
        Accounts.Get(Line."Gen. Bus. Posting Group", Line."Gen. Prod. Posting Group");
        Accounts.TestField(Blocked, false);
        Base := Line.ShareToInvoice(Line.Amount);
        VAT := Line.ShareToInvoice(Line."Amount Including VAT") - Base;
        Setup.Get();
        if (Line."Line Discount Amount" <> 0) and (Setup."Discount Posting" in [Setup."Discount Posting"::"Line Discounts", Setup."Discount Posting"::"All Discounts"]) then begin
            Accounts.TestField("Purch. Line Disc. Account");
            AddDiscount(Header, Line, Accounts."Purch. Line Disc. Account", Line."Line Discount Amount", Base, VAT);
        end;
        if (Line."Inv. Discount Amount" <> 0) and (Setup."Discount Posting" in [Setup."Discount Posting"::"Invoice Discounts", Setup."Discount Posting"::"All Discounts"]) then begin
            Accounts.TestField("Purch. Inv. Disc. Account");
            AddDiscount(Header, Line, Accounts."Purch. Inv. Disc. Account", Line."Inv. Discount Amount", Base, VAT);
        end;
        Add(Header, Line, MainAccount(Line, Accounts), Base, VAT);
    end;

    /// Moves a discount to its own account, and grosses up the line's base and VAT to match.
    local procedure AddDiscount(Header: Record "Purchase Header"; Line: Record "Purchase Line"; AccountNo: Code[20]; Discount: Decimal; var Base: Decimal; var VAT: Decimal)
    var
        DiscountVAT: Decimal;
    begin
        if Header."Prices Including VAT" then
            Discount /= 1 + Line."VAT %" / 100;
        DiscountVAT := Line.ShareToInvoice(Discount * Line."VAT %" / 100);
        Discount := Line.ShareToInvoice(Discount);
        Add(Header, Line, AccountNo, -Discount, -DiscountVAT);
        Base += Discount;
        VAT += DiscountVAT;
    end;

    local procedure Add(Header: Record "Purchase Header"; Line: Record "Purchase Line"; AccountNo: Code[20]; Base: Decimal; VAT: Decimal)
    begin
        InvoicePosting.Add(AccountNo, Line."VAT Bus. Posting Group", Line."VAT Prod. Posting Group", Direction(Header) * Base, Direction(Header) * VAT);
    end;

    local procedure MainAccount(Line: Record "Purchase Line"; Accounts: Record "General Posting Setup"): Code[20]
    begin
        if Line.Type = Line.Type::"G/L Account" then
            exit(Line."No.");
        if Line.IsCreditDocType() then begin
            Accounts.TestField("Purch. Credit Memo Account");
            exit(Accounts."Purch. Credit Memo Account");
        end;
        Accounts.TestField("Purch. Account");
        exit(Accounts."Purch. Account");
    end;

    local procedure Direction(Header: Record "Purchase Header"): Integer
    begin
        if Header.IsCreditDocType() then
            exit(-1);
        exit(1);
    end;
}

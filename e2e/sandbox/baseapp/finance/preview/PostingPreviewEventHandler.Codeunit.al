namespace Microsoft.Finance.GeneralLedger.Preview;

using Microsoft.Finance.GeneralLedger.Ledger;
using Microsoft.Finance.VAT.Ledger;
using Microsoft.Inventory.Ledger;
using Microsoft.Purchases.Payables;
using Microsoft.Sales.Receivables;

/// Copies the entries that a posting inserts, with their document numbers masked.
/// The copies' FlowFields read the real tables, where the entries are gone: sum the detailed copies.
codeunit 20 "Posting Preview Event Handler"
{
    EventSubscriberInstance = Manual;

    var
        TempGLEntry: Record "G/L Entry" temporary;
        TempVATEntry: Record "VAT Entry" temporary;
        TempCustLedgerEntry: Record "Cust. Ledger Entry" temporary;
        TempDetailedCustLedgEntry: Record "Detailed Cust. Ledg. Entry" temporary;
        TempVendorLedgerEntry: Record "Vendor Ledger Entry" temporary;
        TempDetailedVendorLedgEntry: Record "Detailed Vendor Ledg. Entry" temporary;
        TempItemLedgerEntry: Record "Item Ledger Entry" temporary;
        TempValueEntry: Record "Value Entry" temporary;
        MaskTok: Label '***', Locked = true;

    /// Leaves RecRef as it is for a table that the preview does not keep.
    procedure GetEntries(TableNo: Integer; var RecRef: RecordRef)
    begin
        case TableNo of
            Database::"G/L Entry":
                RecRef.GetTable(TempGLEntry);
            Database::"VAT Entry":
                RecRef.GetTable(TempVATEntry);
            Database::"Cust. Ledger Entry":
                RecRef.GetTable(TempCustLedgerEntry);
            Database::"Detailed Cust. Ledg. Entry":
                RecRef.GetTable(TempDetailedCustLedgEntry);
            Database::"Vendor Ledger Entry":
                RecRef.GetTable(TempVendorLedgerEntry);
            Database::"Detailed Vendor Ledg. Entry":
                RecRef.GetTable(TempDetailedVendorLedgEntry);
            Database::"Item Ledger Entry":
                RecRef.GetTable(TempItemLedgerEntry);
            Database::"Value Entry":
                RecRef.GetTable(TempValueEntry);
        end;
    end;

    /// False if there are no G/L entries, as in version 26 and not in 29.
    procedure IsTransactionConsistent(): Boolean
    begin
        TempGLEntry.CalcSums(Amount);
        exit((TempGLEntry.Amount = 0) and not TempGLEntry.IsEmpty());
    end;

    [EventSubscriber(ObjectType::Table, Database::"G/L Entry", 'OnAfterInsertEvent', '', false, false)]
    local procedure KeepGLEntry(var Rec: Record "G/L Entry")
    begin
        if Rec.IsTemporary() then
            exit;
        TempGLEntry := Rec;
        TempGLEntry."Document No." := MaskTok;
        TempGLEntry.Insert();
    end;

    [EventSubscriber(ObjectType::Table, Database::"VAT Entry", 'OnAfterInsertEvent', '', false, false)]
    local procedure KeepVATEntry(var Rec: Record "VAT Entry")
    begin
        if Rec.IsTemporary() then
            exit;
        TempVATEntry := Rec;
        TempVATEntry."Document No." := MaskTok;
        TempVATEntry.Insert();
    end;

    [EventSubscriber(ObjectType::Table, Database::"Cust. Ledger Entry", 'OnAfterInsertEvent', '', false, false)]
    local procedure KeepCustLedgerEntry(var Rec: Record "Cust. Ledger Entry")
    begin
        if Rec.IsTemporary() then
            exit;
        TempCustLedgerEntry := Rec;
        TempCustLedgerEntry."Document No." := MaskTok;
        TempCustLedgerEntry.Insert();
    end;

    [EventSubscriber(ObjectType::Table, Database::"Detailed Cust. Ledg. Entry", 'OnAfterInsertEvent', '', false, false)]
    local procedure KeepDetailedCustLedgEntry(var Rec: Record "Detailed Cust. Ledg. Entry")
    begin
        if Rec.IsTemporary() then
            exit;
        TempDetailedCustLedgEntry := Rec;
        TempDetailedCustLedgEntry."Document No." := MaskTok;
        TempDetailedCustLedgEntry.Insert();
    end;

    [EventSubscriber(ObjectType::Table, Database::"Vendor Ledger Entry", 'OnAfterInsertEvent', '', false, false)]
    local procedure KeepVendorLedgerEntry(var Rec: Record "Vendor Ledger Entry")
    begin
        if Rec.IsTemporary() then
            exit;
        TempVendorLedgerEntry := Rec;
        TempVendorLedgerEntry."Document No." := MaskTok;
        TempVendorLedgerEntry.Insert();
    end;

    [EventSubscriber(ObjectType::Table, Database::"Detailed Vendor Ledg. Entry", 'OnAfterInsertEvent', '', false, false)]
    local procedure KeepDetailedVendorLedgEntry(var Rec: Record "Detailed Vendor Ledg. Entry")
    begin
        if Rec.IsTemporary() then
            exit;
        TempDetailedVendorLedgEntry := Rec;
        TempDetailedVendorLedgEntry."Document No." := MaskTok;
        TempDetailedVendorLedgEntry.Insert();
    end;

    [EventSubscriber(ObjectType::Table, Database::"Item Ledger Entry", 'OnAfterInsertEvent', '', false, false)]
    local procedure KeepItemLedgerEntry(var Rec: Record "Item Ledger Entry")
    begin
        if Rec.IsTemporary() then
            exit;
        TempItemLedgerEntry := Rec;
        TempItemLedgerEntry."Document No." := MaskTok;
        TempItemLedgerEntry.Insert();
    end;

    [EventSubscriber(ObjectType::Table, Database::"Value Entry", 'OnAfterInsertEvent', '', false, false)]
    local procedure KeepValueEntry(var Rec: Record "Value Entry")
    begin
        if Rec.IsTemporary() then
            exit;
        TempValueEntry := Rec;
        TempValueEntry."Document No." := MaskTok;
        TempValueEntry.Insert();
    end;
}

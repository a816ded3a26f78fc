namespace BCWebMCP;

using Microsoft.Bank.Ledger;
using Microsoft.Finance.GeneralLedger.Ledger;
using Microsoft.Inventory.Ledger;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.History;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;

/// <summary>Names a record of any table the same way in every language, as in "Sales Order 1001 · Alder Joinery".</summary>
codeunit 77115 "WMCP Record Names"
{
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        NameFieldByTable: Dictionary of [Integer, Integer];

    /// <summary>The record's kind, its key, and its name or description if it has one.</summary>
    procedure NameOf(var RecRef: RecordRef) Result: Text
    var
        Json: Codeunit "WMCP Json";
        PrimaryKey: KeyRef;
        Detail: Text;
        Index: Integer;
    begin
        Result := KindOf(RecRef);
        PrimaryKey := RecRef.KeyIndex(1);
        for Index := 1 to PrimaryKey.FieldCount() do
            Result += ' ' + Json.FieldText(PrimaryKey.FieldIndex(Index));

        if not NameFieldByTable.ContainsKey(RecRef.Number()) then
            NameFieldByTable.Add(RecRef.Number(), FindNameField(RecRef));
        if NameFieldByTable.Get(RecRef.Number()) <> 0 then
            Detail := Json.FieldText(RecRef.Field(NameFieldByTable.Get(RecRef.Number())));
        if Detail <> '' then
            Result += ' · ' + Detail;
    end;

    local procedure KindOf(var RecRef: RecordRef): Text
    begin
        case RecRef.Number() of
            // The document's type follows, in its key.
            Database::"Sales Header":
                exit('Sales');
            Database::"Purchase Header":
                exit('Purchase');
            Database::"Sales Invoice Header":
                exit('Posted Sales Invoice');
            Database::"Sales Cr.Memo Header":
                exit('Posted Sales Credit Memo');
            Database::"Sales Shipment Header":
                exit('Posted Sales Shipment');
            Database::"Return Receipt Header":
                exit('Posted Return Receipt');
            Database::"Purch. Inv. Header":
                exit('Posted Purchase Invoice');
            Database::"Purch. Cr. Memo Hdr.":
                exit('Posted Purchase Credit Memo');
            Database::"Purch. Rcpt. Header":
                exit('Posted Purchase Receipt');
            Database::"Return Shipment Header":
                exit('Posted Return Shipment');
        end;
        exit(RecRef.Name());
    end;

    local procedure FindNameField(var RecRef: RecordRef): Integer
    var
        Candidate: FieldRef;
        Index: Integer;
    begin
        // Their descriptions can name a customer or a vendor that agents may not know of.
        if RecRef.Number() in [Database::"G/L Entry", Database::"Bank Account Ledger Entry", Database::"Item Ledger Entry"] then
            exit(0);
        for Index := 1 to RecRef.FieldCount() do begin
            Candidate := RecRef.FieldIndex(Index);
            if Candidate.Class() = FieldClass::Normal then
                if Candidate.Name() in ['Name', 'Description', 'Sell-to Customer Name', 'Buy-from Vendor Name'] then
                    exit(Candidate.Number());
        end;
        exit(0);
    end;
}

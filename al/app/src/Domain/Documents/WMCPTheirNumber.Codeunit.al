namespace BCWebMCP;

using Microsoft.Purchases.History;
using Microsoft.Sales.History;
using Microsoft.Sales.Receivables;

/// <summary>The number by which a customer or a vendor knows a document. People type it in any of several fields.</summary>
codeunit 77226 "WMCP Their Number"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        FieldIndex: Codeunit "WMCP Field Index";
        Wanted: Code[35];

    /// <summary>Case and outer spaces do not count.</summary>
    procedure Choose(Number: Text)
    begin
        Wanted := CopyStr(Number, 1, MaxStrLen(Wanted));
    end;

    procedure IsChosen(): Boolean
    begin
        exit(Wanted <> '');
    end;

    /// <summary>Keeps the headers that may match. MatchesOn has the last word.</summary>
    procedure FilterHeaders(var Header: RecordRef)
    var
        Content: FieldRef;
        FieldNumber: Integer;
    begin
        if not IsChosen() then
            exit;
        Header.FilterGroup(-1);
        foreach FieldNumber in FieldsOf(Header).Values() do begin
            Content := Header.Field(FieldNumber);
            if Content.Type() = FieldType::Code then
                Content.SetRange(Wanted)
            else
                Content.SetFilter(AnyCaseFilter());
        end;
        Header.FilterGroup(0);
    end;

    /// <returns>The names, as bc_get_document spells them, of the fields that hold the number.</returns>
    procedure MatchesOn(var Header: RecordRef) Names: List of [Text]
    var
        FieldNumbers: Dictionary of [Text, Integer];
        Stored: Code[35];
        Name: Text;
    begin
        FieldNumbers := FieldsOf(Header);
        foreach Name in FieldNumbers.Keys() do begin
            Stored := CopyStr(Format(Header.Field(FieldNumbers.Get(Name)).Value()), 1, MaxStrLen(Stored));
            if Stored = Wanted then
                Names.Add(Name);
        end;
    end;

    /// <returns>The one field of this kind that a key leads to, as bc_get_document spells it, or ''.</returns>
    procedure KeyedName(Kind: Codeunit "WMCP Document Layout"): Text
    var
        Call: Codeunit "WMCP Call";
    begin
        case Kind.HeaderTableNo() of
            Database::"Sales Invoice Header", Database::"Sales Cr.Memo Header":
                if Call.MayRead(Database::"Cust. Ledger Entry") then
                    exit('externalDocumentNo');
            Database::"Purch. Inv. Header":
                exit('vendorInvoiceNo');
            Database::"Purch. Cr. Memo Hdr.":
                exit('vendorCreditMemoNo');
        end;
        exit('');
    end;

    /// <summary>Gathers the documents that have the number in the field of KeyedName.</summary>
    procedure GatherByKey(Kind: Codeunit "WMCP Document Layout"; Numbers: Codeunit "WMCP Document Numbers")
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
        Rows: RecordRef;
    begin
        if not Kind.IsSales() then begin
            Kind.OpenHeaders(Rows);
            Rows.Field(FieldsOf(Rows).Get(KeyedName(Kind))).SetRange(Wanted);
            Numbers.AddRows(Rows, 'No.');
            exit;
        end;
        CustLedgerEntry.SetCurrentKey("Document No.");
        CustLedgerEntry.SetRange("External Document No.", Wanted);
        Rows.GetTable(CustLedgerEntry);
        // An entry only points to a document, which is then read under the user's filters.
        Rows.SecurityFiltering(SecurityFilter::Ignored);
        Numbers.AddRows(Rows, 'Document No.');
    end;

    local procedure FieldsOf(var Header: RecordRef) FieldNumbers: Dictionary of [Text, Integer]
    begin
        Include(Header, 'externalDocumentNo', 'External Document No.', FieldNumbers);
        Include(Header, 'vendorInvoiceNo', 'Vendor Invoice No.', FieldNumbers);
        Include(Header, 'vendorCreditMemoNo', 'Vendor Cr. Memo No.', FieldNumbers);
        Include(Header, 'vendorOrderNo', 'Vendor Order No.', FieldNumbers);
        Include(Header, 'vendorShipmentNo', 'Vendor Shipment No.', FieldNumbers);
        Include(Header, 'vendorAuthorizationNo', 'Vendor Authorization No.', FieldNumbers);
        Include(Header, 'yourReference', 'Your Reference', FieldNumbers);
    end;

    local procedure Include(var Header: RecordRef; Name: Text; FieldName: Text; var FieldNumbers: Dictionary of [Text, Integer])
    begin
        if FieldIndex.Has(Header, FieldName) then
            FieldNumbers.Add(Name, FieldIndex.Named(Header, FieldName).Number());
    end;

    // Any character stands in for one that means something in a filter.
    local procedure AnyCaseFilter(): Text
    var
        Operators: Text;
    begin
        Operators := '=<>.&|()*@%"'' ';
        exit('@' + ConvertStr(Wanted, Operators, PadStr('', StrLen(Operators), '?')));
    end;
}

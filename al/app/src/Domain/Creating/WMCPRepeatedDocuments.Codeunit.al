namespace BCWebMCP;

using Microsoft.Purchases.Document;
using Microsoft.Purchases.Payables;

/// <summary>Looks for signs that a new document has been entered before. Business Central's own searches miss several kinds.</summary>
codeunit 77277 "WMCP Repeated Documents"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        FieldIndex: Codeunit "WMCP Field Index";
        RepeatedMsg: Label 'Warning: another document of %1 has the number %2 already.', Comment = '%1 = customer or vendor number, %2 = their own number for the document';
        AlikeMsg: Label 'Warning: another document of this vendor has the number %1, but for its spaces or punctuation.', Comment = '%1 = the vendor''s number for the document';
        ItIsMsg: Label 'It is %1.', Comment = '%1 = the kind and number of a document';
        UncheckedMsg: Label 'Warning: you may not read all the documents that could have the number %1 already.', Comment = '%1 = the other party''s number for the document';
        OnOrderMsg: Label 'Warning: item %1 is also on an order from this vendor that is not fully invoiced. If this invoice is for that order, it would receive the goods twice.', Comment = '%1 = item number';

    /// <summary>Refuses a repeated number of a vendor's invoice or credit memo, and warns of any other. Header does not have it yet.</summary>
    procedure CheckNumber(NewCall: Codeunit "WMCP Call"; var Header: RecordRef; FieldName: Text; ExternalNo: Code[35]; Warnings: List of [Text])
    begin
        Call := NewCall;
        case FieldName of
            'Vendor Invoice No.':
                RefuseRepeat(Header, 'purchaseInvoice,purchaseOrder', 'postedPurchaseInvoice', FieldName, ExternalNo, Warnings);
            'Vendor Cr. Memo No.':
                RefuseRepeat(Header, 'purchaseCreditMemo,purchaseReturnOrder', 'postedPurchaseCreditMemo', FieldName, ExternalNo, Warnings);
            'Vendor Order No.':
                WarnOfRepeat(Header, 'purchaseOrder,purchaseQuote,postedPurchaseInvoice', 'Buy-from Vendor No.', FieldName, ExternalNo, Warnings);
            else
                WarnOfRepeat(Header, SalesKindsLike(Header), 'Sell-to Customer No.', FieldName, ExternalNo, Warnings);
        end;
    end;

    /// <summary>Does nothing unless Header is a purchase invoice.</summary>
    procedure WarnOfOpenOrders(NewCall: Codeunit "WMCP Call"; var Header: RecordRef; Warnings: List of [Text])
    var
        PurchaseHeader: Record "Purchase Header";
        PurchaseLine: Record "Purchase Line";
        OrderNo: Code[20];
    begin
        Call := NewCall;
        if Header.Number() <> Database::"Purchase Header" then
            exit;
        Header.SetTable(PurchaseHeader);
        if PurchaseHeader."Document Type" <> PurchaseHeader."Document Type"::Invoice then
            exit;
        PurchaseLine.SetRange("Document Type", PurchaseHeader."Document Type");
        PurchaseLine.SetRange("Document No.", PurchaseHeader."No.");
        PurchaseLine.SetRange(Type, PurchaseLine.Type::Item);
        if PurchaseLine.FindSet() then
            repeat
                OrderNo := UninvoicedOrderFor(PurchaseLine);
                if OrderNo <> '' then begin
                    Warnings.Add(StrSubstNo(OnOrderMsg, PurchaseLine."No.") + Naming('purchaseOrder', OrderNo));
                    exit;
                end;
            until PurchaseLine.Next() = 0;
    end;

    local procedure RefuseRepeat(var Header: RecordRef; OpenKinds: Text; PostedKind: Text; FieldName: Text; ExternalNo: Code[35]; Warnings: List of [Text])
    var
        PurchaseHeader: Record "Purchase Header";
        VendorLedgerEntry: Record "Vendor Ledger Entry";
        Kind: Codeunit "WMCP Document Layout";
        Other: RecordRef;
        KindName: Text;
        OtherNo: Code[20];
    begin
        Header.SetTable(PurchaseHeader);
        Call.RequireRead(Database::"Vendor Ledger Entry");
        // The ledger also has what was posted from a journal. An entry that is hidden from this user is no less a duplicate.
        VendorLedgerEntry.SecurityFiltering(SecurityFilter::Ignored);
        if PurchaseHeader.FindPostedDocumentWithSameExternalDocNo(VendorLedgerEntry, ExternalNo) then
            Refuse(FieldName + ' ' + ExternalNo + ' is posted already.' + Naming(PostedKind, VendorLedgerEntry."Document No."));
        // That search has left its filters on the vendor and the type of document.
        Other.GetTable(VendorLedgerEntry);
        Other.SecurityFiltering(SecurityFilter::Ignored);
        if FindAlike(Other, 'External Document No.', ExternalNo) then
            Warnings.Add(StrSubstNo(AlikeMsg, ExternalNo) + Naming(PostedKind, NumberIn(Other, 'Document No.')));
        foreach KindName in OpenKinds.Split(',') do begin
            OtherNo := FindOther(Header, KindName, 'Pay-to Vendor No.', FieldName, ExternalNo);
            if OtherNo <> '' then
                Refuse(FieldName + ' ' + ExternalNo + ' is on a document that is not yet posted.' + Naming(KindName, OtherNo));
            Kind.LoadByName(KindName);
            Kind.OpenAllHeaders(Other);
            FieldIndex.Named(Other, 'Pay-to Vendor No.').SetRange(PurchaseHeader."Pay-to Vendor No.");
            if FindAlike(Other, FieldName, ExternalNo) then
                Warnings.Add(StrSubstNo(AlikeMsg, ExternalNo) + Naming(KindName, NumberIn(Other, 'No.')));
        end;
    end;

    // One paper can be read as INV-7 and as INV 7. Business Central would post both.
    local procedure FindAlike(var Other: RecordRef; FieldName: Text; ExternalNo: Code[35]): Boolean
    var
        Essence: Text;
        Pattern: Text;
        Index: Integer;
    begin
        Essence := LettersAndDigits(ExternalNo);
        if Essence = '' then
            exit(false);
        Pattern := '*';
        for Index := 1 to StrLen(Essence) do
            Pattern += CopyStr(Essence, Index, 1) + '*';
        FieldIndex.Named(Other, FieldName).SetFilter(Pattern);
        if Other.FindSet() then
            repeat
                if LettersAndDigits(FieldIndex.TextOf(Other, FieldName)) = Essence then
                    exit(true);
            until Other.Next() = 0;
        exit(false);
    end;

    local procedure LettersAndDigits(Number: Text) Result: Text
    var
        CharCode: Integer;
        Index: Integer;
    begin
        Result := '';
        for Index := 1 to StrLen(Number) do begin
            CharCode := Number[Index];
            if CharCode in [48 .. 57, 65 .. 90, 192 .. 8191] then
                Result += CopyStr(Number, Index, 1);
        end;
    end;

    local procedure NumberIn(var Other: RecordRef; FieldName: Text) DocumentNo: Code[20]
    begin
        DocumentNo := FieldIndex.Named(Other, FieldName).Value();
    end;

    local procedure WarnOfRepeat(var Header: RecordRef; Kinds: Text; PartyField: Text; FieldName: Text; ExternalNo: Code[35]; Warnings: List of [Text])
    var
        Kind: Codeunit "WMCP Document Layout";
        KindName: Text;
        OtherNo: Code[20];
    begin
        foreach KindName in Kinds.Split(',') do begin
            Kind.LoadByName(KindName);
            if not Call.MayRead(Kind.HeaderTableNo()) then begin
                Warnings.Add(StrSubstNo(UncheckedMsg, ExternalNo));
                exit;
            end;
            OtherNo := FindOther(Header, KindName, PartyField, FieldName, ExternalNo);
            if OtherNo <> '' then begin
                Warnings.Add(StrSubstNo(RepeatedMsg, FieldIndex.TextOf(Header, PartyField), ExternalNo) + Naming(KindName, OtherNo));
                exit;
            end;
        end;
    end;

    // The orders that draw on a blanket order share its number.
    local procedure SalesKindsLike(var Header: RecordRef): Text
    begin
        case FieldIndex.TextOf(Header, 'Document Type') of
            'Blanket Order':
                exit('salesBlanketOrder');
            'Credit Memo', 'Return Order':
                exit('salesCreditMemo,salesReturnOrder,postedSalesCreditMemo');
        end;
        exit('salesOrder,salesInvoice,salesQuote,postedSalesInvoice');
    end;

    local procedure FindOther(var Header: RecordRef; KindName: Text; PartyField: Text; FieldName: Text; ExternalNo: Code[35]): Code[20]
    var
        Kind: Codeunit "WMCP Document Layout";
        Other: RecordRef;
    begin
        Kind.LoadByName(KindName);
        Kind.OpenAllHeaders(Other);
        FieldIndex.Named(Other, PartyField).SetRange(FieldIndex.TextOf(Header, PartyField));
        FieldIndex.Named(Other, FieldName).SetRange(ExternalNo);
        if Other.FindSet() then
            repeat
                // A credit starts with the number of its invoice.
                if Other.RecordId() <> Header.RecordId() then
                    exit(Kind.NumberOf(Other));
            until Other.Next() = 0;
        exit('');
    end;

    local procedure UninvoicedOrderFor(InvoicePurchaseLine: Record "Purchase Line"): Code[20]
    var
        PurchaseLine: Record "Purchase Line";
    begin
        PurchaseLine.SecurityFiltering(SecurityFilter::Filtered);
        PurchaseLine.SetRange("Document Type", PurchaseLine."Document Type"::Order);
        PurchaseLine.SetRange(Type, PurchaseLine.Type::Item);
        PurchaseLine.SetRange("No.", InvoicePurchaseLine."No.");
        PurchaseLine.SetRange("Buy-from Vendor No.", InvoicePurchaseLine."Buy-from Vendor No.");
        if PurchaseLine.FindSet() then
            repeat
                if PurchaseLine."Quantity Invoiced" < PurchaseLine.Quantity then
                    exit(PurchaseLine."Document No.");
            until PurchaseLine.Next() = 0;
        exit('');
    end;

    /// <returns>A sentence to append, or '' if this agent could not read the document, which may be another party's.</returns>
    local procedure Naming(KindName: Text; DocumentNo: Code[20]): Text
    var
        Kind: Codeunit "WMCP Document Layout";
        RecordNames: Codeunit "WMCP Record Names";
        Other: RecordRef;
    begin
        Kind.LoadByName(KindName);
        if Call.IsConfined() or (not Call.MayReach(Kind.HeaderTableNo())) or (not Call.MayRead(Kind.HeaderTableNo())) then
            exit('');
        if not Kind.FindHeader(Other, DocumentNo) then
            exit('');
        exit(' ' + StrSubstNo(ItIsMsg, RecordNames.NameOf(Other)));
    end;

    local procedure Refuse(Reason: Text)
    begin
        Call.Fail("WMCP Error Code"::BUSINESS_RULE, Reason, 'Tell the person that it has been entered before. Do not change the number to get it in.');
    end;
}

namespace BCWebMCP;

using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Inventory.Item.Catalog;
using Microsoft.Purchases.Document;

/// <summary>Adds the lines of a new document, each of which names its item or account in one of several ways.</summary>
codeunit 77275 "WMCP New Lines"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Document: Codeunit "WMCP Working Document";
        Editor: Codeunit "WMCP Line Editor";
        Display: Codeunit "WMCP Display";
        FieldIndex: Codeunit "WMCP Field Index";
        Remarks: Dictionary of [Integer, Text];
        Position: Integer;
        Repriced: Integer;
        Late: Integer;
        OwnPriceMsg: Label 'Business Central''s own price is %1', Comment = '%1 = a unit price after any line discount, with its currency';
        LateMsg: Label 'Had to be ordered on %1 to arrive in time', Comment = '%1 = a date';
        GtinMsg: Label 'GTIN: %1', Comment = '%1 = a bar code number';
        RepricedMsg: Label 'Warning: the price is not Business Central''s own on %1 of the lines.', Comment = '%1 = a count';
        LateLinesMsg: Label 'Warning: the lead time is too long for the requested date on %1 of the lines.', Comment = '%1 = a count';

    /// <summary>NewRemarks receives what the dialog should say under each line, by its number.</summary>
    procedure Start(NewCall: Codeunit "WMCP Call"; NewDocument: Codeunit "WMCP Working Document"; NewEditor: Codeunit "WMCP Line Editor"; NewRemarks: Dictionary of [Integer, Text])
    begin
        Call := NewCall;
        Document := NewDocument;
        Editor := NewEditor;
        Remarks := NewRemarks;
    end;

    procedure AddAll(Entries: JsonArray; Warnings: List of [Text])
    var
        Entry: JsonToken;
    begin
        if Entries.Count() = 0 then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'A document for a customer or vendor needs lines.', 'Pass lines. To credit a whole invoice, pass its token as record.');
        foreach Entry in Entries do begin
            Position += 1;
            Add(Entry.Clone().AsObject());
        end;
        if Repriced > 0 then
            Warnings.Add(StrSubstNo(RepricedMsg, Repriced));
        if Late > 0 then
            Warnings.Add(StrSubstNo(LateLinesMsg, Late));
    end;

    local procedure Add(Entry: JsonObject)
    var
        ItemReference: Record "Item Reference";
        ItemMatch: Codeunit "WMCP Item Match";
        Values: Codeunit "WMCP Arguments";
        Line: RecordRef;
        Notes: List of [Text];
        LineNo: Integer;
    begin
        Values.Load(Entry);
        CheckShape(Values);
        if Values.Has('itemReference') or Values.Has('gtin') then begin
            ItemMatch.Find(Call, Document, Values, ItemReference);
            Put(Entry, 'itemNo', ItemReference."Item No.");
            Put(Entry, 'variantCode', ItemReference."Variant Code");
            Put(Entry, 'unit', ItemReference."Unit of Measure");
            if not Values.Has('description') then
                Put(Entry, 'description', ItemReference.Description);
        end;
        if Values.Has('glAccountNo') then begin
            RequireAccount(Values.GetNo('glAccountNo'));
            if not Values.Has('quantity') then
                Put(Entry, 'quantity', '1');
        end;
        // A stated price is what was agreed, so no discount comes off it unasked.
        if Values.Has('unitPrice') and (not Values.Has('lineDiscountPercent')) then
            Put(Entry, 'lineDiscountPercent', '0');
        Values.Load(Entry);
        Editor.Add(Values, Line);

        if ItemReference."Reference No." <> '' then
            KeepReference(Line, ItemReference, Notes)
        else
            if Values.Has('gtin') then
                Notes.Add(StrSubstNo(GtinMsg, Values.GetText('gtin')));
        if Values.Has('itemNo') then begin
            NotePrice(Line, Notes);
            NoteLeadTime(Line, Notes);
        end;
        LineNo := FieldIndex.Named(Line, 'Line No.').Value();
        if Notes.Count() > 0 then
            Remarks.Add(LineNo, Display.Join(Notes, '; '));
    end;

    local procedure CheckShape(Values: Codeunit "WMCP Arguments")
    begin
        if Values.Has('lineNo') then
            Refuse('has a lineNo, which is only for crediting a posted invoice.', 'Omit lineNo, or pass the invoice''s token as record.');
        if CountOf(Values, 'itemNo,itemReference,gtin,glAccountNo') > 1 then
            Refuse('names its item or account in more than one way.', 'Pass only one of itemNo, itemReference, gtin and glAccountNo.');
        if CountOf(Values, 'itemNo,itemReference,gtin,glAccountNo') = 0 then
            if (Values.GetText('description') = '') or (CountOf(Values, 'quantity,unit,variantCode,locationCode,unitPrice,lineDiscountPercent') > 0) then
                Refuse('names no item or account.', 'Pass itemNo, itemReference, gtin or glAccountNo. A comment has only a description.');
        if not Values.Has('glAccountNo') then
            exit;
        if not Values.Has('unitPrice') then
            Refuse('is for a G/L account, which has no price of its own.', 'Pass unitPrice.');
        if CountOf(Values, 'unit,variantCode,locationCode') > 0 then
            Refuse('is for a G/L account, which takes no unit, variantCode or locationCode.', 'Omit them.');
    end;

    // Validating an inexact number would pick another account by prefix or name.
    local procedure RequireAccount(AccountNo: Code[20])
    var
        GLAccount: Record "G/L Account";
    begin
        // Entering a vendor's invoice must not need the record type, which opens every account's figures.
        Call.RequireRead(Database::"G/L Account");
        GLAccount.SecurityFiltering(SecurityFilter::Filtered);
        if not GLAccount.Get(AccountNo) then
            Call.Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'There is no G/L account with the number ' + AccountNo + '.', 'The number must be exact. Ask the person, or look it up with bc_find_records if G/L accounts are turned on.');
        if GLAccount.Blocked or (not GLAccount."Direct Posting") or (GLAccount."Account Type" <> GLAccount."Account Type"::Posting) then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'G/L account ' + AccountNo + ' is blocked, or is not one that documents can post to.', 'Ask the person which account to use.');
        if GLAccount."Gen. Prod. Posting Group" = '' then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'G/L account ' + AccountNo + ' has no product posting group, so the document could not be posted.', 'Ask the person which account to use.');
    end;

    // The line has taken the item's first reference, which need not be the one on the paper.
    local procedure KeepReference(var Line: RecordRef; ItemReference: Record "Item Reference"; Notes: List of [Text])
    begin
        Line.Get(Line.RecordId());
        FieldIndex.Named(Line, 'Item Reference No.').Value(ItemReference."Reference No.");
        FieldIndex.Named(Line, 'Item Reference Type').Value(ItemReference."Reference Type".AsInteger());
        FieldIndex.Named(Line, 'Item Reference Type No.').Value(ItemReference."Reference Type No.");
        FieldIndex.Named(Line, 'Item Reference Unit of Measure').Value(ItemReference."Unit of Measure");
        Line.Modify(true);
        Notes.Add(Display.Captioned(FieldIndex.Named(Line, 'Item Reference No.')));
    end;

    local procedure NotePrice(var Line: RecordRef; Notes: List of [Text])
    var
        Wording: Codeunit "WMCP Line Wording";
        OwnPrice: Decimal;
    begin
        OwnPrice := Round(Editor.PriceBeforeOverride(), 0.00001);
        if Round(Wording.NetPrice(Line, Document.GetKind()), 0.00001) = OwnPrice then
            exit;
        Repriced += 1;
        Notes.Add(StrSubstNo(OwnPriceMsg, Display.Money(OwnPrice, Document.CurrencyCode())));
    end;

    // Business Central meets a requested date on paper, by moving the line's order date into the past.
    local procedure NoteLeadTime(var Line: RecordRef; Notes: List of [Text])
    var
        PurchaseLine: Record "Purchase Line";
    begin
        if Line.Number() <> Database::"Purchase Line" then
            exit;
        Line.SetTable(PurchaseLine);
        if (Document.TextOf('Requested Receipt Date') = '') or (PurchaseLine."Order Date" = 0D) or (PurchaseLine."Order Date" >= WorkDate()) then
            exit;
        Late += 1;
        Notes.Add(StrSubstNo(LateMsg, PurchaseLine."Order Date"));
    end;

    local procedure CountOf(Values: Codeunit "WMCP Arguments"; Names: Text) Result: Integer
    var
        Name: Text;
    begin
        Result := 0;
        foreach Name in Names.Split(',') do
            if Values.Has(Name) then
                Result += 1;
    end;

    local procedure Put(var Entry: JsonObject; Name: Text; Content: Text)
    begin
        if Content = '' then
            exit;
        if Entry.Contains(Name) then
            Entry.Remove(Name);
        Entry.Add(Name, Content);
    end;

    local procedure Refuse(Fault: Text; Hint: Text)
    begin
        Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Entry ' + Format(Position, 0, 9) + ' of lines ' + Fault, Hint);
    end;
}

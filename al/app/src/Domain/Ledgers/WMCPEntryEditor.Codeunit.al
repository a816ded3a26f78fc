namespace BCWebMCP;

using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Purchases.History;
using Microsoft.Purchases.Payables;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.History;
using Microsoft.Sales.Receivables;

/// <summary>Changes one customer or vendor ledger entry as its page does. The fields that both tables have share their numbers.</summary>
codeunit 77289 "WMCP Entry Editor"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
        Call: Codeunit "WMCP Call";
        Display: Codeunit "WMCP Display";
        Json: Codeunit "WMCP Json";
        Entry: RecordRef;
        Party: RecordRef;
        IsCustomer: Boolean;
        EntryMsg: Label '%1 of %2, on the account of %3', Comment = '%1 = document type and number, %2 = posting date, %3 = customer or vendor';
        AmountMsg: Label 'Amount: %1, of which %2 is open', Comment = '%1, %2 = amounts with their currency';

    /// <summary>Target is the entry, its posted document, or the party that EntryNo must belong to. All of the entry is watched between the two runs.</summary>
    procedure Load(NewCall: Codeunit "WMCP Call"; var Target: RecordRef; EntryNo: Integer)
    var
        FieldValues: Codeunit "WMCP Field Values";
    begin
        Call := NewCall;
        IsCustomer := Target.Number() in [Database::Customer, Database::"Cust. Ledger Entry", Database::"Sales Invoice Header", Database::"Sales Cr.Memo Header"];
        if Target.Number() in [Database::Customer, Database::Vendor] then begin
            Party := Target.Duplicate();
            FindEntry(EntryNo);
        end else begin
            if Target.Number() in [Database::"Sales Invoice Header", Database::"Sales Cr.Memo Header", Database::"Purch. Inv. Header", Database::"Purch. Cr. Memo Hdr."] then
                FindEntryOfDocument(Target)
            else
                Entry := Target.Duplicate();
            if not (EntryNo in [0, GetEntryNo()]) then
                Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'record stands for entry ' + Format(GetEntryNo(), 0, 9) + ', and entryNo names another.', 'Omit entryNo.');
            FindParty();
        end;
        Call.Pin(FieldValues.Content(Entry));
    end;

    procedure GetParty(var Result: RecordRef)
    begin
        Result := Party.Duplicate();
    end;

    procedure DocumentNo(): Text
    begin
        exit(TextOf(CustLedgerEntry.FieldNo("Document No.")));
    end;

    /// <summary>Discloses the entry and what changed on it, and gives both in Data.</summary>
    /// <returns>Whether anything changed.</returns>
    procedure Apply(Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject): Boolean
    var
        EntryChanges: Codeunit "WMCP Entry Changes";
        FieldValues: Codeunit "WMCP Field Values";
        Before: RecordRef;
        Changes: JsonArray;
    begin
        if Arguments.Has('promisedPayDate') and (not IsCustomer) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Only a customer''s entry has a promisedPayDate.', 'Pass dueDate, or say it in comment.');
        Describe(Data);
        Before := Entry.Duplicate();
        if Arguments.Has('onHold') then
            SetHold(WantedHold(Arguments));
        SetDate(CustLedgerEntry.FieldNo("Due Date"), Arguments, 'dueDate');
        SetDate(CustLedgerEntry.FieldNo("Promised Pay Date"), Arguments, 'promisedPayDate');
        if FieldValues.Content(Entry) <> FieldValues.Content(Before) then
            Save(Arguments.Has('onHold'));
        Changes := EntryChanges.Disclose(Call, Before, Entry);
        Json.AddField(Data, 'dueDate', Entry.Field(CustLedgerEntry.FieldNo("Due Date")));
        Json.AddIfFilled(Data, 'onHold', HoldCode());
        if IsCustomer then
            Json.AddIfFilled(Data, 'promisedPayDate', TextOf(CustLedgerEntry.FieldNo("Promised Pay Date")));
        Data.Add('changes', Changes);
        exit(Changes.Count() > 0);
    end;

    // Saving copies every editable field, so the entry is read under lock.
    local procedure SelectEntry(EntryNo: Integer)
    begin
        OpenTable(Entry, Database::"Cust. Ledger Entry", Database::"Vendor Ledger Entry");
        Entry.ReadIsolation(IsolationLevel::UpdLock);
        Entry.Field(CustLedgerEntry.FieldNo("Entry No.")).SetRange(EntryNo);
    end;

    local procedure FindEntryOfDocument(var Header: RecordRef)
    var
        FieldIndex: Codeunit "WMCP Field Index";
        EntryNo: Integer;
    begin
        if IsCustomer then
            EntryNo := FieldIndex.Named(Header, 'Cust. Ledger Entry No.').Value()
        else
            EntryNo := FieldIndex.Named(Header, 'Vendor Ledger Entry No.').Value();
        SelectEntry(EntryNo);
        if not Entry.FindFirst() then
            Call.Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'The document has no ledger entry that this user may see.',
                'Look for the entry with bc_get_ledger_entries, and pass its token.');
    end;

    local procedure FindEntry(EntryNo: Integer)
    var
        FieldIndex: Codeunit "WMCP Field Index";
    begin
        SelectEntry(EntryNo);
        Entry.Field(CustLedgerEntry.FieldNo("Customer No.")).SetRange(FieldIndex.Named(Party, 'No.').Value());
        if not Entry.FindFirst() then
            Call.Fail("WMCP Error Code"::RECORD_NOT_FOUND, Party.Name() + ' ' + FieldIndex.TextOf(Party, 'No.') + ' has no entry ' + Format(EntryNo, 0, 9) + ' that this user may see.',
                'Take entryNo from bc_get_ledger_entries. It is not the document''s number.');
    end;

    local procedure FindParty()
    var
        FieldIndex: Codeunit "WMCP Field Index";
    begin
        OpenTable(Party, Database::Customer, Database::Vendor);
        FieldIndex.Named(Party, 'No.').SetRange(Entry.Field(CustLedgerEntry.FieldNo("Customer No.")).Value());
        if not Party.FindFirst() then
            Call.Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'The entry''s customer or vendor no longer exists, or this user may not see them.', 'Tell the person.');
    end;

    local procedure OpenTable(var RecRef: RecordRef; CustomerTableNo: Integer; VendorTableNo: Integer)
    var
        TableId: Integer;
    begin
        TableId := VendorTableNo;
        if IsCustomer then
            TableId := CustomerTableNo;
        Call.RequireReach(TableId);
        RecRef.Open(TableId);
        RecRef.SecurityFiltering(SecurityFilter::Filtered);
    end;

    local procedure Describe(var Data: JsonObject)
    var
        DetailedCustLedgEntry: Record "Detailed Cust. Ledg. Entry";
        RecordNames: Codeunit "WMCP Record Names";
        Visibility: Codeunit "WMCP Visibility";
        Details: RecordRef;
        CurrencyCode: Code[10];
        Title: Text;
    begin
        OpenTable(Details, Database::"Detailed Cust. Ledg. Entry", Database::"Detailed Vendor Ledg. Entry");
        Details.Field(DetailedCustLedgEntry.FieldNo("Cust. Ledger Entry No.")).SetRange(GetEntryNo());
        Visibility.RequireAll(Call, Details);
        CurrencyCode := Entry.Field(CustLedgerEntry.FieldNo("Currency Code")).Value();
        Title := DocumentNo();
        if TextOf(CustLedgerEntry.FieldNo("Document Type")) <> '' then
            Title := Display.ValueOf(Entry.Field(CustLedgerEntry.FieldNo("Document Type"))) + ' ' + Title;
        Call.Disclose(StrSubstNo(EntryMsg, Title, DateIn(CustLedgerEntry.FieldNo("Posting Date")), RecordNames.NameOf(Party)));
        Call.Disclose(StrSubstNo(AmountMsg, Display.Money(Owed(CustLedgerEntry.FieldNo(Amount)), CurrencyCode),
            Display.Money(Owed(CustLedgerEntry.FieldNo("Remaining Amount")), CurrencyCode)));
        Data.Add('entryNo', GetEntryNo());
        Json.AddIfFilled(Data, 'documentNo', DocumentNo());
        Json.AddAmount(Data, 'remaining', Owed(CustLedgerEntry.FieldNo("Remaining Amount")), CurrencyCode);
    end;

    // A hold that is there keeps its mark, which may be somebody's initials.
    local procedure WantedHold(Arguments: Codeunit "WMCP Arguments") Wanted: Code[3]
    var
        FieldValues: Codeunit "WMCP Field Values";
    begin
        if not Arguments.GetBoolean('onHold') then
            exit('');
        if not Arguments.Has('holdCode') then begin
            if HoldCode() = '' then
                exit('X');
            exit(HoldCode());
        end;
        FieldValues.RequireOneLine(Call, 'holdCode', Arguments.GetText('holdCode'));
        Wanted := CopyStr(Arguments.GetText('holdCode'), 1, MaxStrLen(Wanted));
        if Wanted = '' then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'holdCode is blank.', 'Omit holdCode. To release the entry, pass onHold false.');
    end;

    local procedure SetHold(Wanted: Code[3])
    begin
        if Wanted = HoldCode() then
            exit;
        if Wanted <> '' then
            RequireOpen();
        RefuseJournalQuestion();
        Entry.Field(CustLedgerEntry.FieldNo("On Hold")).Validate(Wanted);
    end;

    local procedure SetDate(FieldNumber: Integer; Arguments: Codeunit "WMCP Arguments"; Name: Text)
    begin
        if not Arguments.Has(Name) then
            exit;
        if Arguments.GetDate(Name, 0D) = DateIn(FieldNumber) then
            exit;
        RequireOpen();
        Entry.Field(FieldNumber).Validate(Arguments.GetDate(Name, 0D));
    end;

    local procedure RequireOpen()
    begin
        if TextOf(CustLedgerEntry.FieldNo(Open)) <> 'true' then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The entry is closed: nothing of it remains to be paid.', 'Tell the person. A comment can still be added.');
    end;

    local procedure RefuseJournalQuestion()
    var
        GenJournalLine: Record "Gen. Journal Line";
        DocumentType: Integer;
    begin
        if IsCustomer then
            GenJournalLine.SetRange("Account Type", GenJournalLine."Account Type"::Customer)
        else
            GenJournalLine.SetRange("Account Type", GenJournalLine."Account Type"::Vendor);
        DocumentType := Entry.Field(CustLedgerEntry.FieldNo("Document Type")).Value();
        GenJournalLine.SetRange("Account No.", CopyStr(TextOf(CustLedgerEntry.FieldNo("Customer No.")), 1, MaxStrLen(GenJournalLine."Account No.")));
        GenJournalLine.SetRange("Applies-to Doc. Type", Enum::"Gen. Journal Document Type".FromInteger(DocumentType));
        GenJournalLine.SetRange("Applies-to Doc. No.", CopyStr(DocumentNo(), 1, MaxStrLen(GenJournalLine."Applies-to Doc. No.")));
        GenJournalLine.SetRange("On Hold", HoldCode());
        if not GenJournalLine.IsEmpty() then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'A journal line, such as a payment, applies to this entry, and Business Central would ask whether to change the hold anyway.',
                'The person can change the hold on the ledger entries page, and answer there.');
    end;

    // Run without using its result, neither codeunit commits.
    local procedure Save(HoldWasAsked: Boolean)
    var
        VendorLedgerEntry: Record "Vendor Ledger Entry";
        CustEntryEdit: Codeunit "Cust. Entry-Edit";
        VendEntryEdit: Codeunit "Vend. Entry-Edit";
        Wanted: Code[3];
    begin
        Wanted := HoldCode();
        if IsCustomer then begin
            Entry.SetTable(CustLedgerEntry);
            CustEntryEdit.Run(CustLedgerEntry);
        end else begin
            Entry.SetTable(VendorLedgerEntry);
            VendEntryEdit.Run(VendorLedgerEntry);
        end;
        Entry.Get(Entry.RecordId());
        if HoldWasAsked and (HoldCode() <> Wanted) then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'Business Central keeps the entry on hold as ' + HoldCode() + ', as its dispute status can require.',
                'The person can clear the Dispute Status on the ledger entries page.');
    end;

    // As on the card, what is owed to a vendor is positive.
    local procedure Owed(FieldNumber: Integer) Amount: Decimal
    var
        Source: FieldRef;
    begin
        Source := Entry.Field(FieldNumber);
        Source.CalcField();
        Amount := Source.Value();
        if not IsCustomer then
            Amount := -Amount;
    end;

    local procedure GetEntryNo() EntryNo: Integer
    begin
        EntryNo := Entry.Field(CustLedgerEntry.FieldNo("Entry No.")).Value();
    end;

    local procedure HoldCode() Mark: Code[3]
    begin
        Mark := Entry.Field(CustLedgerEntry.FieldNo("On Hold")).Value();
    end;

    local procedure DateIn(FieldNumber: Integer) Day: Date
    begin
        Day := Entry.Field(FieldNumber).Value();
    end;

    local procedure TextOf(FieldNumber: Integer): Text
    begin
        exit(Json.FieldText(Entry.Field(FieldNumber)));
    end;
}

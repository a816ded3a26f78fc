namespace BCWebMCP;

using Microsoft.Purchases.Document;
using Microsoft.Purchases.Posting;
using Microsoft.Sales.Document;
using Microsoft.Sales.Posting;

/// <summary>
/// What a person would type on a document and choose before posting it: the mode, a date, the vendor's numbers and
/// quantities. A preview cannot start after a write, so while this is bound it types them inside the preview.
/// </summary>
codeunit 77286 "WMCP Posting Plan"
{
    Access = Internal;
    EventSubscriberInstance = Manual;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Arguments: Codeunit "WMCP Arguments";
        Document: Codeunit "WMCP Working Document";
        Kind: Codeunit "WMCP Document Layout";
        Quantities: Codeunit "WMCP Quantities To Post";
        Display: Codeunit "WMCP Display";
        FieldIndex: Codeunit "WMCP Field Index";
        Original: RecordRef;
        Typed: List of [Text];
        Followed: List of [Text];
        Mode: Text;
        Started: Boolean;
        Finished: Boolean;
        FollowedMsg: Label 'These change too: %1', Comment = '%1 = fields, each with its old and new value';

    procedure Declare(Parameters: Codeunit "WMCP Schema")
    var
        Modes: Text;
    begin
        Modes := 'ship,receive,invoice,shipAndInvoice,receiveAndInvoice';
        Parameters.AddChoice('mode', 'What to post of an order or return order. For goods alone, pass ship or receive. Default: both goods and invoice, but goods alone for lines with no toInvoice or vendorInvoiceNo.', Modes.Split(','));
        Quantities.Declare(Parameters);
        Parameters.AddDate('postingDate', 'Default: the document''s, which may not be today.');
        Parameters.AddText('vendorInvoiceNo', 'The vendor''s number for their invoice or credit memo.', 35);
        Parameters.AddText('vendorShipmentNo', 'The number on the vendor''s delivery note.', 35);
    end;

    procedure RefuseArguments(OtherCall: Codeunit "WMCP Call"; Given: Codeunit "WMCP Arguments")
    var
        Name: Text;
    begin
        Name := FirstChange(Given);
        if Given.Has('mode') then
            Name := 'mode';
        if Name <> '' then
            OtherCall.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Name + ' goes only with the action post.', 'Omit ' + Name + '.');
    end;

    /// <summary>In 0.1.0 an agent could post a document only as it stood, so changing it on the way has a switch of its own.</summary>
    procedure SwitchOfChanges(): Text[40]
    begin
        exit('bc_run_document_action.postWithChanges');
    end;

    /// <returns>The name of an argument that changes the document, or ''.</returns>
    procedure FirstChange(Given: Codeunit "WMCP Arguments"): Text
    var
        Names: Text;
        Name: Text;
    begin
        Names := 'lines,postingDate,vendorInvoiceNo,vendorShipmentNo';
        foreach Name in Names.Split(',') do
            if Given.Has(Name) then
                exit(Name);
        exit('');
    end;

    /// <summary>Checks the arguments against the document, and writes nothing.</summary>
    procedure Load(NewCall: Codeunit "WMCP Call"; NewDocument: Codeunit "WMCP Working Document"; NewArguments: Codeunit "WMCP Arguments")
    begin
        Call := NewCall;
        Document := NewDocument;
        Arguments := NewArguments;
        Kind := Document.GetKind();
        Document.GetHeader(Original);
        ChooseMode(Arguments.GetText('mode'));
        if NamesLines() and (not IsPostedInParts()) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'Only an order or a return order is posted in parts.', 'Omit lines.');
        Quantities.Load(Call, Document, Arguments.GetArray('lines'), Ships() or Receives(), Invoices());
        CheckNumber('vendorInvoiceNo', Invoices(), 'a purchase that is invoiced or credited');
        CheckNumber('vendorShipmentNo', Receives(), 'a purchase that is received');
        if ChangesDate() then
            CheckRate();
    end;

    procedure GetMode(): Text
    begin
        exit(Mode);
    end;

    procedure Ships(): Boolean
    begin
        exit(Mode.StartsWith('ship'));
    end;

    procedure Receives(): Boolean
    begin
        exit(Mode.StartsWith('receive'));
    end;

    procedure Invoices(): Boolean
    begin
        exit(not (Mode in ['ship', 'receive']));
    end;

    procedure NamesLines(): Boolean
    begin
        exit(Arguments.Has('lines'));
    end;

    procedure PostingDate(): Date
    begin
        exit(Arguments.GetDate('postingDate', StoredDate()));
    end;

    procedure ChangesDate(): Boolean
    begin
        exit(PostingDate() <> StoredDate());
    end;

    /// <summary>Types the plan on the document, and then refuses a posting that would stop to ask something.</summary>
    procedure Apply(var Header: RecordRef)
    var
        Questions: Codeunit "WMCP Posting Questions";
        QuietDialogs: Codeunit "WMCP Quiet Dialogs";
        TypingChecks: Codeunit "WMCP Typing Checks";
        Side: Interface "WMCP Document Side";
    begin
        Started := true;
        BindSubscription(QuietDialogs);
        BindSubscription(TypingChecks);
        ApplyToHeader(Header, QuietDialogs);
        Quantities.Apply();
        UnbindSubscription(TypingChecks);
        UnbindSubscription(QuietDialogs);
        Side := Document.GetSide();
        RefuseQuestion(Side.PostingQuestion(Header));
        RefuseQuestion(Questions.AboutResending(Document));
        Finished := true;
    end;

    /// <summary>Whether a preview ended in Apply, and so before any posting.</summary>
    procedure HasFailed(): Boolean
    begin
        exit(Started and (not Finished));
    end;

    /// <summary>After Apply: each field that was typed, and then on one line those that followed.</summary>
    procedure DiscloseHeaderChanges()
    var
        Change: Text;
    begin
        foreach Change in Typed do
            Call.Disclose(Change);
        if Followed.Count() > 0 then
            Call.Disclose(StrSubstNo(FollowedMsg, Display.Join(Followed, '; ')));
    end;

    local procedure ChooseMode(Asked: Text)
    var
        Modes: List of [Text];
        Movement: Text;
    begin
        Movement := 'receive';
        if Kind.IsSales() <> Kind.IsReturn() then
            Movement := 'ship';
        Modes.AddRange(Movement + 'AndInvoice', 'invoice');
        if IsPostedInParts() then
            Modes.Add(Movement);
        if (Asked <> '') and (not Modes.Contains(Asked)) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'A ' + Kind.KindName() + ' has no mode ' + Asked + '.', 'Choose from: ' + Display.Join(Modes, ', ') + '.');
        Mode := Modes.Get(1);
        if not IsPostedInParts() then
            exit;
        if NamesOnlyGoods() then
            Mode := Movement;
        if Asked <> '' then
            Mode := Asked;
    end;

    // "Ten arrived" says nothing of an invoice, and one that is posted cannot be taken back.
    local procedure NamesOnlyGoods(): Boolean
    var
        Values: Codeunit "WMCP Arguments";
        Entries: JsonArray;
        Entry: JsonToken;
    begin
        if Arguments.Has('vendorInvoiceNo') then
            exit(false);
        Entries := Arguments.GetArray('lines');
        foreach Entry in Entries do begin
            Values.Load(Entry.AsObject());
            if Values.Has('toInvoice') then
                exit(false);
        end;
        exit(NamesLines());
    end;

    local procedure IsPostedInParts(): Boolean
    begin
        exit(Document.TextOf('Document Type') in ['Order', 'Return Order']);
    end;

    local procedure CheckNumber(Name: Text; FitsMode: Boolean; Purpose: Text)
    var
        FieldValues: Codeunit "WMCP Field Values";
    begin
        if not Arguments.Has(Name) then
            exit;
        if Kind.IsSales() or (not FitsMode) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Name + ' goes only with ' + Purpose + '.', 'Omit ' + Name + ', or choose another mode.');
        FieldValues.RequireOneLine(Call, Name, Arguments.GetText(Name));
        if Arguments.GetText(Name).Trim() in ['', '[blank]'] then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, Name + ' is blank.', 'Pass the number on the vendor''s paper, or omit it.');
    end;

    // A new rate validates the lines again, which a released purchase refuses, and so does a released line with a discount.
    local procedure CheckRate()
    var
        Lookup: Codeunit "WMCP Lookup";
        Line: RecordRef;
        Factor: Decimal;
    begin
        Factor := FieldIndex.Named(Original, 'Currency Factor').Value();
        if (Lookup.CurrencyFactor(Call, Document.CurrencyCode(), PostingDate()) = Factor) or (Document.TextOf('Status') = 'Open') then
            exit;
        Document.OpenLines(Line);
        if Kind.IsSales() then
            FieldIndex.Named(Line, 'Line Discount %').SetFilter('<>%1', 0);
        if not Line.IsEmpty() then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'That posting date has another exchange rate, which the document cannot take while it is released.',
                'Ask the person. They can post it in Business Central at the old rate, or have it reopened first, which may need a new approval.');
    end;

    local procedure ApplyToHeader(var Header: RecordRef; QuietDialogs: Codeunit "WMCP Quiet Dialogs")
    var
        FieldValues: Codeunit "WMCP Field Values";
        Before: RecordRef;
        Number: Integer;
    begin
        if not (ChangesDate() or Arguments.Has('vendorInvoiceNo') or Arguments.Has('vendorShipmentNo')) then
            exit;
        Before := Header.Duplicate();
        QuietDialogs.HideFor(Header);
        if ChangesDate() then
            FieldIndex.Named(Header, 'Posting Date').Validate(PostingDate());
        if Kind.IsReturn() then
            SetNumber(Header, 'Vendor Cr. Memo No.', 'vendorInvoiceNo')
        else
            SetNumber(Header, 'Vendor Invoice No.', 'vendorInvoiceNo');
        SetNumber(Header, 'Vendor Shipment No.', 'vendorShipmentNo');
        Header.Modify(true);
        foreach Number in FieldValues.PlainFields(Header) do
            if Display.ValueOf(Header.Field(Number)) <> Display.ValueOf(Before.Field(Number)) then
                NoteChange(Before.Field(Number), Header.Field(Number));
    end;

    local procedure NoteChange(Before: FieldRef; After: FieldRef)
    begin
        if After.Name() in ['Posting Date', 'Vendor Invoice No.', 'Vendor Cr. Memo No.', 'Vendor Shipment No.'] then
            Typed.Add(Display.Change(After, Display.ValueOf(Before)))
        else
            Followed.Add(Display.Change(After, Display.ValueOf(Before)));
    end;

    local procedure SetNumber(var Header: RecordRef; FieldName: Text; Name: Text)
    var
        Number: Code[35];
    begin
        if not Arguments.Has(Name) then
            exit;
        Number := CopyStr(Arguments.GetText(Name), 1, MaxStrLen(Number));
        FieldIndex.Named(Header, FieldName).Validate(Number);
    end;

    local procedure StoredDate() Day: Date
    begin
        Day := FieldIndex.Named(Original, 'Posting Date').Value();
    end;

    local procedure RefuseQuestion(Question: Text)
    begin
        if Question <> '' then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'Business Central would stop to ask ' + Question + '.',
                'The person can preview or post it in Business Central, and answer there.');
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Sales-Post", OnBeforePostSalesDoc, '', false, false)]
    local procedure ApplyToSale(var SalesHeader: Record "Sales Header")
    var
        Header: RecordRef;
    begin
        if Started then
            exit;
        Header.GetTable(SalesHeader);
        Apply(Header);
        Header.SetTable(SalesHeader);
    end;

    [EventSubscriber(ObjectType::Codeunit, Codeunit::"Purch.-Post", OnBeforePostPurchaseDoc, '', false, false)]
    local procedure ApplyToPurchase(var PurchaseHeader: Record "Purchase Header")
    var
        Header: RecordRef;
    begin
        if Started then
            exit;
        Header.GetTable(PurchaseHeader);
        Apply(Header);
        Header.SetTable(PurchaseHeader);
    end;
}

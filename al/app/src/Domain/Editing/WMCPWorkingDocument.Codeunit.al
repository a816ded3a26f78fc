namespace BCWebMCP;

/// <summary>The unposted sales or purchase document that one call works on, with the checks that all such calls share.</summary>
codeunit 77232 "WMCP Working Document"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Kind: Codeunit "WMCP Document Layout";
        FieldIndex: Codeunit "WMCP Field Index";
        Header: RecordRef;
        Side: Interface "WMCP Document Side";
        TotalMsg: Label 'Document total with VAT: %1', Comment = '%1 = an amount with its currency';
        NewTotalMsg: Label 'Document total with VAT: %1 (was %2)', Comment = '%1, %2 = amounts with their currency';

    /// <summary>Takes the call's document.</summary>
    procedure LoadShown(NewCall: Codeunit "WMCP Call")
    var
        Shown: RecordRef;
    begin
        RequireCentre(NewCall);
        NewCall.GetRecord(Shown);
        Load(NewCall, Shown);
    end;

    /// <summary>If the call's record is a document, ends the call unless the user's own lists would show it.</summary>
    procedure RequireCentre(NewCall: Codeunit "WMCP Call")
    var
        NamedKind: Codeunit "WMCP Document Layout";
        Named: RecordRef;
        Listed: RecordRef;
    begin
        NewCall.GetRecord(Named);
        if NamedKind.LoadFor(Named) then
            if not NamedKind.FindHeader(Listed, NamedKind.NumberOf(Named)) then
                NewCall.Fail("WMCP Error Code"::RECORD_NOT_FOUND, 'This user may not see that document. ' + NamedKind.CentreNote(),
                    'Tell the person. List the documents that they may see with bc_get_documents.');
    end;

    procedure Load(NewCall: Codeunit "WMCP Call"; var NewHeader: RecordRef)
    var
        SalesSide: Codeunit "WMCP Sales Side";
        PurchaseSide: Codeunit "WMCP Purchase Side";
        Visibility: Codeunit "WMCP Visibility";
        Line: RecordRef;
    begin
        Call := NewCall;
        Header := NewHeader.Duplicate();
        if not Kind.LoadFor(Header) then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'This type of document comes from another extension.', 'The person can do this in Business Central.');
        if Kind.IsSales() then
            Side := SalesSide
        else
            Side := PurchaseSide;
        // The total, and so the dialog and the ceiling, would leave hidden lines out. Comments have no amount.
        OpenLines(Line);
        FieldIndex.Named(Line, 'Type').SetFilter('>%1', 0);
        Visibility.RequireAll(Call, Line);
    end;

    /// <summary>Reads the header again, after code that may have changed it.</summary>
    procedure Refresh()
    begin
        Header.Get(Header.RecordId());
    end;

    procedure GetHeader(var Result: RecordRef)
    begin
        Result := Header.Duplicate();
    end;

    procedure GetKind(): Codeunit "WMCP Document Layout"
    begin
        exit(Kind);
    end;

    procedure GetSide(): Interface "WMCP Document Side"
    begin
        exit(Side);
    end;

    /// <summary>A header field's value, the same in every language.</summary>
    procedure TextOf(FieldName: Text): Text
    begin
        exit(FieldIndex.TextOf(Header, FieldName));
    end;

    procedure CurrencyCode() Result: Code[10]
    begin
        Result := FieldIndex.Named(Header, 'Currency Code').Value();
    end;

    procedure OpenLines(var Line: RecordRef)
    begin
        Kind.OpenLinesOf(Line, Header);
    end;

    /// <returns>Why nobody should touch the document now, or ''.</returns>
    procedure BusyReason(): Text
    begin
        if TextOf('Job Queue Status') in ['Scheduled for Posting', 'Posting'] then
            exit('The document is queued for posting in the background.');
        if TextOf('Status') = 'Pending Approval' then
            exit('The document is waiting for approval.');
        exit('');
    end;

    procedure BeginWrite()
    begin
        if BusyReason() <> '' then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, BusyReason(), 'Tell the person. It must finish or be cancelled first.');
        PinLines();
    end;

    /// <summary>The pipeline watches the header between the two runs; this watches every field of every line.</summary>
    procedure PinLines()
    var
        FieldValues: Codeunit "WMCP Field Values";
        Line: RecordRef;
    begin
        OpenLines(Line);
        // A lock opens a write transaction, in which the dry run could not preview.
        if not Call.IsDryRun() then
            Line.ReadIsolation(IsolationLevel::UpdLock);
        if Line.FindSet() then
            repeat
                Call.Pin(FieldValues.Content(Line));
            until Line.Next() = 0;
    end;

    /// <summary>With VAT, in the document's currency.</summary>
    procedure Total() Result: Decimal
    var
        Line: RecordRef;
        Amount: FieldRef;
    begin
        OpenLines(Line);
        Amount := FieldIndex.Named(Line, 'Amount Including VAT');
        Amount.CalcSum();
        Result := Amount.Value();
    end;

    procedure CheckCeiling()
    begin
        Call.CheckAmount(TotalLCY());
    end;

    /// <summary>Holds the total against the ceiling, and shows it with any credit warning.</summary>
    procedure DiscloseTotal()
    begin
        Conclude(StrSubstNo(TotalMsg, TotalText()));
    end;

    /// <summary>As DiscloseTotal. Before is what TotalText gave before the work.</summary>
    procedure DiscloseNewTotal(Before: Text)
    begin
        if TotalText() = Before then
            DiscloseTotal()
        else
            Conclude(StrSubstNo(NewTotalMsg, TotalText(), Before));
    end;

    /// <summary>Shows the total of a document that the work leaves for somebody else to decide on, whatever the ceiling.</summary>
    procedure MentionTotal()
    begin
        Call.Disclose(StrSubstNo(TotalMsg, TotalText()));
    end;

    procedure TotalText(): Text
    var
        Display: Codeunit "WMCP Display";
    begin
        exit(Display.Money(Total(), CurrencyCode()));
    end;

    /// <summary>The header, as bc_get_document gives it.</summary>
    procedure Details(): JsonObject
    var
        Reader: Codeunit "WMCP Document Reader";
    begin
        exit(Reader.Details(Kind, Header));
    end;

    /// <summary>For a document that the call has made: the audit names it, and it opens.</summary>
    procedure Present()
    begin
        Call.NoteMade(Kind.PageId(), Header);
        Call.OpenAfterwards(Kind.PageId(), Header);
    end;

    /// <summary>
    /// For a document that the work has deleted. On screen, its Successor opens and the result says so. Off screen, the
    /// result's context names the Successor instead, while the audit stays with this document.
    /// </summary>
    procedure GiveWayTo(var Successor: RecordRef)
    begin
        if Call.IsDryRun() or (not Call.GetHost().IsOffScreen()) then
            exit;
        Call.AimAt(Successor);
        Call.NoteRecord(Header);
    end;

    local procedure Conclude(TotalLine: Text)
    begin
        CheckCeiling();
        Call.Disclose(TotalLine);
        Side.WarnOfCredit(Call, Header, TotalLCY());
    end;

    local procedure TotalLCY(): Decimal
    var
        Factor: Decimal;
    begin
        if (CurrencyCode() = '') or (Total() = 0) then
            exit(Total());
        Factor := FieldIndex.Named(Header, 'Currency Factor').Value();
        if Factor = 0 then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The document has no exchange rate for ' + CurrencyCode() + '.', 'Tell the person that the rate is missing.');
        exit(Round(Total() / Factor));
    end;
}

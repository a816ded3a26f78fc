namespace BCWebMCP;

using Microsoft.Finance.Currency;
using Microsoft.Purchases.Document;
using Microsoft.Purchases.History;
using Microsoft.Sales.History;

/// <summary>Makes a sales or purchase document for the call's party, or from its posted invoice, and shows the total and warnings first.</summary>
codeunit 77272 "WMCP New Document"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Arguments: Codeunit "WMCP Arguments";
        Document: Codeunit "WMCP Working Document";
        Editor: Codeunit "WMCP Line Editor";
        NewHeader: Codeunit "WMCP New Header";
        Facts: List of [Text];
        Warnings: List of [Text];
        Remarks: Dictionary of [Integer, Text];
        AgreesMsg: Label 'The total agrees with the one on the paper.';
        ClosingMsg: Label 'These lines come to %1 with VAT. Any warnings are above them.', Comment = '%1 = an amount with its currency';
        DiffersMsg: Label 'Warning: the total on the paper is %1, which differs by %2.', Comment = '%1, %2 = amounts with their currency';

    procedure Make(NewCall: Codeunit "WMCP Call"; NewArguments: Codeunit "WMCP Arguments"; Kind: Codeunit "WMCP Document Layout"; var Data: JsonObject)
    var
        QuietDialogs: Codeunit "WMCP Quiet Dialogs";
        TypingChecks: Codeunit "WMCP Typing Checks";
        Source: RecordRef;
    begin
        Call := NewCall;
        Arguments := NewArguments;
        Call.GetRecord(Source);
        NewHeader.Start(Call, Arguments, Kind);
        BindSubscription(QuietDialogs);
        BindSubscription(TypingChecks);
        if Source.Number() in [Database::"Sales Invoice Header", Database::"Purch. Inv. Header"] then
            Credit(Kind, Source)
        else
            Enter(Kind, Source);
        UnbindSubscription(TypingChecks);
        UnbindSubscription(QuietDialogs);
        Conclude(Data);
    end;

    local procedure Enter(Kind: Codeunit "WMCP Document Layout"; var Party: RecordRef)
    var
        NewLines: Codeunit "WMCP New Lines";
        Header: RecordRef;
    begin
        NewHeader.InsertFor(Kind.NumberOf(Party), Header);
        NewHeader.Fill(Header, Warnings);
        NewHeader.AddRecurringLines(Header);
        Document.Load(Call, Header);
        Editor.Start(Call, Document);
        NewLines.Start(Call, Document, Editor, Remarks);
        NewLines.AddAll(Arguments.GetArray('lines'), Warnings);
        Editor.Finish();
    end;

    local procedure Credit(Kind: Codeunit "WMCP Document Layout"; var Invoice: RecordRef)
    var
        FieldIndex: Codeunit "WMCP Field Index";
        InvoiceCredit: Codeunit "WMCP Invoice Credit";
        Header: RecordRef;
        PartyNo: Code[20];
    begin
        InvoiceCredit.Plan(Call, Invoice, Arguments.GetArray('lines'));
        PartyNo := FieldIndex.Named(Invoice, Kind.BySide('Sell-to Customer No.', 'Buy-from Vendor No.')).Value();
        NewHeader.InsertFor(PartyNo, Header);
        InvoiceCredit.CopyHeader(Header);
        NewHeader.Redate(Header);
        NewHeader.Fill(Header, Warnings);
        Document.Load(Call, Header);
        InvoiceCredit.CopyLines(Document);
        InvoiceCredit.Explain(Document, Facts, Warnings);
    end;

    local procedure Conclude(var Data: JsonObject)
    var
        RepeatedDocuments: Codeunit "WMCP Repeated Documents";
        LineReport: Codeunit "WMCP Line Report";
        Header: RecordRef;
        Sentence: Text;
    begin
        NoteVendorsTotal();
        Document.GetHeader(Header);
        Data := Document.Details();
        LineReport.DiscloseNewSums(Call, Document, Remarks, Data);
        Document.DiscloseTotal();
        CompareWithPaper(Data);
        RepeatedDocuments.WarnOfOpenOrders(Call, Header, Warnings);
        foreach Sentence in Warnings do
            Call.Disclose(Sentence);
        Editor.DiscloseWarnings();
        foreach Sentence in Facts do
            Call.Disclose(Sentence);
        NewHeader.Disclose(Header);
        // A long dialog may open at its end.
        if LineReport.DiscloseNewLines() > 10 then
            Call.Disclose(StrSubstNo(ClosingMsg, Document.TotalText()));
        if not (Call.IsDryRun() or Data.Contains('record')) then
            Call.AddToken(Data, Header);
        Document.Present();
    end;

    local procedure CompareWithPaper(var Data: JsonObject)
    var
        Currency: Record Currency;
        Display: Codeunit "WMCP Display";
        Json: Codeunit "WMCP Json";
        OnPaper: Decimal;
    begin
        if not Arguments.Has('statedTotal') then
            exit;
        OnPaper := Arguments.GetDecimal('statedTotal', 0);
        Currency.Initialize(Document.CurrencyCode());
        if (OnPaper < 0) or (OnPaper <> Round(OnPaper, Currency."Amount Rounding Precision")) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'statedTotal is negative, or has more decimals than ' + Json.CurrencyName(Document.CurrencyCode()) + ' has.',
                'Pass the total as it is printed, without a sign even on a credit.');
        Json.AddAmount(Data, 'totalLessStatedTotal', Document.Total() - OnPaper, Document.CurrencyCode());
        if OnPaper = Document.Total() then
            Call.Disclose(AgreesMsg)
        else
            Call.Disclose(StrSubstNo(DiffersMsg, Display.Money(OnPaper, Document.CurrencyCode()), Display.Money(Abs(Document.Total() - OnPaper), Document.CurrencyCode())));
    end;

    // Posting can be set to check the lines against this total. A copied invoice brings its own, which is wrong for a part of it.
    local procedure NoteVendorsTotal()
    var
        PurchaseHeader: Record "Purchase Header";
        Header: RecordRef;
    begin
        Document.GetHeader(Header);
        if Header.Number() <> Database::"Purchase Header" then
            exit;
        Header.SetTable(PurchaseHeader);
        if not (PurchaseHeader."Document Type" in [PurchaseHeader."Document Type"::Invoice, PurchaseHeader."Document Type"::"Credit Memo"]) then
            exit;
        if (not Arguments.Has('statedTotal')) and (PurchaseHeader."Doc. Amount Incl. VAT" = 0) then
            exit;
        PurchaseHeader.CalcFields(Amount, "Amount Including VAT");
        PurchaseHeader."Doc. Amount Incl. VAT" := Arguments.GetDecimal('statedTotal', PurchaseHeader."Amount Including VAT");
        PurchaseHeader."Doc. Amount VAT" := PurchaseHeader."Amount Including VAT" - PurchaseHeader.Amount;
        PurchaseHeader.Modify(false);
        Document.Refresh();
    end;
}

namespace BCWebMCP;

/// <summary>The actions of a document's page, other than posting. Each discloses what it did and returns the document.</summary>
codeunit 77283 "WMCP Document Actions"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        RateMsg: Label 'Exchange rate: 1 %1 = %2 %3 (was %4)', Comment = '%1 = currency, %2 = the order''s rate, %3 = local currency, %4 = the quote''s rate';
        BillToMsg: Label 'Billed to customer %1: %2', Comment = '%1 = customer number, %2 = name';
        PayToMsg: Label 'Paid to vendor %1: %2', Comment = '%1 = vendor number, %2 = name';
        MakeOrderMsg: Label 'Make an order from this quote, and delete the quote.';

    procedure Release(Call: Codeunit "WMCP Call"; Document: Codeunit "WMCP Working Document"): JsonObject
    var
        LineReport: Codeunit "WMCP Line Report";
        QuietDialogs: Codeunit "WMCP Quiet Dialogs";
        Header: RecordRef;
        Side: Interface "WMCP Document Side";
        OldTotal: Text;
    begin
        Document.BeginWrite();
        RefuseStatus(Call, Document, 'Released');
        RequireParties(Call, Document);
        Document.CheckCeiling();
        Document.GetHeader(Header);
        Side := Document.GetSide();
        Side.CheckParties(Header);
        // Releasing can renew the invoice discount.
        OldTotal := Document.TotalText();
        LineReport.Remember(Document);
        BindSubscription(QuietDialogs);
        Side.Release(Header);
        UnbindSubscription(QuietDialogs);
        DiscloseStatus(Call, Document);
        DiscloseContent(Call, Document, LineReport);
        Document.DiscloseNewTotal(OldTotal);
        exit(Document.Details());
    end;

    procedure Reopen(Call: Codeunit "WMCP Call"; Document: Codeunit "WMCP Working Document"): JsonObject
    var
        Header: RecordRef;
        Side: Interface "WMCP Document Side";
    begin
        Document.BeginWrite();
        RefuseStatus(Call, Document, 'Open');
        Document.GetHeader(Header);
        Side := Document.GetSide();
        Side.Reopen(Header);
        DiscloseStatus(Call, Document);
        exit(Document.Details());
    end;

    procedure MakeOrder(Call: Codeunit "WMCP Call"; Quote: Codeunit "WMCP Working Document") Data: JsonObject
    var
        NewOrder: Codeunit "WMCP Working Document";
        LineReport: Codeunit "WMCP Line Report";
        QuietDialogs: Codeunit "WMCP Quiet Dialogs";
        QuietOrder: Codeunit "WMCP Quiet Order";
        Header: RecordRef;
        Side: Interface "WMCP Document Side";
    begin
        Quote.BeginWrite();
        if Quote.TextOf('Document Type') <> 'Quote' then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'Only a quote can be made into an order here.',
                'Open a quote. The person can make an order from a blanket order in Business Central.');
        RequireParties(Call, Quote);
        Quote.CheckCeiling();
        Quote.GetHeader(Header);
        Side := Quote.GetSide();
        if Side.AsksToArchiveQuotes() then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'Business Central would stop to ask whether to archive the quote.',
                'The person can choose Make Order in Business Central. An administrator can set Archive Quotes to Always or Never.');
        BindSubscription(QuietDialogs);
        BindSubscription(QuietOrder);
        Side.MakeOrder(Call, Header);
        UnbindSubscription(QuietOrder);
        UnbindSubscription(QuietDialogs);

        NewOrder.Load(Call, Header);
        Call.Disclose(MakeOrderMsg);
        DiscloseRate(Call, Quote, NewOrder);
        DiscloseContent(Call, NewOrder, LineReport);
        NewOrder.DiscloseTotal();
        NewOrder.Present();
        Quote.GiveWayTo(Header);
        Data := NewOrder.Details();
        Data.Add('quoteNo', Quote.TextOf('No.'));
    end;

    /// <summary>An agent never approves. Where the workflow asks nobody but the sender, sending is a release and is governed as one.</summary>
    procedure RequestApproval(Call: Codeunit "WMCP Call"; Document: Codeunit "WMCP Working Document") Data: JsonObject
    var
        LineReport: Codeunit "WMCP Line Report";
        Requests: Codeunit "WMCP Approval Requests";
        Header: RecordRef;
        Side: Interface "WMCP Document Side";
        OldTotal: Text;
    begin
        Document.BeginWrite();
        Requests.Start(Call, Document);
        RequireParties(Call, Document);
        Document.GetHeader(Header);
        Side := Document.GetSide();
        Side.CheckParties(Header);
        OldTotal := Document.TotalText();
        LineReport.Remember(Document);
        Requests.Send();
        if Requests.IsApprovedAtOnce() and (not Call.AllowsAction('release')) then
            Call.Fail("WMCP Error Code"::BLOCKED_BY_POLICY,
                'Nobody else would have to approve, so this would release the document. The action release is turned off in this user''s WebMCP configuration.',
                'The person can send the request in Business Central themselves.');
        DiscloseStatus(Call, Document);
        Data := Document.Details();
        Requests.DiscloseSent(Data);
        DiscloseContent(Call, Document, LineReport);
        if Requests.IsApprovedAtOnce() then
            Document.DiscloseNewTotal(OldTotal)
        else
            Document.MentionTotal();
    end;

    procedure CancelApproval(Call: Codeunit "WMCP Call"; Document: Codeunit "WMCP Working Document"): JsonObject
    var
        Requests: Codeunit "WMCP Approval Requests";
    begin
        Document.PinLines();
        Requests.Start(Call, Document);
        Requests.Cancel();
        DiscloseStatus(Call, Document);
        Document.MentionTotal();
        exit(Document.Details());
    end;

    local procedure RefuseStatus(Call: Codeunit "WMCP Call"; Document: Codeunit "WMCP Working Document"; Status: Text)
    begin
        if Document.TextOf('Status') = Status then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The document''s status is ' + Status + ' already.', 'Nothing needs doing.');
    end;

    // For a quote made out to a contact, Business Central would ask to create the customer or vendor.
    local procedure RequireParties(Call: Codeunit "WMCP Call"; Document: Codeunit "WMCP Working Document")
    var
        Kind: Codeunit "WMCP Document Layout";
    begin
        Kind := Document.GetKind();
        if '' in [Document.TextOf(Kind.BySide('Sell-to Customer No.', 'Buy-from Vendor No.')), Document.TextOf(Kind.BySide('Bill-to Customer No.', 'Pay-to Vendor No.'))] then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The document has no ' + Kind.BySide('customer', 'vendor') + ' yet.',
                'The person must choose or create one in Business Central first.');
    end;

    /// <summary>The status is read back: releasing can end in Pending Prepayment.</summary>
    local procedure DiscloseStatus(Call: Codeunit "WMCP Call"; Document: Codeunit "WMCP Working Document")
    var
        Display: Codeunit "WMCP Display";
        FieldIndex: Codeunit "WMCP Field Index";
        Header: RecordRef;
        Before: Text;
    begin
        Document.GetHeader(Header);
        Before := Display.ValueOf(FieldIndex.Named(Header, 'Status'));
        Document.Refresh();
        Document.GetHeader(Header);
        Call.Disclose(Display.Change(FieldIndex.Named(Header, 'Status'), Before));
    end;

    local procedure DiscloseRate(Call: Codeunit "WMCP Call"; Quote: Codeunit "WMCP Working Document"; NewOrder: Codeunit "WMCP Working Document")
    var
        Json: Codeunit "WMCP Json";
    begin
        if RateOf(NewOrder) <> RateOf(Quote) then
            Call.Disclose(StrSubstNo(RateMsg, NewOrder.CurrencyCode(), RateOf(NewOrder), Json.CurrencyName(''), RateOf(Quote)));
    end;

    local procedure RateOf(Document: Codeunit "WMCP Working Document"): Text
    var
        Display: Codeunit "WMCP Display";
        FieldIndex: Codeunit "WMCP Field Index";
        Header: RecordRef;
        Factor: Decimal;
    begin
        Document.GetHeader(Header);
        Factor := FieldIndex.Named(Header, 'Currency Factor').Value();
        if Factor = 0 then
            exit('');
        exit(Display.Number(Round(1 / Factor, 0.00000001)));
    end;

    local procedure DiscloseContent(Call: Codeunit "WMCP Call"; Document: Codeunit "WMCP Working Document"; LineReport: Codeunit "WMCP Line Report")
    var
        Kind: Codeunit "WMCP Document Layout";
        PayerNo: Text;
    begin
        Kind := Document.GetKind();
        PayerNo := Document.TextOf(Kind.BySide('Bill-to Customer No.', 'Pay-to Vendor No.'));
        // The dialog's heading names the other party.
        if PayerNo <> Document.TextOf(Kind.BySide('Sell-to Customer No.', 'Buy-from Vendor No.')) then
            if Kind.IsSales() then
                Call.Disclose(StrSubstNo(BillToMsg, PayerNo, Document.TextOf('Bill-to Name')))
            else
                Call.Disclose(StrSubstNo(PayToMsg, PayerNo, Document.TextOf('Pay-to Name')));
        LineReport.DiscloseAll(Call, Document);
    end;
}

namespace BCWebMCP;

using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

codeunit 77235 "WMCP Run Document Action" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        ReleaseLbl: Label 'Release the document';
        ReopenLbl: Label 'Reopen the document';
        MakeOrderLbl: Label 'Make an order';
        PostLbl: Label 'Post the document';
        RateMsg: Label 'Exchange rate: 1 %1 = %2 %3 (was %4)', Comment = '%1 = currency, %2 = the order''s rate, %3 = local currency, %4 = the quote''s rate';
        BillToMsg: Label 'Billed to customer %1: %2', Comment = '%1 = customer number, %2 = name';
        PayToMsg: Label 'Paid to vendor %1: %2', Comment = '%1 = vendor number, %2 = name';
        MakeOrderMsg: Label 'Make an order from this quote, and delete the quote.';

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Posting: Codeunit "WMCP Posting";
    begin
        Definition.Declare('bc_run_document_action', 'Run a document action',
            'Releases, reopens or posts the open document, or makes an order from the open quote, once the person approves in Business Central. Posting cannot be undone. If the document is then gone, the new one opens.');
        Definition.OfferOn(Database::"Sales Header");
        Definition.OfferOn(Database::"Purchase Header");
        Definition.OfferCompanyWide();
        Definition.AddAction('action', 'release', ReleaseLbl, false);
        Definition.AddAction('action', 'reopen', ReopenLbl, false);
        Definition.AddAction('action', 'makeOrder', MakeOrderLbl, false);
        Definition.AddAction('action', 'post', PostLbl, true);
        Parameters.AddChoice('action', 'What to do.', Definition.ActionNames());
        Parameters.Require('action');
        Posting.DeclareMode(Parameters);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Document: Codeunit "WMCP Working Document";
        Posting: Codeunit "WMCP Posting";
    begin
        if Arguments.Has('mode') and (Arguments.GetText('action') <> 'post') then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'mode goes only with the action post.', 'Omit mode.');
        Document.LoadShown(Call);
        Document.BeginWrite();
        case Arguments.GetText('action') of
            'release':
                Data := Release(Call, Document);
            'reopen':
                Data := Reopen(Call, Document);
            'makeOrder':
                Data := MakeOrder(Call, Document);
            'post':
                begin
                    Posting.Load(Call, Document, Arguments);
                    Data := Posting.Post();
                end;
        end;
    end;

    local procedure Release(Call: Codeunit "WMCP Call"; Document: Codeunit "WMCP Working Document"): JsonObject
    var
        LineReport: Codeunit "WMCP Line Report";
        QuietDialogs: Codeunit "WMCP Quiet Dialogs";
        Header: RecordRef;
        Side: Interface "WMCP Document Side";
        OldTotal: Text;
    begin
        Call.NameAction(ReleaseLbl);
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

    local procedure Reopen(Call: Codeunit "WMCP Call"; Document: Codeunit "WMCP Working Document"): JsonObject
    var
        Header: RecordRef;
        Side: Interface "WMCP Document Side";
    begin
        Call.NameAction(ReopenLbl);
        RefuseStatus(Call, Document, 'Open');
        Document.GetHeader(Header);
        Side := Document.GetSide();
        Side.Reopen(Header);
        DiscloseStatus(Call, Document);
        exit(Document.Details());
    end;

    local procedure MakeOrder(Call: Codeunit "WMCP Call"; Quote: Codeunit "WMCP Working Document") Data: JsonObject
    var
        NewOrder: Codeunit "WMCP Working Document";
        LineReport: Codeunit "WMCP Line Report";
        QuietDialogs: Codeunit "WMCP Quiet Dialogs";
        QuietOrder: Codeunit "WMCP Quiet Order";
        Header: RecordRef;
        Side: Interface "WMCP Document Side";
    begin
        Call.NameAction(MakeOrderLbl);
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
        Data := NewOrder.Details();
        Data.Add('quoteNo', Quote.TextOf('No.'));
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

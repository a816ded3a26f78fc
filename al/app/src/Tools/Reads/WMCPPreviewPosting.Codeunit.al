namespace BCWebMCP;

using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

codeunit 77250 "WMCP Preview Posting" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Plan: Codeunit "WMCP Posting Plan";
        Kinds: Text;
    begin
        Definition.Declare('bc_preview_posting', 'Preview posting',
            'Returns the G/L, VAT, customer or vendor and item entries that posting a document would make, or the problems that would stop it. mayPost says whether this user could really post it now. Changes nothing. Without documentKind and no, it is about the open document.');
        Definition.MarkAsRead();
        Definition.MarkAsOffByDefault();
        Definition.OfferOn(Database::"Sales Header");
        Definition.OfferOn(Database::"Purchase Header");
        Definition.OfferForNamedRecords('documentKind+no');
        Kinds := 'salesOrder,salesInvoice,salesCreditMemo,salesReturnOrder,purchaseOrder,purchaseInvoice,purchaseCreditMemo,purchaseReturnOrder';
        Parameters.AddChoice('documentKind', '', Kinds.Split(','));
        Parameters.AddText('no', '', 20);
        Plan.Declare(Parameters);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Document: Codeunit "WMCP Working Document";
        NamedDocument: Codeunit "WMCP Named Document";
        Posting: Codeunit "WMCP Posting";
        Header: RecordRef;
    begin
        Call.Qualify('*', 'mayPost,problems,restrictions');
        Call.Qualify('itemEntries', 'itemEntriesLeftOut');
        NamedDocument.Aim(Call, Arguments, Header);
        Document.LoadShown(Call);
        Posting.Load(Call, Document, Arguments);
        Data := Posting.Preview();
    end;
}

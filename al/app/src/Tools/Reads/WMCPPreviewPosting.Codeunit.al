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
        Posting: Codeunit "WMCP Posting";
    begin
        Definition.Declare('bc_preview_posting', 'Preview posting',
            'Returns the G/L, VAT, customer or vendor and item entries that posting the open document would make, or the problems that would stop it. mayPost says whether this user could really post it now. Changes nothing.');
        Definition.MarkAsRead();
        Definition.MarkAsOffByDefault();
        Definition.OfferOn(Database::"Sales Header");
        Definition.OfferOn(Database::"Purchase Header");
        Posting.DeclareMode(Parameters);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Document: Codeunit "WMCP Working Document";
        Posting: Codeunit "WMCP Posting";
    begin
        Call.Qualify('*', 'mayPost,problems,restrictions');
        Call.Qualify('itemEntries', 'itemEntriesLeftOut');
        Document.LoadShown(Call);
        Posting.Load(Call, Document, Arguments);
        Data := Posting.Preview();
    end;
}

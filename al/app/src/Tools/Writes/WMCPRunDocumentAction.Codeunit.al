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
        RequestApprovalLbl: Label 'Send for approval';
        CancelApprovalLbl: Label 'Cancel the approval request';
        PostLbl: Label 'Post the document';

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Plan: Codeunit "WMCP Posting Plan";
    begin
        Definition.Declare('bc_run_document_action', 'Run a document action',
            'Releases, reopens or posts a sales or purchase document, sends it to its approver or cancels that, or makes an order from a quote, once the person approves in Business Central. The parameters from mode to vendorShipmentNo go with post, which cannot be undone. A released order need not be reopened for them. If the open document is then gone, the new one opens.');
        Definition.OfferOn(Database::"Sales Header");
        Definition.OfferOn(Database::"Purchase Header");
        Definition.OfferCompanyWide();
        Definition.AddAction('action', 'release', ReleaseLbl, false);
        Definition.AddAction('action', 'reopen', ReopenLbl, false);
        Definition.AddAction('action', 'makeOrder', MakeOrderLbl, false);
        Definition.AddAction('action', 'requestApproval', RequestApprovalLbl, false);
        Definition.AddAction('action', 'cancelApproval', CancelApprovalLbl, false);
        Definition.AddAction('action', 'post', PostLbl, true);
        Parameters.AddChoice('action', 'What to do.', Definition.ActionNames());
        Parameters.Require('action');
        Plan.Declare(Parameters);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        DocumentActions: Codeunit "WMCP Document Actions";
        Document: Codeunit "WMCP Working Document";
        Plan: Codeunit "WMCP Posting Plan";
        Posting: Codeunit "WMCP Posting";
    begin
        if Arguments.GetText('action') <> 'post' then
            Plan.RefuseArguments(Call, Arguments);
        Document.LoadShown(Call);
        case Arguments.GetText('action') of
            'release':
                begin
                    Call.NameAction(ReleaseLbl);
                    Data := DocumentActions.Release(Call, Document);
                end;
            'reopen':
                begin
                    Call.NameAction(ReopenLbl);
                    Data := DocumentActions.Reopen(Call, Document);
                end;
            'makeOrder':
                begin
                    Call.NameAction(MakeOrderLbl);
                    Data := DocumentActions.MakeOrder(Call, Document);
                end;
            'requestApproval':
                begin
                    Call.NameAction(RequestApprovalLbl);
                    Data := DocumentActions.RequestApproval(Call, Document);
                end;
            'cancelApproval':
                begin
                    Call.NameAction(CancelApprovalLbl);
                    Data := DocumentActions.CancelApproval(Call, Document);
                end;
            'post':
                begin
                    if Plan.FirstChange(Arguments) <> '' then
                        Call.RequireNotTurnedOff(Plan.SwitchOfChanges());
                    Document.BeginWrite();
                    Posting.Load(Call, Document, Arguments);
                    Data := Posting.Post();
                end;
        end;
    end;
}

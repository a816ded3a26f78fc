namespace BCWebMCP;

using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

codeunit 77242 "WMCP Edit Document Lines" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Edit: Codeunit "WMCP Schema";
        LineParameters: Codeunit "WMCP Line Parameters";
        ActionNames: Text;
    begin
        Definition.Declare('bc_edit_document_lines', 'Edit document lines',
            'Adds, changes and deletes lines of a sales or purchase document, all or none, once the person approves in Business Central. Its status must be Open, except to change toShip, toReceive or toInvoice. Pass only what should change: Business Central works out prices and discounts.');
        Definition.OfferOn(Database::"Sales Header");
        Definition.OfferOn(Database::"Purchase Header");
        Definition.OfferCompanyWide();
        ActionNames := 'add,change,delete';
        Edit.AddChoice('action', 'add needs itemNo and quantity, or only a description for a comment. The others need lineNo.', ActionNames.Split(','));
        Edit.Require('action');
        Edit.AddInteger('lineNo', 'From bc_get_document.', 1);
        LineParameters.DeclareItem(Edit);
        Edit.AddText('description', '[blank] clears it. Default: the item''s.', 100);
        LineParameters.DeclareBounded(Edit, 'unitPrice', 'Overrides the price, in the document''s currency.', 0);
        LineParameters.DeclareBounded(Edit, 'lineDiscountPercent', 'Overrides the discount.', 100);
        Edit.AddDate('shipmentDate', 'When a sales line ships.');
        Edit.AddDate('expectedReceiptDate', 'When a purchase line is expected.');
        LineParameters.DeclareBounded(Edit, 'toShip', 'With change: how much the next posting ships.', 0);
        LineParameters.DeclareBounded(Edit, 'toReceive', 'With change: how much the next posting receives.', 0);
        LineParameters.DeclareBounded(Edit, 'toInvoice', 'With change: how much the next posting invoices.', 0);
        Parameters.AddArray('lines', 'The edits, in order.', Edit, 1, 50);
        Parameters.Require('lines');
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Document: Codeunit "WMCP Working Document";
        Editor: Codeunit "WMCP Line Editor";
        LineReport: Codeunit "WMCP Line Report";
        QuietDialogs: Codeunit "WMCP Quiet Dialogs";
        TypingChecks: Codeunit "WMCP Typing Checks";
        Edit: JsonToken;
        OldTotal: Text;
        IsOpen: Boolean;
    begin
        Document.LoadShown(Call);
        Document.BeginWrite();
        IsOpen := Document.TextOf('Status') = 'Open';
        if not (IsOpen or SetsOnlyQuantitiesToPost(Arguments.GetArray('lines'))) then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The document''s status is ' + Document.TextOf('Status') + ', so its lines are fixed, except for toShip, toReceive and toInvoice.',
                'If the person wants it changed, reopen it first with bc_run_document_action.');
        Document.CheckCeiling();
        OldTotal := Document.TotalText();
        LineReport.Remember(Document);

        BindSubscription(QuietDialogs);
        BindSubscription(TypingChecks);
        Editor.Start(Call, Document);
        foreach Edit in Arguments.GetArray('lines') do
            Apply(Call, Document, Editor, Edit.AsObject());
        // The invoice discount of a released document is fixed.
        if IsOpen then
            Editor.Finish();
        UnbindSubscription(TypingChecks);
        UnbindSubscription(QuietDialogs);

        Data := Document.Details();
        if not LineReport.DiscloseChanges(Call, Document, false, Data) then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The lines are like that already.', 'Nothing needs doing.');
        Document.DiscloseNewTotal(OldTotal);
        Editor.DiscloseWarnings();
    end;

    local procedure SetsOnlyQuantitiesToPost(Edits: JsonArray): Boolean
    var
        Values: Codeunit "WMCP Arguments";
        Edit: JsonToken;
        Names: Text;
    begin
        Names := 'lineNo,toShip,toReceive,toInvoice';
        foreach Edit in Edits do begin
            Values.Load(Edit.AsObject());
            if Values.TextWithout(Names.Split(',')) <> '{"action":"change"}' then
                exit(false);
        end;
        exit(true);
    end;

    local procedure Apply(Call: Codeunit "WMCP Call"; Document: Codeunit "WMCP Working Document"; Editor: Codeunit "WMCP Line Editor"; Edit: JsonObject)
    var
        Values: Codeunit "WMCP Arguments";
        Header: RecordRef;
        Side: Interface "WMCP Document Side";
    begin
        Values.Load(Edit);
        if Values.Has(Document.GetKind().BySide('expectedReceiptDate', 'shipmentDate')) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'A sales line has a shipmentDate, and a purchase line an expectedReceiptDate.',
                'Pass ' + Document.GetKind().BySide('shipmentDate', 'expectedReceiptDate') + ' for this document.');
        if ShapeFault(Values, Edit.Keys().Count()) <> '' then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, ShapeFault(Values, Edit.Keys().Count()), 'Correct that entry of lines.');
        if Values.GetText('action') = 'delete' then begin
            Editor.Remove(Values.GetInteger('lineNo', 0));
            exit;
        end;
        Document.GetHeader(Header);
        Side := Document.GetSide();
        Side.CheckParties(Header);
        if Values.GetText('action') = 'add' then
            Editor.Add(Values)
        else
            Editor.Change(Values.GetInteger('lineNo', 0), Values);
    end;

    local procedure ShapeFault(Values: Codeunit "WMCP Arguments"; PropertyCount: Integer): Text
    begin
        case Values.GetText('action') of
            'add':
                begin
                    if Values.Has('lineNo') or Values.Has('toShip') or Values.Has('toReceive') or Values.Has('toInvoice') then
                        exit('add takes no lineNo, toShip, toReceive or toInvoice.');
                    if (not Values.Has('itemNo')) and (Values.GetText('description') = '') then
                        exit('add needs itemNo, or a description for a comment.');
                end;
            'change':
                if (not Values.Has('lineNo')) or Values.Has('itemNo') then
                    exit('change needs lineNo and takes no itemNo. For another item, delete the line and add one.');
            'delete':
                if (not Values.Has('lineNo')) or (PropertyCount > 2) then
                    exit('delete needs lineNo and takes nothing else.');
        end;
        exit('');
    end;
}

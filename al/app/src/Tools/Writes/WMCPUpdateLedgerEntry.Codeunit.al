namespace BCWebMCP;

using Microsoft.Purchases.History;
using Microsoft.Purchases.Payables;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.History;
using Microsoft.Sales.Receivables;

codeunit 77290 "WMCP Update Ledger Entry" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        CommentLbl: Label 'Add a comment';

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    begin
        Definition.Declare('bc_update_ledger_entry', 'Update a ledger entry',
            'Holds or releases a customer or vendor ledger entry, changes its dates and adds a comment, once the person approves in Business Central. record is the token of the entry or of its posted invoice or credit memo, or the customer''s or vendor''s with entryNo. A comment alone needs no entry.');
        Definition.OfferOn(Database::Customer);
        Definition.OfferOn(Database::Vendor);
        Definition.OfferOn(Database::"Cust. Ledger Entry");
        Definition.OfferOn(Database::"Vendor Ledger Entry");
        Definition.OfferOn(Database::"Sales Invoice Header");
        Definition.OfferOn(Database::"Sales Cr.Memo Header");
        Definition.OfferOn(Database::"Purch. Inv. Header");
        Definition.OfferOn(Database::"Purch. Cr. Memo Hdr.");
        Definition.OfferCompanyWide();
        Parameters.AddInteger('entryNo', '', 1);
        Parameters.AddBoolean('onHold', 'true keeps it out of reminders or payment suggestions, as for a dispute. false releases it.');
        Parameters.AddText('holdCode', 'With onHold true: a mark such as initials. Default: X.', 3);
        Parameters.AddDate('dueDate', 'Changes what counts as overdue.');
        Parameters.AddDate('promisedPayDate', 'When a customer says that they will pay. It does not change what is overdue.');
        Parameters.AddText('comment', 'Added to the customer''s or vendor''s comments, after the entry''s document number.', 400);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Comments: Codeunit "WMCP Party Comments";
        Editor: Codeunit "WMCP Entry Editor";
        Target: RecordRef;
        Edits: Boolean;
    begin
        Edits := Arguments.Has('onHold') or Arguments.Has('dueDate') or Arguments.Has('promisedPayDate');
        if Arguments.Has('holdCode') and (not Arguments.GetBoolean('onHold')) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'holdCode goes only with onHold true.', 'Pass onHold true, or omit holdCode.');
        if not (Edits or Arguments.Has('comment')) then
            Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'There is nothing to change.', 'Pass onHold, dueDate, promisedPayDate or comment.');
        Call.GetRecord(Target);
        if (Target.Number() in [Database::Customer, Database::Vendor]) and (not Arguments.Has('entryNo')) then begin
            if Edits then
                Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'A hold or a date belongs to one entry, and none is named.', 'Pass its entryNo, from bc_get_ledger_entries.');
            Call.NameAction(CommentLbl);
            Comments.Add(Call, Target, '', Arguments.GetText('comment'), Data);
            exit;
        end;

        Editor.Load(Call, Target, Arguments.GetInteger('entryNo', 0));
        if not (Editor.Apply(Arguments, Data) or Arguments.Has('comment')) then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The entry is like that already.', 'Nothing needs doing.');
        if not Arguments.Has('comment') then
            exit;
        Editor.GetParty(Target);
        Comments.Add(Call, Target, Editor.DocumentNo(), Arguments.GetText('comment'), Data);
    end;
}

namespace BCWebMCP;

using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

codeunit 77296 "WMCP Draft Email" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        // Kept from the dry run to the write.
        Printouts: Codeunit "WMCP Printouts";

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Attachments: Codeunit "WMCP Attachments";
        Entry: Codeunit "WMCP Schema";
        TableId: Integer;
    begin
        Definition.Declare('bc_draft_email', 'Draft an e-mail',
            'Drafts an e-mail to a customer or vendor, and opens it in Business Central, where the person sends or discards it. It never sends. record is the customer, the vendor, or a posted document, which is then attached. Business Central gives the address.');
        Definition.MarkAsDraft();
        Definition.OfferOn(Database::Customer);
        Definition.OfferOn(Database::Vendor);
        foreach TableId in Attachments.DocumentTables() do
            Definition.OfferOn(TableId);
        Definition.OfferCompanyWide();
        Parameters.AddText('subject', '', 250);
        Parameters.AddText('body', 'Plain text.', 10000);
        Parameters.RequireAll();
        Entry.AddChoice('documentKind', '', Attachments.DocumentKinds());
        Entry.AddText('no', '', 20);
        Entry.RequireAll();
        Parameters.AddArray('documents', 'Their documents to attach as PDFs.', Entry, 0, 10);
        Parameters.AddDate('statementFrom', 'Attaches a customer''s statement that starts on this day.');
        Parameters.AddDate('statementTo', 'Default: the work date.');
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Addressee: Codeunit "WMCP Addressee";
        Attachments: Codeunit "WMCP Attachments";
        Document: Codeunit "WMCP Working Document";
        Draft: Codeunit "WMCP Email Draft";
        Values: Codeunit "WMCP Arguments";
        Target: RecordRef;
        Entry: JsonToken;
    begin
        Draft.Start(Call, Arguments.GetText('subject'), Arguments.GetText('body'));
        Document.RequireCentre(Call);
        Call.GetRecord(Target);
        Addressee.Load(Call, Target);
        Attachments.Start(Call, Addressee);
        if Attachments.DocumentTables().Contains(Target.Number()) then begin
            // The party's other documents are beyond the open record.
            if (Arguments.GetArray('documents').Count() > 0) or Arguments.Has('statementFrom') then
                Call.RequireWholeCompany();
            Attachments.AddDocument(Target);
        end;
        foreach Entry in Arguments.GetArray('documents') do begin
            Values.Load(Entry.AsObject());
            Attachments.AddNamed(Values.GetText('documentKind'), Values.GetNo('no'));
        end;
        if Arguments.Has('statementFrom') or Arguments.Has('statementTo') then
            Attachments.AddStatement(Arguments.GetDate('statementFrom', 0D), Arguments.GetDate('statementTo', WorkDate()));

        Draft.Address(Addressee, Attachments);
        // Printing counts the copies and logs an interaction, so only the run that is rolled back may do it.
        if Call.IsDryRun() then
            Attachments.PrintTo(Printouts);
        Draft.Save(Addressee, Attachments, Printouts, Data);
        if Arguments.GetBoolean('dryRun') or (not Call.IsDryRun()) then
            Printouts.Forget();
    end;
}

namespace BCWebMCP;

using Microsoft.Purchases.Document;
using Microsoft.Sales.Document;

codeunit 77263 "WMCP Update Fields" implements "WMCP Tool"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        NothingMsg: Label 'Nothing changes.';

    procedure Describe(Definition: Codeunit "WMCP Definition"; Parameters: Codeunit "WMCP Schema")
    var
        Change: Codeunit "WMCP Schema";
        FieldRules: Codeunit "WMCP Field Rules";
        TableId: Integer;
    begin
        Definition.Declare('bc_update_fields', 'Update fields',
            'Changes those fields of a customer, vendor, item or document that an administrator has allowed, once the person approves in Business Central. Call it first with dryRun and no changes: that lists the allowed fields with their current values.');
        foreach TableId in FieldRules.UpdatableTables() do
            Definition.OfferOn(TableId);
        Definition.OfferCompanyWide();
        Change.AddText('field', 'The field''s name, such as Phone No.', 100);
        Change.AddText('expected', 'The value that it has now, as a string, or [blank]. Nothing is written if it has another.', 2048);
        Change.AddText('value', 'The new value, as a string. [blank] clears the field.', 2048);
        Change.RequireAll();
        Parameters.AddArray('changes', 'The changes, in the order in which to validate them.', Change, 0, 20);
    end;

    procedure Execute(Call: Codeunit "WMCP Call"; Arguments: Codeunit "WMCP Arguments"; var Data: JsonObject)
    var
        Document: Codeunit "WMCP Working Document";
        FieldUpdate: Codeunit "WMCP Field Update";
    begin
        Document.RequireCentre(Call);
        FieldUpdate.Start(Call);
        if Arguments.GetArray('changes').Count() = 0 then begin
            if not Arguments.GetBoolean('dryRun') then
                Call.Fail("WMCP Error Code"::INVALID_ARGUMENTS, 'There are no changes.', 'Pass changes, or dryRun to list the allowed fields.');
            Call.Disclose(NothingMsg);
            Data.Add('allowedFields', FieldUpdate.ListAllowed());
            exit;
        end;
        if Call.TableNo() in [Database::"Sales Header", Database::"Purchase Header"] then
            UpdateDocument(Call, FieldUpdate, Arguments.GetArray('changes'), Data)
        else
            FieldUpdate.Apply(Arguments.GetArray('changes'), false, Data);
    end;

    /// <summary>A header's validation can move, reprice or rebuild its lines.</summary>
    local procedure UpdateDocument(Call: Codeunit "WMCP Call"; FieldUpdate: Codeunit "WMCP Field Update"; Changes: JsonArray; var Data: JsonObject)
    var
        Document: Codeunit "WMCP Working Document";
        LineReport: Codeunit "WMCP Line Report";
        OldTotal: Text;
    begin
        Document.LoadShown(Call);
        Document.BeginWrite();
        Document.CheckCeiling();
        OldTotal := Document.TotalText();
        LineReport.Remember(Document);
        FieldUpdate.Apply(Changes, true, Data);
        Document.Refresh();
        LineReport.DiscloseChanges(Call, Document, true, Data);
        Document.DiscloseNewTotal(OldTotal);
    end;
}

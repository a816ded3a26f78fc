namespace BCWebMCP;

using Microsoft.Foundation.Reporting;
using Microsoft.Sales.Customer;

/// <summary>The customer or vendor that an e-mail goes to, with the addresses and reports that Business Central has for them.</summary>
codeunit 77297 "WMCP Addressee"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        FieldIndex: Codeunit "WMCP Field Index";
        Party: RecordRef;

    /// <summary>Target is the party, or one of its documents.</summary>
    procedure Load(NewCall: Codeunit "WMCP Call"; var Target: RecordRef)
    var
        DocumentLayout: Codeunit "WMCP Document Layout";
        RecordTypes: Codeunit "WMCP Record Types";
        Card: Interface "WMCP Card";
    begin
        Call := NewCall;
        if DocumentLayout.LoadFor(Target) then begin
            Card := RecordTypes.Named(DocumentLayout.BySide('customer', 'vendor'));
            RecordTypes.RequireRecord(Call, Card, PartyNoOf(Target, DocumentLayout), Party);
        end else
            Party := Target.Duplicate();
        if FieldIndex.TextOf(Party, 'Privacy Blocked') = 'true' then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, Name() + ' is blocked for privacy.', 'Tell the person. Do not write to them in another way.');
    end;

    procedure IsCustomer(): Boolean
    begin
        exit(Party.Number() = Database::Customer);
    end;

    procedure GetNo() PartyNo: Code[20]
    begin
        PartyNo := FieldIndex.Named(Party, 'No.').Value();
    end;

    procedure Name(): Text
    var
        RecordNames: Codeunit "WMCP Record Names";
    begin
        exit(RecordNames.NameOf(Party));
    end;

    procedure GetRecord(var RecRef: RecordRef)
    begin
        RecRef := Party.Duplicate();
    end;

    /// <summary>Whether Business Central would send the document to this party.</summary>
    procedure Receives(var Header: RecordRef; DocumentLayout: Codeunit "WMCP Document Layout"): Boolean
    begin
        exit((DocumentLayout.IsSales() = IsCustomer()) and (PartyNoOf(Header, DocumentLayout) = GetNo()));
    end;

    /// <summary>The reports to attach: the party's own document layouts, or else the company's selections.</summary>
    procedure FindReports(Usage: Enum "Report Selection Usage"; var TempReportSelections: Record "Report Selections" temporary): Boolean
    var
        ReportSelections: Record "Report Selections";
    begin
        TempReportSelections.Reset();
        if IsCustomer() then
            ReportSelections.FindEmailAttachmentUsageForCust(Usage, GetNo(), TempReportSelections)
        else
            ReportSelections.FindEmailAttachmentUsageForVend(Usage, GetNo(), TempReportSelections);
        TempReportSelections.SetFilter("Report ID", '<>%1', 0);
        exit(TempReportSelections.FindSet());
    end;

    procedure CardAddress(): Text
    begin
        exit(FieldIndex.TextOf(Party, 'E-Mail'));
    end;

    /// <summary>
    /// Where a document or statement goes. A document's own address may be that of the branch that ordered, which must not
    /// get other branches' documents, so it counts only if the document goes alone.
    /// </summary>
    procedure AddressFor(Usage: Enum "Report Selection Usage"; var Source: RecordRef; GoesAlone: Boolean) Address: Text
    var
        ReportSelections: Record "Report Selections";
        Document: Variant;
    begin
        Address := LayoutAddress(Usage);
        if Address <> '' then
            exit(Address);
        Document := Source;
        if not IsCustomer() then
            exit(ReportSelections.GetEmailAddressForVend(GetNo(), Document, Usage));
        if GoesAlone and (Source.Number() <> Database::Customer) then
            exit(ReportSelections.GetEmailAddressIgnoringLayout(Usage, Document, GetNo()));
        exit(ReportSelections.GetEmailAddressForCust(GetNo(), Usage));
    end;

    local procedure LayoutAddress(Usage: Enum "Report Selection Usage") Address: Text
    var
        CustomReportSelection: Record "Custom Report Selection";
    begin
        CustomReportSelection.SetRange("Source Type", Party.Number());
        CustomReportSelection.SetRange("Source No.", GetNo());
        CustomReportSelection.SetRange(Usage, Usage);
        if CustomReportSelection.FindSet() then
            repeat
                Address := CustomReportSelection.GetSendToEmail(false);
            until (Address <> '') or (CustomReportSelection.Next() = 0);
    end;

    local procedure PartyNoOf(var Header: RecordRef; DocumentLayout: Codeunit "WMCP Document Layout") PartyNo: Code[20]
    begin
        PartyNo := FieldIndex.Named(Header, DocumentLayout.BySide('Bill-to Customer No.', 'Buy-from Vendor No.')).Value();
    end;
}

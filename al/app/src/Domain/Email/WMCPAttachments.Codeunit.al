namespace BCWebMCP;

using Microsoft.Foundation.Reporting;
using Microsoft.Purchases.History;
using Microsoft.Sales.Customer;
using Microsoft.Sales.History;
using System.Email;
using System.Utilities;

/// <summary>The posted documents and the statement that go with an e-mail. Each is its addressee's, and wholly visible to the user.</summary>
codeunit 77298 "WMCP Attachments"
{
    Access = Internal;
    InherentEntitlements = X;
    InherentPermissions = X;

    var
        Call: Codeunit "WMCP Call";
        Addressee: Codeunit "WMCP Addressee";
        Statement: Codeunit "WMCP Statement";
        Sources: List of [RecordId];
        InvoiceLbl: Label 'Invoice';
        CreditMemoLbl: Label 'Credit Memo';
        ShipmentLbl: Label 'Shipment';
        ReceiptLbl: Label 'Receipt';
        ReturnShipmentLbl: Label 'Return Shipment';
        ReturnReceiptLbl: Label 'Return Receipt';

    procedure DocumentTables() TableNumbers: List of [Integer]
    begin
        TableNumbers.AddRange(Database::"Sales Invoice Header", Database::"Sales Cr.Memo Header", Database::"Sales Shipment Header", Database::"Return Receipt Header");
        TableNumbers.AddRange(Database::"Purch. Inv. Header", Database::"Purch. Cr. Memo Hdr.", Database::"Purch. Rcpt. Header", Database::"Return Shipment Header");
    end;

    procedure DocumentKinds() Names: List of [Text]
    var
        Kind: Enum "WMCP Document Kind";
        Name: Text;
    begin
        foreach Name in Kind.Names() do
            if Name.StartsWith('posted') then
                Names.Add(Name);
    end;

    procedure Start(NewCall: Codeunit "WMCP Call"; NewAddressee: Codeunit "WMCP Addressee")
    begin
        Call := NewCall;
        Addressee := NewAddressee;
    end;

    procedure AddNamed(KindName: Text; DocumentNo: Code[20])
    var
        DocumentLayout: Codeunit "WMCP Document Layout";
        Header: RecordRef;
        IsTheirs: Boolean;
    begin
        DocumentLayout.LoadByName(KindName);
        Call.RequireReach(DocumentLayout.HeaderTableNo());
        IsTheirs := DocumentLayout.FindHeader(Header, DocumentNo);
        if IsTheirs then
            IsTheirs := Addressee.Receives(Header, DocumentLayout);
        // One answer for both, so that a confined agent does not learn which numbers others have.
        if not IsTheirs then
            Call.Fail("WMCP Error Code"::RECORD_NOT_FOUND, Addressee.Name() + ' has no ' + KindName + ' numbered ' + DocumentNo + ' that this user may see.',
                'List theirs with bc_get_documents. A sales document goes to the customer who is billed, and a purchase document to the vendor who supplied.');
        AddDocument(Header);
    end;

    procedure AddDocument(var Header: RecordRef)
    var
        DocumentLayout: Codeunit "WMCP Document Layout";
        Visibility: Codeunit "WMCP Visibility";
        Line: RecordRef;
    begin
        DocumentLayout.LoadFor(Header);
        DocumentLayout.OpenLinesOf(Line, Header);
        Visibility.RequireAll(Call, Line);
        Add(Header);
    end;

    procedure AddStatement(FirstDay: Date; LastDay: Date)
    var
        Party: RecordRef;
    begin
        Statement.Prepare(Call, Addressee, FirstDay, LastDay);
        Addressee.GetRecord(Party);
        Add(Party);
    end;

    /// <summary>Where Business Central would send the attachments, each entry with semicolons.</summary>
    procedure Addresses() Result: List of [Text]
    var
        Id: RecordId;
        Source: RecordRef;
    begin
        if Sources.Count() = 0 then
            Result.Add(Addressee.CardAddress());
        foreach Id in Sources do begin
            Read(Id, Source);
            Result.Add(Addressee.AddressFor(UsageOf(Source.Number()), Source, Sources.Count() = 1));
        end;
    end;

    /// <summary>The scenario of the first attachment, which chooses the account to send from.</summary>
    procedure Scenario(): Enum "Email Scenario"
    var
        EmailScenarioMapping: Codeunit "Email Scenario Mapping";
        Id: RecordId;
    begin
        if Sources.Count() = 0 then
            exit(Enum::"Email Scenario"::Default);
        Id := Sources.Get(1);
        exit(EmailScenarioMapping.FromReportSelectionUsage(UsageOf(Id.TableNo())));
    end;

    procedure GetSources(): List of [RecordId]
    begin
        exit(Sources);
    end;

    procedure PrintTo(Printouts: Codeunit "WMCP Printouts")
    var
        Id: RecordId;
        Source: RecordRef;
    begin
        Printouts.Forget();
        BindSubscription(Statement);
        foreach Id in Sources do begin
            Read(Id, Source);
            Print(Source, Printouts);
        end;
        UnbindSubscription(Statement);
    end;

    /// <summary>How many files PrintTo makes.</summary>
    procedure FileCount() Total: Integer
    var
        TempReportSelections: Record "Report Selections" temporary;
        Id: RecordId;
    begin
        foreach Id in Sources do begin
            Addressee.FindReports(UsageOf(Id.TableNo()), TempReportSelections);
            Total += TempReportSelections.Count();
        end;
    end;

    local procedure Add(var Source: RecordRef)
    var
        TempReportSelections: Record "Report Selections" temporary;
    begin
        if Sources.Contains(Source.RecordId()) then
            exit;
        if not Addressee.FindReports(UsageOf(Source.Number()), TempReportSelections) then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'No report is selected as the e-mail attachment for ' + TitleOf(Source) + '.',
                'Tell the person. It is chosen on the Report Selection pages, or in the Document Layouts of the customer or vendor.');
        repeat
            if (Source.Number() = Database::Customer) and (TempReportSelections."Report ID" <> Report::"Standard Statement") then
                Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The selected statement is not the standard report, so its period cannot be set.',
                    'Call again without the statement. The person can attach it in the editor.');
            Call.Pin(Format(TempReportSelections."Report ID", 0, 9));
        until TempReportSelections.Next() = 0;
        Call.Pin(Format(Source.Field(Source.SystemModifiedAtNo()).Value(), 0, 9));
        Sources.Add(Source.RecordId());
    end;

    local procedure Print(var Source: RecordRef; Printouts: Codeunit "WMCP Printouts")
    var
        TempReportSelections: Record "Report Selections" temporary;
        Usage: Enum "Report Selection Usage";
    begin
        Usage := UsageOf(Source.Number());
        if Addressee.FindReports(Usage, TempReportSelections) then
            repeat
                PrintWith(TempReportSelections, Usage, Source, Printouts);
            until TempReportSelections.Next() = 0;
    end;

    local procedure PrintWith(var TempReportSelections: Record "Report Selections" temporary; Usage: Enum "Report Selection Usage"; var Source: RecordRef; Printouts: Codeunit "WMCP Printouts")
    var
        TempBlob: Codeunit "Temp Blob";
        Rows: Variant;
    begin
        Rows := Source;
        TempReportSelections.SaveReportAsPDFInTempBlob(TempBlob, TempReportSelections."Report ID", Rows, TempReportSelections."Custom Report Layout Code", Usage);
        if not TempBlob.HasValue() then
            Call.Fail("WMCP Error Code"::BUSINESS_RULE, 'The report for ' + TitleOf(Source) + ' is empty.',
                'Call again without it. A statement needs entries in its period, or a balance.');
        Printouts.Add(TitleOf(Source), TempBlob);
    end;

    // A report prints every row within the filters, which would be other parties' documents.
    local procedure Read(Id: RecordId; var Source: RecordRef)
    begin
        Clear(Source);
        Source.Get(Id);
        Source.SetRecFilter();
    end;

    local procedure TitleOf(var Source: RecordRef): Text
    var
        DocumentLayout: Codeunit "WMCP Document Layout";
    begin
        if Source.Number() = Database::Customer then
            exit(Statement.Title());
        exit(NounOf(Source.Number()) + ' ' + DocumentLayout.NumberOf(Source));
    end;

    local procedure NounOf(TableId: Integer): Text
    begin
        case TableId of
            Database::"Sales Invoice Header", Database::"Purch. Inv. Header":
                exit(InvoiceLbl);
            Database::"Sales Cr.Memo Header", Database::"Purch. Cr. Memo Hdr.":
                exit(CreditMemoLbl);
            Database::"Sales Shipment Header":
                exit(ShipmentLbl);
            Database::"Return Shipment Header":
                exit(ReturnShipmentLbl);
            Database::"Return Receipt Header":
                exit(ReturnReceiptLbl);
        end;
        exit(ReceiptLbl);
    end;

    local procedure UsageOf(TableId: Integer): Enum "Report Selection Usage"
    begin
        case TableId of
            Database::"Sales Invoice Header":
                exit(Enum::"Report Selection Usage"::"S.Invoice");
            Database::"Sales Cr.Memo Header":
                exit(Enum::"Report Selection Usage"::"S.Cr.Memo");
            Database::"Sales Shipment Header":
                exit(Enum::"Report Selection Usage"::"S.Shipment");
            Database::"Return Receipt Header":
                exit(Enum::"Report Selection Usage"::"S.Ret.Rcpt.");
            Database::"Purch. Inv. Header":
                exit(Enum::"Report Selection Usage"::"P.Invoice");
            Database::"Purch. Cr. Memo Hdr.":
                exit(Enum::"Report Selection Usage"::"P.Cr.Memo");
            Database::"Purch. Rcpt. Header":
                exit(Enum::"Report Selection Usage"::"P.Receipt");
            Database::"Return Shipment Header":
                exit(Enum::"Report Selection Usage"::"P.Ret.Shpt.");
        end;
        exit(Enum::"Report Selection Usage"::"C.Statement");
    end;
}

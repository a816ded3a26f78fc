namespace BCWebMCP.Test;

using Microsoft.Foundation.Reporting;
using Microsoft.Sales.Customer;
using Microsoft.Sales.History;
using System.Email;

/// <summary>Sets up e-mail, and reads drafts back from the outbox.</summary>
codeunit 77572 "WMCP Test Mail"
{
    Access = Internal;
    Permissions = tabledata "Email Outbox" = r,
                  tabledata "Email Related Record" = r,
                  tabledata "Sales Invoice Header" = m;

    var
        Assert: Codeunit "WMCP Assert";
        EmailMessage: Codeunit "Email Message";
        SeenDrafts: Integer;

    procedure Initialize()
    var
        TempEmailAccount: Record "Email Account" temporary;
        EmailOutbox: Record "Email Outbox";
        EmailScenario: Codeunit "Email Scenario";
        Mailbox: Codeunit "WMCP Test Mailbox";
    begin
        Mailbox.GetAccounts(TempEmailAccount);
        EmailScenario.SetEmailAccount(Enum::"Email Scenario"::Default, TempEmailAccount);
        SelectReport(Enum::"Report Selection Usage"::"S.Invoice", Report::"Standard Sales - Invoice");
        SelectReport(Enum::"Report Selection Usage"::"C.Statement", Report::"Standard Statement");
        SeenDrafts := EmailOutbox.Count();
    end;

    procedure SelectReport(Usage: Enum "Report Selection Usage"; ReportId: Integer)
    var
        ReportSelections: Record "Report Selections";
    begin
        ReportSelections.SetRange(Usage, Usage);
        ReportSelections.DeleteAll(false);
        ReportSelections.Init();
        ReportSelections.Usage := Usage;
        ReportSelections.Sequence := '1';
        ReportSelections."Report ID" := ReportId;
        ReportSelections.Insert(false);
    end;

    procedure AddLayout(CustomerNo: Code[20]; Usage: Enum "Report Selection Usage"; ReportId: Integer; Addresses: Text[200])
    var
        CustomReportSelection: Record "Custom Report Selection";
    begin
        CustomReportSelection.Init();
        CustomReportSelection."Source Type" := Database::Customer;
        CustomReportSelection."Source No." := CustomerNo;
        CustomReportSelection.Usage := Usage;
        CustomReportSelection."Report ID" := ReportId;
        CustomReportSelection."Send To Email" := Addresses;
        CustomReportSelection.Insert(false);
    end;

    procedure SetSellToAddress(var SalesInvoiceHeader: Record "Sales Invoice Header"; Address: Text[80])
    begin
        SalesInvoiceHeader."Sell-to E-Mail" := Address;
        SalesInvoiceHeader.Modify(false);
    end;

    procedure ExpectNoDraft()
    var
        EmailOutbox: Record "Email Outbox";
    begin
        Assert.AreEqual(SeenDrafts, EmailOutbox.Count(), 'the drafts');
    end;

    /// <summary>Expects exactly one new draft, which the other procedures then read. Both lists have semicolons.</summary>
    procedure ExpectDraft(Recipients: Text; FileNames: Text)
    var
        EmailOutbox: Record "Email Outbox";
        Addresses: List of [Text];
        Address: Text;
        Found: Text;
    begin
        SeenDrafts += 1;
        ExpectNoDraft();
        EmailOutbox.FindLast();
        EmailMessage.Get(EmailOutbox.GetMessageId());
        EmailMessage.GetRecipients(Enum::"Email Recipient Type"::"To", Addresses);
        foreach Address in Addresses do
            Found += ';' + Address;
        Assert.AreEqual(Recipients, CopyStr(Found, 2), 'the recipients');
        Found := '';
        if EmailMessage.Attachments_First() then
            repeat
                Found += ';' + EmailMessage.Attachments_GetName();
            until EmailMessage.Attachments_Next() = 0;
        Assert.AreEqual(FileNames, CopyStr(Found, 2), 'the attachments');
    end;

    /// <summary>Body has a bar for each line feed.</summary>
    procedure ExpectPlainText(Subject: Text; Body: Text)
    var
        LineFeed: Text[1];
    begin
        LineFeed[1] := 10;
        Assert.AreEqual(Subject, EmailMessage.GetSubject(), 'the subject');
        Assert.AreEqual(ConvertStr(Body, '|', LineFeed), EmailMessage.GetBody(), 'the body');
        Assert.IsTrue(not EmailMessage.IsBodyHTMLFormatted(), 'the body is plain text');
    end;

    /// <summary>Expects an attachment to be a PDF that has one text and not another. A server compresses the text, which then goes unchecked.</summary>
    procedure ExpectPdf(Position: Integer; Present: Text; Absent: Text)
    var
        Reader: InStream;
        Content: Text;
        Line: Text;
        Index: Integer;
    begin
        EmailMessage.Attachments_First();
        for Index := 2 to Position do
            EmailMessage.Attachments_Next();
        EmailMessage.Attachments_GetContent(Reader);
        while not Reader.EOS() do begin
            Reader.ReadText(Line);
            Content += Line;
        end;
        Assert.IsTrue(Content.StartsWith('%PDF-'), 'the attachment is a PDF');
        if Content.Contains('/FlateDecode') then
            exit;
        Assert.Contains(Content, Present);
        Assert.IsTrue(not Content.Contains(Absent), 'the PDF lacks ' + Absent);
    end;

    procedure IsRelatedTo(TableId: Integer; Id: Guid): Boolean
    var
        EmailRelatedRecord: Record "Email Related Record";
    begin
        exit(EmailRelatedRecord.Get(TableId, Id, EmailMessage.GetId()));
    end;
}

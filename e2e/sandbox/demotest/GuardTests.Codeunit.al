namespace Demo.Tests;

using Demo;
using Microsoft.Finance.ReceivablesPayables;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Document;
using Microsoft.Sales.History;
using Microsoft.Sales.Posting;
using Microsoft.Sales.Setup;
using System.Automation;
using System.IO;
using System.Security.User;

/// The checks that pages make and that posting, release and validation leave out.
codeunit 50053 "Guard Tests"
{
    Subtype = Test;

    var
        Sale: Codeunit "Demo Sales Document";
        Kind: Enum "Sales Document Type";

    [Test]
    procedure PostingIgnoresTheUsersPolicy()
    var
        UserSetup: Record "User Setup";
        SalesHeader: Record "Sales Header";
        SalesPost: Codeunit "Sales-Post";
        Expect: Codeunit Expect;
        PostingSelectionManagement: Codeunit "Posting Selection Management";
    begin
        UserSetup."User ID" := CopyStr(UserId(), 1, MaxStrLen(UserSetup."User ID"));
        UserSetup."Sales Invoice Posting Policy" := UserSetup."Sales Invoice Posting Policy"::Prohibited;
        UserSetup.Insert();
        SalesHeader.Get(Kind::Invoice, 'SI-1009');
        SalesPost.Run(SalesHeader);
        Expect.Same('INV-1009', SalesHeader."Last Posting No.", 'Posted invoice');
        asserterror PostingSelectionManagement.CheckUserCanInvoiceSales();
        Expect.LastError('prohibits');
    end;

    [Test]
    procedure OnlyPagesApplyTheResponsibilityCentre()
    var
        UserSetup: Record "User Setup";
        SalesHeader: Record "Sales Header";
        Expect: Codeunit Expect;
    begin
        if UserSetup.Get(UserId()) then
            UserSetup.Delete();
        UserSetup."User ID" := CopyStr(UserId(), 1, MaxStrLen(UserSetup."User ID"));
        UserSetup."Sales Resp. Ctr. Filter" := 'NORTH';
        UserSetup.Insert();
        SalesHeader.SetRange("Document Type", Kind::Order);
        Expect.Equal(4, SalesHeader.Count(), 'Orders in the table');
        SalesHeader.SetSecurityFilterOnRespCenter();
        Expect.Equal(1, SalesHeader.Count(), 'Orders on a page');
        UserSetup.Delete();
    end;

    [Test]
    procedure PendingApprovalMeansNotYetSent()
    var
        Workflow: Record Workflow;
        SalesHeader: Record "Sales Header";
        Expect: Codeunit Expect;
        ApprovalsMgmt: Codeunit "Approvals Mgmt.";
        ReleaseSalesDocument: Codeunit "Release Sales Document";
    begin
        Workflow.Code := 'ORDERS';
        Workflow.Category := 'SALESDOC';
        Workflow.Enabled := true;
        Workflow.Insert();
        SalesHeader.Get(Kind::Order, 'SO-1004');
        Expect.That(not ApprovalsMgmt.IsSalesHeaderPendingApproval(SalesHeader), 'a pending order is not reported');
        Expect.That(ApprovalsMgmt.HasOpenApprovalEntries(SalesHeader.RecordId()), 'it has an open entry');
        SalesHeader.Get(Kind::Order, 'SO-1002');
        asserterror ReleaseSalesDocument.PerformManualRelease(SalesHeader);
        Expect.LastError('needs approval');
    end;

    [Test]
    procedure AnUnpaidPrepaymentCommitsAStatusAndThenFails()
    var
        SalesReceivablesSetup: Record "Sales & Receivables Setup";
        SalesInvoiceHeader: Record "Sales Invoice Header";
        SalesHeader: Record "Sales Header";
        ReleaseSalesDocument: Codeunit "Release Sales Document";
    begin
        SalesReceivablesSetup.Get();
        SalesReceivablesSetup."Check Prepmt. when Posting" := true;
        SalesReceivablesSetup.Modify();
        SalesInvoiceHeader.Get('INV-1003');
        SalesInvoiceHeader."Prepayment Order No." := 'SO-1003';
        SalesInvoiceHeader.Modify();
        SalesHeader.Get(Kind::Order, 'SO-1003');
        asserterror ReleaseSalesDocument.PerformManualRelease(SalesHeader);
        SalesHeader.Find();
        SalesHeader.TestField(Status, SalesHeader.Status::"Pending Prepayment");
    end;

    [Test]
    procedure AMissingRateFailsOnTheFirstLine()
    var
        Customer: Record Customer;
        Expect: Codeunit Expect;
    begin
        Customer.Get('50000');
        Customer."Currency Code" := 'CHF';
        Customer.Modify();
        Sale.Start(Kind::Quote, '50000', 0);
        asserterror Sale.AddItem('1000', '', 1);
        Expect.LastError('Currency Factor');
    end;

    [Test]
    procedure ValidateFieldValueKeepsTheOldValueSilently()
    var
        Customer: Record Customer;
        ConfigValidateManagement: Codeunit "Config. Validate Management";
        Expect: Codeunit Expect;
        Row: RecordRef;
        Column: FieldRef;
    begin
        Customer.Get('61000');
        Row.GetTable(Customer);
        Column := Row.Field(Customer.FieldNo(Blocked));
        ConfigValidateManagement.ValidateFieldValue(Row, Column, 'Never', false, 0);
        Expect.Same('Ship', Format(Column.Value()), 'After an unknown option');
        Expect.That(ConfigValidateManagement.EvaluateValueWithValidate(Column, 'Never', false) <> '', 'the fault comes back as text');
        Expect.Same('', ConfigValidateManagement.EvaluateValueWithValidate(Column, 'Invoice', false), 'Fault');
        Expect.Same('Invoice', Format(Column.Value()), 'After a known option');
    end;

    [Test]
    procedure ClearingThePrivacyBlockClearsTheOtherToo()
    var
        Customer: Record Customer;
    begin
        Customer.Get('62000');
        Customer.TestField(Blocked, Customer.Blocked::All);
        Customer.Validate("Privacy Blocked", false);
        Customer.TestField(Blocked, Customer.Blocked::" ");
    end;
}

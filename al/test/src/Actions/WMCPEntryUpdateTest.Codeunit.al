namespace BCWebMCP.Test;

using Microsoft.Finance.GeneralLedger.Journal;
using Microsoft.Foundation.Comment;
using Microsoft.Purchases.Payables;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Receivables;

/// <summary>The customer owes 600 of an invoice of 1,000, which was due ten days ago.</summary>
codeunit 77563 "WMCP Entry Update Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        CustLedgerEntry: Record "Cust. Ledger Entry";
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Masters: Codeunit "WMCP Test Masters";
        Scene: Codeunit "WMCP Test Actions";
        Journals: Codeunit "WMCP Test Journals";

    [Test]
    [HandlerFunctions('SayYes')]
    procedure HoldDateAndCommentTakeOneApproval()
    begin
        Start();
        Scene.Limit(0, true);
        Update('"onHold":true,"dueDate":"' + Scene.Day(3) + '","comment":"Two desks were scratched"');
        Agent.ExpectCount('data.changes', 2);
        Agent.ExpectAmount('data.remaining', 600);
        Scene.ExpectShown('Invoice ' + CustLedgerEntry."Document No.");
        Scene.ExpectShown('of which 600.00');
        Scene.ExpectShown('On Hold: (blank) → X');
        Scene.ExpectShown('Due Date: ' + Format(WorkDate() - 10) + ' → ' + Format(WorkDate() + 3));
        Scene.ExpectShown('Two desks were scratched');
        ExpectStored('X', 3);
        Customer.SetRange("Date Filter", 0D, WorkDate());
        Customer.CalcFields("Balance Due (LCY)");
        Assert.AreEqual(0, Customer."Balance Due (LCY)", 'the balance due');
        Assert.AreEqual(CustLedgerEntry."Document No." + ': Two desks were scratched|', Comments("Comment Line Table Name"::Customer, Customer."No."), 'comments');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure HoldKeepsItsMarkUntilItIsReleased()
    begin
        Start();
        Update('"onHold":true,"holdCode":"ab"');
        Update('"onHold":true');
        Scene.ExpectRefusal(Agent, 'BUSINESS_RULE', 'already');
        ExpectStored('AB', -10);
        Update('"onHold":false,"promisedPayDate":"' + Scene.Day(2) + '"');
        Scene.ExpectShown('reminders and finance charges again');
        ExpectStored('', -10);
        Assert.AreEqual(WorkDate() + 2, CustLedgerEntry."Promised Pay Date", 'the promise');
        Agent.Expect('data.promisedPayDate', Scene.Day(2));
        Agent.Call('bc_get_ledger_entries', '{"openOnly":true}');
        Agent.Expect('data.entries.0.promisedPayDate', Scene.Day(2));
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure VendorEntryIsReachedByItsOwnToken()
    var
        Vendor: Record Vendor;
        VendorLedgerEntry: Record "Vendor Ledger Entry";
        Token: Text;
    begin
        Start();
        Masters.CreateVendor(Vendor);
        Journals.UseVendor(Vendor);
        Journals.Invoice(-5, 5, 300);
        VendorLedgerEntry.FindLast();
        Token := Scene.TokenOf(Page::"Vendor Ledger Entries", VendorLedgerEntry);
        Agent.WriteTo(Token, 'bc_update_ledger_entry', '"promisedPayDate":"' + Scene.Day(1) + '"');
        Scene.ExpectRefusal(Agent, 'INVALID_ARGUMENTS', 'promisedPayDate');
        Agent.WriteTo(Token, 'bc_update_ledger_entry', '"entryNo":' + Format(VendorLedgerEntry."Entry No." + 1, 0, 9) + ',"onHold":true');
        Scene.ExpectRefusal(Agent, 'INVALID_ARGUMENTS', 'names another');
        Agent.WriteTo(Token, 'bc_update_ledger_entry', '"onHold":true,"dueDate":"' + Scene.Day(-6) + '","comment":"Short delivery"');
        Agent.ExpectAmount('data.remaining', 300);
        Scene.ExpectShown('not the record on your screen');
        Scene.ExpectShown('keeps its old due date');
        Scene.ExpectShown('before the entry''s posting date');
        VendorLedgerEntry.Get(VendorLedgerEntry."Entry No.");
        Assert.AreEqual('X', VendorLedgerEntry."On Hold", 'the hold');
        Assert.AreEqual(WorkDate() - 6, VendorLedgerEntry."Due Date", 'the due date');
        Assert.Contains(Comments("Comment Line Table Name"::Vendor, Vendor."No."), 'Short delivery');
        Agent.WriteTo(Token, 'bc_update_ledger_entry', '"onHold":false');
        Scene.ExpectShown('suggested for payment again');

        Scene.Limit(0, true);
        Agent.WriteTo(Token, 'bc_update_ledger_entry', '"onHold":true');
        Agent.ExpectError('RECORD_CHANGED');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure LongCommentIsSplitBetweenWordsAndAddedAtTheEnd()
    begin
        Start();
        Agent.Write('bc_update_ledger_entry', '"comment":"' + PadStr('', 75, 'a') + ' bbbb cc ' + PadStr('', 85, 'd') + '"');
        Scene.ExpectShown('Add a comment');
        Agent.Write('bc_update_ledger_entry', '"comment":" 50% & <b>|* "');
        Assert.AreEqual(PadStr('', 75, 'a') + ' bbbb|cc|' + PadStr('', 80, 'd') + '|ddddd|50% & <b>|*|', Comments("Comment Line Table Name"::Customer, Customer."No."), 'comments');
    end;

    [Test]
    procedure BadArgumentsChangeNothing()
    var
        Other: Record Customer;
    begin
        Start();
        Update('"dryRun":false');
        Scene.ExpectRefusal(Agent, 'INVALID_ARGUMENTS', 'nothing to change');
        Update('"holdCode":"AB"');
        Scene.ExpectRefusal(Agent, 'INVALID_ARGUMENTS', 'holdCode goes only');
        Update('"onHold":true,"holdCode":" "');
        Scene.ExpectRefusal(Agent, 'INVALID_ARGUMENTS', 'blank');
        Update('"onHold":true,"comment":" "');
        Scene.ExpectRefusal(Agent, 'INVALID_ARGUMENTS', 'blank');
        Update('"onHold":true,"comment":"one\ntwo"');
        Scene.ExpectRefusal(Agent, 'INVALID_ARGUMENTS', 'line break');
        Agent.Write('bc_update_ledger_entry', '"onHold":true');
        Scene.ExpectRefusal(Agent, 'INVALID_ARGUMENTS', 'none is named');
        Masters.CreateCustomer(Other);
        Scene.Open(Agent, Page::"Customer Card", Other);
        Update('"onHold":true');
        Scene.ExpectRefusal(Agent, 'RECORD_NOT_FOUND', 'has no entry');
        ExpectStored('', -10);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure ClosedEntryTakesOnlyAComment()
    begin
        Start();
        Journals.Pay(0, 600, CustLedgerEntry."Document No.");
        Update('"onHold":true');
        Scene.ExpectRefusal(Agent, 'BUSINESS_RULE', 'closed');
        Update('"dueDate":"' + Scene.Day(3) + '"');
        Scene.ExpectRefusal(Agent, 'BUSINESS_RULE', 'closed');
        Update('"comment":"Paid at last"');
        Agent.ExpectCount('data.commentLines', 1);
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure ChangeToTheEntryInBetweenStopsTheWrite()
    begin
        Start();
        Agent.Ask('bc_update_ledger_entry', 'edited', Named('"onHold":true,"comment":"Disputed"'));
        CustLedgerEntry.Description := 'Changed by a colleague';
        CustLedgerEntry.Modify(false);
        Agent.Finish('execute', 'edited');
        Agent.ExpectError('RECORD_CHANGED');
        Agent.Ask('bc_update_ledger_entry', 'paid', Named('"onHold":true'));
        Journals.Pay(0, 100, CustLedgerEntry."Document No.");
        Agent.Finish('execute', 'paid');
        Agent.ExpectError('RECORD_CHANGED');
        ExpectStored('', -10);
        Assert.AreEqual('', Comments("Comment Line Table Name"::Customer, Customer."No."), 'comments');
    end;

    [Test]
    procedure HoldThatAJournalLineWouldAskAboutIsRefused()
    var
        GenJournalLine: Record "Gen. Journal Line";
    begin
        Start();
        GenJournalLine."Journal Batch Name" := CopyStr(Customer."No.", 1, MaxStrLen(GenJournalLine."Journal Batch Name"));
        GenJournalLine."Account Type" := GenJournalLine."Account Type"::Customer;
        GenJournalLine."Account No." := Customer."No.";
        GenJournalLine."Applies-to Doc. Type" := GenJournalLine."Applies-to Doc. Type"::Invoice;
        GenJournalLine."Applies-to Doc. No." := CustLedgerEntry."Document No.";
        GenJournalLine.Insert(false);
        Update('"onHold":true');
        Scene.ExpectRefusal(Agent, 'BUSINESS_RULE', 'journal line');
    end;

    [Test]
    [HandlerFunctions('SayYes')]
    procedure DisputeStatusThatForcesAHoldIsShownAndNotOverruled()
    var
        DisputeStatus: Record "Dispute Status";
        Setup: Codeunit "WMCP Test Setup";
    begin
        Start();
        DisputeStatus.Code := Setup.NewCode();
        DisputeStatus."Overwrite on hold" := true;
        DisputeStatus.Insert(false);
        CustLedgerEntry."Dispute Status" := DisputeStatus.Code;
        CustLedgerEntry."Last Issued Reminder Level" := 1;
        CustLedgerEntry.Modify(false);
        Update('"dueDate":"' + Scene.Day(3) + '"');
        Scene.ExpectShown('On Hold: (blank) → X');
        Scene.ExpectShown('last reminder');
        Update('"onHold":false');
        Scene.ExpectRefusal(Agent, 'BUSINESS_RULE', 'dispute status');
        ExpectStored('X', 3);
    end;

    local procedure Start()
    begin
        Masters.CreateCustomer(Customer);
        Journals.UseCustomer(Customer);
        Journals.Invoice(-40, -10, 1000);
        CustLedgerEntry.FindLast();
        Journals.Pay(-20, 400, CustLedgerEntry."Document No.");
        CustLedgerEntry.Get(CustLedgerEntry."Entry No.");
        Scene.Open(Agent, Page::"Customer Card", Customer);
    end;

    local procedure Update(Members: Text)
    begin
        Agent.Write('bc_update_ledger_entry', Named(Members));
    end;

    local procedure Named(Members: Text): Text
    begin
        exit('"entryNo":' + Format(CustLedgerEntry."Entry No.", 0, 9) + ',' + Members);
    end;

    local procedure ExpectStored(Hold: Code[3]; DueDay: Integer)
    begin
        CustLedgerEntry.Get(CustLedgerEntry."Entry No.");
        Assert.AreEqual(Hold, CustLedgerEntry."On Hold", 'the hold');
        Assert.AreEqual(WorkDate() + DueDay, CustLedgerEntry."Due Date", 'the due date');
    end;

    local procedure Comments(TableName: Enum "Comment Line Table Name"; No: Code[20]) Result: Text
    var
        CommentLine: Record "Comment Line";
    begin
        CommentLine.SetRange("Table Name", TableName);
        CommentLine.SetRange("No.", No);
        CommentLine.SetRange("Date", WorkDate());
        if CommentLine.FindSet() then
            repeat
                Result += CommentLine.Comment + '|';
            until CommentLine.Next() = 0;
    end;

    [ConfirmHandler]
    procedure SayYes(Question: Text[1024]; var Reply: Boolean)
    begin
        Reply := Scene.Approve(Question);
    end;
}

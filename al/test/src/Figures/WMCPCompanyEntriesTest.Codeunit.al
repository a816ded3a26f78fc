namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Inventory.Item;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;
using Microsoft.Sales.Receivables;

/// <summary>Whose entries bc_get_ledger_entries lists: the whole company's, a named record's, or those of an entry's owner.</summary>
codeunit 77512 "WMCP Company Entries Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Configuration: Record "WMCP Configuration";
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Days: Codeunit "WMCP Test Days";
        Journals: Codeunit "WMCP Test Journals";
        Masters: Codeunit "WMCP Test Masters";
        Policy: Codeunit "WMCP Test Policy";
        FirstNo: Code[20];
        SecondNo: Code[20];
        Start: Integer;

    [Test]
    procedure CustomersDueEntriesNameTheirParty()
    begin
        PostForTwo('customer');
        ExpectWhatIsDue('customer');
    end;

    [Test]
    procedure VendorsDueEntriesNameTheirParty()
    begin
        PostForTwo('vendor');
        ExpectWhatIsDue('vendor');
    end;

    [Test]
    procedure CustomersHistoryComesNewestFirst()
    begin
        PostForTwo('customer');
        ExpectHistory('customer');
    end;

    [Test]
    procedure VendorsHistoryComesNewestFirst()
    begin
        PostForTwo('vendor');
        ExpectHistory('vendor');
    end;

    [Test]
    procedure NamedPartyTakesTheSameFilters()
    var
        Named: Text;
    begin
        PostForTwo('vendor');
        Named := '"recordType":"vendor","no":"' + FirstNo + '","includeTotals":true,';
        AskEntries(Named + '"dueBy":"' + Days.Iso(Start + 20) + '"');
        Agent.ExpectEntryAmounts('4,2');
        Agent.ExpectAmount('data.totals.remaining', 6);
        Agent.ExpectAbsent('data.entries.0.vendorNo');
        AskEntries(Named + '"onHold":true');
        Agent.ExpectEntryAmounts('2');
        AskEntries(Named + '"onHold":false');
        Agent.ExpectEntryAmounts('4');
        Agent.ExpectAmount('data.totals.remaining', 4);
    end;

    [Test]
    procedure ArgumentThatDoesNotApplyIsRefused()
    var
        Item: Record Item;
        Members: Text;
        Refused: List of [Text];
    begin
        PostForTwo('customer');
        Masters.CreateItem(Item);
        Refused.AddRange('"scope":"company"', '"scope":"company","recordType":"item"', '"scope":"company","recordType":"vendor","no":"1"');
        Refused.AddRange('"scope":"company","recordType":"vendor","entryNo":1', '"scope":"company","recordType":"vendor","variantCode":"RED"');
        Refused.Add('"recordType":"customer","no":"' + FirstNo + '","locationCode":"[blank]"');
        Refused.Add('"recordType":"customer","includeTotals":true,"entryNo":' + EntryNoOf(FirstNo));
        Refused.Add('"recordType":"item","no":"' + Item."No." + '","overdueOnly":true');
        Refused.Add('"recordType":"item","no":"' + Item."No." + '","onHold":false');
        foreach Members in Refused do begin
            AskEntries(Members);
            Agent.ExpectError('INVALID_ARGUMENTS');
        end;
        AskEntries('"recordType":"item","no":"' + Item."No." + '","overdueOnly":false');
        Agent.ExpectCount('data.entries', 0);
    end;

    [Test]
    procedure EntrysPageListsItsParty()
    begin
        PostForTwo('customer');
        OpenEntryOf(SecondNo);
        AskEntries('');
        Agent.ExpectEntryAmounts('32,16,8');
        Assert.Contains(Agent.Read('context.recordName'), SecondNo);
        AskEntries('"entryNo":' + EntryNoOf(FirstNo));
        Agent.ExpectAmount('data.entry.amount', 1);
        Assert.Contains(Agent.Read('context.recordName'), FirstNo);
        AskEntries('"recordType":"vendor"');
        Agent.ExpectError('INVALID_ARGUMENTS');
    end;

    [Test]
    procedure ConfinedAgentOnACardGetsOnlyItsEntries()
    var
        Customer: Record Customer;
        Refusal: Text;
    begin
        PostForTwo('customer');
        Confine();
        Customer.Get(FirstNo);
        Agent.OpenCard(Page::"Customer Card", Customer);

        AskEntries('"entryNo":' + EntryNoOf(FirstNo));
        Agent.ExpectCount('data.settlements', 1);
        AskEntries('"recordType":"customer","entryNo":' + EntryNoOf(FirstNo));
        Agent.ExpectCount('data.settlements', 1);
        AskEntries('"entryNo":' + EntryNoOf(SecondNo));
        Agent.ExpectError('RECORD_NOT_FOUND');
        AskEntries('"recordType":"customer","scope":"company"');
        Agent.ExpectError('BLOCKED_BY_POLICY');
        AskEntries('"recordType":"customer","entryNo":' + EntryNoOf(SecondNo));
        Agent.ExpectError('BLOCKED_BY_POLICY');
        Refusal := Agent.Read('error');
        AskEntries('"recordType":"customer","entryNo":2000000000');
        Agent.Expect('error', Refusal);
    end;

    [Test]
    procedure ConfinedAgentOnAnEntryGetsOnlyThatEntry()
    begin
        PostForTwo('customer');
        Confine();
        OpenEntryOf(FirstNo);

        AskEntries('');
        Agent.ExpectAmount('data.entry.amount', 1);
        Agent.ExpectAmount('data.settlements.0.applied', -1);
        Agent.ExpectAbsent('data.entries');
        Agent.Expect('data.missing.0.figures', 'entries');
        AskEntries('"openOnly":true');
        Agent.ExpectError('BLOCKED_BY_POLICY');
        AskEntries('"entryNo":' + EntryNoOf(SecondNo));
        Agent.ExpectError('BLOCKED_BY_POLICY');
    end;

    [Test]
    procedure RowHasItsEntrysTokenOnlyWhereWritesArePossible()
    var
        Token: Text;
    begin
        PostForTwo('customer');
        AskCompany('customer', '"onHold":false');
        Agent.ExpectAmount('data.entries.0.amount', 8);
        Agent.ExpectAbsent('data.entries.0.record');

        Policy.UseWithTool(Configuration, 'bc_update_fields');
        AskCompany('customer', '"onHold":false');
        Token := Agent.Read('data.entries.0.record');
        OpenEntryOf(SecondNo);
        Assert.AreEqual(Agent.RecordToken(), Token, 'token');
    end;

    [Test]
    procedure HistorySaysThatItLacksDeletedParties()
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
    begin
        PostForTwo('customer');
        CustLedgerEntry.SetRange("Customer No.", FirstNo);
        CustLedgerEntry.SetRange(Open, false);
        CustLedgerEntry.ModifyAll("Customer No.", '');
        AskCompany('customer', '"count":10');
        Agent.ExpectEntryAmounts('32,16,8,4,2');
        Assert.Contains(Agent.Read('data.incomplete.0.reason'), 'deleted customers');
    end;

    local procedure ExpectWhatIsDue(TypeName: Text)
    var
        DueBy: Text;
    begin
        DueBy := '"dueBy":"' + Days.Iso(Start + 20) + '"';
        AskCompany(TypeName, DueBy + ',"count":2,"includeTotals":true');
        Agent.ExpectEntryAmounts('8,2');
        Agent.Expect('data.entries.0.' + TypeName + 'No', SecondNo);
        Agent.Expect('data.entries.0.' + TypeName + 'Name', 'Second');
        Agent.Expect('data.entries.1.' + TypeName + 'No', FirstNo);
        Agent.Expect('data.totals.count', '4');
        Agent.ExpectAmount('data.totals.remaining', 2 + 4 + 8 + 16);
        Agent.ExpectAmount('data.totals.remainingOnHold', 2);
        Agent.ExpectAbsent('data.incomplete');
        AskCompany(TypeName, DueBy + ',"cursor":"' + Agent.Read('data.nextCursor') + '"');
        Agent.ExpectEntryAmounts('16,4');
        Agent.Expect('data.hasMore', 'false');

        AskCompany(TypeName, '"onHold":true');
        Agent.ExpectEntryAmounts('2');
        AskCompany(TypeName, '"onHold":false,"includeTotals":true');
        Agent.ExpectEntryAmounts('8,16,4,32');
        Agent.ExpectAmount('data.totals.remaining', 60);
        Agent.ExpectAbsent('data.totals.remainingOnHold');
    end;

    local procedure ExpectHistory(TypeName: Text)
    begin
        AskCompany(TypeName, '"count":4,"includeTotals":true');
        Agent.ExpectEntryAmounts('32,16,8,4');
        Agent.Expect('data.totals.count', '7');
        Agent.ExpectAmount('data.totals.amount', 62);
        AskCompany(TypeName, '"cursor":"' + Agent.Read('data.nextCursor') + '"');
        Agent.ExpectEntryAmounts('2,-1,1');
    end;

    // Each test posts on a day of its own, long ago, which keeps the company's other entries out of its questions.
    local procedure PostForTwo(TypeName: Text)
    begin
        if Start = 0 then
            Start := -9000;
        Start += 1;
        Policy.UseFresh(Configuration);
        FirstNo := UseNewParty(TypeName, 'First');
        Journals.HoldNext();
        Journals.Pay(Start, 1, Journals.Invoice(Start, Start + 1, 1));
        Journals.HoldNext();
        Journals.Invoice(Start, Start + 10, 2);
        Journals.Invoice(Start, Start + 20, 4);
        SecondNo := UseNewParty(TypeName, 'Second');
        Journals.Invoice(Start, Start + 5, 8);
        Journals.Invoice(Start, Start + 10, 16);
        Journals.Invoice(Start, Start + 21, 32);
        Agent.OpenWorkspace();
    end;

    local procedure UseNewParty(TypeName: Text; PartyName: Text[100]): Code[20]
    var
        Customer: Record Customer;
        Vendor: Record Vendor;
    begin
        if TypeName = 'vendor' then begin
            Masters.CreateVendor(Vendor);
            Vendor.Name := PartyName;
            Vendor.Modify(false);
            Journals.UseVendor(Vendor);
            exit(Vendor."No.");
        end;
        Masters.CreateCustomer(Customer);
        Customer.Name := PartyName;
        Customer.Modify(false);
        Journals.UseCustomer(Customer);
        exit(Customer."No.");
    end;

    local procedure Confine()
    begin
        Configuration."Confine to Open Record" := true;
        Configuration.Modify(true);
    end;

    local procedure OpenEntryOf(CustomerNo: Code[20])
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
    begin
        CustLedgerEntry.SetRange("Customer No.", CustomerNo);
        CustLedgerEntry.FindFirst();
        Agent.OpenCard(Page::"Customer Ledger Entries", CustLedgerEntry);
    end;

    local procedure EntryNoOf(CustomerNo: Code[20]): Text
    var
        CustLedgerEntry: Record "Cust. Ledger Entry";
    begin
        CustLedgerEntry.SetRange("Customer No.", CustomerNo);
        CustLedgerEntry.FindFirst();
        exit(Format(CustLedgerEntry."Entry No.", 0, 9));
    end;

    local procedure AskCompany(TypeName: Text; Members: Text)
    begin
        AskEntries('"scope":"company","recordType":"' + TypeName + '","fromDate":"' + Days.Iso(Start) + '","toDate":"' + Days.Iso(Start) + '",' + Members);
    end;

    local procedure AskEntries(Members: Text)
    begin
        Agent.Call('bc_get_ledger_entries', '{' + Members + '}');
    end;
}

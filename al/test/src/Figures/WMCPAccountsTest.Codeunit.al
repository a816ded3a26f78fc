namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Bank.BankAccount;
using Microsoft.Bank.Ledger;
using Microsoft.Finance.GeneralLedger.Account;
using Microsoft.Finance.GeneralLedger.Ledger;
using Microsoft.Finance.GeneralLedger.Setup;
using Microsoft.Sales.Customer;

/// <summary>The record types glAccount and bankAccount.</summary>
codeunit 77511 "WMCP Accounts Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Configuration: Record "WMCP Configuration";
        Income: Record "G/L Account";
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Books: Codeunit "WMCP Test Books";
        Configurations: Codeunit "WMCP Configurations";
        Days: Codeunit "WMCP Test Days";
        Policy: Codeunit "WMCP Test Policy";
        Setup: Codeunit "WMCP Test Setup";

    [Test]
    procedure AccountsAreClosedUntilTurnedOn()
    var
        BankAccount: Record "Bank Account";
    begin
        Books.CreateBank(BankAccount, '');
        Policy.UseFresh(Configuration);
        Agent.OpenWorkspace();
        AskEntries('"recordType":"bankAccount","no":"' + BankAccount."No." + '"');
        Agent.ExpectError('BLOCKED_BY_POLICY');
        AskFigures('"recordType":"glAccount","no":"' + Setup.BalanceAccount() + '"');
        Agent.ExpectError('BLOCKED_BY_POLICY');
        AskEntries('"recordType":"glAccount","entryNo":1');
        Agent.ExpectError('BLOCKED_BY_POLICY');
    end;

    [Test]
    procedure ClosingEntryDoesNotWipeOutTheYear()
    begin
        StartWithClosedYear();

        AskFigures('"toDate":"2021-12-31"');
        Agent.ExpectAmount('data.openingBalance', -100);
        Agent.ExpectAmount('data.netChange', -20 - 4 - 3);
        Agent.ExpectAmount('data.closingEntries', 120);
        Agent.ExpectAmount('data.balanceAtDate', -7);
        Agent.ExpectAmount('data.balance', -1007);
        Agent.ExpectAbsent('data.balanceAfterClosing');
        Agent.Expect('data.fiscalYearStart', '2021-04-01');
        Agent.ExpectAmount('data.fiscalYearToDate', -7);

        AskFigures('"fromDate":"1900-01-01","toDate":"9999-12-31"');
        Agent.ExpectAmount('data.netChange', -1127);
        Agent.ExpectAmount('data.closingEntries', 120);
    end;

    [Test]
    procedure YearEndIsBeforeItsClosingEntryAndNextYearAfterIt()
    begin
        StartWithClosedYear();

        AskFigures('"fromDate":"2020-04-01","toDate":"2021-03-31"');
        Agent.ExpectAmount('data.netChange', -120);
        Agent.ExpectAmount('data.fiscalYearToDate', -120);
        Agent.ExpectAmount('data.balanceAtDate', -120);
        Agent.ExpectAmount('data.balanceAfterClosing', 0);
        Agent.ExpectAbsent('data.closingEntries');

        AskFigures('"fromDate":"2021-04-01","toDate":"2021-04-01"');
        Agent.ExpectAmount('data.openingBalance', 0);
        Agent.ExpectAmount('data.netChange', -4);
    end;

    [Test]
    procedure ClosingEntryIsFoundWhenNothingFollowsIt()
    begin
        StartWithIncome();
        Books.PostToAccount(Income."No.", DMY2Date(1, 6, 2020), -50);
        Books.PostToAccount(Income."No.", ClosingDate(DMY2Date(31, 3, 2021)), 50);

        AskFigures('"fromDate":"2020-01-01","toDate":"2021-04-01"');
        Agent.ExpectAmount('data.netChange', -50);
        AskFigures('"fromDate":"2021-03-31","toDate":"2021-06-30"');
        Agent.ExpectAmount('data.netChange', 0);
        Agent.ExpectAmount('data.closingEntries', 50);
    end;

    [Test]
    procedure UnclosedYearIsInTheBalanceButNotInTheFiscalYear()
    begin
        StartWithClosedYear();

        AskFigures('"toDate":"2022-06-30"');
        Agent.ExpectAmount('data.balanceAtDate', -1007);
        Agent.ExpectAmount('data.fiscalYearToDate', -1000);

        AskFigures('"toDate":"2019-06-30"');
        Agent.ExpectAbsent('data.fiscalYearToDate');
        Agent.Expect('data.missing.0.figures', 'fiscalYearToDate');
    end;

    [Test]
    procedure EntriesComeByDateAndMarkTheClosingOne()
    begin
        StartWithClosedYear();
        Books.PostToAccount(Income."No.", DMY2Date(1, 4, 2021), -5);

        AskEntries('"count":3,"includeTotals":true');
        Agent.ExpectEntryAmounts('-1000,-3,-5');
        Agent.Expect('data.totals.count', '7');
        Agent.ExpectAmount('data.totals.amount', -1012);
        Agent.ExpectAmount('data.totals.closingEntries', 120);
        AskEntries('"count":2,"cursor":"' + Agent.Read('data.nextCursor') + '"');
        Agent.ExpectEntryAmounts('-4,120');
        Agent.ExpectAbsent('data.entries.0.closingEntry');
        Agent.Expect('data.entries.1.closingEntry', 'true');
        Agent.Expect('data.entries.1.postingDate', '2021-03-31');
        AskEntries('"count":2,"cursor":"' + Agent.Read('data.nextCursor') + '"');
        Agent.ExpectEntryAmounts('-20,-100');
        Agent.Expect('data.hasMore', 'false');

        AskEntries('"fromDate":"2021-01-01","toDate":"2021-03-31"');
        Agent.ExpectEntryAmounts('-20');
        AskEntries('"openOnly":true');
        Agent.ExpectError('INVALID_ARGUMENTS');
    end;

    [Test]
    procedure TotalSumsItsAccountsAndHeadingHasNoFigures()
    var
        GLAccount: Record "G/L Account";
        Prefix: Code[10];
    begin
        Start();
        Prefix := Setup.NewCode();
        Books.CreateAccount(GLAccount, Prefix + '1', GLAccount."Income/Balance"::"Balance Sheet");
        Books.CreateAccount(GLAccount, Prefix + '2', GLAccount."Income/Balance"::"Balance Sheet");
        Books.CreateAccount(GLAccount, Prefix + '4', GLAccount."Income/Balance"::"Balance Sheet");
        Books.PostToAccount(Prefix + '1', WorkDate(), 1);
        Books.PostToAccount(Prefix + '2', WorkDate() - 1, 20);
        Books.PostToAccount(Prefix + '1', WorkDate() - 2, 300);
        Books.PostToAccount(Prefix + '4', WorkDate(), 4000);
        Books.CreateAccount(GLAccount, Prefix + '3', GLAccount."Income/Balance"::"Balance Sheet");
        GLAccount."Account Type" := GLAccount."Account Type"::"End-Total";
        GLAccount.Totaling := Prefix + '1..' + Prefix + '3';
        GLAccount.Modify(false);
        GLAccount.SetRecFilter();
        Agent.OpenList(Page::"Chart of Accounts", GLAccount, GLAccount);

        AskFigures('"toDate":"' + Days.Iso(-1) + '"');
        Agent.ExpectAmount('data.balance', 321);
        Agent.ExpectAmount('data.balanceAtDate', 320);
        Agent.ExpectAbsent('data.fiscalYearToDate');
        Agent.Call('bc_get_record_info', '');
        Agent.Expect('data.totaling', GLAccount.Totaling);
        Agent.Call('bc_get_current_list', '');
        Agent.ExpectAmount('data.rows.0.balance', 321);
        AskEntries('"count":2');
        Agent.ExpectEntryAmounts('1,20');
        Agent.Expect('data.entries.1.accountNo', Prefix + '2');
        AskEntries('"cursor":"' + Agent.Read('data.nextCursor') + '"');
        Agent.ExpectEntryAmounts('300');

        GLAccount."Account Type" := GLAccount."Account Type"::Heading;
        GLAccount.Totaling := '';
        GLAccount.Modify(false);
        AskFigures('');
        Agent.ExpectAbsent('data.balance');
        Assert.Contains(Agent.Read('data.missing.0.reason'), 'heading');
    end;

    [Test]
    procedure AdditionalCurrencyIsSummedAndNotConverted()
    var
        GeneralLedgerSetup: Record "General Ledger Setup";
        GLEntry: Record "G/L Entry";
    begin
        StartWithClosedYear();
        GLEntry.SetRange("G/L Account No.", Income."No.");
        GLEntry.ModifyAll("Additional-Currency Amount", -11);
        GeneralLedgerSetup.Get();
        GeneralLedgerSetup."Additional Reporting Currency" := 'XTS';
        GeneralLedgerSetup.Modify(false);

        AskFigures('"toDate":"2021-12-31"');
        GeneralLedgerSetup."Additional Reporting Currency" := '';
        GeneralLedgerSetup.Modify(false);

        Agent.ExpectAmount('data.balanceAtDateAdditional', 5 * -11);
        Agent.ExpectAmount('data.netChangeAdditional', 3 * -11);
        Agent.Expect('data.netChangeAdditional.currency', 'XTS');
    end;

    [Test]
    procedure EntryDoesNotNameACustomerWhileCustomersAreOff()
    var
        Customer: Record Customer;
        GLEntry: Record "G/L Entry";
        Masters: Codeunit "WMCP Test Masters";
    begin
        StartWithIncome();
        Masters.CreateCustomer(Customer);
        Books.PostToAccount(Income."No.", WorkDate(), -9);
        GLEntry.SetRange("G/L Account No.", Income."No.");
        GLEntry.ModifyAll("Source Type", GLEntry."Source Type"::Customer);
        GLEntry.ModifyAll("Source No.", Customer."No.");
        AskEntries('');
        Agent.Expect('data.entries.0.sourceNo', Customer."No.");

        Configurations.SwitchTool(Configuration."Code", 'recordType.customer', false);
        AskEntries('');
        Agent.ExpectEntryAmounts('-9');
        Agent.ExpectAbsent('data.entries.0.sourceNo');
        Agent.ExpectAbsent('data.entries.0.description');
        Agent.Expect('data.entries.0.unavailable.0', 'sourceNo');
    end;

    [Test]
    procedure ForeignBankIsInItsOwnCurrencyAtThePostedRates()
    var
        BankAccount: Record "Bank Account";
    begin
        Start();
        Books.CreateBank(BankAccount, Setup.CreateCurrency(2));
        Setup.AddRate(BankAccount."Currency Code", -15, 3);
        Books.PostToBank(BankAccount."No.", -20, 100);
        Books.PostToBank(BankAccount."No.", 0, 7);
        Books.PostToBank(BankAccount."No.", -10, -30);
        BankAccount.SetRecFilter();
        Agent.OpenList(Page::"Bank Account List", BankAccount, BankAccount);

        AskFigures('"fromDate":"' + Days.Iso(-10) + '","toDate":"' + Days.Iso(-1) + '"');
        Agent.ExpectAmount('data.balance', 77);
        Agent.Expect('data.balance.currency', BankAccount."Currency Code");
        Agent.ExpectAmount('data.balanceLocal', 200 - 90 + 21);
        Agent.ExpectAmount('data.openingBalance', 100);
        Agent.ExpectAmount('data.netChange', -30);
        Agent.ExpectAmount('data.balanceAtDate', 70);
        Agent.ExpectAmount('data.balanceAtDateLocal', 110);
        AskEntries('"includeTotals":true,"fromDate":"' + Days.Iso(-10) + '"');
        Agent.ExpectEntryAmounts('7,-30');
        Agent.ExpectAmount('data.totals.amountLocal', 21 - 90);
        Agent.Call('bc_get_current_list', '');
        Agent.Expect('data.rows.0.balance.currency', BankAccount."Currency Code");
        Agent.ExpectAmount('data.rows.0.balanceLocal', 131);
    end;

    [Test]
    procedure OpenBankEntriesAreTheUnreconciledOnes()
    var
        BankAccount: Record "Bank Account";
        BankAccountLedgerEntry: Record "Bank Account Ledger Entry";
    begin
        Start();
        Books.CreateBank(BankAccount, '');
        Books.PostToBank(BankAccount."No.", -3, 500);
        BankAccountLedgerEntry.SetRange("Bank Account No.", BankAccount."No.");
        BankAccountLedgerEntry.ModifyAll(Open, false);
        Books.PostToBank(BankAccount."No.", -2, -40);
        BankAccount.Get(BankAccount."No.");
        BankAccount."Balance Last Statement" := 500;
        BankAccount."Bank Account No." := '99887766';
        BankAccount.IBAN := 'GB00TEST99887766';
        BankAccount.Modify(false);
        Agent.OpenCard(Page::"Bank Account Card", BankAccount);

        AskFigures('');
        Agent.ExpectAmount('data.unreconciled', -40);
        Agent.ExpectAmount('data.balanceLastStatement', 500);
        Agent.ExpectAbsent('data.balanceLocal');
        Agent.Call('bc_get_record_info', '');
        Agent.Expect('data.name', 'Harbour Bank');
        Assert.IsTrue(not Agent.Read('data').Contains('99887766'), 'the concealed numbers stay concealed');

        BankAccountLedgerEntry.FindFirst();
        Agent.OpenCard(Page::"Bank Account Ledger Entries", BankAccountLedgerEntry);
        AskEntries('"openOnly":true');
        Agent.ExpectEntryAmounts('-40');
        AskEntries('"entryNo":' + Format(BankAccountLedgerEntry."Entry No.", 0, 9));
        Agent.ExpectError('INVALID_ARGUMENTS');
    end;

    [Test]
    procedure CursorOutlivesTheReconciliationOfItsEntry()
    var
        BankAccount: Record "Bank Account";
        BankAccountLedgerEntry: Record "Bank Account Ledger Entry";
    begin
        Start();
        Books.CreateBank(BankAccount, '');
        Books.PostToBank(BankAccount."No.", -2, 1);
        Books.PostToBank(BankAccount."No.", -1, 2);
        Books.PostToBank(BankAccount."No.", -1, 3);
        Agent.OpenCard(Page::"Bank Account Card", BankAccount);
        AskEntries('"openOnly":true,"count":1');
        BankAccountLedgerEntry.FindLast();
        BankAccountLedgerEntry.Open := false;
        BankAccountLedgerEntry.Modify(false);

        AskEntries('"openOnly":true,"cursor":"' + Agent.Read('data.nextCursor') + '"');
        Agent.ExpectEntryAmounts('2,1');
    end;

    [Test]
    procedure EntrysPageListsItsAccountUnlessAgentsAreConfined()
    var
        GLEntry: Record "G/L Entry";
    begin
        StartWithClosedYear();
        GLEntry.SetRange("G/L Account No.", Income."No.");
        GLEntry.FindFirst();
        Agent.OpenCard(Page::"General Ledger Entries", GLEntry);
        AskEntries('');
        Agent.ExpectCount('data.entries', 6);

        Configuration."Confine to Open Record" := true;
        Configuration.Modify(true);
        AskEntries('');
        Agent.ExpectAmount('data.entry.amount', -100);
        Agent.ExpectAbsent('data.entries');
    end;

    local procedure Start()
    begin
        Policy.UseWithRead(Configuration, 'recordType.glAccount');
        Configurations.SwitchTool(Configuration."Code", 'recordType.bankAccount', true);
    end;

    local procedure StartWithIncome()
    begin
        Start();
        Books.UseYearsFromApril(2020, 2022);
        Books.CreateAccount(Income, Setup.NewCode(), Income."Income/Balance"::"Income Statement");
        Agent.OpenCard(Page::"G/L Account Card", Income);
    end;

    // The first fiscal year is closed last, as it is in practice, and the second is not closed.
    local procedure StartWithClosedYear()
    begin
        StartWithIncome();
        Books.PostToAccount(Income."No.", DMY2Date(15, 6, 2020), -100);
        Books.PostToAccount(Income."No.", DMY2Date(31, 3, 2021), -20);
        Books.PostToAccount(Income."No.", DMY2Date(1, 4, 2021), -4);
        Books.PostToAccount(Income."No.", DMY2Date(31, 12, 2021), -3);
        Books.PostToAccount(Income."No.", DMY2Date(1, 5, 2022), -1000);
        Books.PostToAccount(Income."No.", ClosingDate(DMY2Date(31, 3, 2021)), 120);
    end;

    local procedure AskFigures(Members: Text)
    begin
        Agent.Call('bc_get_financial_info', '{' + Members + '}');
    end;

    local procedure AskEntries(Members: Text)
    begin
        Agent.Call('bc_get_ledger_entries', '{' + Members + '}');
    end;
}

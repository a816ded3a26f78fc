namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Inventory.Item;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

codeunit 77316 "WMCP List Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Cards: Codeunit "WMCP Test Cards";
        Prefix: Text;
        OpenedNo: Text;

    [Test]
    procedure ListFollowsTheUsersFiltersAndSort()
    begin
        Start();
        Customer.SetFilter("Credit Limit (LCY)", '>%1', 1.5);
        Customer.SetFilter(Blocked, '%1|%2', Customer.Blocked::" ", Customer.Blocked::All);
        Customer.SetCurrentKey(Name);
        Customer.Ascending(false);
        OpenList();
        Agent.Call('bc_get_current_list', '{"includeTotals":true}');
        ExpectNames('rows', 'Dogwood,Cedar,Birch');
        Agent.Expect('data.totalCount', '3');
        Agent.Expect('data.sortedBy.0', 'Name');
        Agent.Expect('data.descending', 'true');
        Agent.Expect('data.filters.1', '{"field":"Credit Limit (LCY)","filter":">1.5"}');
        Agent.Expect('data.filters.2', '{"field":"Blocked","filter":"''''|''All''"}');
        Agent.ExpectAmount('data.rows.0.balance', 0);
    end;

    [Test]
    procedure BooleanFilterIsTrueOrFalse()
    begin
        Start();
        Customer.SetRange("Privacy Blocked", false);
        OpenList();
        Agent.Call('bc_get_current_list', '');
        Agent.Expect('data.filters.1', '{"field":"Privacy Blocked","filter":"false"}');
        Customer.SetFilter("Privacy Blocked", '<>%1', true);
        OpenList();
        Agent.Call('bc_get_current_list', '');
        Agent.Expect('data.filters.1.filter', '<>true');
    end;

    [Test]
    procedure SelectionIsOnlyTheMarkedRowsOnceShared()
    var
        Selection: Record Customer;
    begin
        Start();
        Selection.Get(Prefix + '1');
        Selection.Mark(true);
        Selection.Get(Prefix + '4');
        Selection.Mark(true);
        Selection.MarkedOnly(true);
        Customer.FindFirst();
        Agent.OpenList(Page::"Customer List", Customer, Selection);
        Agent.Call('bc_get_current_list', '{"scope":"selected"}');
        Agent.ExpectError('NO_CURRENT_RECORD');
        Agent.ShareSelection();
        Agent.Call('bc_get_current_list', '{"scope":"selected"}');
        ExpectNames('rows', 'Dogwood,Alder');
    end;

    [Test]
    procedure CursorNeitherSkipsNorRepeatsWhenRowsAreAdded()
    var
        Cursor: Text;
    begin
        Start();
        Customer.SetCurrentKey(Name);
        OpenList();
        Agent.Call('bc_get_current_list', '{"count":2}');
        ExpectNames('rows', 'Alder,Birch');
        Cursor := Agent.Read('data.nextCursor');
        AddCustomer('5', 'Ash', 0);
        AddCustomer('6', 'Box', 0);
        Agent.Call('bc_get_current_list', '{"count":3,"cursor":"' + Cursor + '"}');
        ExpectNames('rows', 'Box,Cedar,Dogwood');
        Agent.Expect('data.hasMore', 'false');
        Agent.ExpectAbsent('data.nextCursor');
    end;

    [Test]
    procedure CursorOfARowThatHasMovedIsRefused()
    var
        Moved: Record Customer;
    begin
        Start();
        Customer.SetCurrentKey(Name);
        OpenList();
        Agent.Call('bc_get_current_list', '{"count":1}');
        Moved.Get(Prefix + '4');
        Moved.Name := 'Yew';
        Moved.Modify(false);
        Agent.Call('bc_get_current_list', '{"cursor":"' + Agent.Read('data.nextCursor') + '"}');
        Agent.ExpectError('RECORD_CHANGED');
    end;

    [Test]
    procedure ForeignCursorIsRefused()
    begin
        Start();
        OpenList();
        Agent.Call('bc_get_current_list', '{"count":1}');
        Agent.ShareSelection();
        Agent.Call('bc_get_current_list', '{"scope":"selected","cursor":"' + Agent.Read('data.nextCursor') + '"}');
        Agent.ExpectError('INVALID_ARGUMENTS');
        Agent.Call('bc_get_current_list', '{"cursor":"2"}');
        Agent.ExpectError('INVALID_ARGUMENTS');
    end;

    [Test]
    procedure CountIsClampedToTheSetup()
    var
        Setup: Record "WMCP Setup";
        Configurations: Codeunit "WMCP Configurations";
    begin
        Start();
        Configurations.EnsureDefault();
        Setup.Get();
        Setup."Max. List Rows" := 3;
        Setup.Modify(true);
        OpenList();
        Agent.Call('bc_get_current_list', '{"count":50}');
        Agent.ExpectCount('data.rows', 3);
        Agent.Expect('data.countClampedTo', '3');
        Setup."Max. List Rows" := 9999;
        Setup.Modify(true);
        Agent.Call('bc_get_current_list', '{"count":9999}');
        Agent.Expect('data.countClampedTo', '500');
    end;

    [Test]
    procedure FindPagesThroughAllThreeTables()
    var
        Vendor: Record Vendor;
        Item: Record Item;
        Arguments: Text;
    begin
        Start();
        Cards.NewVendor(Vendor, 'Mill of ' + Prefix);
        Cards.NewItem(Item, 'Stool for ' + Prefix);
        OpenList();
        Arguments := '{"count":5,"text":" ' + LowerCase(Prefix) + '"';
        Agent.Call('bc_find_records', Arguments + '}');
        ExpectNames('records', 'Dogwood,Cedar,Birch,Alder,' + Vendor.Name);
        Agent.Call('bc_find_records', Arguments + ',"cursor":"' + Agent.Read('data.nextCursor') + '"}');
        Agent.ExpectCount('data.records', 1);
        Agent.Expect('data.records.0.recordType', 'item');
        Agent.Expect('data.records.0.no', Item."No.");
        Agent.Call('bc_find_records', Arguments + ',"recordType":"vendor"}');
        ExpectNames('records', Vendor.Name);
    end;

    [Test]
    procedure FindTakesFilterSyntaxAsText()
    begin
        Start();
        AddCustomer('5', Prefix + ' (A&B|C..*)', 0);
        AddCustomer('6', Prefix + ' xAxBxCxxxx', 0);
        OpenList();
        Agent.Call('bc_find_records', '{"text":"' + Prefix + ' (a&b|c..*)"}');
        ExpectNames('records', Prefix + ' (A&B|C..*)');
        Agent.Call('bc_find_records', '{"text":"' + Prefix + '*"}');
        ExpectNames('records', '');
        Agent.Call('bc_find_records', '{"text":" "}');
        Agent.ExpectError('INVALID_ARGUMENTS');
    end;

    [Test]
    [HandlerFunctions('NoteCustomerCard')]
    procedure OpenShowsTheCardAfterTheAnswer()
    begin
        Start();
        OpenList();
        OpenedNo := '';
        Agent.Call('bc_open_record', '{"recordType":"customer","no":"' + LowerCase(Prefix) + '3"}');
        Agent.Expect('data.opening', 'Customer ' + Prefix + '3 · Birch');
        Assert.AreEqual('', OpenedNo, 'card before the answer');
        Agent.OpenPage(false);
        Assert.AreEqual(Prefix + '3', OpenedNo, 'card');
        Agent.OpenPage(false);
        Agent.ExpectError('INTERNAL_ERROR');
    end;

    [Test]
    [HandlerFunctions('NoteCustomerCard')]
    procedure OpenInAHiddenTabIsReadAtOnceAndShownOnReturn()
    var
        Token: Text;
    begin
        Start();
        OpenList();
        OpenedNo := '';
        Agent.Call('bc_open_record', '{"recordType":"customer","no":"' + Prefix + '3"}');
        Token := Agent.Read('opens.record');
        Agent.OpenPage(true);
        Agent.Call('bc_get_record_info', '');
        Agent.Expect('data.name', 'Birch');
        Agent.Expect('context.record', Token);
        Assert.IsTrue(not Agent.Offers('bc_get_current_list'), 'the tools are those of a card');
        Assert.AreEqual('', OpenedNo, 'card while hidden');

        Agent.ComeBack('open');
        Assert.AreEqual(Prefix + '3', OpenedNo, 'card');
        Assert.AreEqual('Customer List', Agent.ReadState('context.page'), 'page');
    end;

    [Test]
    procedure DeferredPageCanBeDropped()
    begin
        Start();
        OpenList();
        Agent.Call('bc_open_record', '{"recordType":"customer","no":"' + Prefix + '3"}');
        Agent.OpenPage(true);
        Agent.ComeBack('drop');
        Agent.Call('bc_get_record_info', '');
        Agent.Expect('data.name', 'Dogwood');
    end;

    [Test]
    procedure OpenNeedsAnExactNumberAndOneType()
    begin
        Start();
        OpenList();
        Agent.Call('bc_open_record', '{"recordType":"vendor","no":"*"}');
        Agent.ExpectError('RECORD_NOT_FOUND');
        Agent.Call('bc_open_record', '{"recordType":"item","no":"' + Prefix + '"}');
        Agent.ExpectError('RECORD_NOT_FOUND');
        Agent.Call('bc_open_record', '{"no":"1"}');
        Agent.ExpectError('INVALID_ARGUMENTS');
        Agent.OpenRequestedPage();
    end;

    [Test]
    procedure BalanceDueEndsOnTheWorkDateWhenTheListHasNoDateFilter()
    var
        Journals: Codeunit "WMCP Test Journals";
        Masters: Codeunit "WMCP Test Masters";
    begin
        Masters.CreateCustomer(Customer);
        Journals.UseCustomer(Customer);
        Journals.Invoice(-30, 0, 100);
        Journals.Invoice(-30, 1, 40);
        Customer.SetRecFilter();

        Agent.OpenList(Page::"Customer List", Customer, Customer);
        Agent.Call('bc_get_current_list', '');

        Agent.ExpectAmount('data.rows.0.balance', 140);
        Agent.ExpectAmount('data.rows.0.balanceDue', 100);
    end;

    [PageHandler]
    procedure NoteCustomerCard(var CustomerCard: TestPage "Customer Card")
    begin
        OpenedNo := CustomerCard."No.".Value();
    end;

    local procedure Start()
    var
        Configuration: Record "WMCP Configuration";
        Policy: Codeunit "WMCP Test Policy";
    begin
        Policy.UseFresh(Configuration);
        Clear(Agent);
        Clear(Customer);
        Prefix := Cards.NewNo();
        AddCustomer('1', 'Dogwood', 4);
        AddCustomer('2', 'Cedar', 3);
        AddCustomer('3', 'Birch', 2);
        AddCustomer('4', 'Alder', 1);
        Customer.SetFilter("No.", Prefix + '*');
    end;

    local procedure AddCustomer(Suffix: Text; Name: Text; CreditLimit: Decimal)
    var
        NewCustomer: Record Customer;
    begin
        Cards.NewCustomer(NewCustomer, Prefix + Suffix, Name);
        NewCustomer."Credit Limit (LCY)" := CreditLimit;
        NewCustomer.Modify(false);
    end;

    local procedure OpenList()
    var
        Selection: Record Customer;
    begin
        Customer.FindFirst();
        Selection := Customer;
        Selection.SetRecFilter();
        Agent.OpenList(Page::"Customer List", Customer, Selection);
    end;

    local procedure ExpectNames(ListName: Text; Expected: Text)
    var
        Names: Text;
        Index: Integer;
    begin
        Agent.Expect('ok', 'true');
        Index := 0;
        while Agent.Read('data.' + ListName + '.' + Format(Index)) <> '(absent)' do begin
            Names += ',' + Agent.Read('data.' + ListName + '.' + Format(Index) + '.name');
            Index += 1;
        end;
        Assert.AreEqual(Expected, CopyStr(Names, 2), 'names');
    end;
}

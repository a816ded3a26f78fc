namespace BCWebMCP.Test;

using BCWebMCP;
using Microsoft.Inventory.Item;
using Microsoft.Purchases.Vendor;
using Microsoft.Sales.Customer;

codeunit 77310 "WMCP Dispatch Test"
{
    Subtype = Test;
    TestPermissions = Disabled;

    var
        Customer: Record Customer;
        Agent: Codeunit "WMCP Test Agent";
        Assert: Codeunit "WMCP Assert";
        Cards: Codeunit "WMCP Test Cards";

    [Test]
    procedure PrimaryKeyNamesTheOpenRecord()
    begin
        Start();
        Agent.Call('bc_get_current_record_primary_key', '');
        Agent.Expect('data.table', 'Customer');
        Agent.Expect('data.primaryKey', '[{"field":"No.","fieldId":1,"value":"' + Customer."No." + '"}]');
        Agent.Expect('context.company', CompanyName());
        Agent.Expect('context.page', 'Customer Card');
        Agent.Expect('context.recordName', 'Customer ' + Customer."No." + ' · Alder Joinery');
    end;

    [Test]
    procedure RecordInfoIsReadAfresh()
    begin
        Start();
        Customer.Name := 'Renamed';
        Customer.Blocked := Customer.Blocked::Invoice;
        Customer.Modify(false);
        Agent.Call('bc_get_record_info', '{}');
        Agent.Expect('data.name', 'Renamed');
        Agent.Expect('data.blocked', 'Invoice');
        Agent.ExpectAbsent('data.address');
    end;

    [Test]
    procedure VendorsAndItemsHaveTheirOwnInfo()
    var
        Vendor: Record Vendor;
        Item: Record Item;
    begin
        Start();
        Cards.NewVendor(Vendor, 'Birch Timber');
        Agent.OpenCard(Page::"Vendor Card", Vendor);
        Agent.Call('bc_get_record_info', '');
        Agent.Expect('data.name', 'Birch Timber');
        Agent.Expect('data.blocked', '');

        Cards.NewItem(Item, 'Oak stool');
        Agent.OpenCard(Page::"Item Card", Item);
        Agent.Call('bc_get_record_info', '');
        Agent.Expect('data.description', 'Oak stool');
        Agent.Expect('data.type', 'Inventory');
    end;

    [Test]
    procedure CallForTheRecordThatWasLeftIsRefused()
    var
        OtherCustomer: Record Customer;
    begin
        Start();
        Cards.NewCustomer(OtherCustomer, Cards.NewNo(), 'Cedar Shops');
        Agent.MoveTo(Page::"Customer Card", OtherCustomer);
        Agent.Call('bc_get_record_info', '');
        Agent.ExpectError('RECORD_CHANGED');

        Agent.Notice();
        Agent.Call('bc_get_record_info', '');
        Agent.Expect('data.name', 'Cedar Shops');
    end;

    [Test]
    procedure DeletedRecordIsNotFound()
    begin
        Start();
        Customer.Delete(false);
        Agent.Call('bc_get_record_info', '');
        Agent.ExpectError('RECORD_NOT_FOUND');
    end;

    [Test]
    procedure UnsavedRecordIsNoRecord()
    var
        BlankCustomer: Record Customer;
    begin
        Start();
        BlankCustomer.Init();
        Agent.OpenCard(Page::"Customer Card", BlankCustomer);
        Assert.AreEqual('(absent)', Agent.RecordToken(), 'token');
        Agent.Call('bc_get_record_info', '');
        Agent.ExpectError('NO_CURRENT_RECORD');
        Agent.Call('bc_nothing', '');
        Agent.Expect('error.message', 'There is no tool bc_nothing on Customer Card.');
    end;

    [Test]
    procedure HostThatPassesNoRecordDoesNotFail()
    begin
        Start();
        Agent.OpenList(Page::"Customer List", 1, 2);
        Agent.Call('bc_get_current_record_primary_key', '');
        Agent.ExpectError('NO_CURRENT_RECORD');
    end;

    [Test]
    procedure UnknownToolNamesTheOffer()
    begin
        Start();
        Agent.Call('bc_get_current_list', '');
        Agent.ExpectError('UNKNOWN_TOOL');
        Assert.Contains(Agent.Read('error.hint'), 'bc_get_record_info');
        Assert.Contains(Agent.Read('error.hint'), 'another kind of page');
    end;

    [Test]
    procedure LateCallDoesNothing()
    var
        LastAccess: Record "WMCP Last Access";
    begin
        Start();
        Agent.CallWithin('bc_set_last_accessed_by_webmcp', '', -1);
        Agent.ExpectError('TIMEOUT');
        Assert.IsTrue(not LastAccess.Get(Database::Customer, Customer.SystemId), 'nothing is stamped');
    end;

    [Test]
    procedure MalformedMessagesRaiseNoError()
    begin
        Start();
        Agent.Send('not JSON');
        Agent.ExpectAbsent('ok');
        Agent.Send('{"type":"dance","id":"1"}');
        Agent.ExpectError('INTERNAL_ERROR');
        Agent.Send('{"type":"call","id":"1","tool":"bc_get_record_info"}');
        Agent.ExpectError('TIMEOUT');
    end;

    [Test]
    procedure StampLeavesTheCardAlone()
    var
        SavedCustomer: Record Customer;
        FirstStamp: Text;
    begin
        Start();
        // The database rounds the time of the insert.
        Customer.Get(Customer."No.");
        Agent.Call('bc_set_last_accessed_by_webmcp', '');
        Agent.Expect('data.previouslyAccessedAt', 'null');
        FirstStamp := Agent.Read('data.lastAccessedAt');
        Agent.Call('bc_set_last_accessed_by_webmcp', '');
        Agent.Expect('data.previouslyAccessedAt', FirstStamp);
        SavedCustomer.Get(Customer."No.");
        Assert.AreEqual(Customer.SystemModifiedAt, SavedCustomer.SystemModifiedAt, 'modified at');
    end;

    [Test]
    procedure CardAndListOpenWithTheFactBox()
    var
        CustomerCard: TestPage "Customer Card";
        CustomerList: TestPage "Customer List";
    begin
        Start();
        CustomerCard.OpenView();
        Assert.IsTrue(CustomerCard.GoToRecord(Customer), 'the card shows the customer');
        CustomerCard.Close();
        CustomerList.OpenView();
        Assert.IsTrue(CustomerList.GoToRecord(Customer), 'the list shows the customer');
        CustomerList.Close();
    end;

    local procedure Start()
    var
        Configuration: Record "WMCP Configuration";
        Policy: Codeunit "WMCP Test Policy";
    begin
        Policy.UseFresh(Configuration);
        Cards.OpenNewCustomer(Agent, Customer);
    end;
}
